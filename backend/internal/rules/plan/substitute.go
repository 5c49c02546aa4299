package plan

import (
	"slices"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// maxSubstitutes keeps the list short enough to choose from.
const maxSubstitutes = 8

// Substitutes lists what the user could do in place of an exercise, best first: its guide's
// alternatives, then others of the same pattern, then others for the same muscle.
func (p *Planner) Substitutes(exercise training.Exercise) (found []models.Substitute) {
	add := func(other training.Exercise, reason string) {
		listed := slices.ContainsFunc(found, func(s models.Substitute) bool { return s.ExerciseID == other.ID })
		if !listed && other.ID != exercise.ID && p.allowed(other) && other.Hard() == exercise.Hard() && len(found) < maxSubstitutes {
			found = append(found, models.Substitute{ExerciseID: other.ID, Name: p.name(other), Reason: reason})
		}
	}
	// With a sore joint the gentler ones lead. Otherwise the like-for-like ones do.
	leading := "equipment"
	if !p.safe(exercise) {
		leading = training.Gentler
	}
	for _, first := range []bool{true, false} {
		for _, alternative := range training.GuideTo(exercise.ID).Alternatives {
			if other, _ := p.Library.Get(alternative.ID); (alternative.Kind == leading) == first && (alternative.Kind != "harder" || p.safe(exercise)) {
				add(other, alternative.Reason.In(string(p.Language)))
			}
		}
	}
	for _, samePattern := range []bool{true, false} {
		for _, other := range p.Library.All {
			if (other.Pattern == exercise.Pattern) == samePattern && other.Works(exercise.PrimaryMuscles...) && (p.familiar(other) || other.Own || p.suits(other)) {
				add(other, p.Language.Text("swap.same_muscles", p.names("muscle", other.PrimaryMuscles)))
			}
		}
	}
	return found
}

// Swaps lists the substitutes that are not already in a session with the exercise.
func (p *Planner) Swaps(exercise training.Exercise) []models.Substitute {
	return slices.DeleteFunc(p.Substitutes(exercise), func(s models.Substitute) bool { return p.Beside(exercise.ID, s.ExerciseID) })
}

// standIn returns an exercise if it is allowed, or else its best substitute. It reports false when there is none.
func (p *Planner) standIn(exercise training.Exercise, taken []training.Exercise) (training.Exercise, bool) {
	if p.allowed(exercise) {
		return exercise, !holds(taken, exercise.ID)
	}
	for _, substitute := range p.Substitutes(exercise) {
		if !holds(taken, substitute.ExerciseID) {
			return p.Library.Get(substitute.ExerciseID)
		}
	}
	return training.Exercise{}, false
}

// Objection says why an exercise may not be prescribed, or returns "".
func (p *Planner) Objection(exercise training.Exercise) string {
	switch joint := exercise.Strains(p.Profile.Injuries); {
	case joint != "":
		return p.Language.Text("object.joint", p.name(exercise), p.Language.Text("joint."+joint))
	case p.hurt[exercise.ID]:
		return p.Language.Text("object.hurt", p.name(exercise))
	case !p.safe(exercise):
		return p.Language.Text("object.pregnant", p.name(exercise))
	case !p.owns(exercise):
		lacking := slices.DeleteFunc(slices.Clone(exercise.Equipment), func(piece string) bool { return slices.Contains(p.equipment, piece) })
		return p.Language.Text("object.equipment", p.name(exercise), p.names("equipment", lacking))
	}
	return ""
}

// Loading lists the exercises that put any load through an injured joint or muscle, for an injury that takes none.
func (p *Planner) Loading(joint string, muscles []string) (exercises []training.Exercise) {
	if slices.Contains([]string{"shoulder", "elbow", "wrist"}, joint) {
		muscles = []string{"chest", "back", "shoulders", "biceps", "triceps", "forearms", "traps"}
	}
	for _, e := range p.Library.All {
		held := len(muscles) > 0 && joint != "" && slices.Contains([]string{"barbell", "dumbbell", "kettlebell", "trap_bar", "pullup_bar"}, e.Implement())
		if e.ID != "belly-breathing" && (slices.Contains(e.Joints, joint) || held || e.Works(muscles...) || len(shared(e.SecondaryMuscles, muscles)) > 0 && e.ID != "walking") {
			exercises = append(exercises, e)
		}
	}
	return exercises
}

// whyReplaced explains a stand-in, with the guide's own reason where it has one for that pair.
func (p *Planner) whyReplaced(was, now training.Exercise) string {
	joint := was.Strains(p.Profile.Injuries)
	if joint == "" {
		return p.Language.Sentences(p.Language.Text("why.replaces", p.name(was)), p.Objection(was))
	}
	text := p.Language.Text("why.spares", p.name(was), p.Language.Text("joint."+joint))
	for _, alternative := range training.GuideTo(was.ID).Alternatives {
		if alternative.ID == now.ID && alternative.Joint == joint {
			return p.Language.Sentences(text, alternative.Reason.In(string(p.Language)))
		}
	}
	return text
}

// Swapped says which exercise a stand-in replaces, and why.
func (p *Planner) Swapped(work models.Prescribed) string {
	was, _ := p.Library.Get(work.Replaces)
	now, _ := p.Library.Get(work.ExerciseID)
	return p.Language.Sentences(p.Language.Text("swap.today", work.Name), p.whyReplaced(was, now))
}
