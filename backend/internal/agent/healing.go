package agent

import (
	"context"
	"slices"

	"spotter/backend/internal/rules/request"
)

// noteHealed clears the injuries that the user says are over.
func (t *turn) noteHealed(ctx context.Context) error {
	health := t.request.Health
	if t.request.No && t.assessing.Training == request.Still {
		health.Healed = append(slices.Clone(t.profile.Injuries), "")
	}
	if len(health.Healed) > 0 {
		healed, err := t.coach.Feedback.Heal(ctx, health.Healed, health.Side)
		if err != nil {
			return err
		}
		if len(healed) > 0 {
			t.intend("profile")
			t.say("pain.healed", t.language.Names("joint", healed))
		} else if kept := t.injuredAmong(health.Healed); len(kept) > 0 {
			t.say("pain.improving", t.language.Names("joint", kept))
		} else if len(t.out.Intents) == 0 && t.assessing == nil {
			t.say("pain.glad")
		}
	}
	// A joint that is only getting better hurts, whether or not that was said before.
	for _, joint := range health.Improving {
		if !slices.Contains(t.profile.Injuries, joint) && !health.HeldUp {
			t.request.Health.Pains = append(t.request.Health.Pains, request.Pain{Joint: joint})
		}
	}
	if still := t.injuredAmong(health.Improving); len(still) > 0 {
		t.intend("feedback")
		t.say("pain.improving", t.language.Names("joint", still))
		return t.coach.Feedback.Confirm(ctx)
	}
	return nil
}

// injuredAmong returns those of some joints that were injured when the turn began.
func (t *turn) injuredAmong(joints []string) []string {
	return slices.DeleteFunc(slices.Clone(joints), func(joint string) bool { return !slices.Contains(t.profile.Injuries, joint) })
}
