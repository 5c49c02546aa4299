package request

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spotter/backend/internal/proptest"
	"spotter/backend/internal/rules/lex"
	"spotter/backend/internal/rules/training"
)

func TestFactsAreRead(t *testing.T) {
	for text, want := range map[string]Facts{
		"only dumbbells, three days, want to lose fat": {Goal: "fat_loss", Days: 3, Equipment: []string{"dumbbell"}, Only: true},
		"我只有3公斤和5公斤的哑铃":                                {Equipment: []string{"dumbbell"}, Only: true, Unit: "kg", Weights: map[string][]float64{"dumbbell": {3, 5}}},
		"my dumbbells are 3, 5 and 8 kg":               {Equipment: []string{"dumbbell"}, Unit: "kg", Weights: map[string][]float64{"dumbbell": {3, 5, 8}}},
		"I can train Mon, Wed and Fri":                 {Weekdays: []string{"mon", "wed", "fri"}},
		"I bought a pull-up bar":                       {Equipment: []string{"pullup_bar"}, Adds: true},
		"I trained 3 times this week":                  {},
		"I eat fish twice a week":                      {},
		"my brother wants to build muscle":             {},
		"I work 5 days a week":                         {},
		"my bench max is 120kg":                        {},
		"I can't train on Mondays":                     {Busy: []string{"mon"}},
		"off to the gym":                               {},
	} {
		if got, _ := Read(text, Context{}); fmt.Sprint(got.Facts) != fmt.Sprint(want) {
			t.Errorf("%q: got %+v, want %+v", text, got.Facts, want)
		}
	}
}

func TestOnlyTheUsersOwnPresentJointPainIsAnInjury(t *testing.T) {
	for text, want := range map[string]string{
		"my left knee is sore":                  "knee",
		"膝盖，有点疼":                                "knee",
		"I have a slipped disc and a bad hip":   "lower_back hip",
		"my shoulders are sore from pressing":   "",
		"no knee pain today":                    "",
		"will squats hurt my knees?":            "",
		"深蹲伤膝盖吗":                                "",
		"my wife's knee hurts":                  "",
		"my knee hurt last week, it's fine now": "",
	} {
		got, _ := Read(text, Context{})
		var joints []string
		for _, pain := range got.Health.Pains {
			joints = append(joints, pain.Joint)
		}
		if strings.Join(joints, " ") != want {
			t.Errorf("%q: got %v, want %q", text, joints, want)
		}
	}
}

func TestEffortIsReadAsAnRPE(t *testing.T) {
	for text, want := range map[string]float64{
		"easy": 4, "a bit tired": 6, "tiring but done": 7, "that was a grind": 9, "not easy": 8, "wasn't hard": 5, "really hard": 9,
		"really hard but I got all the reps": 8, "2 reps in the tank": 8, "2-3 reps in reserve": 7, "8/10": 8, "more like a 7": 7,
		"有点累": 6, "太重了": 9, "不太累": 5, "还能再做3个": 7, "the exam was easy": 0, "工作好累": 0,
	} {
		got, _ := Read(text, Context{AfterWorkout: true, Rating: true})
		if rpe := append(got.Efforts, Effort{})[0].RPE; rpe != want {
			t.Errorf("%q: got RPE %g, want %g", text, rpe, want)
		}
	}
}

func soup() *rapid.Generator[string] {
	pieces := slices.Repeat(strings.Fields(`1 3 5 8 10 45 999999 x kg min , . ? / - ， I my not and squat bench 深蹲 rice 了 不 today mon fri`), 40)
	for row := range lex.Rows("words/coaching-*.tsv") {
		words := strings.Split(row[2], "|")
		pieces = append(pieces, slices.Repeat(words[:1], 5)...)
		pieces = append(pieces, words[len(words)/2:][:1]...)
	}
	return rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14).Draw(t, "words"), rapid.SampledFrom([]string{" ", ""}).Draw(t, "gap"))
	})
}

func anyContext(t *rapid.T) Context {
	return Context{Asked: rapid.SampledFrom([]Question{"", "", Setup, Aches, Still, Where}).Draw(t, "asked"), AfterWorkout: rapid.Bool().Draw(t, "after"), Rating: rapid.Bool().Draw(t, "rating")}
}

func TestAnyWordsGiveOnlyKnownValues(t *testing.T) {
	words := soup()
	proptest.Check(t, func(t *rapid.T) {
		for range 30 {
			text := words.Draw(t, "text")
			got, rest := Read(text, anyContext(t))
			if got.Empty() && rest != text {
				t.Fatalf("nothing was read, yet only %q is left", rest)
			}
			ids := []string{got.Swap.From, got.Swap.To, got.Advice.ExerciseID}
			for _, pain := range got.Health.Pains {
				if ids = append(ids, pain.ExerciseID); pain.Joint != "" && !slices.Contains(training.Joints, pain.Joint) {
					t.Fatalf("%q is no joint", pain.Joint)
				}
			}
			for _, id := range ids {
				if _, ok := training.Bundled().Get(id); id != "" && !ok {
					t.Fatalf("%q is no exercise", id)
				}
			}
			for _, piece := range slices.Concat(got.Facts.Equipment, got.Facts.Lacks, got.Plan.Equipment) {
				if piece != "gym" && !slices.Contains(training.Equipment, piece) {
					t.Fatalf("%q is no equipment", piece)
				}
			}
		}
	})
}

func TestSetsAreLeftForTheLogWhateverFollowsThem(t *testing.T) {
	words := soup()
	proptest.Check(t, func(t *rapid.T) {
		for range 10 {
			report := rapid.SampledFrom([]string{"bench 80kg 3x8", "深蹲100公斤5组5次", "ran 5 km", "ate 200g rice"}).Draw(t, "report")
			text := report + ". " + words.Draw(t, "text")
			if got, rest := Read(text, anyContext(t)); !strings.HasPrefix(rest, report) && !got.Routine {
				t.Fatalf("only %q is left of %q", rest, text)
			}
		}
	})
}
