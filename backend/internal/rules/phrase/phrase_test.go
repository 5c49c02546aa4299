package phrase

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

const en, zh Language = "en", "zh"

func TestFiguresAreWrittenAsPeopleWriteThem(t *testing.T) {
	five := training.Loaded(models.Set{Reps: new(5)}, &models.Quantity{Value: 135, Unit: "lb"})
	for _, c := range [][2]string{
		{Number(62.50, 2), "62.5"},
		{Number(-0.2, 0), "0"},
		{Figure(nil), "–"},
		{en.Quantity(models.Quantity{Value: 1, Unit: "bowl"}), "1 bowl"},
		{en.Quantity(models.Quantity{Value: 1.5, Unit: "bowl"}), "1.5 bowls"},
		{zh.Quantity(models.Quantity{Value: 2, Unit: "bowl"}), "2 碗"},
		{en.Day("2026-02-28", "2026-03-01"), "yesterday"},
		{zh.Day("2026-03-01", "2026-03-04"), "3月1日"},
		{en.Day("2025-03-01", "2026-03-04"), "Mar 1, 2025"},
		{en.Nutrients(models.Nutrients{Kcal: new(209.6), ProteinG: new(20.0)}), "210 kcal, 20 g protein"},
		{en.Sets(training.Total, []models.Set{five, five, five}), "3 × 5 at 135 lb"},
		{en.Sets(training.Total, []models.Set{{Meters: new(5000.0), Seconds: new(1530.0)}}), "5 km / 25 min 30 s"},
		{en.Sentences("One.", "", "Two."), "One. Two."},
		{zh.Sentences("一。", "二。"), "一。二。"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAnErrorIsWordedOnceAndKeepsItsCode(t *testing.T) {
	worded := zh.Error(fmt.Errorf("saving: %w", models.NewError("say.long", 9)))
	if again := en.Error(worded); again.Code != "say.long" || !strings.Contains(again.Message, "9 个字符") {
		t.Errorf("got %+v", *again)
	}
	if other := en.Error(errors.New("boom")); other.Code != "internal" || !strings.Contains(other.Message, "boom") {
		t.Errorf("got %+v", *other)
	}
}
