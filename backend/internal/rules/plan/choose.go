package plan

import (
	"slices"

	"spotter/backend/internal/rules/training"
)

// owns reports whether the user has all that an exercise needs.
func (p *Planner) owns(exercise training.Exercise) bool {
	return !slices.ContainsFunc(exercise.Equipment, func(piece string) bool { return !slices.Contains(p.equipment, piece) })
}

// safe reports whether an exercise spares all that hurts.
func (p *Planner) safe(exercise training.Exercise) bool {
	return exercise.Strains(p.Profile.Injuries) == "" && !p.hurt[exercise.ID] && (p.caution != "pregnant" || !listed("not_pregnant", exercise.ID))
}

// allowed is the guard that every prescribed exercise passes, whoever chose it.
func (p *Planner) allowed(exercise training.Exercise) bool {
	return exercise.ID != "" && p.owns(exercise) && p.safe(exercise) && !slices.Contains(p.Programme.Dropped, exercise.ID)
}

// gentleFor returns the injured joint that an allowed exercise still works, or "".
func (p *Planner) gentleFor(exercise training.Exercise) string {
	if i := slices.IndexFunc(p.Profile.Injuries, func(joint string) bool { return slices.Contains(exercise.Joints, joint) }); i >= 0 {
		return p.Profile.Injuries[i]
	}
	return ""
}

func (p *Planner) familiar(exercise training.Exercise) bool { return len(p.outings[exercise.ID]) > 0 }

// suits reports whether the user is ready for an exercise that they have not done.
func (p *Planner) suits(exercise training.Exercise) bool {
	level, fewest := p.level, p.repRange(roleMain).low
	// Strength is learned on the bar, and whoever uses one already is ready for the other lifts with it.
	if (p.goal == strength || p.usesBar) && p.caution == "" && exercise.Barbell() {
		level = max(level, intermediate)
	}
	switch {
	case slices.Index(training.Levels, exercise.Difficulty) > level:
		return false
	case listed("few_reps", exercise.ID) && (exercise.StartKg > 0 && fewest > 6 || fewest > 8 && p.level < advanced):
		return false
	}
	// The lightest that the user has may be too much, as an empty bar is for some presses.
	return exercise.StartKg == 0 || p.loads(exercise, 0)[0] <= p.startKg(exercise, 8)*1.3+1
}

// usable returns the allowed exercises among some ids that a session does not hold yet.
func (p *Planner) usable(ids []string, taken []training.Exercise) (exercises []training.Exercise) {
	for _, id := range ids {
		if exercise, _ := p.Library.Get(id); p.allowed(exercise) && !holds(taken, id) {
			exercises = append(exercises, exercise)
		}
	}
	return exercises
}

// A choice is the exercise for a movement, and how it came to be that one.
type choice struct {
	training.Exercise
	// These are the exercises that it follows on from, if any.
	outgrew, stalled, tooHard training.Exercise
}

// choose finds the exercise for a movement. It reports false when the user can do none.
func (p *Planner) choose(name, role string, taken []training.Exercise) (choice, bool) {
	var stalled, tooHard training.Exercise
	for ; name != ""; name = catalog().movements[name].fallback {
		for _, tier := range catalog().movements[name].tiers {
			// A lying and a seated leg curl are one exercise.
			options := slices.DeleteFunc(p.usable(tier, taken), func(e training.Exercise) bool {
				return slices.ContainsFunc(taken, func(other training.Exercise) bool {
					return other.Family == e.Family && other.Implement() == e.Implement()
				})
			})
			known := slices.DeleteFunc(slices.Clone(options), func(e training.Exercise) bool { return !p.familiar(e) })
			for _, exercise := range slices.Concat(known, options) {
				switch {
				case !p.familiar(exercise) && (!p.suits(exercise) || exercise.StartKg > 0 && exercise.StartKg <= tooHard.StartKg):
				case p.overmatched(exercise):
					tooHard = exercise
				case p.needsChange(exercise, role):
					stalled = exercise
				default:
					found := p.climb(exercise, role, taken)
					found.stalled, found.tooHard = stalled, tooHard
					return found, true
				}
			}
		}
	}
	if stalled.ID == "" {
		stalled = tooHard
	}
	return choice{Exercise: stalled}, stalled.ID != ""
}

// climb follows an exercise to its harder variations, as far as the user has outgrown them.
func (p *Planner) climb(exercise training.Exercise, role string, taken []training.Exercise) choice {
	found := choice{Exercise: exercise}
	for skips := p.level; ; skips-- {
		next, ok := p.harder(found.Exercise, taken)
		limited := found.StartKg == 0 || len(training.Owned(p.Profile, found.Exercise)) > 0
		switch {
		case !ok:
			return found
		case p.familiar(found.Exercise):
			// A deload is no time to learn something harder.
			if !p.outgrown(found.Exercise, role) || !p.familiar(next) && p.deloadOn(p.Today) {
				return found
			}
			found = choice{Exercise: next, outgrew: found.Exercise}
		case limited && p.familiar(next), skips > 0 && p.suits(next) && p.tooEasy(found.Exercise):
			found = choice{Exercise: next}
		default:
			return found
		}
	}
}

func (p *Planner) harder(exercise training.Exercise, taken []training.Exercise) (training.Exercise, bool) {
	if options := slices.DeleteFunc(p.usable(catalog().harder[exercise.ID], taken), p.overmatched); len(options) > 0 && (p.caution == "" || p.caution == "unassessed") {
		return options[0], true
	}
	return training.Exercise{}, false
}

// tooEasy reports whether an experienced user would get nothing from an exercise with the weights that they own.
func (p *Planner) tooEasy(exercise training.Exercise) bool {
	if exercise.StartKg == 0 {
		return slices.Index(training.Levels, exercise.Difficulty) < p.level && exercise.Implement() != "band"
	}
	owned := training.Owned(p.Profile, exercise)
	return len(owned) > 0 && p.startKg(exercise, 10) > 1.5*owned[len(owned)-1]
}

// swapped applies the user's swaps. One that is no longer allowed gives way to what it replaced.
func (p *Planner) swapped(found choice, taken []training.Exercise) choice {
	if options := p.usable([]string{p.Programme.Swaps[found.ID]}, taken); len(options) > 0 {
		return choice{Exercise: options[0]}
	}
	return found
}
