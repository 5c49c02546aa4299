package plan

import (
	"cmp"
	"maps"
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// A walk goes through the coming days, taking each workout as done.
type walk struct {
	// last gives the day that each session was last done.
	last map[string]models.Date
	// tired is the primary muscles of the day before, and eased says that it was cardio.
	tired []string
	eased bool
}

// Days returns n days from today.
func (p *Planner) Days(n int) (days []models.PlanDay) {
	w := walk{last: map[string]models.Date{}, tired: p.tiredBy(p.Today.AddDays(-1))}
	for _, date := range slices.Sorted(maps.Keys(p.days)) {
		if date == p.Today || p.Today.DaysSince(date) > 5*7 {
			continue
		}
		if s, ok := p.sessionOf(p.liftedOn(date)); ok {
			w.last[s.key] = date
		}
	}
	for i := range n {
		day := p.dayOn(p.Today.AddDays(i), w)
		lifted := p.liftedOn(day.Date)
		for _, work := range day.Exercises {
			if exercise, _ := p.Library.Get(work.ExerciseID); exercise.Hard() {
				lifted = append(lifted, exercise)
			}
		}
		if slices.ContainsFunc(p.rotation, func(s session) bool { return s.key == day.Session }) {
			w.last[day.Session] = day.Date
		} else if s, ok := p.sessionOf(lifted); ok {
			w.last[s.key] = day.Date
		}
		w.tired, w.eased = append(primaries(lifted), p.tiredBy(day.Date)...), day.Kind == Cardio
		day.Heading = p.heading(day)
		days = append(days, day)
	}
	return days
}

func (p *Planner) heading(day models.PlanDay) string {
	language := p.Language
	when := phrase.Capital(language.Ahead(day.Date, p.Today))
	switch {
	case day.Done:
		return language.Text("day.heading_done", when, day.Title)
	case day.Kind == Rest:
		return language.Text("plan.line", when, day.Title)
	}
	return language.Text("day.heading", when, day.Title, day.Minutes)
}

// sessionOf returns the session that some lifts amount to. One that has under half of its muscles worked is still owed.
func (p *Planner) sessionOf(lifted []training.Exercise) (best session, found bool) {
	worked, most := primaries(lifted), 0.0
	for _, s := range p.rotation {
		var same, alike float64
		for _, slot := range s.slots {
			if holds(lifted, slot.ID) {
				same++
			}
			if slot.Works(worked...) {
				alike++
			}
		}
		if size := float64(len(s.slots)); (alike >= size/2 && len(lifted) > 1 || same == size) && (2*same+alike)/size > most {
			best, found, most = s, true, (2*same+alike)/size
		}
	}
	return best, found
}

func (p *Planner) dayOn(date models.Date, w walk) models.PlanDay {
	var wish models.Wish
	if asked := p.Programme.Wish; asked != nil && date >= asked.Date && date <= max(asked.Date, asked.Until) {
		if wish = *asked; date > asked.Date {
			wish = models.Wish{Equipment: asked.Equipment}
		}
		p = p.with(func(p *Planner) {
			p.wish = wish
			p.Profile.WorkoutMinutes = cmp.Or(measure.Known(wish.Minutes), p.Profile.WorkoutMinutes)
			if len(wish.Equipment) > 0 {
				p.equipment = append([]string{"bodyweight"}, wish.Equipment...)
			}
		})
	}
	at, lifted := p.phaseOn(date), p.liftedOn(date)
	begun, underWay := p.sessionOf(lifted)
	due := wish.Train || wish.Focus != "" || p.week.trainsOn(date) && (date != p.Today || !p.Resting)
	day := p.restDay(date)
	switch {
	case p.Flag != "", wish.Off && len(lifted) == 0:
		return day
	case p.finished[date], !due && len(lifted) > 0:
		day.Kind, day.Title, day.Session, day.Done = Lifting, cmp.Or(begun.title, p.Language.Text("session.done")), begun.key, true
		return day
	case !due:
		return day
	case wish.Focus == Cardio || wish.Focus == Mobility:
		day = p.easyDay(wish.Focus, at)
	case underWay && wish.Focus == "":
		day = p.liftingDay(begun.without(w.tired), at)
	case p.week.recoversOn(date) && !wish.Train && wish.Focus == "":
		day = p.easyDay(Mobility, at)
	default:
		day = p.dueDay(wish.Focus, w, at)
	}
	return p.stillToDo(day)
}

// dueDay takes the wished session, or else the one that has waited longest, as far as the day before allows.
func (p *Planner) dueDay(focus string, w walk, at phase) models.PlanDay {
	queue := slices.Clone(p.rotation)
	slices.SortStableFunc(queue, func(a, b session) int { return cmp.Compare(w.last[a.key], w.last[b.key]) })
	var notes []string
	if template, ok := templateFor(focus); ok {
		i := slices.IndexFunc(queue, func(s session) bool { return s.focus == focus })
		if i < 0 {
			i, queue = len(queue), append(queue, p.wished(p.build(template), p.wish))
		}
		wished := queue[i]
		rested := wished.without(w.tired)
		if len(rested.slots) > 0 && 2*len(rested.slots) >= len(wished.slots) && rested.slots[0].ID == wished.slots[0].ID {
			return p.spared(wished, w.tired, at)
		}
		if notes = []string{p.Language.Text("day.wish_unsafe")}; len(wished.slots) > 0 {
			notes = []string{p.Language.Text("day.wish_tired", p.names("muscle", shared(primaries(wished.exercises()), w.tired)))}
		}
		queue = slices.DeleteFunc(queue, func(s session) bool { return s.key == wished.key })
	}
	for _, share := range []float64{1, 2.0 / 3} {
		for _, s := range queue {
			if float64(len(s.without(w.tired).slots)) >= share*float64(len(s.slots)) {
				day := p.spared(s, w.tired, at)
				day.Notes = append(notes, day.Notes...)
				return day
			}
		}
	}
	kind := Cardio
	if w.eased {
		kind = Mobility
	}
	day := p.easyDay(kind, at)
	if day.Notes = notes; len(notes) == 0 && len(w.tired) > 0 {
		day.Notes = []string{p.Language.Text("day.recovering")}
	}
	return day
}

// spared writes out a session without the lifts for muscles that were trained the day before.
func (p *Planner) spared(s session, tired []string, at phase) models.PlanDay {
	rested := s.without(tired)
	day := p.liftingDay(rested, at)
	if len(rested.slots) < len(s.slots) {
		day.Notes = append(day.Notes, p.Language.Text("day.spared", p.names("muscle", shared(primaries(s.exercises()), tired))))
	}
	return day
}

func (s session) without(muscles []string) session {
	s.slots = slices.DeleteFunc(slices.Clone(s.slots), func(slot slot) bool { return slot.Hard() && slot.Works(muscles...) })
	return s
}

func shared(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(name string) bool { return !slices.Contains(b, name) })
}
