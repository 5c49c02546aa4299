package plan

import (
	"math"
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/models"
)

// What takes time, in seconds.
const (
	repS     = 3
	setUpS   = 60
	rampSetS = 60
)

// usualMinutes is the longest that a workout runs by level, when the user has not said.
var usualMinutes = []int{60, 70, 85}

func (p *Planner) seconds(work []models.Prescribed) (total int) {
	for _, w := range work {
		set := measure.Or(w.Reps)*repS + measure.Or(w.Seconds)
		if exercise, _ := p.Library.Get(w.ExerciseID); exercise.EachSide {
			set *= 2
		}
		total += len(w.Ramp)*rampSetS + w.Sets*set + (w.Sets-1)*w.RestS
		if w.RestS > 0 {
			total += setUpS
		}
	}
	return total
}

func minutes(seconds int) int { return int(math.Ceil(float64(seconds) / 60)) }

// fit trims work to some seconds, giving up the least first: spare sets, then accessories, then
// second sets. Rest is never cut. Where the length is only the usual one, every exercise stays.
func (p *Planner) fit(work []models.Prescribed, seconds int, strict bool) []models.Prescribed {
	fewer := func(role string, least int) bool {
		most := -1
		for i, w := range work {
			if (w.Role == roleMain) == (role == roleMain) && w.Sets > least && (strict || w.Basis != basisSet) && (most < 0 || w.Sets >= work[most].Sets) {
				most = i
			}
		}
		if most >= 0 {
			work[most].Sets--
		}
		return most >= 0
	}
	drop := func(least int) bool {
		if len(work) <= least {
			return false
		}
		work = work[:len(work)-1]
		return true
	}
	shortRamps := func() bool {
		i := slices.IndexFunc(work, func(w models.Prescribed) bool { return len(w.Ramp) > 1 })
		if i >= 0 {
			work[i].Ramp = work[i].Ramp[len(work[i].Ramp)-2:][:1]
		}
		return i >= 0
	}
	// The first four exercises of a full-body session are what cover the body.
	for p.seconds(work) > seconds {
		if !fewer(roleMain, 4) && !fewer(roleAccessory, 2) && !fewer(roleMain, 3) &&
			(!strict || !drop(5) && !fewer(roleMain, 2) && !drop(4) && !fewer(roleAccessory, 1) && !shortRamps() && !fewer(roleMain, 1) && !drop(1)) {
			break
		}
	}
	return work
}
