package training

import (
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/models"
)

// What a lift's progress is measured in.
const (
	ByOneRepMax = "one_rep_max"
	ByReps      = "reps"
	BySeconds   = "seconds"
	ByMeters    = "meters"
)

// Metric picks the measure of progress that suits a lift's latest sets.
func Metric(load string, sets []models.Set) string {
	switch has := func(fits func(models.Set) bool) bool { return slices.ContainsFunc(sets, fits) }; {
	case (load == Total || load == EachHand) && has(func(s models.Set) bool { return s.WeightKg != nil && s.Reps != nil }):
		return ByOneRepMax
	case has(func(s models.Set) bool { return s.Reps != nil }):
		return ByReps
	case has(func(s models.Set) bool { return s.Meters != nil }):
		return ByMeters
	}
	return BySeconds
}

// formulaReps is as far as a one-rep max is estimated from. A longer set counts as this many, so its estimate is a lower bound.
const formulaReps = 12

// Best returns the value of a day's best working set, or zero when no set counts that.
func Best(metric string, sets []models.Set) (best float64) {
	for _, set := range Working(sets) {
		switch reps := measure.Or(set.Reps); {
		case metric == ByOneRepMax && reps > 0:
			best = max(best, OneRepMax(measure.Or(set.WeightKg), min(reps, formulaReps)))
		case metric == ByReps:
			best = max(best, float64(reps))
		case metric == BySeconds:
			best = max(best, measure.Or(set.Seconds))
		case metric == ByMeters:
			best = max(best, measure.Or(set.Meters))
		}
	}
	return measure.Round(best, 1)
}

// A Milestone is a session that set a personal record.
type Milestone struct {
	Date models.Date
	Kind string
	Set  models.Set
}

// Milestones finds the records in a lift's sessions, oldest first.
func Milestones(exercise Exercise, sessions []Session) (records []Milestone) {
	// Only the sets that nothing since has beaten can stand in the way of a record, which keeps years of history quick.
	var standing []models.Set
	for _, session := range sessions {
		if kind, set := Record(exercise, session.Sets, []Session{{Sets: standing}}); kind != "" {
			records = append(records, Milestone{Date: session.Date, Kind: kind, Set: set})
		}
		for _, set := range Working(session.Sets) {
			if !slices.ContainsFunc(standing, func(other models.Set) bool { return covers(exercise, other, set) }) {
				standing = append(slices.DeleteFunc(standing, func(other models.Set) bool { return covers(exercise, set, other) }), set)
			}
		}
	}
	return records
}

// Bests finds the best set of each kind in a lift's sessions, oldest first, and the day that it was first done.
func Bests(exercise Exercise, sessions []Session) (bests []Milestone) {
	for _, kind := range recordKinds {
		best, most := Milestone{Kind: kind}, 0.0
		for _, session := range sessions {
			for _, set := range Working(session.Sets) {
				// Of two sets as heavy the longer is better, and of two as long the heavier.
				value := recordValue(kind, exercise, set)
				if value > most || value == most && most > 0 && effort(exercise.Load, set) > effort(exercise.Load, best.Set) {
					best.Date, best.Set, most = session.Date, set, value
				}
			}
		}
		if most > 0 {
			bests = append(bests, best)
		}
	}
	return bests
}

// covers reports whether a set is at least as good as another by every kind of record.
func covers(exercise Exercise, a, b models.Set) bool {
	return !slices.ContainsFunc(recordKinds, func(kind string) bool {
		value := recordValue(kind, exercise, b)
		return value > 0 && (recordValue(kind, exercise, a) < value || !rivals(kind, exercise, a, b))
	}) && measure.Or(a.Meters) >= measure.Or(b.Meters)
}
