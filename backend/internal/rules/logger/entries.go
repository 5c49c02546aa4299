package logger

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// Entries returns what a draft's ticked rows add up to.
func Entries(library *training.Library, draft models.Draft) (entries []models.WorkoutExercise, _ error) {
	if draft.Unit != "kg" && draft.Unit != "lb" {
		return nil, models.NewError("field.choice", "unit", draft.Unit, "kg, lb")
	}
	followsDone := false
	for _, card := range draft.Cards {
		// An exercise that was deleted since the card was made keeps its name.
		exercise, _ := library.Get(card.ExerciseID)
		entry := models.WorkoutExercise{
			ExerciseID: measure.Known(exercise.ID), Name: card.Name, Load: card.Load, Note: strings.TrimSpace(card.Note), Superset: card.Superset && followsDone,
		}
		for i, row := range card.Rows {
			if !row.Done {
				continue
			}
			set, ok := setOf(card, row, draft.Unit)
			if !ok {
				return nil, models.NewError("logger.row", card.Name, i+1)
			}
			entry.Sets = append(entry.Sets, set)
		}
		if followsDone = len(entry.Sets) > 0; followsDone {
			entries = append(entries, entry)
		}
	}
	if len(entries) == 0 {
		return nil, models.NewError("logger.empty")
	}
	return entries, nil
}

// setOf reads a row. It reports false when a field is no number, or the set counts nothing.
func setOf(card models.Card, row models.Row, unit string) (models.Set, bool) {
	ok := true
	number := func(text string) float64 {
		if text = strings.NewReplacer(",", ".", "。", ".").Replace(strings.TrimSpace(norm.NFKC.String(text))); text == "" {
			return 0
		}
		value, err := strconv.ParseFloat(text, 64)
		ok = ok && err == nil && measure.Within(value, 0, 1e6)
		return value
	}
	perTime, perDistance := scales(card)
	var seconds float64
	parts := strings.Split(norm.NFKC.String(row.Time), ":")
	for _, part := range parts {
		seconds = seconds*60 + number(part)
	}
	if len(parts) == 1 {
		seconds *= perTime
	}
	reps := number(row.Reps)
	set := training.Loaded(models.Set{
		Reps: measure.Known(int(reps)), Seconds: measure.Known(measure.Round(seconds, 1)), Meters: measure.Known(measure.Round(number(row.Distance)*perDistance, 1)),
		Warmup: row.Kind == warmup,
	}, &models.Quantity{Value: number(row.Weight), Unit: unit})
	if !set.Warmup {
		set.Kind = row.Kind
	}
	if strings.TrimSpace(row.RIR) != "" {
		set.RPE = new(max(10-number(row.RIR), 1))
	} else if set.Kind == training.Failure {
		set.RPE = new(10.0)
	}
	return set, ok && reps == math.Trunc(reps) && training.Possible([]models.Set{set})
}
