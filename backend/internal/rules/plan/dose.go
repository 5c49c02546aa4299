package plan

import (
	"cmp"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// A repRange is the reps that a goal allows. A lift starts at start, and earns more load at raiseAt.
type repRange struct {
	low, start, raiseAt, high int
	// step is how much one workout adds: a rep, or some seconds.
	step  int
	restS int
}

// repRanges gives each goal's main and accessory work.
var repRanges = map[string][2]repRange{
	fatLoss:  {{10, 10, 12, 15, 1, 75}, {15, 15, 18, 20, 1, 45}},
	muscle:   {{6, 8, 10, 12, 1, 150}, {10, 10, 13, 15, 1, 75}},
	strength: {{1, 5, 5, 5, 1, 180}, {6, 8, 10, 10, 1, 90}},
	health:   {{8, 8, 10, 12, 1, 90}, {10, 10, 13, 15, 1, 60}},
}

func (p *Planner) repRange(role string) repRange {
	ranges := repRanges[p.goal]
	// Nobody under 18 or on a cautious plan is given near-maximal sets.
	if age := p.age(); p.goal == strength && (p.caution != "" || age > 0 && age < 18) {
		ranges[0] = repRange{6, 8, 10, 10, 1, 120}
	}
	if role == roleMain {
		return ranges[0]
	}
	return ranges[1]
}

// rangeFor fits a role's range to an exercise. Reps is the user's own figure, or zero.
func (p *Planner) rangeFor(exercise training.Exercise, role string, reps int) repRange {
	r := p.repRange(role)
	// Sets of five need a load that can be made heavy, and a body that is square to it.
	if r.high <= 5 && (exercise.StartKg == 0 || exercise.EachSide || p.gentleFor(exercise) != "" || !exercise.Barbell() && p.lightlyEquipped(exercise)) {
		r = p.repRange(roleAccessory)
	}
	if exercise.StartKg == 0 && exercise.Difficulty == training.Levels[beginner] {
		r.restS = min(r.restS, 90)
	} else if !exercise.Barbell() && r.high > 5 {
		r.restS = min(r.restS, 120)
	}
	switch {
	case reps > 0:
		return repRange{reps, reps, reps, reps, 0, r.restS}
	case exercise.Measure != training.Reps:
		return repRange{15, 20 + 10*p.level, 60, 60, 5, r.restS}
	case listed("few_reps", exercise.ID) && r.high > 5:
		r.start, r.raiseAt = r.low, r.low+2
	case r.high <= 5 && p.level > beginner:
		r.low, r.start = 3, 5-p.level
	case r.high <= 5:
		r.low = 3
	case p.level == beginner && exercise.Barbell():
		r.raiseAt = r.start + 1
	}
	return r
}

func (p *Planner) lightlyEquipped(exercise training.Exercise) bool {
	owned := training.Owned(p.Profile, exercise)
	return len(owned) > 0 && owned[len(owned)-1] < p.startKg(exercise, 5)*1.2
}

// A phase is where a day stands in the programme.
type phase struct {
	date models.Date
	// settled allows full volume, and deload halves it.
	settled, deload bool
}

func (p *Planner) phaseOn(date models.Date) phase {
	return phase{date: date, settled: p.settledOn(date), deload: p.deloadOn(date)}
}

// setsFor gives a slot's working sets. Volume starts a little under its level and rises after two weeks, so that no week is a spike.
func (p *Planner) setsFor(s slot, leads bool, at phase) int {
	sets := []int{2, 3, 4}[p.level]
	switch {
	case p.caution != "":
	case s.role != roleMain:
		sets = []int{2, 2, 3}[p.level]
		if at.settled && p.level == intermediate && p.goal != health {
			sets++
		}
	case at.settled && (p.level == beginner || leads && p.goal != health && (p.level == intermediate || p.goal == strength)):
		sets++
	}
	if s.lagging != "" {
		sets++
	}
	if s.Pattern == "hinge" || p.gentleFor(s.Exercise) != "" {
		sets = min(sets, 3) // these cost the most to recover from
	}
	return cmp.Or(s.sets, sets)
}

// reserve gives the reps to stop short by. It is never under two, since RPE 9 counts as a grind.
func (p *Planner) reserve(exercise training.Exercise, at phase) int {
	rir := 2
	switch {
	case p.caution != "", at.deload:
		return 4
	case p.level == beginner, p.gentleFor(exercise) != "":
		rir = 3
	}
	if !at.settled && p.level == beginner && !p.familiar(exercise) {
		rir++
	}
	return rir
}
