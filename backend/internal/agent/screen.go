package agent

import (
	"context"
	"slices"
	"strings"

	"spotter/backend/internal/rules/parse"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/safety"
	"spotter/models"
)

// screen looks for red flags. They are stored at once, whatever becomes of the rest of the turn.
func (t *turn) screen(ctx context.Context) error {
	if t.screened {
		return nil
	}
	t.screened = true
	t.screening = safety.Screen(plan.WithoutCues(t.out.Text), t.profile.Conditions)
	findings := t.screening.Findings
	if len(findings) == 0 {
		t.step("screen", t.language.Text("trace.no_flag"))
		return nil
	}
	t.out.RedFlag = true
	t.intend("safety")
	var names []string
	for i, finding := range findings {
		names = append(names, t.language.Text("flag.name."+finding.Kind))
		// More advice than this would bury the most urgent.
		if i == 0 || i == 1 && finding.Emergency {
			t.say("flag." + finding.Kind)
		}
	}
	t.step("screen", t.language.Text("trace.flag", t.language.List(names)))
	return t.store.Write(ctx, func(ctx context.Context) error {
		if _, err := t.coach.Profile.AddConditions(ctx, t.screening.Conditions); err != nil {
			return err
		}
		return t.coach.Flags.Raise(ctx, findings, t.out.Text)
	})
}

// besideFlag keeps only what is plainly a log. The rest describes the symptom: "cola-coloured urine", "dizzy for ten minutes after squats".
func besideFlag(reading parse.Reading) parse.Reading {
	kept := parse.Reading{Body: reading.Body}
	for _, meal := range reading.Meals {
		meal.Foods = slices.DeleteFunc(meal.Foods, func(f parse.Food) bool { return f.ID == "" || f.Amount.Unit == "" && f.Amount.Value <= 1 })
		if len(meal.Foods) > 0 {
			kept.Meals = append(kept.Meals, meal)
		}
	}
	for _, workout := range reading.Workouts {
		workout.Lifts = slices.DeleteFunc(workout.Lifts, func(lift parse.Lift) bool {
			return lift.Exercise.ID == "" || lift.Said == "" || !lift.Complete() ||
				slices.ContainsFunc(lift.Groups, func(g parse.Group) bool { return g.Meters == 0 && (g.Reps == 0 || g.Load == nil && g.Count == 0) })
		})
		if len(workout.Lifts) > 0 {
			kept.Workouts = append(kept.Workouts, workout)
		}
	}
	return kept
}

// countNamed counts the known foods and the finished lifts in a reading.
func countNamed(reading parse.Reading) (n int) {
	for _, meal := range reading.Meals {
		n += len(slices.DeleteFunc(slices.Clone(meal.Foods), func(f parse.Food) bool { return f.ID == "" || f.Amount.Value == 0 }))
	}
	for _, workout := range reading.Workouts {
		n += len(slices.DeleteFunc(slices.Clone(workout.Lifts), func(lift parse.Lift) bool { return lift.Said == "" || !lift.Complete() }))
	}
	return n
}

// noteHealth records the conditions that the user mentioned, and the flags that they say are over.
func (t *turn) noteHealth(ctx context.Context) error {
	added, err := t.coach.Profile.AddConditions(ctx, t.screening.Conditions)
	if err != nil {
		return err
	}
	for _, condition := range added {
		t.intend("profile")
		t.say("condition." + condition)
	}
	// "Is it gone now?" says nothing of the kind.
	if !t.screening.Resolved || strings.ContainsAny(t.out.Text, "?？吗") {
		return nil
	}
	open, err := t.coach.Flags.Open(ctx)
	for _, flag := range open {
		// "I'm fine now" does not end these. They are resolved by name, or on Today.
		lasting := flag.Kind == "eating" || flag.Kind == "self_harm"
		if named := t.screening.Cleared; err != nil || !slices.Contains(named, flag.Kind) && (len(named) > 0 || lasting) {
			continue
		}
		_, err = t.coach.Flags.Resolve(ctx, models.IDRequest{ID: flag.ID})
		t.intend("safety")
		t.say("reply.resolved", t.language.Text("flag.name."+flag.Kind))
		if flag.Urgency == "emergency" {
			t.say("reply.resolved_unchecked")
		}
	}
	return err
}
