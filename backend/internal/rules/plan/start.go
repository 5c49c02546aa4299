package plan

import (
	"maps"
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
)

func (p *Planner) loads(exercise training.Exercise, lastKg float64) training.Loads {
	return training.LoadsFor(p.Profile, exercise, lastKg)
}

// atReps converts a load between two rep counts of the same effort, along the one curve that estimates a one-rep max.
func atReps(kg float64, from, to int) float64 {
	return training.OneRepMax(kg, min(from, 20)) / training.OneRepMax(1, min(to, 20))
}

// startKg is a cautious first load for some reps, before rounding. A related lift in the log says more than a table does.
func (p *Planner) startKg(exercise training.Exercise, reps int) float64 {
	scale := []float64{1, 1.35, 1.75}[p.level]
	switch sex := measure.Or(p.Profile.Sex); {
	case sex == "male":
	case exercise.Works(regions["lower"]...):
		scale *= 0.7
	default:
		scale *= 0.6
	}
	if age := p.age(); age >= 60 || age > 0 && age < 18 {
		scale *= 0.75
	}
	if related, ok := p.relatedScale(exercise); ok && p.caution == "" {
		scale = max(scale, related)
	}
	if p.gentleFor(exercise) != "" {
		scale *= 0.7
	}
	if exercise.Measure != training.Reps {
		reps = 10
	}
	if exercise.Load == training.Assistance {
		return exercise.StartKg
	}
	return atReps(exercise.StartKg*scale, 10, reps)
}

// relatedScale compares the user's free-weight lifts of the same pattern with the table, and takes a
// fifth off the best. With none, it takes more off the mean of their barbell lifts. Machines differ too much to go by, and so do weights that the user has run out of.
func (p *Planner) relatedScale(exercise training.Exercise) (scale float64, found bool) {
	var overall, lifts float64
	for _, id := range slices.Sorted(maps.Keys(p.outings)) {
		other, _ := p.Library.Get(id)
		last := p.outings[id][0]
		if other.StartKg == 0 || last.kg == 0 || other.Measure != training.Reps || id == exercise.ID ||
			!other.Barbell() && other.Implement() != "dumbbell" || len(p.loads(other, 0).Above(last.kg)) == 0 {
			continue
		}
		ratio := atReps(last.kg, last.reps, 10) / other.StartKg * layoffShare(p.Today.DaysSince(last.date))
		if other.Pattern == exercise.Pattern {
			scale, found = max(scale, 0.8*ratio), true
		} else if other.Barbell() {
			// The table is a man's, and most women's arms are further under it than their legs.
			if measure.Or(p.Profile.Sex) != "male" && other.Works(regions["lower"]...) && !exercise.Works(regions["lower"]...) {
				ratio *= 0.75
			}
			overall, lifts = overall+ratio, lifts+1
		}
	}
	if !found && lifts > 0 {
		scale, found = max(scale, min(0.5+0.1*lifts, 0.7)*overall/lifts), true
	}
	return scale, found
}

// begin gives the figures of an exercise that has no history.
func (p *Planner) begin(exercise training.Exercise, r repRange) figures {
	f := figures{reps: r.start, basis: basisNew}
	if exercise.StartKg == 0 {
		if exercise.Difficulty != training.Levels[beginner] && exercise.Measure == training.Reps {
			f.reps = r.low
		}
		return f
	}
	loads, wanted := p.loads(exercise, 0), p.startKg(exercise, r.start)
	// Rounding up a little is safe from so low a start, and spares a 5 kg lifter the 3 kg dumbbell.
	if f.kg = loads.AtMost(wanted*1.1 + 0.5); f.kg < wanted*0.75 {
		f.reps = max(r.raiseAt, r.start)
	}
	return f
}
