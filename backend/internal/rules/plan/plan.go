package plan

import (
	"slices"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// Plan returns n days from today, with what the user should know of them.
func (p *Planner) Plan(n int) models.Plan {
	language := p.Language
	days := p.Days(max(n, 7))
	plan := models.Plan{
		Days: days[:n], Week: p.weekOf(p.Today)%p.blockWeeks() + 1, Weeks: p.blockWeeks(), Notes: p.notes(days[:7]),
		Own: len(p.Programme.Routine) > 0, Edited: len(p.Programme.Edits)+len(p.Programme.Swaps)+len(p.Programme.Dropped)+len(p.Programme.Split) > 0,
	}
	split := p.week.split
	if plan.Own {
		split = "own"
	}
	plan.Summary = language.Text("plan.summary", language.Text("aim."+p.goal), language.Frequency(len(p.week.days)), language.Text("split."+split))
	if p.level == beginner {
		plan.Glossary = language.Text("plan.glossary")
	}
	// Sessions are given as they would be with nothing sore, so that editing one does not make a stand-in permanent.
	if plan.Sessions = p.Programme.Routine; plan.Own {
		return plan
	}
	for _, s := range p.rotation {
		shown := models.Session{Key: s.key, Name: s.title}
		for _, slot := range s.slots {
			id := slot.ID
			if slot.replaces.ID != "" && !holds(s.exercises(), slot.replaces.ID) {
				id = slot.replaces.ID
			}
			shown.Exercises = append(shown.Exercises, models.Slot{ExerciseID: id, Sets: slot.sets, Reps: slot.reps})
		}
		plan.Sessions = append(plan.Sessions, shown)
	}
	return plan
}

// Cautions are the notes that belong with any one day: why it is light or missing, and what it works around.
func (p *Planner) Cautions() (notes []string) {
	language := p.Language
	if p.Flag != "" {
		return []string{language.Text("plan.flag", language.Text("flag.name."+p.Flag))}
	}
	if p.caution != "" {
		notes = append(notes, language.Text("caution."+p.caution))
	}
	if injuries := p.Profile.Injuries; len(injuries) > 0 {
		notes = append(notes, language.Text("plan.injuries", p.names("joint", injuries)))
	}
	return notes
}

// notes say what was assumed, and where a week is not as asked.
func (p *Planner) notes(week []models.PlanDay) []string {
	language, notes := p.Language, p.Cautions()
	if p.Flag != "" {
		return notes
	}
	if len(p.assumed) > 0 && p.caution != "unassessed" {
		var guesses []string
		for _, field := range p.assumed {
			switch {
			case field == "days":
				guesses = append(guesses, language.Frequency(len(p.week.days)))
			case field == "equipment" && len(p.equipment) > 1:
				guesses = append(guesses, language.Text("assumed.logged_equipment"))
			default:
				guesses = append(guesses, language.Text("assumed."+field))
			}
		}
		notes = append(notes, language.Text("plan.assumed", language.List(guesses)))
	}
	easy := slices.ContainsFunc(week, func(day models.PlanDay) bool { return day.Kind == Cardio || day.Kind == Mobility })
	switch own := len(p.Programme.Routine) > 0; {
	case easy && len(p.week.days) > 3 && p.week.split == fullBody && !own:
		notes = append(notes, language.Text("plan.easy_between"))
	case len(p.week.recovery) > 0:
		notes = append(notes, language.Text("plan.recovery", len(p.week.days)-len(p.week.recovery)))
	case p.week.declined && !own:
		notes = append(notes, language.Text("plan.declined", language.Text("split."+p.Programme.Split)))
	case p.week.adjacent && !own:
		notes = append(notes, language.Text("plan.adjacent"))
	}
	if left := p.uncovered(); len(left) > 0 && len(p.Programme.Routine) == 0 {
		notes = append(notes, language.Text("plan.uncovered", p.names("muscle", left)))
	}
	if age := p.age(); age > 0 && age < 18 {
		notes = append(notes, language.Text("caution.minor"))
	}
	return notes
}

// uncovered lists the major muscles that no session trains directly.
func (p *Planner) uncovered() []string {
	left := slices.Clone(training.MajorMuscles)
	for _, s := range p.rotation {
		worked := primaries(s.exercises())
		left = slices.DeleteFunc(left, func(muscle string) bool { return slices.Contains(worked, muscle) })
	}
	return left
}

// Holds reports whether any of the plan's sessions has an exercise.
func (p *Planner) Holds(id string) bool {
	return slices.ContainsFunc(p.rotation, func(s session) bool { return holds(s.exercises(), id) })
}

// Meant returns the planned exercise that a loose name stands for: "squats" are the goblet squats of someone who does those.
func (p *Planner) Meant(named training.Exercise) training.Exercise {
	var planned []training.Exercise
	for _, s := range p.rotation {
		planned = append(planned, s.exercises()...)
	}
	return Closest(named, append(p.liftedOn(p.Today), planned...))
}

// Closest returns the one of some exercises that is, or is most like, a named one. With none like it, it returns that one.
func Closest(named training.Exercise, among []training.Exercise) training.Exercise {
	for _, like := range []func(training.Exercise) bool{
		func(e training.Exercise) bool { return e.ID == named.ID },
		func(e training.Exercise) bool { return e.Family == named.Family && e.Hard() == named.Hard() },
		func(e training.Exercise) bool { return e.Pattern == named.Pattern && e.Hard() },
	} {
		if i := slices.IndexFunc(among, like); i >= 0 {
			return among[i]
		}
	}
	return named
}

// Workout returns the workout on a day of the next two weeks, or the next one for an empty date. It reports false when there is none.
func (p *Planner) Workout(date models.Date) (models.PlanDay, bool) {
	for _, day := range p.Days(2 * 7) {
		if len(day.Exercises) > 0 && (date == "" || date == day.Date) {
			return day, true
		}
	}
	return models.PlanDay{}, false
}

// InUse reports whether the user has trained since the plan started, and lately.
func (p *Planner) InUse() bool {
	for date := range p.days {
		if date >= p.started && p.Today.DaysSince(date) <= layoffDays {
			return true
		}
	}
	return false
}

// Beside reports whether a session holds both of two exercises.
func (p *Planner) Beside(a, b string) bool {
	return slices.ContainsFunc(p.rotation, func(s session) bool { return holds(s.exercises(), a) && holds(s.exercises(), b) })
}
