package models

// ProgressRequest names a span of days up to today.
type ProgressRequest struct {
	// Days is zero for the whole log.
	Days int `json:"days,omitzero"`
}

// TrainingProgress is how training went over a span.
type TrainingProgress struct {
	From Date `json:"from"`
	To   Date `json:"to"`
	// Lifts are those done in the span, barbell lifts first and then the most often done.
	Lifts []LiftProgress `json:"lifts"`
	// Records are those set in the span, newest first, at most 50.
	Records []PersonalRecord `json:"records"`
	// Weeks are the Mondays that the span's weeks start on.
	Weeks   []Date         `json:"weeks"`
	Muscles []MuscleVolume `json:"muscles"`
}

// LiftProgress is one exercise over time.
type LiftProgress struct {
	// ExerciseID is null for an exercise that the library lacks.
	ExerciseID *string `json:"exercise_id"`
	Name       string  `json:"name"`
	// Metric is what the points hold: one_rep_max in kg, reps, seconds or meters.
	Metric string `json:"metric"`
	// Headline gives the latest value and its change, such as "112.5 kg, +7.5 kg since Mar 4".
	Headline string `json:"headline"`
	// Points has one for each day, oldest first.
	Points []LiftPoint `json:"points"`
}

// LiftPoint is the best set of one day.
type LiftPoint struct {
	Date  Date    `json:"date"`
	Value float64 `json:"value"`
	// Summary is all of that day's sets.
	Summary string `json:"summary"`
	Record  bool   `json:"record"`
}

// PersonalRecord is a set that beat all before it.
type PersonalRecord struct {
	Date Date   `json:"date"`
	Name string `json:"name"`
	// Kind is load, strength, reps, distance, pace or time.
	Kind string `json:"kind"`
	// Set is the set in words.
	Set string `json:"set"`
}

// MuscleVolume is a muscle's working sets in each week. A set that works it indirectly counts a half.
type MuscleVolume struct {
	Muscle string    `json:"muscle"`
	Sets   []float64 `json:"sets"`
	// Mean is over the span's finished weeks from the first with training, and null without one.
	Mean   *float64 `json:"mean"`
	Target Range    `json:"target"`
}

// ExerciseHistory is what the user has done of one exercise.
type ExerciseHistory struct {
	LiftProgress
	// Records are the standing ones, one of each kind.
	Records []PersonalRecord `json:"records"`
}
