package plan

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

var update = flag.Bool("update", false, "rewrite the simulated weeks in testdata")

// An athlete has a real strength that the plan cannot see, does what they can of each workout, and says when it was easy or a grind.
type athlete struct {
	Input
	// level is their strength as a multiple of the library's starting loads, and gain what one workout adds to an exercise's.
	level, gain float64
	strength    map[string]float64
}

// most is how many reps they could do of an exercise at a load.
func (a *athlete) most(exercise training.Exercise, kg float64) float64 {
	if a.strength[exercise.ID] == 0 {
		a.strength[exercise.ID] = a.level
	}
	level := a.strength[exercise.ID]
	if exercise.StartKg == 0 {
		return level*[]float64{24, 14, 6}[slices.Index(training.Levels, exercise.Difficulty)] - kg/2
	}
	return 30 * (training.OneRepMax(exercise.StartKg*level, 10)/kg - 1)
}

func (a *athlete) train() (day models.PlanDay, done []string) {
	p := New(a.Input)
	day = p.Days(1)[0]
	workout := models.Workout{Record: models.Record{Date: a.Today}, Exercises: p.Entries(day.Exercises)}
	for i, work := range day.Exercises {
		exercise, _ := a.Library.Get(work.ExerciseID)
		note := ""
		if work.Reps != nil {
			most := a.most(exercise, measure.Or(work.WeightKg))
			for set := range workout.Exercises[i].Sets {
				workout.Exercises[i].Sets[set].Reps = new(max(min(*work.Reps, int(most-0.4*float64(set))), 1))
			}
			feedback := models.Feedback{Record: workout.Record, ExerciseIDs: []string{exercise.ID}}
			switch reserve := most - 0.4*float64(work.Sets-1) - float64(*work.Reps); {
			case reserve >= 6 && !day.Deload:
				feedback.RPE, note = new(4.0), "easy"
			case reserve < 0.5:
				feedback.RPE, note = new(9.0), "a grind"
			}
			a.Feedback = append(a.Feedback, feedback)
			a.strength[exercise.ID] *= 1 + a.gain
		}
		done = append(done, strings.TrimRight(fmt.Sprintf("  %-34s %-36s %-9s %s", work.Name, work.Summary, work.Basis, note), " "))
	}
	if len(workout.Exercises) > 0 {
		a.Workouts = append(a.Workouts, workout)
	}
	a.Today = a.Today.AddDays(1)
	return day, done
}

// twelveWeeks trains an athlete, checks every day against the rules that always hold, and compares the diary with the one in testdata.
func twelveWeeks(t *testing.T, name string, a *athlete) (days []models.PlanDay) {
	t.Helper()
	a.strength = map[string]float64{}
	var diary []string
	for i := range 12 * 7 {
		day, done := a.train()
		if days = append(days, day); len(done) > 0 {
			diary = append(append(diary, fmt.Sprintf("Week %d, %s: %s, %d min", i/7+1, day.Date.Midnight().Format("Mon"), day.Title, day.Minutes)), done...)
		}
	}
	path, text := "testdata/"+name+".txt", strings.Join(diary, "\n")+"\n"
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if golden, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(golden), "\r", "") != text {
		t.Errorf("the weeks differ from %s (%v): run with -update, and read the change as a coach would", path, err)
	}
	checkDays(t, a.Input, days)
	checkNoTwoRaises(t, days)
	checkNoSpike(t, days)
	if !slices.ContainsFunc(days, func(day models.PlanDay) bool { return day.Deload }) {
		t.Error("twelve weeks had no deload")
	}
	return days
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func checkNoTwoRaises(t failer, days []models.PlanDay) {
	t.Helper()
	loads := map[string][]float64{}
	for _, day := range days {
		for _, work := range day.Exercises {
			kg := append(loads[work.ExerciseID], measure.Or(work.WeightKg))
			if n := len(kg); n > 2 && kg[n-1] > kg[n-2] && kg[n-2] > kg[n-3] {
				t.Fatalf("%s: %s was raised twice running: %v", day.Date, work.ExerciseID, kg)
			}
			loads[work.ExerciseID] = kg
		}
	}
}

// checkNoSpike holds each week's sets under one and a half times the mean of the last four.
func checkNoSpike(t failer, days []models.PlanDay) {
	t.Helper()
	sets := func(days []models.PlanDay) (n float64) {
		for _, day := range days {
			for _, work := range day.Exercises {
				n += float64(work.Sets)
			}
		}
		return n
	}
	for end := 28; end <= len(days); end++ {
		if ratio := sets(days[end-7:end]) / math.Max(sets(days[end-28:end])/4, 20); ratio > 1.5 {
			t.Fatalf("the week to %s is %.2f times the usual", days[end-1].Date, ratio)
		}
	}
}

func TestABeginnerWithTwoLightDumbbellsKeepsProgressing(t *testing.T) {
	a := &athlete{Input: person("muscle beginner 3", "dumbbell"), level: 0.85, gain: 0.025}
	a.Profile.Sex, a.Profile.DumbbellsKg = new("female"), []float64{3, 5}
	days := twelveWeeks(t, "beginner", a)
	var stepsUp int
	for _, work := range slices.Concat(days[77].Exercises, days[79].Exercises, days[70].Exercises, days[72].Exercises) {
		if _, early := find(days[:7], work.ExerciseID); !early {
			stepsUp++
		}
	}
	if stepsUp < 6 {
		t.Errorf("only %d exercises of the last two weeks are harder variations", stepsUp)
	}
}

func TestAnAdvancedLifterInAGymGetsStronger(t *testing.T) {
	a := &athlete{Input: person("strength advanced 4", "gym"), level: 3.2, gain: 0.004}
	a.Today = monday.AddDays(-4)
	for id, sets := range map[string]string{"barbell-back-squat": "120 4,4,4", "barbell-bench-press": "102.5 4,4,4", "deadlift": "170 4,4", "overhead-press": "67.5 4,4,4"} {
		a.did(t, id, sets)
	}
	a.Today = monday
	days := twelveWeeks(t, "advanced", a)
	for _, id := range []string{"barbell-back-squat", "barbell-bench-press", "deadlift"} {
		first, _ := find(days, id)
		if last, _ := find(days[70:], id); *last.WeightKg <= *first.WeightKg {
			t.Errorf("%s went from %s to %s", id, first.Summary, last.Summary)
		}
	}
}
