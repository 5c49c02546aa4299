package agent_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	ics "github.com/arran4/golang-ical"

	"spotter/models"
)

func TestAHalfEnteredWorkoutSurvivesARestartAndIsSavedWithItsKinds(t *testing.T) {
	u := lifter(t)
	u.wait(-7)
	u.say("squat 100kg 3x8")
	u.wait(7)
	draft := call[models.Logger](u, "logger.start", models.StartRequest{Planned: models.DateOf(u.Now)}).Draft
	squat := &draft.Cards[0]
	first := slices.IndexFunc(squat.Rows, func(row models.Row) bool { return row.Kind == "" })
	if row := squat.Rows[first]; row.Previous != "100 × 8" || row.Weight != "100" || row.Reps != "9" || first == 0 {
		t.Fatalf("the first working row is %+v", row)
	}
	squat.Rows[first].Weight, squat.Rows[first].RIR, squat.Rows[first].Done = "105", "0", true
	next := call[models.NextSet](u, "logger.next", models.NextSetRequest{Card: *squat, Row: first, Unit: "kg"})
	if next.Card.Rows[first+1].Weight != "97.5" || next.Card.RestS != squat.RestS+60 {
		t.Errorf("after a grind: %+v", next)
	}
	squat.Rows[first+1].Kind, squat.Rows[first+1].Done, squat.Note = "drop", true, "belt"
	draft.Cards[1].Superset, draft.Cards[1].Rows[len(draft.Cards[1].Rows)-1].Done, draft.Cards[1].Pain = true, true, "lower_back"
	call[models.None](u, "logger.keep", models.Logger{Draft: draft})
	if kept := call[models.Logger](u, "logger.start", models.StartRequest{}).Draft; !reflect.DeepEqual(kept, draft) {
		t.Fatal("the draft changed over a restart")
	}
	finished := call[models.Finished](u, "logger.finish", models.FinishRequest{Draft: *draft})
	stored := u.export()
	entries := stored.Workouts[1].Exercises
	if len(entries) != 2 || entries[0].Sets[1].Kind != "drop" || entries[0].Note != "belt" || !entries[1].Superset || finished.Lifts[0].Record == "" {
		t.Errorf("saved %+v, with %+v", entries, finished.Lifts)
	}
	if stored.Draft != nil || !slices.Equal(stored.Profile.Injuries, []string{"lower_back"}) {
		t.Errorf("the draft is %v and the injuries %v", stored.Draft, stored.Profile.Injuries)
	}
}

func TestALikelyTypoInTheLoggerWaitsForAYes(t *testing.T) {
	u := newUser(t)
	draft := models.Draft{Date: models.DateOf(u.Now), Unit: "kg", Cards: []models.Card{call[models.Card](u, "logger.card", models.IDRequest{ID: "barbell-bench-press"})}}
	draft.Cards[0].Rows[0].Weight, draft.Cards[0].Rows[0].Done = "800", true
	if held := call[models.Finished](u, "logger.finish", models.FinishRequest{Draft: draft}); len(held.Doubts) != 1 || len(u.export().Workouts) != 0 {
		t.Errorf("got %+v", held)
	}
	if saved := call[models.Finished](u, "logger.finish", models.FinishRequest{Draft: draft, Confirmed: true}); saved.Workout == nil {
		t.Error("the yes saved nothing")
	}
}

func TestAnOwnExerciseTakesOverItsLogAndCanJoinARoutine(t *testing.T) {
	u := lifter(t)
	u.say("Zercher carry 40kg 3x10")
	own := call[models.SavedExercise](u, "exercises.save", models.ExerciseRequest{Name: "zercher Carry", PrimaryMuscles: []string{"core"}, Joints: []string{"elbow"}}).Exercise
	u.wait(2)
	u.say("zercher carry 42.5kg 3x10")
	if history := call[models.ExerciseHistory](u, "exercises.history", models.IDRequest{ID: own.ID}); len(history.Points) != 2 || history.Records[0].Set != "10 reps at 42.5 kg" {
		t.Errorf("the history is %+v", history)
	}
	routine := []models.Session{{Name: "Mine", Exercises: []models.Slot{{ExerciseID: "deadlift", Sets: 2, Reps: 3}, {ExerciseID: own.ID}}}}
	call[models.Change](u, "plan.routine", models.RoutineRequest{Sessions: routine})
	if lift := u.next("deadlift"); lift.Sets != 2 || *lift.Reps != 3 || *u.next(own.ID).WeightKg != 42.5 {
		t.Errorf("the routine gives %s and %s", lift.Summary, u.next(own.ID).Summary)
	}
	if u.is(map[string]string{"injuries": "elbow,lower_back"}); u.next(own.ID).ExerciseID+u.next("deadlift").ExerciseID != "" {
		t.Error("the routine is not held to the injuries")
	}
	call[models.Change](u, "exercises.delete", models.IDRequest{ID: own.ID})
	if stored := u.export(); len(stored.OwnExercises) != 0 || len(stored.Workouts) != 2 || stored.Workouts[1].Exercises[0].ExerciseID != nil {
		t.Errorf("after deleting: %+v", stored.Workouts)
	}
}

