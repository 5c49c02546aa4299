package plan

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spotter/backend/internal/proptest"
	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

func some(t *rapid.T, name string, all []string, most int) []string {
	return rapid.SliceOfNDistinct(rapid.SampledFrom(all), 0, most, rapid.ID).Draw(t, name)
}

func anyone(t *rapid.T) Input {
	in := person(rapid.SampledFrom([]string{fatLoss, muscle, strength, health}).Draw(t, "goal")+" "+rapid.SampledFrom(training.Levels).Draw(t, "level")+" 3", "gym")
	profile := &in.Profile
	profile.DaysPerWeek, profile.Injuries = new(rapid.IntRange(1, 7).Draw(t, "days")), some(t, "injuries", training.Joints, 8)
	profile.Sex, profile.Units = new(rapid.SampledFrom([]string{"female", "male"}).Draw(t, "sex")), rapid.SampledFrom([]string{"kg", "lb"}).Draw(t, "units")
	if rapid.IntRange(0, 3).Draw(t, "place") > 0 {
		profile.Equipment = append(some(t, "equipment", training.Equipment, 8), "bodyweight")
	}
	if rapid.Bool().Draw(t, "chooses days") {
		profile.TrainingDays = rapid.Permutation(Weekdays).Draw(t, "weekdays")[:*profile.DaysPerWeek]
	}
	if rapid.IntRange(0, 3).Draw(t, "owns weights") == 3 {
		weights := rapid.SliceOfN(rapid.SampledFrom([]float64{1.25, 2, 3, 5, 8, 10, 20}), 1, 4)
		profile.DumbbellsKg, profile.KettlebellsKg, profile.PlatesKg = weights.Draw(t, "dumbbells"), weights.Draw(t, "kettlebells"), weights.Draw(t, "plates")
	}
	in.Today = monday.AddDays(rapid.IntRange(0, 6).Draw(t, "today"))
	return in
}

// checkDays holds some days to what is true of every plan.
func checkDays(t failer, in Input, days []models.PlanDay) {
	t.Helper()
	var yesterday []string
	for _, day := range days {
		var today, ids []string
		for _, drill := range slices.Concat(day.Warmup, day.Cooldown) {
			ids = append(ids, drill.ExerciseID)
		}
		for i, work := range day.Exercises {
			exercise, _ := in.Library.Get(work.ExerciseID)
			if ids = append(ids, work.ExerciseID); exercise.Hard() {
				today = append(today, exercise.PrimaryMuscles...)
			}
			checkFigures(t, in, exercise, work)
			if slices.ContainsFunc(day.Exercises[:i], func(w models.Prescribed) bool { return w.ExerciseID == work.ExerciseID }) {
				t.Fatalf("%s has %s twice", day.Heading, work.ExerciseID)
			}
		}
		for _, id := range ids {
			exercise, ok := training.Bundled().Get(id)
			for _, piece := range exercise.Equipment {
				ok = ok && (piece == "bodyweight" || slices.Contains(in.Profile.Equipment, piece))
			}
			for _, joint := range in.Profile.Injuries {
				ok = ok && (!slices.Contains(exercise.Joints, joint) || slices.Contains(exercise.GentleOn, joint))
			}
			if !ok {
				t.Fatalf("%s: %q is unknown, needs other equipment or strains an injury", day.Heading, id)
			}
		}
		if both := shared(today, yesterday); len(both) > 0 {
			t.Fatalf("%s trains %v a second day running", day.Heading, both)
		}
		if len(day.Exercises) > 0 && (len(day.Warmup) == 0 || len(day.Cooldown) == 0 || day.Minutes < 1 || day.Minutes > 100) {
			t.Fatalf("%s lacks a warm-up, a cool-down or a sane length", day.Heading)
		}
		yesterday = today
	}
}

