package agent

import (
	"context"
	"slices"

	"spotter/backend/internal/coach"
	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/request"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// shownLifts is how many lifts a reply to feedback gives the next figures of.
const shownLifts = 4

// noteEfforts stores how training felt, and says how that was read and what it changes.
func (t *turn) noteEfforts(ctx context.Context) error {
	for _, effort := range t.request.Efforts {
		about, err := t.subjectOf(ctx, effort)
		if err != nil {
			return err
		}
		// The log's own question comes first: "trained legs, exhausting".
		if len(about.Entries) == 0 && t.asked != nil {
			continue
		}
		t.intend("feedback")
		if err := t.rate(ctx, effort, about); err != nil {
			return t.decline(err)
		}
	}
	if len(t.request.Efforts) == 0 && len(t.WorkoutIDs) > 0 && !slices.Contains(t.out.Intents, "edit") {
		// A set can carry its own RPE: "bench 80x5 @9".
		workout, err := t.store.Workouts.Get(ctx, t.WorkoutIDs[len(t.WorkoutIDs)-1])
		if err != nil {
			return err
		}
		if sets := workout.Exercises[len(workout.Exercises)-1].Sets; measure.Or(sets[len(sets)-1].RPE) >= plan.GrindRPE {
			return t.easeNextSet(ctx, coach.Subject{Date: workout.Date, Entries: workout.Exercises})
		}
	}
	return nil
}

func (t *turn) subjectOf(ctx context.Context, effort request.Effort) (coach.Subject, error) {
	named, _ := training.Bundled().Get(effort.ExerciseID)
	// A number sent straight after a rating corrects it.
	if effort.Figure && named.ID == "" && len(t.WorkoutIDs) == 0 && len(t.previous.FeedbackIDs) > 0 {
		if about, found, err := t.coach.Feedback.Reopen(ctx, t.previous.FeedbackIDs[len(t.previous.FeedbackIDs)-1]); found || err != nil {
			return about, err
		}
	}
	var date models.Date
	if len(t.WorkoutIDs) > 0 {
		workout, err := t.store.Workouts.Get(ctx, t.WorkoutIDs[len(t.WorkoutIDs)-1])
		if err != nil {
			return coach.Subject{}, err
		}
		date = workout.Date
	} else if effort.When.Named && t.dateOf(effort.When, false) < t.call.Today() {
		date = t.dateOf(effort.When, false)
	} else if logged, ok := t.justLogged(); ok && named.ID == "" {
		date = logged.Date
	}
	return t.coach.Feedback.Find(ctx, date, named, effort.Whole)
}

func (t *turn) rate(ctx context.Context, effort request.Effort, about coach.Subject) error {
	if !measure.Within(effort.RPE, 1, 10) {
		return models.NewError("feedback.rpe")
	}
	rpe := phrase.Number(effort.RPE, 1)
	if effort.Figure {
		t.say("effort.figure", rpe)
	} else {
		t.say("effort.read", effort.Said, rpe)
	}
	if len(about.Entries) == 0 {
		t.say("effort.no_workout")
		return nil
	}
	feedback := t.coach.Feedback.Draft(ctx, about, effort.Said)
	if feedback.RPE = &effort.RPE; about.Assumed {
		feedback.Assumed = about.Entries
	}
	changes, err := t.coach.Feedback.Rate(ctx, feedback)
	if err != nil {
		return err
	}
	t.FeedbackIDs, t.cautioned = append(t.FeedbackIDs, feedback.ID), true
	switch today := about.Date == t.call.Today() && !effort.Whole && !about.Assumed; {
	case effort.RPE >= plan.GrindRPE && today:
		if err := t.easeNextSet(ctx, about); err != nil {
			return err
		}
	case effort.RPE <= plan.EasyRPE && today && len(changes) > 0:
		t.say("effort.wait")
	case effort.RPE > plan.EasyRPE && effort.RPE < plan.GrindRPE:
		t.say("effort.right")
	}
	for _, line := range changes[:min(len(changes), shownLifts)] {
		t.remark(line)
	}
	if len(changes) > shownLifts {
		t.say("effort.more")
	}
	if about.Assumed && about.ID == "" {
		t.say("effort.assumed")
	}
	return nil
}

// easeNextSet says what to lift next after a grind, for someone who is still at it.
func (t *turn) easeNextSet(ctx context.Context, about coach.Subject) error {
	planner, err := t.coach.Plans.Planner(ctx)
	if err != nil || planner.Flag != "" || about.Date != t.call.Today() {
		return err
	}
	last := about.Entries[len(about.Entries)-1]
	exercise, _ := planner.Library.Get(measure.Or(last.ExerciseID))
	if exercise.Load = last.Load; exercise.Hard() {
		t.say("effort.next_set", t.language.Sets(last.Load, []models.Set{planner.Lighter(exercise, last.Sets[len(last.Sets)-1])}))
	}
	return nil
}
