package coach

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"spotter/backend/internal/adapters/store"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// Programme keeps the user's changes to their plan.
type Programme struct {
	store *store.Store
	plans *Plans
}

// Limits on the user's own sessions.
const maxSessions, maxSlots, maxSlotSets, maxSlotReps, maxSlotSeconds = 7, 15, 10, 100, 3 * 3600

// update changes the programme as one undoable change, in the light of the plan as it stands.
func (p *Programme) update(ctx context.Context, fn func(*plan.Planner, *models.Programme) error) (models.Change, error) {
	return change(ctx, p.store, func(ctx context.Context) error {
		planner, err := p.plans.Planner(ctx)
		if err != nil {
			return err
		}
		return p.store.Programme.Update(ctx, func(programme *models.Programme) error { return fn(planner, programme) })
	})
}

// accepted returns an exercise that the user asks for, unless the plan may not hold it.
func accepted(planner *plan.Planner, id string) (training.Exercise, error) {
	exercise, err := exerciseIn(planner.Library, id)
	if objection := planner.Objection(exercise); err == nil && objection != "" {
		err = models.NewError("plan.objection", objection)
	}
	return exercise, err
}

// Swap puts one exercise in place of another. With none named, the first is dropped and the plan picks.
func (p *Programme) Swap(ctx context.Context, req models.SwapRequest) (models.Change, error) {
	return p.update(ctx, func(planner *plan.Planner, programme *models.Programme) error {
		from, err := exerciseIn(planner.Library, req.From)
		if err != nil {
			return err
		}
		if req.To == "" {
			programme.Dropped = append(without(programme.Dropped, from.ID), from.ID)
			return nil
		}
		to, err := accepted(planner, req.To)
		if err != nil {
			return err
		}
		if planner.Beside(from.ID, to.ID) {
			return models.NewError("plan.twice", to.Name.In(string(planner.Language)))
		}
		swaps := map[string]string{from.ID: to.ID}
		for was, now := range programme.Swaps {
			if swaps[was] = cmp.Or(swaps[was], now); now == from.ID {
				swaps[was] = to.ID
			}
		}
		delete(swaps, to.ID)
		programme.Swaps, programme.Dropped = swaps, without(programme.Dropped, to.ID)
		return nil
	})
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}

// Edit changes one session. With no exercises, one of Spotter's goes back to how it was, and one of the user's own is removed.
func (p *Programme) Edit(ctx context.Context, session models.Session) (models.Change, error) {
	return p.update(ctx, func(planner *plan.Planner, programme *models.Programme) error {
		same := func(other models.Session) bool { return other.Key == session.Key }
		list := &programme.Edits
		if slices.ContainsFunc(programme.Routine, same) {
			list = &programme.Routine
		} else if !plan.IsSession(session.Key) {
			return store.ErrNotFound
		}
		i := slices.IndexFunc(*list, same)
		if len(session.Exercises) == 0 {
			*list = slices.DeleteFunc(*list, same)
			return nil
		}
		// A name left as Spotter's follows the language.
		if session.Name == planner.Title(session.Key) {
			session.Name = ""
		}
		if err := takeSession(planner, programme, &session); err != nil {
			return err
		}
		if i < 0 {
			*list = append(*list, session)
		} else {
			(*list)[i] = session
		}
		return nil
	})
}

// Routine replaces Spotter's sessions with the user's own. With none, it undoes every change to Spotter's.
func (p *Programme) Routine(ctx context.Context, req models.RoutineRequest) (models.Change, error) {
	return p.update(ctx, func(planner *plan.Planner, programme *models.Programme) error {
		if len(req.Sessions) > maxSessions {
			return models.NewError("field.many", "sessions", maxSessions)
		}
		if programme.Routine = nil; len(req.Sessions) == 0 {
			programme.Edits, programme.Swaps, programme.Dropped, programme.Split = nil, nil, nil, ""
		}
		for i, session := range req.Sessions {
			session.Key = "own-" + strconv.Itoa(i+1)
			session.Name = cmp.Or(strings.TrimSpace(session.Name), planner.Language.Text("session.numbered", i+1))
			if err := takeSession(planner, programme, &session); err != nil {
				return err
			}
			programme.Routine = append(programme.Routine, session)
		}
		return nil
	})
}

// takeSession checks a session, and lifts the swaps and drops that would undo the user's choices in it.
// An exercise that a sore joint rules out is kept, since the plan stands in for it only while that lasts.
func takeSession(planner *plan.Planner, programme *models.Programme, session *models.Session) error {
	session.Name = strings.Join(strings.Fields(session.Name), " ")
	switch {
	case utf8.RuneCountInString(session.Name) > maxNameLength:
		return models.NewError("field.long", "name", maxNameLength)
	case len(session.Exercises) == 0 || len(session.Exercises) > maxSlots:
		return models.NewError("plan.session_size", maxSlots)
	}
	for i, slot := range session.Exercises {
		exercise, err := exerciseIn(planner.Library, slot.ExerciseID)
		most := maxSlotSeconds
		if exercise.Measure == training.Reps {
			most = maxSlotReps
		}
		switch {
		case err != nil:
			return err
		case slices.ContainsFunc(session.Exercises[:i], func(other models.Slot) bool { return other.ExerciseID == slot.ExerciseID }):
			return models.NewError("plan.twice", exercise.Name.In(string(planner.Language)))
		case slot.Sets < 0 || slot.Sets > maxSlotSets:
			return models.NewError("field.number", "sets", strconv.Itoa(slot.Sets), 1, maxSlotSets)
		case slot.Reps < 0 || slot.Reps > most:
			return models.NewError("field.number", "reps", strconv.Itoa(slot.Reps), 1, most)
		}
		delete(programme.Swaps, slot.ExerciseID)
		programme.Dropped = without(programme.Dropped, slot.ExerciseID)
	}
	return nil
}

// Split has Spotter's sessions follow a split of the user's choice.
func (p *Programme) Split(ctx context.Context, split string) error {
	return p.store.Programme.Update(ctx, func(programme *models.Programme) error {
		programme.Split, programme.Routine = split, nil
		return nil
	})
}
