package plan

import (
	"reflect"
	"testing"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/parse"
	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/request"
	"spotter/backend/internal/rules/safety"
	"spotter/models"
)

// Every exercise can reach a sheet through the user's own routine, so each must read back as itself.
func TestEveryExerciseOnASheetReadsBackAsPrescribed(t *testing.T) {
	for language, units := range map[phrase.Language]string{"en": "lb", "zh": "kg"} {
		in := person("muscle intermediate 3", "gym")
		in.Language, in.Profile.Units = language, units
		p := New(in)
		for _, exercise := range in.Library.All {
			work := p.Single(exercise, monday)
			var drill drills
			p.addDrill(&drill, exercise, drillS)
			text := p.Sheet(models.PlanDay{Date: monday, Exercises: []models.Prescribed{work}, Warmup: drill.steps}).Text
			if found := safety.Screen(WithoutCues(text), nil).Findings; len(found) > 0 {
				t.Errorf("%s raises %v:\n%s", exercise.ID, found, text)
			}
			report, date := ReadSheet(text)
			if asked, _ := request.Read(report, request.Context{Reported: true}); !asked.Empty() {
				t.Errorf("%q also asks for %+v", report, asked)
			}
			reading := parse.Parse(report, parse.Context{Now: monday.Midnight()})
			if date != monday || len(reading.Workouts) != 1 || len(reading.Workouts[0].Lifts) != 1 || len(reading.Meals)+len(reading.Unread) > 0 {
				t.Errorf("%q is not one lift: %+v", report, reading.Unread)
				continue
			}
			lift := reading.Workouts[0].Lifts[0]
			want := parse.Group{Count: work.Sets, Load: work.Weight, Reps: measure.Or(work.Reps), Seconds: float64(measure.Or(work.Seconds))}
			if len(lift.Groups) == 1 {
				lift.Groups[0].Count = max(lift.Groups[0].Count, 1)
			}
			if lift.Exercise.ID != exercise.ID || lift.Exercise.Load != exercise.Load || !reflect.DeepEqual(lift.Groups, []parse.Group{want}) {
				t.Errorf("%q reads as %s, %s, %+v", report, lift.Exercise.ID, lift.Exercise.Load, lift.Groups)
			}
		}
	}
}
