package store

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spotter/backend/internal/proptest"
	"spotter/models"
)

func save(t testing.TB, s *Store, caller string, m models.Meal) string {
	t.Helper()
	id, err := s.Change(t.Context(), caller, func(ctx context.Context) error { return s.Meals.Put(ctx, m) })
	must(t, err)
	return id
}

func undo(t testing.TB, s *Store, id string) string {
	t.Helper()
	undoID, err := s.Undo(t.Context(), "window", id)
	must(t, err)
	return undoID
}

func undoLast(t testing.TB, s *Store, caller string) error {
	id, err := s.LastChange(t.Context(), caller)
	if err == nil {
		_, err = s.Undo(t.Context(), caller, id)
	}
	return err
}

func TestEachCallerUndoesItsOwnChangesNewestFirst(t *testing.T) {
	s := openAt(t, t.TempDir())
	save(t, s, "command", meal("c1", "2026-03-01"))
	save(t, s, "command", meal("c2", "2026-03-01"))
	save(t, s, "window", meal("w", "2026-03-01"))
	must(t, s.Release())
	for _, want := range []string{"c1 w", "w"} {
		must(t, undoLast(t, s, "command"))
		wantMeals(t, s, want)
	}
	wantCode(t, undoLast(t, s, "command"), "undo.nothing")
}

func TestUndoingAnUndoGoesBackAndForth(t *testing.T) {
	s := openAt(t, t.TempDir())
	first := save(t, s, "window", meal("a", "2026-03-01"))
	put(t, s, meal("b", "2026-03-01"))
	for i, id := 0, first; i < 5; i++ {
		id = undo(t, s, id)
		wantMeals(t, s, []string{"b", "a b"}[i%2])
		if undone, err := s.Undone(t.Context(), first); err != nil || undone != (i%2 == 0) {
			t.Fatalf("after %d undos the first change's mark is %v, %v", i+1, undone, err)
		}
	}
}

func TestAChangeIsUndoneOnlyOnce(t *testing.T) {
	s := openAt(t, t.TempDir())
	id := save(t, s, "window", meal("a", "2026-03-01"))
	undo(t, s, id)
	for _, id := range []string{id, "", "9999999999"} {
		_, err := s.Undo(t.Context(), "window", id)
		wantCode(t, err, "undo.nothing")
	}
}

func TestUndoingALogTakesItsLaterEditsWithIt(t *testing.T) {
	s := openAt(t, t.TempDir())
	logged := save(t, s, "window", meal("a", "2026-03-01"))
	save(t, s, "command", meal("a", "2026-03-02"))
	undone := undo(t, s, logged)
	wantCode(t, undoLast(t, s, "command"), "undo.nothing")
	wantMeals(t, s, "")

	undo(t, s, undone)
	for _, want := range []models.Date{"2026-03-02", "2026-03-01"} {
		if got, err := s.Meals.Get(t.Context(), "a"); err != nil || got.Date != want {
			t.Fatalf("the meal is on %s, %v; want %s", got.Date, err, want)
		}
		_ = undoLast(t, s, "command") // the edit, and then nothing
	}
}

func TestUndoingOneProfileFieldLeavesTheOthers(t *testing.T) {
	s := openAt(t, t.TempDir())
	set := func(edit func(*models.Profile)) string {
		id, err := s.Change(t.Context(), "window", func(ctx context.Context) error {
			return s.Profile.Update(ctx, func(p *models.Profile) error { edit(p); return nil })
		})
		must(t, err)
		return id
	}
	height := set(func(p *models.Profile) { p.HeightCm = new(168.0) })
	set(func(p *models.Profile) { p.Units = "lb" })
	if id := set(func(p *models.Profile) { p.Units = "lb" }); id != "" {
		t.Errorf("changing nothing was journaled as %s", id)
	}
	undo(t, s, height)
	if got, err := s.Profile.Get(t.Context()); err != nil || got.HeightCm != nil || got.Units != "lb" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUndoRetracesAnyRunOfChanges(t *testing.T) {
	s := openAt(t, t.TempDir())
	state := func() string {
		meals, err := s.Meals.All(t.Context())
		must(t, err)
		return fmt.Sprint(meals)
	}
	record := rapid.Custom(func(r *rapid.T) models.Meal {
		return meal(rapid.StringMatching(`[abc]`).Draw(r, "id"), models.Date(rapid.StringMatching(`2026-03-0[12]`).Draw(r, "day")), rapid.StringMatching(`[pq]`).Draw(r, "tag"))
	})
	proptest.Check(t, func(r *rapid.T) {
		var before []string
		for _, batch := range rapid.SliceOfN(rapid.SliceOfN(record, 1, 3), 1, 4).Draw(r, "changes") {
			before = append(before, state())
			_, err := s.Change(t.Context(), "window", func(ctx context.Context) error {
				for _, m := range batch {
					must(t, s.Meals.Put(ctx, m))
					if rapid.Bool().Draw(r, "delete") {
						must(t, s.Meals.Delete(ctx, m.ID))
					}
				}
				return nil
			})
			must(t, err)
		}
		for _, want := range slices.Backward(before) {
			must(t, undoLast(t, s, "window"))
			if got := state(); got != want {
				r.Fatalf("got %s, want %s", got, want)
			}
		}
	})
}
