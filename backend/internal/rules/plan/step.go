package plan

import (
	"math"
	"slices"

	"spotter/backend/internal/rules/training"
)

// Gains in load, as shares of it. A small step can be taken at the same reps; a big one only from the top of the range.
const (
	smallStep = 0.126
	bigStep   = 0.26
)

// nominalBodyKg keeps added and assisting loads in proportion to what is really moved.
const nominalBodyKg = 70

// moved is the whole weight that an exercise moves at a load.
func moved(exercise training.Exercise, kg float64) float64 {
	switch exercise.Load {
	case training.Assistance:
		return max(nominalBodyKg-kg, 1)
	case training.Added:
		return nominalBodyKg + kg
	}
	return kg
}

// toward returns the user's load that is nearest to a share of the last one, strictly on that side of it. It is infinite when there is none.
func (l lift) toward(share float64, up bool) float64 {
	last := l.full[0].kg
	change, options := moved(l.Exercise, last)*(share-1), l.loads.Below(last)
	if l.Load == training.Assistance {
		change, up = -change, !up
	}
	if up {
		options = l.loads.Above(last)
	}
	if last == 0 && !l.weighable || len(options) == 0 {
		return math.Inf(1)
	}
	return options.Nearest(last + change)
}

func (l lift) heavier(share float64) float64 { return l.toward(share, true) }

// lighter reports false when the user has no weight near that share.
func (l lift) lighter(share float64) (float64, bool) {
	kg := l.toward(share, false)
	return kg, !math.IsInf(kg, 0) && 1+l.gain(kg) >= share-0.15
}

// small reports whether a load is a small step up. With light dumbbells a kilo is one, whatever its share.
func (l lift) small(kg float64) bool {
	return l.gain(kg) <= smallStep || l.gain(kg) <= bigStep && math.Abs(kg-l.full[0].kg) <= 1.2 && (slices.Contains(compounds, l.Pattern) || l.full[0].reps >= l.raiseAt)
}

// gain is how much harder a load is than the last one, as a share of it.
func (l lift) gain(kg float64) float64 {
	if math.IsInf(kg, 0) {
		return kg
	}
	return moved(l.Exercise, kg)/moved(l.Exercise, l.full[0].kg) - 1
}

// justRaised reports whether the last workout's load was above that of the one before, a deload included.
func (l lift) justRaised() bool {
	return len(l.all) > 1 && moved(l.Exercise, l.all[0].kg) > moved(l.Exercise, l.all[1].kg)*1.001
}
