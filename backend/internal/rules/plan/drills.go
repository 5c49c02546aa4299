package plan

import (
	"slices"

	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// A drill's dose.
const (
	drillS    = 30
	drillReps = 8
	pulseS    = 180
)

// drills is a warm-up or a cool-down, and how long it takes.
type drills struct {
	steps   []models.Drill
	seconds int
}

func (p *Planner) addDrill(d *drills, exercise training.Exercise, seconds int) {
	dose := p.Language.Duration(float64(seconds))
	if exercise.Measure == training.Reps {
		dose = p.Language.Sets(exercise.Load, []models.Set{{Reps: new(drillReps)}})
	}
	if exercise.EachSide {
		dose, seconds = p.Language.Text("dose.each_side", dose), 2*seconds
	}
	d.steps = append(d.steps, models.Drill{ExerciseID: exercise.ID, Name: p.name(exercise), Dose: dose, Cue: exercise.Cue.In(string(p.Language))})
	d.seconds += seconds
}

// drillLines writes each drill with its dose and cue.
func (p *Planner) drillLines(steps []models.Drill) (lines []string) {
	for _, step := range steps {
		lines = append(lines, p.Language.Text("sheet.drill", step.Name, step.Dose, step.Cue))
	}
	return lines
}

// DrillList writes some drills on one line, without cues. Heading is a message's key.
func DrillList(language phrase.Language, heading string, steps []models.Drill) string {
	var names []string
	for _, step := range steps {
		names = append(names, step.Name+" "+step.Dose)
	}
	return language.Text("sheet.drills", language.Text(heading), language.Items(names))
}

// warmUp raises the pulse, then moves the joints that some exercises will load. A brief one is for a short workout.
func (p *Planner) warmUp(exercises []training.Exercise, brief bool) (d drills) {
	seconds, count := pulseS, 3
	if brief {
		seconds, count = pulseS/3, 2
	}
	if pulse := p.usable(catalog().lists["pulse"], exercises); len(pulse) > 0 {
		p.addDrill(&d, pulse[0], seconds)
	}
	var lists [][]training.Exercise
	for _, half := range []string{"lower", "upper"} {
		if slices.ContainsFunc(exercises, func(e training.Exercise) bool { return e.Works(regions[half]...) }) {
			lists = append(lists, p.usable(catalog().lists["warm_"+half], nil))
		}
	}
	for i := range count * len(lists) {
		if list := lists[i%len(lists)]; i/len(lists) < len(list) && len(d.steps) <= count {
			p.addDrill(&d, list[i/len(lists)], drillS)
		}
	}
	return d
}

// stretch picks a stretch for each of the first few muscles that has one which spares what hurts.
func (p *Planner) stretch(muscles []string, count int) (d drills) {
	var chosen []training.Exercise
	for _, muscle := range muscles {
		i := slices.IndexFunc(p.Library.All, func(e training.Exercise) bool {
			return e.Pattern == training.Stretch && !e.Cardio() && e.Works(muscle) && p.allowed(e) && !holds(chosen, e.ID)
		})
		if i >= 0 && len(chosen) < count {
			chosen = append(chosen, p.Library.All[i])
			p.addDrill(&d, p.Library.All[i], drillS)
		}
	}
	if breathing, _ := p.Library.Get("belly-breathing"); len(chosen) == 0 {
		p.addDrill(&d, breathing, 2*drillS)
	}
	return d
}

// leadMuscles lists the first primary muscle of each exercise before any second one, so that a few stretches span a workout.
func leadMuscles(exercises []training.Exercise) (muscles []string) {
	for _, exercise := range exercises {
		muscles = append(muscles, exercise.PrimaryMuscles[0])
	}
	var each []string
	for _, muscle := range append(muscles, primaries(exercises)...) {
		if !slices.Contains(each, muscle) {
			each = append(each, muscle)
		}
	}
	return each
}
