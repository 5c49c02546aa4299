package models

import "time"

// Draft is a workout being entered in the logger. Its figures are the text of its fields, so that a half-typed one is kept too.
type Draft struct {
	Date  Date   `json:"date"`
	Title string `json:"title"`
	// Unit is that of the weights: kg or lb.
	Unit  string `json:"unit"`
	Note  string `json:"note"`
	Cards []Card `json:"cards"`
	// RPE is how the whole workout felt, or zero.
	RPE float64 `json:"rpe"`
	// RestEnds is when the running rest timer ends.
	RestEnds *time.Time `json:"rest_ends"`
}

// Card is one exercise of a draft.
type Card struct {
	ExerciseID string `json:"exercise_id"`
	Name       string `json:"name"`
	Load       string `json:"load"`
	// Measure is reps, time or distance. Cardio says that time is in minutes and distance in km, not seconds and metres.
	Measure string `json:"measure"`
	Cardio  bool   `json:"cardio"`
	// Barbell says that the weight is made up of plates.
	Barbell bool   `json:"barbell"`
	Cue     string `json:"cue"`
	RestS   int    `json:"rest_s"`
	Note    string `json:"note"`
	// Superset says that its sets alternate with those of the card before.
	Superset bool `json:"superset"`
	// Pain is the joint that hurt in this exercise, if one did.
	Pain string `json:"pain"`
	Rows []Row  `json:"rows"`
}

// Row is one set of a card.
type Row struct {
	// Kind is warmup, drop or failure, and empty for an ordinary set.
	Kind     string `json:"kind"`
	Previous string `json:"previous"`
	Target   string `json:"target"`
	Weight   string `json:"weight"`
	Reps     string `json:"reps"`
	// Time is a number, or minutes and seconds as "1:30".
	Time     string `json:"time"`
	Distance string `json:"distance"`
	RIR      string `json:"rir"`
	Done     bool   `json:"done"`
}

// Logger holds the draft, which is null when no workout is being entered.
type Logger struct {
	Draft *Draft `json:"draft"`
}

// StartRequest opens a draft for today, unless one is open.
type StartRequest struct {
	// Planned is the day of the plan to fill it from. Repeat is the id of a workout to copy. With neither it is empty.
	Planned Date   `json:"planned,omitzero"`
	Repeat  string `json:"repeat,omitzero"`
}

// NextSetRequest asks what follows a set that was just ticked, or a pain that was just marked.
type NextSetRequest struct {
	Card Card   `json:"card"`
	Row  int    `json:"row"`
	Unit string `json:"unit"`
}

// NextSet is a card with its remaining sets changed after a grind or pain.
type NextSet struct {
	Card Card `json:"card"`
	// Replacement is a gentler exercise to go on with after pain, or null.
	Replacement *Card `json:"replacement"`
	// Advice is empty when nothing changed.
	Advice string `json:"advice"`
}

// FinishRequest saves the sets of a draft that are done.
type FinishRequest struct {
	Draft Draft `json:"draft"`
	// Confirmed saves figures that look like typos.
	Confirmed bool `json:"confirmed,omitzero"`
}

// Finished is a saved workout, or else the doubts that held it back.
type Finished struct {
	Change
	Workout *Workout   `json:"workout"`
	Lifts   []LiftNote `json:"lifts"`
	// Remarks say what changes next time.
	Remarks []string `json:"remarks"`
	Doubts  []string `json:"doubts"`
}

// Plates is how to load a bar.
type Plates struct {
	Bar float64 `json:"bar"`
	// Side lists the plates on each side, heaviest first, in the unit asked in.
	Side []float64 `json:"side"`
	// Short is the weight that the user's plates cannot make up. It is negative below the bar's own.
	Short float64 `json:"short"`
}