func checkFigures(t failer, in Input, exercise training.Exercise, work models.Prescribed) {
	t.Helper()
	ok := work.Sets >= 1 && work.Sets <= 5 && (work.Reps == nil) != (work.Seconds == nil) && work.Cue != "" && work.Summary != "" && work.RestS <= 240
	if work.Reps != nil {
		ok = ok && *work.Reps >= 1 && *work.Reps <= 20 && *work.RIR >= 2 && *work.RIR <= 4 && work.RestS >= 45
	} else {
		ok = ok && *work.Seconds >= 10 && *work.Seconds <= 3600
	}
	if work.WeightKg != nil {
		owned := training.Owned(in.Profile, exercise)
		ok = ok && *work.WeightKg > 0 && *work.WeightKg < exercise.AskAboveKg && (len(owned) == 0 || slices.Contains(owned, *work.WeightKg))
	}
	for _, set := range work.Ramp {
		ok = ok && measure.Or(set.WeightKg) <= measure.Or(work.WeightKg)+0.03
	}
	if !ok || work.WeightKg == nil && exercise.StartKg > 0 {
		t.Fatalf("%s has illegal figures: %s, %s, ramp %s", work.ExerciseID, work.Summary, work.Effort, Ramp("en", work.Ramp))
	}
}

func TestEveryPlanIsSafeAndLegal(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		in := anyone(t)
		if rapid.Bool().Draw(t, "is short of time") {
			in.Profile.WorkoutMinutes = new(rapid.IntRange(10, 90).Draw(t, "minutes"))
		}
		days := New(in).Days(15)
		checkDays(t, in, days)
		table := map[string][2]int{fatLoss: {10, 20}, muscle: {6, 15}, strength: {1, 10}, health: {8, 15}}[*in.Profile.Goal]
		trained := 0
		for _, day := range days[:7] {
			if len(day.Exercises) > 0 {
				trained++
			}
			if limit := in.Profile.WorkoutMinutes; limit != nil && day.Minutes > *limit {
				t.Fatalf("%s is over %d minutes", day.Heading, *limit)
			}
			for _, work := range day.Exercises {
				if work.Reps != nil && (*work.Reps < table[0] || *work.Reps > table[1]) {
					t.Fatalf("%s: %s is outside the goal's reps", work.Name, work.Summary)
				}
			}
		}
		if trained != *in.Profile.DaysPerWeek {
			t.Fatalf("%d days are trained: %s", trained, titles(days[:7]))
		}
	})
}

func TestAWeekCoversEveryMajorMuscleThatCanBeTrainedSafely(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		in := anyone(t)
		p := New(in)
		var lifted []training.Exercise
		for _, day := range p.Days(7) {
			lifted = append(lifted, slices.DeleteFunc(p.exercisesOf(day), func(e training.Exercise) bool { return !e.Hard() })...)
		}
		for _, muscle := range training.MajorMuscles {
			possible := slices.ContainsFunc(in.Library.All, func(e training.Exercise) bool { return e.Hard() && e.Works(muscle) && p.allowed(e) && p.suits(e) })
			if possible && !slices.Contains(primaries(lifted), muscle) {
				t.Fatalf("nothing trains the %s: %s", muscle, titles(p.Days(7)))
			}
		}
	})
}

// However the weeks go, with days missed and any feedback, each day that is trained keeps the rules.
func TestPlansStaySafeAsTheyAreFollowed(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		in := anyone(t)
		var days []models.PlanDay
		for _, rpe := range rapid.SliceOfN(rapid.SampledFrom([]float64{0, 4, 4, 7, 9, -1}), 45, 45).Draw(t, "days") {
			if rpe < 0 {
				days, in.Today = append(days, models.PlanDay{}), in.Today.AddDays(1)
				continue
			}
			day := in.follow()
			feedback := models.Feedback{Record: models.Record{Date: day.Date}, RPE: measure.Known(rpe)}
			for _, work := range day.Exercises {
				feedback.ExerciseIDs = append(feedback.ExerciseIDs, work.ExerciseID)
			}
			days, in.Feedback = append(days, day), append(in.Feedback, feedback)
		}
		checkDays(t, in, days)
		checkNoTwoRaises(t, days)
	})
}
