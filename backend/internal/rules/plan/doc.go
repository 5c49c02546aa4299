// Package plan works out training plans from a profile, a programme and the log.
//
// Nothing of a plan is stored. The same inputs give the same days, so a corrected set, an undone
// workout or a cleared injury changes the plan at once.
//
// The goal and the days pick a split, whose sessions are lists of movements (assets/plans). Each
// movement becomes the best exercise that the user can do. A training day takes the session that has
// waited longest and shares no primary muscle with the day before. Each exercise's figures follow
// from its last workouts and from what was said of them.
package plan
