package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// monday is the first day of every test's programme.
const monday models.Date = "2026-03-02"

// person returns a user from "GOAL EXPERIENCE DAYS", their equipment and their injuries.
func person(who, equipment string, injuries ...string) Input {
	fields := strings.Fields(who)
	days, _ := strconv.Atoi(fields[2])
	profile := models.Profile{
		Goal: &fields[0], Experience: &fields[1], DaysPerWeek: &days, Sex: new("male"), Units: "kg",
		Equipment: strings.Fields(equipment), Injuries: injuries,
	}
	if equipment == "gym" {
		profile.Equipment = training.Gym
	}
	return Input{Today: monday, Language: "en", Library: training.Bundled(), Profile: profile, Programme: models.Programme{Started: monday}}
}

func exerciseOf(t testing.TB, id string) training.Exercise {
	t.Helper()
	exercise, ok := training.Bundled().Get(id)
	if !ok {
		t.Fatalf("the library has no %s", id)
	}
	return exercise
}

// did logs an exercise today. The sets are "KG REPS,REPS,…", then "@RPE" if anything was said of them.
func (in *Input) did(t testing.TB, id, sets string) {
	t.Helper()
	fields := strings.Fields(sets)
	kg, _ := strconv.ParseFloat(fields[0], 64)
	entry := models.WorkoutExercise{ExerciseID: &id, Load: exerciseOf(t, id).Load}
	for text := range strings.SplitSeq(fields[1], ",") {
		reps, _ := strconv.Atoi(text)
		entry.Sets = append(entry.Sets, training.Loaded(models.Set{Reps: &reps}, &models.Quantity{Value: kg, Unit: "kg"}))
	}
	in.Workouts = append(in.Workouts, models.Workout{Record: models.Record{Date: in.Today}, Exercises: []models.WorkoutExercise{entry}})
	if len(fields) > 2 {
		rpe, _ := strconv.ParseFloat(fields[2][1:], 64)
		in.Feedback = append(in.Feedback, models.Feedback{Record: models.Record{Date: in.Today}, RPE: &rpe, ExerciseIDs: []string{id}})
	}
}

// follow does today's workout as written, and moves to the next day.
func (in *Input) follow() models.PlanDay {
	p := New(*in)
	day := p.Days(1)[0]
	if len(day.Exercises) > 0 {
		in.Workouts = append(in.Workouts, models.Workout{Record: models.Record{Date: in.Today}, Exercises: p.Entries(day.Exercises)})
	}
	in.Today = in.Today.AddDays(1)
	return day
}

func figuresOf(work models.Prescribed) string {
	var kg float64
	if work.WeightKg != nil {
		kg = *work.WeightKg
	}
	if work.Reps == nil {
		return fmt.Sprintf("%g×%ds", kg, *work.Seconds)
	}
	return fmt.Sprintf("%g×%d", kg, *work.Reps)
}

func titles(days []models.PlanDay) string {
	var names []string
	for _, day := range days {
		names = append(names, strings.ReplaceAll(day.Title, "Rest", "-"))
	}
	return strings.Join(names, "|")
}

func find(days []models.PlanDay, id string) (models.Prescribed, bool) {
	for _, day := range days {
		if i := slices.IndexFunc(day.Exercises, func(w models.Prescribed) bool { return w.ExerciseID == id }); i >= 0 {
			return day.Exercises[i], true
		}
	}
	return models.Prescribed{}, false
}
