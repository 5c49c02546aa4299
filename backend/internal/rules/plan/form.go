package plan

import (
	"slices"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// FormHelp answers a question about form. With signs, it gives the fix for the likeliest of them;
// with none, the steps. Both end with an easier version and when to stop. It reports false when the library has no guide.
func (p *Planner) FormHelp(exercise training.Exercise, signs []string) ([]string, bool) {
	language := p.Language
	in := func(text models.Name) string { return text.In(string(language)) }
	guide := training.GuideTo(exercise.ID)
	if len(guide.Errors) == 0 {
		return nil, false
	}
	var lines []string
	fault, found := p.faultFor(exercise, signs)
	switch {
	case found:
		lines = append(lines, language.Text("form.fix", p.name(exercise), in(fault.Fix)))
	case len(signs) > 0:
		lines = append(lines, language.Text("form.commonest", p.name(exercise), in(fault.Fault), in(fault.Fix)))
	default:
		lines = append(lines, language.Text("form.steps", p.name(exercise)))
		for i, step := range guide.Steps {
			lines = append(lines, language.Text("form.step", i+1, in(step)))
		}
		lines = append(lines, language.Text("form.watch", in(fault.Fault), in(fault.Fix)))
	}
	easier := language.Text("form.lighter")
	for _, owned := range []bool{false, true} {
		for _, alternative := range slices.Backward(guide.Alternatives) {
			other, _ := p.Library.Get(alternative.ID)
			if (alternative.Kind == training.Easier || alternative.Kind == training.Gentler && !p.safe(exercise)) && p.safe(other) && (!owned || p.owns(other)) {
				easier = language.Text("form.easier", p.name(other), in(alternative.Reason))
			}
		}
	}
	if !p.safe(exercise) {
		easier = language.Sentences(p.Objection(exercise), easier)
	}
	return append(lines, easier, language.Text("form.stop", in(guide.Safety))), true
}

// faultFor finds the first of some signs in an exercise's guide, or in that of the same movement
// with other equipment. Failing that it returns the commonest error, and false.
func (p *Planner) faultFor(exercise training.Exercise, signs []string) (models.Fault, bool) {
	kin := slices.DeleteFunc(slices.Clone(p.Library.All), func(e training.Exercise) bool { return e.Family != exercise.Family || e.Pattern != exercise.Pattern })
	for _, among := range [][]training.Exercise{{exercise}, kin} {
		for _, sign := range signs {
			for _, other := range among {
				errors := training.GuideTo(other.ID).Errors
				if i := slices.IndexFunc(errors, func(f models.Fault) bool { return f.Sign == sign }); i >= 0 {
					return errors[i], true
				}
			}
		}
	}
	return training.GuideTo(exercise.ID).Errors[0], false
}

// Prone guesses the exercise behind a question that names only a sign: one just trained that has that error, or else the library's best known.
func (p *Planner) Prone(signs []string) training.Exercise {
	var known []training.Exercise
	for _, id := range catalog().lists["well_known"] {
		exercise, _ := p.Library.Get(id)
		known = append(known, exercise)
	}
	trained := p.JustTrained()
	for _, exercise := range slices.Concat(trained.Exercises, known) {
		if slices.ContainsFunc(training.GuideTo(exercise.ID).Errors, func(f models.Fault) bool { return len(signs) > 0 && f.Sign == signs[0] }) {
			return exercise
		}
	}
	if len(trained.Exercises) == 0 || trained.Planned {
		return training.Exercise{}
	}
	return trained.Exercises[len(trained.Exercises)-1]
}

// GentleWork names a few exercises that the user can do for the muscles around a sore joint.
func (p *Planner) GentleWork(joint string) (names []string) {
	for _, exercise := range p.usable(catalog().lists["gentle_"+joint], nil) {
		if len(names) < 3 {
			names = append(names, p.name(exercise))
		}
	}
	return names
}

// Replacements says what now stands in for the exercises that a sore joint rules out.
func (p *Planner) Replacements(joint string) (pairs []string) {
	for _, s := range p.rotation {
		for _, slot := range s.slots {
			pair := p.Language.Text("pain.pair", p.name(slot.replaces), p.name(slot.Exercise))
			if slices.Contains(slot.replaces.Joints, joint) && !slices.Contains(pairs, pair) {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

// StandInFor returns what the plan does in place of an exercise that hurts, or else its best substitute, with the reason.
func (p *Planner) StandInFor(exercise training.Exercise) (models.Substitute, bool) {
	options := p.Substitutes(exercise)
	for _, s := range p.rotation {
		for _, slot := range s.slots {
			if slot.replaces.ID != exercise.ID {
				continue
			}
			if i := slices.IndexFunc(options, func(o models.Substitute) bool { return o.ExerciseID == slot.ID }); i >= 0 {
				return options[i], true
			}
			return models.Substitute{ExerciseID: slot.ID, Name: p.name(slot.Exercise)}, true
		}
	}
	if len(options) == 0 {
		return models.Substitute{}, false
	}
	return options[0], true
}
