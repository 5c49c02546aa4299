package plan

import (
	"cmp"
	"math"
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

const maxSets = 5

// prescribe works out a slot's figures. Leads says that it opens the workout.
func (p *Planner) prescribe(s slot, leads bool, at phase) models.Prescribed {
	if !s.Hard() {
		return p.easyWork(s.Exercise, s.reps, at)
	}
	r := p.rangeFor(s.Exercise, s.role, s.reps)
	f := p.next(s.Exercise, r, at)
	sets, rir := p.setsFor(s, leads, at), p.reserve(s.Exercise, at)
	switch {
	case at.deload:
		sets = (sets + 1) / 2
	case s.sets == 0:
		sets = min(max(sets+f.moreSets, 2), cmp.Or(f.mostSets, maxSets), maxSets)
	}
	if f.basis == basisLayoff || f.basis == basisNew && p.level > beginner {
		rir = min(rir+1, 4)
	}
	work := models.Prescribed{
		ExerciseID: s.ID, Name: p.name(s.Exercise), Role: s.role, Sets: sets, RestS: r.restS + f.moreRestS,
		Cue: s.Cue.In(string(p.Language)), Basis: f.basis, Replaces: s.replaces.ID, Why: p.why(s, f),
	}
	if s.Measure == training.Reps {
		work.Reps, work.RIR = &f.reps, &rir
	} else {
		work.Seconds = &f.reps
	}
	if f.kg > 0 {
		work.WeightKg, work.Weight = &f.kg, new(measure.Weight(f.kg, p.Profile.Units))
	}
	return work
}

func (p *Planner) why(s slot, f figures) string {
	language := p.Language
	var chosen, figured string
	switch {
	case s.replaces.ID != "":
		chosen = p.whyReplaced(s.replaces, s.Exercise)
	case s.stalled.ID != "" && f.basis == basisNew:
		chosen = language.Text("why.variation", p.name(s.stalled))
	case s.tooHard.ID != "" && f.basis == basisNew:
		chosen = language.Text("why.easier", p.name(s.tooHard))
	case s.outgrew.ID != "" && f.basis == basisNew:
		chosen = language.Text("why.harder", p.name(s.outgrew))
	case s.lagging != "":
		chosen = language.Text("why.lagging", language.Text("muscle."+s.lagging))
	}
	switch {
	case f.basis != basisNew:
		figured = language.Text("why." + f.basis)
	case f.kg > 0 && len(p.loads(s.Exercise, 0).Above(f.kg)) > 0:
		figured = language.Text("why.new")
	default:
		figured = language.Text("why.new_unloaded")
	}
	return language.Sentences(chosen, figured)
}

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

// SetsOf lists the working sets of a prescription, as they would be logged.
func SetsOf(work models.Prescribed) []models.Set {
	set := training.Loaded(models.Set{Reps: work.Reps}, work.Weight)
	if work.Seconds != nil {
		set.Seconds = new(float64(*work.Seconds))
	}
	return slices.Repeat([]models.Set{set}, work.Sets)
}

// Entries returns prescribed work as it would be logged.
func (p *Planner) Entries(work []models.Prescribed) (entries []models.WorkoutExercise) {
	for _, w := range work {
		exercise, _ := p.Library.Get(w.ExerciseID)
		entries = append(entries, models.WorkoutExercise{ExerciseID: &exercise.ID, Name: w.Name, Load: exercise.Load, Sets: SetsOf(w)})
	}
	return entries
}

// describe puts a prescription's final figures into words.
func (p *Planner) describe(work models.Prescribed) models.Prescribed {
	language := p.Language
	exercise, _ := p.Library.Get(work.ExerciseID)
	if work.Summary = language.Sets(exercise.Load, SetsOf(work)); exercise.EachSide {
		work.Summary = language.Text("dose.each_side", work.Summary)
	}
	rest := language.Duration(float64(work.RestS))
	switch {
	case work.RIR != nil && p.level == beginner:
		work.Effort = language.Text("effort.plain", *work.RIR, rest)
	case work.RIR != nil:
		work.Effort = language.Text("effort.rir", *work.RIR, 10-*work.RIR, rest)
	case exercise.Hard():
		work.Effort = language.Text("effort.hold", rest)
	default:
		work.Effort = language.Text("effort." + work.Role)
	}
	return work
}

// Next returns what an exercise's next workout holds, on a day after the ones logged so far.
func (p *Planner) Next(exercise training.Exercise) models.Prescribed {
	if p.ahead == nil {
		p.ahead = p.Days(2 * 7)[1:]
	}
	for _, day := range p.ahead {
		if i := slices.IndexFunc(day.Exercises, func(w models.Prescribed) bool { return w.ExerciseID == exercise.ID }); i >= 0 {
			return day.Exercises[i]
		}
	}
	return p.Single(exercise, p.Today.AddDays(1))
}

// NextTime says in a line what an exercise's next workout holds, and why.
func (p *Planner) NextTime(exercise training.Exercise) string {
	language, work := p.Language, p.Next(exercise)
	if work.Basis == basisGrind {
		work.Summary = language.Text("next.rest", work.Summary, language.Duration(float64(work.RestS)))
	}
	line := language.Text("next.time", work.Name, work.Summary)
	if slices.Contains([]string{basisTrend, basisWait, basisNoWeight, basisReset, basisDeload, basisCeiling, basisFitted}, work.Basis) {
		return language.Sentences(line, language.Text("why."+work.Basis))
	}
	return line
}

// Single prescribes an exercise on its own, in the role that the plan gives it or that its last reps suggest.
func (p *Planner) Single(exercise training.Exercise, date models.Date) models.Prescribed {
	role := roleAccessory
	if outings := p.outings[exercise.ID]; slices.Contains(compounds, exercise.Pattern) && (len(outings) == 0 || outings[0].reps <= p.repRange(roleMain).high) {
		role = roleMain
	}
	return p.describe(p.prescribe(slot{choice: choice{Exercise: exercise}, role: cmp.Or(p.roles[exercise.ID], role)}, false, p.phaseOn(date)))
}

// Eases reports whether the plan itself calls for less of an exercise on a day than the time before.
func (p *Planner) Eases(exercise training.Exercise, date models.Date) bool {
	return slices.Contains([]string{basisGrind, basisFitted, basisReset, basisLayoff, basisSore, basisDeload}, p.Single(exercise, date).Basis)
}

// Previous returns an exercise's sets from its last workout before a day.
func (p *Planner) Previous(id string, date models.Date) []models.Set {
	if outings := p.before(id, date); len(outings) > 0 {
		return outings[0].sets
	}
	return nil
}

// Lighter returns the set that should follow a grind: 5 to 10% less, or fewer reps where the user has no such weight.
func (p *Planner) Lighter(exercise training.Exercise, set models.Set) models.Set {
	set.Warmup, set.Kind, set.RPE = false, "", nil
	o, ok := sumUp(exercise, []models.Set{set})
	if !ok {
		return set
	}
	unit := p.Profile.Units
	if o.unit == "kg" || o.unit == "lb" {
		unit = o.unit
	}
	inUnit := *p
	inUnit.Profile.Units = unit
	f := inUnit.liftOf(exercise, repRange{low: o.reps, high: o.reps}, []outing{o}).eased(0.925, basisGrind)
	if set = training.Loaded(set, new(measure.Weight(f.kg, unit))); exercise.Measure == training.Reps {
		set.Reps = &f.reps
	} else {
		set.Seconds = new(math.Round(float64(f.reps)))
	}
	return set
}
