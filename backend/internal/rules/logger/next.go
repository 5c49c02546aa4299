package logger

import (
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// AfterSet lightens the sets still to do when the one just done was a grind. An easy one changes nothing until the next workout.
func AfterSet(p *plan.Planner, card models.Card, done int, unit string) models.NextSet {
	set, ok := setOf(card, card.Rows[done], unit)
	exercise, _ := p.Library.Get(card.ExerciseID)
	if !ok || set.Warmup || set.Kind != "" || measure.Or(set.RPE) < plan.GrindRPE || !exercise.Hard() {
		return models.NextSet{Card: card}
	}
	exercise.Load, card.Rows = card.Load, slices.Clone(card.Rows)
	lighter, changed := p.Lighter(exercise, set), false
	for i, row := range card.Rows {
		// A set that the user has already made lighter stays as it is.
		if next, ok := setOf(card, row, unit); i > done && !row.Done && row.Kind == "" && (!ok || measure.Or(next.WeightKg) == measure.Or(set.WeightKg) || card.Load != training.Assistance && measure.Or(next.WeightKg) > measure.Or(lighter.WeightKg)) {
			card.Rows[i], changed = filled(row, card, lighter, unit), true
			card.Rows[i].Target = brief(p.Language, lighter, unit)
		}
	}
	if !changed {
		return models.NextSet{Card: card}
	}
	card.RestS += plan.GrindRestS
	return models.NextSet{Card: card, Advice: p.Language.Text("logger.grind", p.Language.Sets(card.Load, []models.Set{lighter}))}
}

// AfterPain ends an exercise that hurt a joint, and finds one to go on with that spares it.
func AfterPain(in plan.Input, card models.Card) models.NextSet {
	in.Profile.Injuries = append(slices.Clone(in.Profile.Injuries), card.Pain)
	in.Feedback = append(slices.Clone(in.Feedback), models.Feedback{Record: models.Record{Date: in.Today}, Pain: true, Joint: card.Pain, ExerciseIDs: []string{card.ExerciseID}})
	p, language := plan.New(in), in.Language
	card.Rows = slices.DeleteFunc(slices.Clone(card.Rows), func(row models.Row) bool { return !row.Done })
	next := models.NextSet{Card: card, Advice: language.Text("pain.stop", card.Name)}
	if exercise, known := p.Library.Get(card.ExerciseID); known {
		if options := p.Substitutes(exercise); len(options) > 0 {
			gentler, _ := p.Library.Get(options[0].ExerciseID)
			next.Replacement = new(Planned(p, p.Single(gentler, p.Today)))
			next.Advice = language.Sentences(next.Advice, language.Text("pain.instead", options[0].Name, options[0].Reason))
		}
	}
	next.Advice = language.Sentences(next.Advice, language.Text("pain.care"))
	return next
}
