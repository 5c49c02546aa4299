package models

// Exercise is an entry of the library.
type Exercise struct {
	ID               string   `json:"id"`
	Name             Name     `json:"name"`
	Aliases          Aliases  `json:"aliases"`
	PrimaryMuscles   []string `json:"primary_muscles"`
	SecondaryMuscles []string `json:"secondary_muscles"`
	// Pattern is the movement, such as squat or horizontal_pull, or else cardio, sport, warmup or stretch.
	Pattern string `json:"pattern"`
	// Equipment lists the main implement first.
	Equipment []string `json:"equipment"`
	// Load is total, each_hand, added or assistance.
	Load string `json:"load"`
	// Measure is what a set usually counts: reps, time or distance.
	Measure string `json:"measure"`
	// EachSide says that a set is done on one side and then on the other.
	EachSide bool `json:"each_side"`
	// Difficulty is beginner, intermediate or advanced.
	Difficulty string `json:"difficulty"`
	// Joints are those that it stresses. GentleOn are those of them for which it is the gentle alternative.
	Joints   []string `json:"joints"`
	GentleOn []string `json:"gentle_on"`
	Cue      Name     `json:"cue"`
	Guide
	// Own marks one that the user added.
	Own bool `json:"own"`
}

// Aliases are other names for something.
type Aliases struct {
	En []string `json:"en"`
	Zh []string `json:"zh"`
}

// Guide teaches an exercise.
type Guide struct {
	Steps []Name `json:"steps"`
	// Errors has the commonest first.
	Errors       []Fault       `json:"errors"`
	Alternatives []Alternative `json:"alternatives"`
	Safety       Name          `json:"safety"`
}

// Fault is a common error, with its fix.
type Fault struct {
	// Sign is what a lifter would notice, such as knees_in.
	Sign  string `json:"sign"`
	Fault Name   `json:"fault"`
	Fix   Name   `json:"fix"`
}

// Alternative is an exercise that can stand in for another.
type Alternative struct {
	ID string `json:"id"`
	// Kind is easier, harder, equipment or gentler.
	Kind string `json:"kind"`
	// Joint is the one that a gentler alternative spares.
	Joint  string `json:"joint,omitzero"`
	Reason Name   `json:"reason"`
}

// ExerciseRequest adds an exercise of the user's own, or changes the one with ID.
type ExerciseRequest struct {
	ID               string   `json:"id,omitzero"`
	Name             string   `json:"name"`
	PrimaryMuscles   []string `json:"primary_muscles"`
	SecondaryMuscles []string `json:"secondary_muscles,omitzero"`
	// Equipment, Load and Measure are bodyweight, total and reps when empty.
	Equipment []string `json:"equipment,omitzero"`
	Load      string   `json:"load,omitzero"`
	Measure   string   `json:"measure,omitzero"`
	Pattern   string   `json:"pattern,omitzero"`
	EachSide  bool     `json:"each_side,omitzero"`
	Joints    []string `json:"joints,omitzero"`
	Cue       string   `json:"cue,omitzero"`
}

// SavedExercise is an exercise of the user's own, as stored.
type SavedExercise struct {
	Change
	Exercise Exercise `json:"exercise"`
}
