package plan

import (
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// rampUp adds lighter sets before each loaded exercise that opens work on a muscle, with more of them before heavier work.
func (p *Planner) rampUp(work []models.Prescribed) {
	var warm []string
	for i, w := range work {
		exercise, _ := p.Library.Get(w.ExerciseID)
		work[i].Ramp = nil
		if w.Reps == nil || !exercise.Hard() || w.Role != roleMain && i > 0 {
			continue
		}
		steps := [][2]float64{{0.5, 8}, {0.75, 4}}
		switch kg := measure.Or(w.WeightKg); {
		case exercise.Works(warm...) && kg < 30:
			steps = nil
		case exercise.Works(warm...) || kg < 25 || i > 1:
			steps = [][2]float64{{0.6, 6}}
		case kg >= 80 || *w.Reps <= 5 && kg >= 50:
			steps = [][2]float64{{0.4, 8}, {0.6, 5}, {0.8, 2}}
		}
		warm = append(warm, exercise.PrimaryMuscles...)
		work[i].Ramp = p.rampSets(exercise, w, steps, i == 0)
	}
}

// rampSets turns shares of the load and their reps into sets. With nothing lighter, a workout's first exercise gets a short set with empty hands, or as it is.
func (p *Planner) rampSets(exercise training.Exercise, w models.Prescribed, steps [][2]float64, opens bool) (sets []models.Set) {
	kg := measure.Or(w.WeightKg)
	lighter := p.loads(exercise, kg).Below(kg)
	if exercise.Load == training.Added || exercise.Load == training.Assistance {
		lighter = nil
	}
	for _, step := range steps {
		if len(lighter) == 0 {
			break
		}
		load := lighter.Nearest(kg * step[0])
		if exercise.Barbell() && len(training.Owned(p.Profile, exercise)) == 0 && len(lighter) > 8 {
			load = lighter[slices.Index(lighter, load)/2*2] // spares the smallest plates
		}
		sets = append(sets, training.Loaded(models.Set{Reps: new(int(step[1])), Warmup: true}, new(measure.Weight(load, p.Profile.Units))))
		lighter = lighter.Above(load)
	}
	if len(sets) == 0 && opens {
		set := models.Set{Reps: new(max(*w.Reps/2, 1)), Warmup: true}
		if exercise.Barbell() || exercise.Load == training.Assistance || exercise.Implement() == "machine" || exercise.Implement() == "cable" {
			set = training.Loaded(set, w.Weight)
		}
		sets = append(sets, set)
	}
	return sets
}
