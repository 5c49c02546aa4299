package plan

import (
	"strings"
	"testing"

	"spotter/models"
)

func TestTheNextWorkoutFollowsFromTheLastOnes(t *testing.T) {
	const bench, curl, pushUp = "barbell-bench-press", "dumbbell-curl", "push-up"
	for _, c := range []struct {
		name, goal, id string
		// log is the workouts, oldest first and two days apart.
		log       string
		gap       int
		want      string
		basis     string
		moreRestS int
	}{
		{name: "easy adds about 5%", log: "80 8,8,8 @4", want: "85×8", basis: basisEasy},
		{name: "tiring but done keeps the load", log: "80 8,8,8 @7", want: "80×8", basis: basisHold},
		{name: "a grind takes 5 to 10% off and adds rest", log: "80 8,8,8 @9", want: "75×8", basis: basisGrind, moreRestS: 60},
		{name: "easy after a raise adds a rep", log: "75 8,8,8|80 8,8,8 @4", want: "80×9", basis: basisWait},
		{name: "easy after a grind is no trend yet", log: "80 8,8,8 @9|75 8,8,8 @4", want: "75×9", basis: basisRep},
		{name: "tiring twice adds a rep", log: "80 8,8,8 @7|80 8,8,8 @7", want: "80×9", basis: basisRep},
		{name: "no feedback adds a rep", log: "80 8,8,8", want: "80×9", basis: basisRep},
		{name: "a short last set is made up first", log: "80 8,8,7", want: "80×8", basis: basisRep},
		{name: "the reps earn a raise", log: "80 10,10,10", want: "82.5×8", basis: basisRaise},
		{name: "but not two running", log: "77.5 10,10,10|80 10,10,10", want: "80×11", basis: basisWait},
		{name: "three stalls reset", log: "80 7,7,6|80 7,6,6|80 7,7,6", want: "72.5×6", basis: basisReset},
		{name: "working back up is no stall", log: "80 8,8,8|80 7,7,7|80 8,8,8", want: "80×9", basis: basisRep},
		{name: "three weeks off", log: "80 10,10,10 @4", gap: 21, want: "72.5×10", basis: basisLayoff},
		{name: "ten weeks off", log: "80 8,8,8", gap: 70, want: "55×8", basis: basisLayoff},
		{name: "a heavy single is fitted to the range", log: "100 1", want: "82.5×6", basis: basisFitted},
		{name: "strength stays at five reps", goal: strength, log: "95 5,5,5|100 5,5,5 @4", want: "100×5", basis: basisWait},
		{name: "a big jump waits for the top of the range", id: curl, log: "10 12,12 @4", want: "10×13", basis: basisNoWeight},
		{name: "and is then taken", id: curl, log: "10 15,15", want: "12.5×10", basis: basisRaise},
		{name: "a gym's 2 kg steps are kept to", id: curl, log: "22 13,13", want: "24×11", basis: basisRaise},
		{name: "body weight gains a rep", id: pushUp, log: "0 8,8,8 @4", want: "0×9", basis: basisRep},
		{name: "and loses one after a grind", id: pushUp, log: "0 10,10,10 @9", want: "0×9", basis: basisGrind, moreRestS: 60},
		{name: "less assistance is a raise", id: "assisted-pull-up", log: "30 8,8,8 @4", want: "27.5×8", basis: basisEasy},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.goal == "" {
				c.goal = muscle
			}
			if c.id == "" {
				c.id = bench
			}
			in, exercise := person(c.goal+" intermediate 3", "gym"), exerciseOf(t, c.id)
			usual := New(in).Single(exercise, monday)
			for sets := range strings.SplitSeq(c.log, "|") {
				in.did(t, c.id, sets)
				in.Today = in.Today.AddDays(2)
			}
			in.Today = in.Today.AddDays(c.gap)
			got := New(in).Single(exercise, in.Today)
			if figuresOf(got) != c.want || got.Basis != c.basis || got.RestS != usual.RestS+c.moreRestS {
				t.Errorf("got %s (%s), resting %d s; want %s (%s)", figuresOf(got), got.Basis, got.RestS, c.want, c.basis)
			}
		})
	}
}

func TestASecondStallBringsAVariation(t *testing.T) {
	in := person("muscle intermediate 3", "gym")
	for sets := range strings.SplitSeq("80 7,7,6|80 7,6,6|80 7,7,6|72.5 8,8,8|80 7,7,6|80 7,6,6|80 7,7,6", "|") {
		in.did(t, "barbell-bench-press", sets)
		in.Today = in.Today.AddDays(2)
	}
	days := New(in).Days(7)
	_, kept := find(days, "barbell-bench-press")
	if variation, _ := find(days, "dumbbell-bench-press"); kept || !strings.Contains(variation.Why, "stalled again") {
		t.Errorf("the bench press is kept: %v; the variation says %q", kept, variation.Why)
	}
}

func TestAnExerciseThatIsTooHardGivesWayToAnEasierOne(t *testing.T) {
	in := person("health intermediate 3", "bodyweight")
	in.did(t, "push-up", "0 3,2,2 @10")
	in.Today = in.Today.AddDays(2)
	days := New(in).Days(7)
	_, kept := find(days, "push-up")
	if _, easier := find(days, "knee-push-up"); kept || !easier {
		t.Errorf("push-ups are kept: %v; knee push-ups are given: %v", kept, easier)
	}
}

func TestAJointThatHurtRulesOutEvenAGentleExerciseUntilItHeals(t *testing.T) {
	in := person("muscle intermediate 3", "gym", "knee")
	if squat, _ := find(New(in).Days(7), "chair-squat"); squat.Replaces != "barbell-back-squat" || !strings.Contains(squat.Why, "knee") {
		t.Errorf("the chair squat replaces %q: %s", squat.Replaces, squat.Why)
	}
	in.Feedback = []models.Feedback{{Record: models.Record{Date: monday}, Pain: true, Joint: "knee", ExerciseIDs: []string{"chair-squat"}}}
	if _, kept := find(New(in).Days(7), "chair-squat"); kept {
		t.Error("the chair squat is kept after it hurt")
	}
	in.Profile.Injuries = nil
	if _, back := find(New(in).Days(7), "barbell-back-squat"); !back {
		t.Error("the back squat has not come back")
	}
}

func TestAGoodSquatDoesNotPutABeginnerUnderABarToCurl(t *testing.T) {
	in := person("muscle beginner 3", "barbell rack")
	in.Profile.Sex = new("female")
	in.did(t, "barbell-back-squat", "65 5,5,5")
	in.Today = in.Today.AddDays(2)
	if curl, given := find(New(in).Days(7), "barbell-curl"); given {
		t.Errorf("the plan has a barbell curl of %s", curl.Summary)
	}
}
