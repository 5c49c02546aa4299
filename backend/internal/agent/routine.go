package agent

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"spotter/backend/internal/rules/parse"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/request"
	"spotter/models"
)

// keepRoutine takes the sets of a message as the user's own routine, a workout for each day named.
func (t *turn) keepRoutine(ctx context.Context, workouts []parse.Workout) error {
	t.intend("plan")
	var routine models.RoutineRequest
	var days []string
	// Sessions are taken in turn, so the one whose weekday comes next goes first.
	slices.SortStableFunc(workouts, func(a, b parse.Workout) int {
		ahead := func(w parse.Workout) int { return (cmp.Or(w.Date, t.call.Today()).DaysSince(t.call.Today())%7 + 7) % 7 }
		return ahead(a) - ahead(b)
	})
	for _, workout := range workouts {
		var session models.Session
		for _, lift := range workout.Lifts {
			if lift.Exercise.ID == "" {
				t.say("routine.unknown", cmp.Or(lift.Said, lift.Text))
				continue
			}
			group := append(lift.Groups, parse.Group{})[0]
			session.Exercises = append(session.Exercises, models.Slot{ExerciseID: lift.Exercise.ID, Sets: group.Count, Reps: group.Reps + int(group.Seconds)})
		}
		if len(session.Exercises) > 0 && workout.Date != "" {
			days = append(days, plan.Weekdays[workout.Date.Midnight().Weekday()])
		}
		if len(session.Exercises) > 0 {
			routine.Sessions = append(routine.Sessions, session)
		}
	}
	if len(routine.Sessions) == 0 {
		t.say("routine.unread")
		return nil
	}
	if _, err := t.coach.Programme.Routine(ctx, routine); err != nil {
		return t.decline(err)
	}
	if len(days) > 1 {
		if _, err := t.coach.Profile.Set(ctx, models.SetRequest{Values: map[string]string{"training_days": strings.Join(days, ",")}}); err != nil {
			return err
		}
	}
	if _, err := t.coach.Plans.Begin(ctx, true); err != nil {
		return err
	}
	t.say("routine.kept")
	return t.showPlan(ctx, request.Plan{Week: true})
}
