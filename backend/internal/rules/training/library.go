package training

import (
	"maps"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"

	"spotter/backend/internal/rules/lex"
	"spotter/models"
)

// What a set's weight is.
const (
	Total      = "total"
	EachHand   = "each_hand"
	Added      = "added"
	Assistance = "assistance"
)

// What a set counts.
const (
	Reps     = "reps"
	Time     = "time"
	Distance = "distance"
)

// The patterns that are not lifting, beside cardio and sport.
const (
	Warmup  = "warmup"
	Stretch = "stretch"
)

// The values that an exercise's fields may take.
var (
	Muscles = []string{"chest", "back", "shoulders", "biceps", "triceps", "forearms", "traps", "quads", "hamstrings", "glutes", "adductors", "calves", "core", "lower_back"}
	Joints  = []string{"knee", "lower_back", "shoulder", "elbow", "wrist", "hip", "neck", "ankle"}
	// Gym is the equipment that a full gym has.
	Gym = []string{
		"bodyweight", "dumbbell", "barbell", "bench", "rack", "cable", "machine", "kettlebell", "band", "pullup_bar",
		"ez_bar", "trap_bar", "smith", "dip_bars", "box", "cardio_machine",
	}
	Equipment = slices.Concat(Gym, []string{"safety_bar", "ab_wheel", "jump_rope", "bike", "pool"})
	Patterns  = []string{
		"squat", "lunge", "hinge", "bridge", "horizontal_push", "vertical_push", "horizontal_pull", "vertical_pull", "fly", "raise", "rear_delt",
		"shrug", "curl", "triceps_extension", "grip", "knee_extension", "knee_flexion", "hip_abduction", "hip_adduction", "calf_raise",
		"core_brace", "core_flexion", "core_rotation", "back_extension", "carry", "olympic", "jump", "cardio", "sport", Warmup, Stretch,
	}
	Levels = []string{"beginner", "intermediate", "advanced"}
)

// Exercise is an entry of the library, with what the rules need beyond what is shown.
type Exercise struct {
	models.Exercise
	// Family is shared by the same movement done with other equipment.
	Family string `json:"family"`
	// AskAboveKg is a load that few amateurs pass. It is zero for cardio and sports, which take none.
	AskAboveKg float64 `json:"ask_above_kg"`
	// StartKg is a cautious load for ten reps by an untrained man. It is zero for body weight and bands.
	StartKg float64 `json:"start_kg"`
}

// Implement returns the main piece of equipment, or "" for an exercise outside the library.
func (e Exercise) Implement() string {
	if len(e.Equipment) == 0 {
		return ""
	}
	return e.Equipment[0]
}

// Cardio reports whether the exercise is cardio or a sport.
func (e Exercise) Cardio() bool { return e.ID != "" && e.AskAboveKg == 0 }

// Hard reports whether the exercise is lifting, whose sets a muscle has to recover from.
func (e Exercise) Hard() bool {
	return e.ID != "" && !e.Cardio() && e.Pattern != Warmup && e.Pattern != Stretch
}

// Strains returns the first of some injured joints that the exercise stresses without being its gentle alternative, or "".
func (e Exercise) Strains(injuries []string) string {
	for _, joint := range injuries {
		if slices.Contains(e.Joints, joint) && !slices.Contains(e.GentleOn, joint) {
			return joint
		}
	}
	return ""
}

// Works reports whether any of some muscles is primary in the exercise.
func (e Exercise) Works(muscles ...string) bool {
	return slices.ContainsFunc(e.PrimaryMuscles, func(muscle string) bool { return slices.Contains(muscles, muscle) })
}

// Library is some exercises, without their guides.
type Library struct {
	All []Exercise
	// places gives each id's index in All.
	places map[string]int
	// Names finds an exercise's id by any of its names.
	Names lex.Phrases[string]
}

// Bundled returns the library in assets/exercises.
var Bundled = sync.OnceValue(func() *Library {
	library := &Library{places: map[string]int{}}
	for _, file := range lex.Files("exercises/*.json") {
		var exercises []Exercise
		if err := json.Unmarshal(file, &exercises, json.RejectUnknownMembers(true)); err != nil {
			panic(err)
		}
		library.All = append(library.All, exercises...)
	}
	for i, exercise := range library.All {
		library.places[exercise.ID] = i
		for _, name := range exercise.AllNames() {
			library.Names.Add(name, exercise.ID)
		}
	}
	return library
})

// AllNames returns the exercise's names and aliases in both languages.
func (e Exercise) AllNames() []string {
	return slices.Concat([]string{e.Name.En, e.Name.Zh}, e.Aliases.En, e.Aliases.Zh)
}

// Get returns the exercise with an id.
func (l *Library) Get(id string) (Exercise, bool) {
	if i, ok := l.places[id]; ok {
		return l.All[i], true
	}
	return Exercise{}, false
}

// Plus returns the library with the user's own exercises after it. Names finds none of those.
func (l *Library) Plus(own []models.Exercise) *Library {
	if len(own) == 0 {
		return l
	}
	wider := &Library{All: slices.Clone(l.All), Names: l.Names, places: maps.Clone(l.places)}
	for _, exercise := range own {
		entry := Exercise{Exercise: exercise, Family: exercise.ID}
		if exercise.Pattern != "cardio" && exercise.Pattern != "sport" {
			entry.AskAboveKg = unknownAskAboveKg
		}
		wider.places[exercise.ID], wider.All = len(wider.All), append(wider.All, entry)
	}
	return wider
}

// With returns the exercise as done with another implement, if the library has that.
func (l *Library) With(exercise Exercise, implement string) (Exercise, bool) {
	if exercise.Implement() == implement {
		return exercise, true
	}
	return l.find(func(e Exercise) bool { return e.Family == exercise.Family && e.Implement() == implement })
}

// Sibling returns the first exercise of the same family that fits.
func (l *Library) Sibling(exercise Exercise, fits func(Exercise) bool) (Exercise, bool) {
	return l.find(func(e Exercise) bool { return e.Family == exercise.Family && fits(e) })
}

func (l *Library) find(fits func(Exercise) bool) (Exercise, bool) {
	if i := slices.IndexFunc(l.All, fits); i >= 0 {
		return l.All[i], true
	}
	return Exercise{}, false
}
