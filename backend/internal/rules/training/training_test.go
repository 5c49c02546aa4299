package training

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"spotter/backend/internal/rules/lex"
	"spotter/models"
)

func TestEveryExerciseIsCompleteInBothLanguages(t *testing.T) {
	library := Bundled()
	if len(library.All) < 200 {
		t.Errorf("the library has only %d exercises", len(library.All))
	}
	seen, separators := map[string]bool{}, regexp.MustCompile(`[^a-z0-9]+`)
	for _, e := range library.All {
		if slug := separators.ReplaceAllString(strings.ToLower(strings.ReplaceAll(e.Name.En, "'", "")), "-"); e.ID != strings.Trim(slug, "-") || seen[e.ID] {
			t.Errorf("%s is repeated, or is not the slug of %q", e.ID, e.Name.En)
		}
		seen[e.ID] = true
		if !lex.HasHan(e.Name.Zh) || !lex.HasHan(e.Cue.Zh) || e.Cue.En == "" || e.Family == "" || len(e.PrimaryMuscles) == 0 || len(e.Equipment) == 0 ||
			!slices.Contains([]string{Total, EachHand, Added, Assistance}, e.Load) || !slices.Contains([]string{Reps, Time, Distance}, e.Measure) {
			t.Errorf("incomplete: %+v", e)
		}
		for _, name := range e.AllNames() {
			if id, _ := library.Names.Find(name); id != e.ID {
				t.Errorf("%q of %s finds %q", name, e.ID, id)
			}
		}
	}
}

func named(t *testing.T, name string) Exercise {
	t.Helper()
	id, _ := Bundled().Names.Find(name)
	exercise, ok := Bundled().Get(id)
	if !ok {
		t.Fatalf("no exercise is named %q", name)
	}
	return exercise
}

func TestAnotherImplementGivesTheSameMovement(t *testing.T) {
	if got, _ := Bundled().With(named(t, "卧推"), "dumbbell"); got.ID != "dumbbell-bench-press" || got.Load != EachHand {
		t.Errorf("got %s, loaded as %s", got.ID, got.Load)
	}
}

// sessions reads a log, newest first, with a | between sessions. A set is KGxREPS, with a w before a
// warm-up, or METRESm/SECONDSs.
func sessions(t *testing.T, log string) (sets []models.Set, history []Session) {
	t.Helper()
	for text := range strings.SplitSeq(log, "|") {
		var session Session
		for field := range strings.FieldsSeq(text) {
			var a, b float64
			field, warmup := strings.CutPrefix(field, "w")
			if _, err := fmt.Sscanf(strings.Replace(field, "x", " x ", 1), "%f x %f", &a, &b); err == nil {
				session.Sets = append(session.Sets, Loaded(models.Set{Reps: new(int(b)), Warmup: warmup}, &models.Quantity{Value: a, Unit: "kg"}))
			} else if _, err := fmt.Sscanf(field, "%fm/%fs", &a, &b); err == nil {
				session.Sets = append(session.Sets, models.Set{Meters: &a, Seconds: &b})
			} else {
				t.Fatalf("%q is no set", field)
			}
		}
		history = append(history, session)
	}
	return history[0].Sets, history[1:]
}

func TestASessionIsSetAgainstTheOnesBefore(t *testing.T) {
	for _, c := range [][3]string{
		{"squat", "100x5", First},
		{"squat", "102.5x5 | 100x5", Up},
		{"squat", "105x3 | 100x5", Up},
		{"squat", "100x5 100x5 | 100x5 100x4", Up},
		{"squat", "w60x10 100x5 | 100x5", Same},
		{"squat", "90x5 | 100x5", Down},
		{"squat", "100x5 | 100x5 | 100x5", Stalled},
		{"squat", "100x5 | 100x5 | 95x5", Same},
		{"pull-up", "0x9 | 0x8", Up},
		{"assisted pull-up", "20x8 | 30x8", Up},
		{"assisted pull-up", "30x8 | 20x8", Down},
		{"running", "5000m/1500s | 5000m/1500s | 5000m/1500s", Same},
	} {
		sets, history := sessions(t, c[1])
		if got := Trend(named(t, c[0]), sets, history); got != c[2] {
			t.Errorf("%s %s is %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestARecordBeatsEveryEarlierSession(t *testing.T) {
	for _, c := range [][3]string{
		{"squat", "100x5", ""},
		{"squat", "100x5 | 100x5", ""},
		{"squat", "105x1 | 100x5", RecordLoad},
		{"squat", "105x5 | 100x5 | 110x5", ""},
		{"squat", "w105x5 100x5 | 100x5", ""},
		{"squat", "100x6 | 100x5", RecordStrength},
		{"pull-up", "0x12 | 0x10", RecordReps},
		{"assisted pull-up", "40x8 | 30x8", ""},
		{"running", "6000m/2000s | 5000m/1500s", RecordDistance},
		{"running", "5000m/1450s | 5000m/1500s | 1000m/200s", RecordPace},
	} {
		sets, history := sessions(t, c[1])
		if got, _ := Record(named(t, c[0]), sets, history); got != c[2] {
			t.Errorf("%s %s holds the record %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestASlipOfTheFingerIsJudgedByTheUsersHistory(t *testing.T) {
	for _, c := range [][3]string{
		{"squat", "200x5 | 100x5", Jump},
		{"squat", "110x5 | 100x5", ""},
		{"squat", "200x5 | 100x5 | 190x5", ""},
		{"squat", "900x1", TooHeavy},
		{"squat", "320x1 | 310x1", ""},
		{"squat", "5x150", TooMuch},
		{"lateral raise", "8x12 | 4x12", ""},
		{"push-up", "0x150", ""},
		{"running", "5000m/300s", TooMuch},
		{"running", "100m/12s", ""},
		{"cycling", "40000m/3600s", ""},
	} {
		sets, history := sessions(t, c[1])
		if got := Implausible(named(t, c[0]), sets, history); got != c[2] {
			t.Errorf("%s %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestImpossibleSetsCannotBeStored(t *testing.T) {
	for log, want := range map[string]bool{"100x5": true, "0x5": true, "": false, "100x0": false, "-5x5": false, "2001x1": false, strings.Repeat("1x1 ", MaxSets+1): false} {
		if sets, _ := sessions(t, log); Possible(sets) != want {
			t.Errorf("%.20q is possible: %v", log, !want)
		}
	}
	if Possible([]models.Set{{Seconds: new(math.NaN())}}) {
		t.Error("a time that is no number is possible")
	}
}

func TestASetbackGetsItsLikeliestCause(t *testing.T) {
	got := []string{Cause(Down, 21, true), Cause(Down, 1, true), Cause(Stalled, 4, true), Cause(Down, 4, false), Cause(Stalled, 4, false)}
	if want := []string{Layoff, ShortRest, Dieting, OffDay, Plateau}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
