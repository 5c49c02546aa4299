// Package logger turns prescriptions into the cards that a workout is entered on, and cards into sets.
package logger

import (
	"slices"
	"strconv"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

const warmup = "warmup"

// Planned returns the card of a prescription, with each set as it was last time beside it.
func Planned(p *plan.Planner, work models.Prescribed) models.Card {
	exercise, _ := p.Library.Get(work.ExerciseID)
	card := cardOf(p, exercise, slices.Concat(work.Ramp, plan.SetsOf(work)))
	card.RestS = work.RestS
	if work.Seconds != nil && !exercise.Cardio() && card.Measure == training.Reps {
		card.Measure = training.Time
	}
	for i, row := range card.Rows {
		if row.Kind != warmup && work.RIR != nil {
			card.Rows[i].Target += p.Language.Text("logger.rir", *work.RIR)
		}
	}
	return card
}

// Repeated returns the card of something done before. One that the library lacks has no id.
func Repeated(p *plan.Planner, entry models.WorkoutExercise) models.Card {
	exercise, known := p.Library.Get(measure.Or(entry.ExerciseID))
	if exercise.Load = entry.Load; !known {
		exercise.Name.En, exercise.Measure = entry.Name, training.Distance
	}
	if entry.Sets[0].Reps != nil {
		exercise.Measure = training.Reps
	} else if exercise.Measure == training.Reps {
		exercise.Measure = training.Distance
	}
	card := cardOf(p, exercise, entry.Sets)
	if card.Superset = entry.Superset; known {
		card.RestS = p.Single(exercise, p.Today).RestS
	}
	return card
}

func cardOf(p *plan.Planner, exercise training.Exercise, sets []models.Set) models.Card {
	language := string(p.Language)
	card := models.Card{
		ExerciseID: exercise.ID, Name: exercise.Name.In(language), Load: exercise.Load, Measure: exercise.Measure,
		Cardio: exercise.Cardio(), Barbell: exercise.Barbell(), Cue: exercise.Cue.In(language),
	}
	previous := p.Previous(exercise.ID, p.Today)
	for _, set := range sets {
		row := filled(models.Row{Kind: set.Kind}, card, set, p.Profile.Units)
		if row.Target = brief(p.Language, set, p.Profile.Units); set.Warmup {
			row.Kind = warmup
		}
		if i := slices.IndexFunc(previous, func(earlier models.Set) bool { return earlier.Warmup == set.Warmup }); i >= 0 {
			row.Previous, previous = brief(p.Language, previous[i], p.Profile.Units), slices.Delete(slices.Clone(previous), i, i+1)
		}
		card.Rows = append(card.Rows, row)
	}
	return card
}

// filled writes a set's figures into a row's fields.
func filled(row models.Row, card models.Card, set models.Set, unit string) models.Row {
	perTime, perDistance := scales(card)
	text := func(value *float64, per float64) string {
		if value == nil {
			return ""
		}
		return phrase.Number(*value/per, 2)
	}
	row.Weight, row.Time, row.Distance = "", text(set.Seconds, perTime), text(set.Meters, perDistance)
	if set.WeightKg != nil {
		row.Weight = phrase.Number(measure.Weight(*set.WeightKg, unit).Value, 2)
	}
	if set.Reps != nil {
		row.Reps = strconv.Itoa(*set.Reps)
	}
	return row
}

// scales gives the seconds and the metres in one unit of a card's fields.
func scales(card models.Card) (seconds, meters float64) {
	if card.Cardio {
		return 60, 1000
	}
	return 1, 1
}

// brief writes a set to fit a table's cell: "60 × 8".
func brief(language phrase.Language, set models.Set, unit string) string {
	work := language.Sets(training.Added, []models.Set{{Reps: set.Reps, Seconds: set.Seconds, Meters: set.Meters}})
	if set.WeightKg == nil {
		return work
	}
	if set.Reps != nil {
		work = strconv.Itoa(*set.Reps)
	}
	return phrase.Number(measure.Weight(*set.WeightKg, unit).Value, 2) + " × " + work
}
