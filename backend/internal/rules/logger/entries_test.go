package logger

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"spotter/backend/internal/proptest"
	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

func TestRowsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		cardio bool
		row    models.Row
		want   string
	}{
		{row: models.Row{Weight: "57,5", Reps: "８", RIR: "2"}, want: "8 reps at 57.5 kg RPE 8"},
		{row: models.Row{Reps: " 12 ", Kind: "failure"}, want: "12 reps RPE 10 (to failure)"},
		{row: models.Row{Weight: "20", Reps: "8", Kind: "warmup"}, want: "8 reps at 20 kg (warm-up)"},
		{row: models.Row{Time: "45"}, want: "45 s"},
		{cardio: true, row: models.Row{Time: "27：30", Distance: "5"}, want: "5 km / 27 min 30 s"},
		{cardio: true, row: models.Row{Time: "30"}, want: "30 min"},
		{row: models.Row{Weight: "80"}},
		{row: models.Row{Weight: "-5", Reps: "8"}},
		{row: models.Row{Weight: "NaN", Reps: "8"}},
		{row: models.Row{Weight: "80", Reps: "7.5"}},
		{row: models.Row{Reps: "8", Kind: "odd"}},
	} {
		c.row.Done = true
		card := models.Card{Name: "Lift", Load: training.Total, Cardio: c.cardio, Rows: []models.Row{{Reps: "not done"}, c.row}}
		entries, err := Entries(training.Bundled(), models.Draft{Unit: "kg", Cards: []models.Card{card}})
		if c.want == "" {
			if known, _ := errors.AsType[*models.Error](err); known == nil || known.Code != "logger.row" {
				t.Errorf("%+v gave %v", c.row, err)
			}
		} else if err != nil || phrase.Language("en").Sets(training.Total, entries[0].Sets) != c.want {
			t.Errorf("%+v gave %+v, %v; want %s", c.row, entries, err, c.want)
		}
	}
}

func TestASetWrittenIntoARowIsReadBack(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		unit := rapid.SampledFrom([]string{"kg", "lb"}).Draw(t, "unit")
		load := models.Quantity{Value: float64(rapid.IntRange(0, 800).Draw(t, "halves")) / 2, Unit: unit}
		set := training.Loaded(models.Set{Reps: new(rapid.IntRange(1, 100).Draw(t, "reps"))}, &load)
		got, ok := setOf(models.Card{}, filled(models.Row{}, models.Card{}, set, unit), unit)
		if text := phrase.Language("en").Sets; !ok || text(training.Total, []models.Set{got}) != text(training.Total, []models.Set{set}) {
			t.Fatalf("got %s", text(training.Total, []models.Set{got}))
		}
	})
}
