package agent

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"spotter/backend/internal/coach"
	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/request"
	"spotter/backend/internal/rules/training"
)

// noteHealed clears the injuries that the user says are over.
func (t *turn) noteHealed(ctx context.Context) error {
	health := t.request.Health
	if t.request.No && t.assessing.Training == request.Still {
		health.Healed = t.profile.Injuries
	}
	if len(health.Healed) > 0 {
		healed, err := t.coach.Feedback.Heal(ctx, health.Healed)
		if err != nil {
			return err
		}
		if len(healed) > 0 {
			t.intend("profile")
			t.say("pain.healed", t.language.Names("joint", healed))
		} else if len(t.out.Intents) == 0 && t.assessing == nil {
			t.say("pain.glad")
		}
	}
	if still := slices.DeleteFunc(slices.Clone(health.Improving), func(joint string) bool { return !slices.Contains(t.profile.Injuries, joint) }); len(still) > 0 {
		t.intend("feedback")
		t.say("pain.improving", t.language.Names("joint", still))
		return t.coach.Feedback.Confirm(ctx)
	}
	return nil
}

// culprits returns the exercises that a pain came from: the one named, or else the one just logged if it works that joint.
func (t *turn) culprits(ctx context.Context, planner *plan.Planner, pain request.Pain) (exercises []training.Exercise, _ error) {
	if len(pain.Muscles) > 0 {
		return slices.DeleteFunc(slices.Clone(planner.Library.All), func(e training.Exercise) bool { return !e.Works(pain.Muscles...) }), nil
	}
	if q := t.assessing; q != nil && q.Training == request.Where {
		pain.ExerciseID = cmp.Or(pain.ExerciseID, q.RecordID)
	}
	if named, ok := planner.Library.Get(pain.ExerciseID); ok {
		return []training.Exercise{planner.Meant(named)}, nil
	}
	if len(t.WorkoutIDs) == 0 && (!t.fresh || len(t.recent[0].Workouts) == 0) || pain.Condition != "" {
		return nil, nil
	}
	about, err := t.coach.Feedback.Find(ctx, "", training.Exercise{}, false)
	for _, entry := range slices.Backward(about.Entries) {
		if done, ok := planner.Library.Get(measure.Or(entry.ExerciseID)); ok && (pain.Joint == "" || slices.Contains(done.Joints, pain.Joint)) {
			return []training.Exercise{done}, err
		}
	}
	return nil, err
}

// storePains stores each pain, so that every plan spares it.
func (t *turn) storePains(ctx context.Context) error {
	if len(t.request.Health.Pains) == 0 {
		return nil
	}
	planner, err := t.coach.Plans.Planner(ctx)
	if err != nil {
		return err
	}
	for i, pain := range t.request.Health.Pains {
		exercises, err := t.culprits(ctx, planner, pain)
		if err != nil {
			return err
		}
		feedback := t.coach.Feedback.Draft(ctx, coach.Subject{}, pain.Condition)
		for _, exercise := range exercises {
			feedback.ExerciseIDs = append(feedback.ExerciseIDs, exercise.ID)
		}
		if t.request.Health.Pains[i].ExerciseID = ""; len(exercises) == 1 {
			t.request.Health.Pains[i].ExerciseID = exercises[0].ID
		}
		if feedback.Joint = pain.Joint; pain.Joint != "" || len(exercises) > 0 {
			if err := t.coach.Feedback.Hurt(ctx, feedback); err != nil {
				return err
			}
		}
	}
	return nil
}

// notePains stores each pain, and says what to stop, what to do instead and who to ask.
func (t *turn) notePains(ctx context.Context) error {
	pains := t.request.Health.Pains
	if err := t.storePains(ctx); err != nil || len(pains) == 0 {
		return err
	}
	t.intend("feedback")
	t.cautioned = true
	planner, err := t.coach.Plans.Planner(ctx)
	if err != nil {
		return err
	}
	var joints []string
	for _, pain := range pains {
		if pain.Joint != "" {
			joints = append(joints, pain.Joint)
		}
	}
	first, language := pains[0], t.language
	// A plan or an answer that follows gives the alternatives itself.
	answered := t.request.Plan.Wanted() || t.assessing != nil && t.assessing.Plan.Wanted() || t.request.Advice.Kind != "" || t.request.Swap.From != ""
	if culprit, ok := planner.Library.Get(first.ExerciseID); ok && !answered {
		t.say("pain.stop", culprit.Name.In(string(language)))
		if gentler, ok := planner.StandInFor(culprit); ok && planner.Flag == "" {
			t.remark(strings.TrimSpace(language.Text("pain.instead", gentler.Name, gentler.Reason)))
		}
	}
	switch {
	case len(joints) > 0:
		t.say("pain.noted", language.Names("joint", joints))
	case len(first.Muscles) > 0:
		t.say("pain.strain", language.Names("muscle", first.Muscles))
	default:
		t.ask(question{Kind: askTraining, Training: request.Where, RecordID: first.ExerciseID}, language.Text("ask.where"),
			language.Text("option.knee"), language.Text("option.lower_back"), language.Text("option.shoulder"))
	}
	if len(joints) > 0 && !answered && first.ExerciseID == "" && planner.Flag == "" {
		t.remark(t.gentlerWork(planner, joints[0]))
	}
	if i := slices.IndexFunc(pains, func(p request.Pain) bool { return p.Condition != "" }); i >= 0 {
		t.say("pain.condition", pains[i].Condition)
	} else if !answered {
		t.say("pain.care")
	}
	return nil
}

func (t *turn) gentlerWork(planner *plan.Planner, joint string) string {
	language := t.language
	avoid := language.Text("pain.avoid." + joint)
	if pairs := planner.Replacements(joint); len(pairs) > 0 && planner.Programme.Started != "" {
		return language.Sentences(avoid, language.Text("pain.swapped", language.Items(pairs[:min(len(pairs), 3)])))
	}
	if names := planner.GentleWork(joint); len(names) > 0 {
		return language.Sentences(avoid, language.Text("pain.gentle", language.List(names)))
	}
	return avoid
}
