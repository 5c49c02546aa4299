package plan

import (
	"cmp"
	"slices"
	"time"

	"spotter/backend/internal/rules/measure"
	"spotter/models"
)

// Weekdays are the profile's names for the days, in the order of time.Weekday.
var Weekdays = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

// The splits.
const (
	fullBody     = "full_body"
	upperLower   = "upper_lower"
	pushPullLegs = "push_pull_legs"
)

// A week is the days that the user trains on, and the split that suits them.
type week struct {
	days []time.Weekday
	// recovery is those of the days that never take lifting.
	recovery []time.Weekday
	split    string
	// adjacent says that the split is not the goal's own, because the user's days follow each other.
	adjacent bool
	// declined says that the split that the user asked for does not fit them.
	declined bool
	sessions []string
}

// spreads gives the days from the plan's first that a number of workouts fall on. A split pairs its days; full-body days keep apart.
var spreads = map[string][][]int{
	fullBody:     {{0}, {0, 3}, {0, 2, 4}, {0, 2, 4, 5}, {0, 1, 2, 4, 5}, {0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6}},
	upperLower:   {3: {0, 1, 3, 4}, {0, 1, 3, 4, 5}, {0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6}},
	pushPullLegs: {3: {0, 1, 3, 5}, {0, 1, 3, 4, 5}, {0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6}},
}

func (p *Planner) layOutWeek() (w week) {
	for i, name := range Weekdays {
		if slices.Contains(p.Profile.TrainingDays, name) {
			w.days = append(w.days, time.Weekday(i))
		}
	}
	chosen, usual := len(w.days) > 0, 3
	if p.goal == muscle && p.caution == "" {
		usual = 4
	}
	n := cmp.Or(len(w.days), measure.Or(p.Profile.DaysPerWeek), min(len(p.Programme.Routine), 6), usual)
	wanted := p.Programme.Split
	w.declined = wanted != "" && wanted != fullBody && (p.caution != "" || n < 2 || wanted == pushPullLegs && n < 3)
	switch {
	case wanted != "" && !w.declined:
		w.split = wanted
	case n <= 3 || p.goal == fatLoss || p.goal == health || p.caution != "":
		w.split = fullBody
	case p.goal == muscle && (n <= 5 || p.level == beginner), chosen && n == 4:
		w.split = upperLower
	default:
		w.split = pushPullLegs
	}
	if !chosen {
		spread := spreads[w.split][n-1]
		if n <= 3 {
			spread = spreads[fullBody][n-1]
		} else if len(p.Programme.Routine) > 0 && n == 4 {
			spread = spreads[upperLower][n-1]
		}
		for _, offset := range spread {
			w.days = append(w.days, p.started.AddDays(offset).Midnight().Weekday())
		}
	}
	if w.split == fullBody && apart(w.days) < min(n, 3) && p.caution == "" && wanted != fullBody {
		w.split, w.adjacent = upperLower, true
		if n == 3 && p.goal == strength {
			w.split = pushPullLegs
		}
	}
	if w.sessions = sessionsOf(w.split, n); w.split == fullBody && apart(w.days) == 1 {
		w.sessions = []string{"full"}
	}
	w.recovery = p.recoveryDays(w)
	return w
}

func sessionsOf(split string, days int) []string {
	switch {
	case split == fullBody:
		return []string{"full_a", "full_b"}
	case split == upperLower && days <= 3:
		return []string{"lower_a", "upper_a"}
	case split == upperLower:
		return []string{"lower_a", "upper_a", "lower_b", "upper_b"}
	}
	return [][]string{
		3: {"lower_a", "push_a", "pull_a"},
		4: {"lower_a", "push_a", "pull_a", "full_c"},
		5: {"lower_a", "upper_a", "lower_b", "push_a", "pull_a"},
		6: {"lower_a", "push_a", "pull_a", "lower_b", "push_b", "pull_b"},
	}[min(days, 6)]
}

// recoveryDays picks the days past what can be lifted on. Full-body days need none, as every other one is easy anyway.
func (p *Planner) recoveryDays(w week) []time.Weekday {
	limit := 6
	if p.level == beginner {
		limit = 5
	}
	switch over := len(w.days) - limit; {
	case over <= 0 || w.split == fullBody && len(w.days) < 7 && len(p.Programme.Routine) == 0:
		return nil
	case over == 1 && len(w.days) == 7, w.split == fullBody:
		return w.days[len(w.days)-1:]
	default:
		return []time.Weekday{w.days[2], w.days[len(w.days)-1]}[:over]
	}
}

// apart counts the most of some weekdays that can be picked with no two adjacent, week after week.
func apart(days []time.Weekday) (most int) {
	for _, first := range days {
		picked, last := 0, -2
		for offset := range 6 {
			if slices.Contains(days, (first+time.Weekday(offset))%7) && offset > last+1 {
				picked, last = picked+1, offset
			}
		}
		most = max(most, picked)
	}
	return most
}

func (w week) trainsOn(date models.Date) bool {
	return slices.Contains(w.days, date.Midnight().Weekday())
}

func (w week) recoversOn(date models.Date) bool {
	return slices.Contains(w.recovery, date.Midnight().Weekday())
}

// DaysWithout returns the user's training days moved off some weekdays: all together if that can be done, and otherwise each to the next free day.
func (p *Planner) DaysWithout(busy []string) (days []string) {
	free := func(day time.Weekday) bool {
		return !slices.Contains(busy, Weekdays[day%7]) && !slices.Contains(days, Weekdays[day%7])
	}
	var shift time.Weekday
	for by := range time.Weekday(7) {
		if len(p.Profile.TrainingDays) == 0 && !slices.ContainsFunc(p.week.days, func(day time.Weekday) bool { return !free(day + by) }) {
			shift = by
			break
		}
	}
	for _, day := range p.week.days {
		for later := range time.Weekday(7) {
			if to := day + shift + later; free(to) && (later == 0 || !slices.Contains(p.week.days, to%7)) {
				days = append(days, Weekdays[to%7])
				break
			}
		}
	}
	return days
}
