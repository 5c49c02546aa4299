package plan

import (
	"cmp"
	"slices"
	"strings"

	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// The roles of a prescribed exercise.
const (
	roleMain      = "main"
	roleAccessory = "accessory"
	roleCardio    = "cardio"
	roleMobility  = "mobility"
)

// A session is a recurring workout, with its exercises chosen.
type session struct {
	key, focus, title string
	slots             []slot
	// own says that the user wrote or edited it, so it is not trimmed to a usual length.
	own bool
}

// A slot is one exercise of a session.
type slot struct {
	choice
	role string
	// sets and reps are the user's own, or zero.
	sets, reps int
	// replaces is the exercise that pain or missing equipment ruled out.
	replaces training.Exercise
	// lagging is the muscle that it gives an extra set to.
	lagging string
}

func (s session) exercises() []training.Exercise {
	exercises := make([]training.Exercise, len(s.slots))
	for i, slot := range s.slots {
		exercises[i] = slot.Exercise
	}
	return exercises
}

func (p *Planner) buildRotation() (rotation []session) {
	for _, own := range p.Programme.Routine {
		rotation = append(rotation, p.fromUser(own, session{key: own.Key}))
	}
	if len(rotation) == 0 {
		for _, key := range p.week.sessions {
			template, _ := templateFor(key)
			rotation = append(rotation, p.build(template))
		}
	}
	return slices.DeleteFunc(rotation, func(s session) bool { return len(s.slots) == 0 })
}

// build chooses a template's exercises, unless the user has edited that session.
func (p *Planner) build(t template) session {
	s := session{key: t.key, focus: t.focus, title: p.Title(t.key)}
	if i := slices.IndexFunc(p.Programme.Edits, func(edit models.Session) bool { return edit.Key == t.key }); i >= 0 {
		return p.fromUser(p.Programme.Edits[i], s)
	}
	// Well is the same user with nothing sore, whose choices show what each pain ruled out.
	well := *p
	well.Profile.Injuries, well.hurt, well.Programme.Dropped = nil, nil, nil
	var wellChose []training.Exercise
	accessories, lagging := p.favourLagging(t)
	for i, name := range slices.Concat(t.main, accessories) {
		role := roleAccessory
		if i < len(t.main) && (p.goal != strength || i < 2 && listed("heavy", name)) {
			role = roleMain
		}
		if name == "squat2" && p.goal == strength {
			name = "squat3"
		}
		usual, _ := well.choose(name, role, wellChose)
		usual = well.swapped(usual, wellChose)
		wellChose = append(wellChose, usual.Exercise)
		found, ok := p.choose(name, role, s.exercises())
		if !ok || repeats(found.Exercise, s.exercises()) || role == roleAccessory && slices.Contains(p.Programme.Dropped, usual.ID) {
			continue
		}
		slot := slot{choice: p.swapped(found, s.exercises())}
		if !slices.Contains(compounds, slot.Pattern) {
			role = roleAccessory
		}
		if slot.role = p.roleOf(slot.Exercise, role); usual.ID != "" && !p.safe(usual.Exercise) {
			slot.replaces = usual.Exercise
		}
		if i == len(t.main) && slot.Works(lagging) {
			slot.lagging = lagging
		}
		s.slots = append(s.slots, slot)
	}
	slices.SortStableFunc(s.slots, func(a, b slot) int { return strings.Compare(b.role, a.role) }) // main before accessory
	return s
}

// Title names one of Spotter's sessions. It has a letter only where the split has two of its kind.
func (p *Planner) Title(key string) string {
	t, _ := templateFor(key)
	twin := slices.ContainsFunc(p.week.sessions, func(other string) bool {
		sibling, _ := templateFor(other)
		return other != key && sibling.focus == t.focus
	})
	if twin {
		return p.Language.Text("session." + key)
	}
	return p.Language.Text("session." + t.focus)
}

// repeats reports whether an exercise would only be more of a movement that a session has enough of, with no muscle of its own.
func repeats(exercise training.Exercise, taken []training.Exercise) bool {
	alike := slices.DeleteFunc(slices.Clone(taken), func(e training.Exercise) bool { return e.Pattern != exercise.Pattern })
	loaded := slices.ContainsFunc(alike, func(e training.Exercise) bool { return e.StartKg > 0 })
	if len(shared(exercise.PrimaryMuscles, primaries(taken))) < len(exercise.PrimaryMuscles) {
		return false
	}
	return len(alike) > 1 && !exercise.Works("core") || exercise.Pattern == "bridge" && loaded
}

// wished applies one day's swaps and extras to a session, through the same guard as any exercise.
func (p *Planner) wished(s session, wish models.Wish) session {
	slots := s.slots
	s.slots = nil
	for _, planned := range slots {
		to, swapped := wish.Swaps[planned.ID]
		if options := p.usable([]string{to}, session{slots: slots}.exercises()); len(options) > 0 {
			planned = slot{choice: choice{Exercise: options[0]}, role: p.roleOf(options[0], planned.role)}
		}
		if !swapped || to != "" {
			s.slots = append(s.slots, planned)
		}
	}
	for _, extra := range p.usable(wish.Extra, s.exercises()) {
		s.slots, s.own = append(s.slots, slot{choice: choice{Exercise: extra}, role: p.roleOf(extra, roleAccessory)}), true
	}
	return s
}

// fromUser takes the user's own exercises, through the same guard as any.
func (p *Planner) fromUser(own models.Session, s session) session {
	s.title, s.own = cmp.Or(own.Name, s.title), true
	for i, wanted := range own.Exercises {
		exercise, known := p.Library.Get(wanted.ExerciseID)
		if !known {
			continue
		}
		exercise = p.swapped(choice{Exercise: exercise}, s.exercises()).Exercise
		found, ok := p.standIn(exercise, s.exercises())
		if !ok {
			continue
		}
		role := roleAccessory
		if i < 2 && slices.Contains(compounds, found.Pattern) {
			role = roleMain
		}
		slot := slot{choice: choice{Exercise: found}, role: p.roleOf(found, role), sets: wanted.Sets, reps: wanted.Reps}
		if found.ID != exercise.ID {
			slot.reps = 0
			if !slices.Contains(p.Programme.Dropped, exercise.ID) {
				slot.replaces = exercise
			}
		}
		s.slots = append(s.slots, slot)
	}
	return s
}

// compounds are the patterns that can lead a workout.
var compounds = []string{"squat", "lunge", "hinge", "bridge", "horizontal_push", "vertical_push", "horizontal_pull", "vertical_pull", "olympic"}

// roleOf returns the role that an exercise has throughout the plan, which is the first that it was given.
func (p *Planner) roleOf(exercise training.Exercise, wanted string) string {
	switch {
	case exercise.Cardio():
		return roleCardio
	case !exercise.Hard():
		return roleMobility
	}
	p.roles[exercise.ID] = cmp.Or(p.roles[exercise.ID], wanted)
	return p.roles[exercise.ID]
}

// favourLagging leads a template's accessories with one for the muscle of its own that is furthest
// behind. It goes by the four weeks before this one, so that the choice holds all week.
func (p *Planner) favourLagging(t template) (accessories []string, lagging string) {
	var done []models.WorkoutExercise
	start, days := p.weekStart(p.weekOf(p.Today)), 0
	for date, entries := range p.days {
		if age := start.DaysSince(date); age > 0 && age <= 28 {
			done, days = append(done, entries...), days+1
		}
	}
	if days < 4 || p.caution != "" {
		return t.accessories, ""
	}
	volume, mean := p.Library.Volume(done), 0.0
	for _, muscle := range training.MajorMuscles {
		mean += volume[muscle] / float64(len(training.MajorMuscles))
	}
	least := mean / 2
	for _, muscle := range training.MajorMuscles {
		// Calves and the core get by on less.
		sets := volume[muscle]
		if muscle == "calves" || muscle == "core" {
			sets *= 3
		}
		if sets < least && slices.Contains(regions[t.focus], muscle) {
			lagging, least = muscle, sets
		}
	}
	if lagging == "" {
		return t.accessories, ""
	}
	first := catalog().lists["lag_"+lagging][0]
	return slices.Concat([]string{first}, slices.DeleteFunc(slices.Clone(t.accessories), func(name string) bool { return name == first })), lagging
}

// regions gives the major muscles that belong to each focus.
var regions = map[string][]string{
	"full":  training.MajorMuscles,
	"upper": {"chest", "back", "shoulders", "biceps", "triceps"},
	"lower": {"quads", "hamstrings", "glutes", "calves", "core"},
	"push":  {"chest", "shoulders", "triceps"},
	"pull":  {"back", "biceps"},
}
