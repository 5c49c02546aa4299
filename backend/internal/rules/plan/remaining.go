package plan

import (
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// stillToDo leaves out what the day's log already holds, and what another lift of the same pattern was done in place of.
func (p *Planner) stillToDo(day models.PlanDay) models.PlanDay {
	planned := day.Exercises
	for _, entry := range p.days[day.Date] {
		done, _ := p.Library.Get(measure.Or(entry.ExerciseID))
		same := func(w models.Prescribed) bool { return w.ExerciseID == done.ID }
		if !slices.ContainsFunc(planned, same) {
			same = func(w models.Prescribed) bool {
				exercise, _ := p.Library.Get(w.ExerciseID)
				return exercise.Pattern == done.Pattern || exercise.Cardio() && done.Cardio()
			}
		}
		if i := slices.IndexFunc(day.Exercises, same); i >= 0 && len(training.Working(entry.Sets)) > 0 {
			left := p.setsLeft(planned, done, day.Date)
			day.Minutes -= (p.seconds(day.Exercises[i:i+1]) - p.seconds(left)) / 60
			day.Exercises = slices.Replace(slices.Clone(day.Exercises), i, i+1, left...)
		}
	}
	if len(day.Exercises) == 0 {
		return models.PlanDay{Date: day.Date, Kind: day.Kind, Title: day.Title, Session: day.Session, Deload: day.Deload, Done: true}
	}
	return day
}

// wholeSets is how many logged sets finish an exercise, whatever was planned.
const wholeSets = 3

// setsLeft returns the rest of an exercise that is under way: as the last set was, or lighter after a grind.
func (p *Planner) setsLeft(planned []models.Prescribed, exercise training.Exercise, date models.Date) []models.Prescribed {
	i, outings := slices.IndexFunc(planned, func(w models.Prescribed) bool { return w.ExerciseID == exercise.ID }), p.outings[exercise.ID]
	if i < 0 || planned[i].Reps == nil || len(outings) == 0 || outings[0].date != date {
		return nil
	}
	work, done := planned[i], training.Working(outings[0].sets)
	last := done[len(done)-1]
	if len(done) >= min(work.Sets, wholeSets) || last.Reps == nil {
		return nil
	}
	if work.Basis, work.Why = basisRepeat, ""; outings[0].grind() {
		last, work.Basis, work.Why, work.RestS = p.Lighter(exercise, last), basisGrind, p.Language.Text("why.grind"), work.RestS+GrindRestS
	}
	work.Sets, work.Reps, work.WeightKg, work.Weight, work.Ramp = work.Sets-len(done), last.Reps, last.WeightKg, last.Entered, nil
	return []models.Prescribed{p.describe(work)}
}
