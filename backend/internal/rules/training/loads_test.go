package training

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spotter/backend/internal/proptest"
	"spotter/models"
)

func TestPlatesASide(t *testing.T) {
	home := models.Profile{PlatesKg: []float64{5, 10, 10, 15}, BarKg: new(15.0)}
	for _, c := range []struct {
		profile models.Profile
		weight  models.Quantity
		want    string
	}{
		{models.Profile{}, models.Quantity{Value: 102.5, Unit: "kg"}, "{20 [20 20 1.25] 0}"},
		{models.Profile{}, models.Quantity{Value: 225, Unit: "lb"}, "{45 [45 45] 0}"},
		{models.Profile{}, models.Quantity{Value: 61, Unit: "kg"}, "{20 [20] 1}"},
		{models.Profile{}, models.Quantity{Value: 15, Unit: "kg"}, "{20 [] -5}"},
		{home, models.Quantity{Value: 85, Unit: "kg"}, "{15 [15 10 10] 0}"},
		{home, models.Quantity{Value: 120, Unit: "kg"}, "{15 [15 10 10 5] 25}"},
	} {
		if got := fmt.Sprint(PlatesFor(c.profile, c.weight)); got != c.want {
			t.Errorf("%v: got %s, want %s", c.weight, got, c.want)
		}
	}
}

func TestEveryBarbellLoadCanBeMadeFromThePlatesOwned(t *testing.T) {
	squat := named(t, "squat")
	proptest.Check(t, func(t *rapid.T) {
		profile := models.Profile{Units: "kg", PlatesKg: rapid.SliceOfN(rapid.SampledFrom([]float64{0.5, 1.25, 2.5, 5, 10, 20}), 0, 7).Draw(t, "plates")}
		kg := rapid.SampledFrom([]float64(LoadsFor(profile, squat, 0))).Draw(t, "kg")
		plates, left := PlatesFor(profile, models.Quantity{Value: kg, Unit: "kg"}), slices.Clone(profile.PlatesKg)
		for _, plate := range plates.Side {
			if i := slices.Index(left, plate); i >= 0 {
				left = slices.Delete(left, i, i+1)
			} else if len(profile.PlatesKg) > 0 {
				t.Fatalf("%v takes a %g that is not there", plates, plate)
			}
		}
		if math.Abs(plates.Short) > 0 {
			t.Fatalf("%g kg is %v", kg, plates)
		}
	})
}

func TestMilestonesAreTheRecordsThatEachWorkoutAnnounced(t *testing.T) {
	bench := named(t, "bench")
	proptest.Check(t, func(t *rapid.T) {
		var sessions []Session
		var want []Milestone
		for day := range rapid.IntRange(1, 15).Draw(t, "days") {
			session := Session{Date: models.Date("2026-03-01").AddDays(day)}
			for range rapid.IntRange(1, 3).Draw(t, "sets") {
				load := models.Quantity{Value: float64(5 * rapid.IntRange(10, 16).Draw(t, "kg")), Unit: "kg"}
				session.Sets = append(session.Sets, Loaded(models.Set{Reps: new(rapid.IntRange(1, 13).Draw(t, "reps"))}, &load))
			}
			if kind, set := Record(bench, session.Sets, sessions); kind != "" {
				want = append(want, Milestone{Date: session.Date, Kind: kind, Set: set})
			}
			sessions = append(sessions, session)
		}
		if got := Milestones(bench, sessions); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %d records, want %d", len(got), len(want))
		}
	})
}