func TestBadRequestsAboutTrainingChangeNothing(t *testing.T) {
	u := lifter(t)
	before := u.export()
	for _, c := range []struct {
		operation string
		request   any
		want      string
	}{
		{"profile.set", models.SetRequest{Values: map[string]string{"goal": "health", "equipment": "dumbbell,sledge"}}, "kettlebell"},
		{"profile.set", models.SetRequest{Values: map[string]string{"dumbbells_kg": "3,heavy"}}, "heavy"},
		{"exercises.save", models.ExerciseRequest{Name: "RDL", PrimaryMuscles: []string{"glutes"}}, "Romanian deadlift"},
		{"exercises.save", models.ExerciseRequest{Name: "Flap", PrimaryMuscles: []string{"wings"}}, "hamstrings"},
		{"exercises.delete", models.IDRequest{ID: "plank"}, "not one of your own"},
		{"plan", models.PlanRequest{Days: 5000}, "84"},
		{"plan.swap", models.SwapRequest{From: "deadlift", To: "levitation"}, "levitation"},
		{"plan.edit", models.Session{Key: "lower_a", Exercises: []models.Slot{{ExerciseID: "deadlift", Sets: 99}}}, "10"},
		{"plan.routine", models.RoutineRequest{Sessions: []models.Session{{Name: "Empty"}}}, "1 to 15"},
		{"plan.wish", models.Wish{Focus: "toes"}, "upper"},
		{"logger.finish", models.FinishRequest{Draft: models.Draft{Date: "2026-03-04", Unit: "kg"}}, "No set"},
	} {
		if err := u.try(c.operation, c.request, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, without %q", c.operation, err, c.want)
		}
	}
	if !reflect.DeepEqual(u.export(), before) {
		t.Error("something changed")
	}
}

func TestTheCalendarHasAnEventForEachWorkoutAndKeepsNamesAsText(t *testing.T) {
	u := lifter(t)
	call[models.Change](u, "plan.edit", models.Session{Key: "lower_a", Name: "Legs; END:VEVENT, 腿", Exercises: []models.Slot{{ExerciseID: "leg-press"}}})
	calendar, err := ics.ParseCalendar(strings.NewReader(call[models.Calendar](u, "plan.calendar", models.PlanRequest{}).ICS))
	if err != nil || len(calendar.Events()) != 4*4 {
		t.Fatalf("%v, with %d events", err, len(calendar.Events()))
	}
	first := calendar.Events()[0]
	if summary, start := first.GetProperty(ics.ComponentPropertySummary).Value, first.GetProperty(ics.ComponentPropertyDtStart).Value; !strings.Contains(summary, "Legs; END:VEVENT, 腿") || start != "20260304" {
		t.Errorf("the first event is %q on %s", summary, start)
	}
}

func TestProgressCountsIndirectSetsAsHalvesAndEstimatesAMax(t *testing.T) {
	u := newUser(t)
	u.say("bench 90kg 4x5")
	u.wait(7)
	u.say("bench warm-up 40kg x 10, 100kg 3x6")
	progress := call[models.TrainingProgress](u, "progress.training", models.ProgressRequest{})
	sets := map[string][]float64{}
	for _, muscle := range progress.Muscles {
		sets[muscle.Muscle] = muscle.Sets
	}
	if !slices.Equal(sets["chest"], []float64{4, 3}) || !slices.Equal(sets["triceps"], []float64{2, 1.5}) {
		t.Errorf("the weekly sets are %v", sets)
	}
	if got := progress.Lifts[0].Headline; got != "120 kg, up 15 kg since Wed, Mar 4" || len(progress.Records) != 1 {
		t.Errorf("got %q and %+v", got, progress.Records)
	}
}
