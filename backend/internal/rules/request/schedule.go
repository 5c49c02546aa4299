package request

import (
	"slices"

	"spotter/backend/internal/rules/lex"
)

// readAsPlanned reads "done as planned", and the exercises that it says were left out.
func (r *reader) readAsPlanned() {
	for _, c := range r.clauses {
		done := c.past() || c.has("did", "ceased", "managed") || len(c.terms) <= 2
		// "Squats went as planned" is not the whole workout.
		if c.affirms("as_planned") && done && c.mine() && !c.asked && c.day().Offset <= 0 && c.terms[:c.index("as_planned")].lift() == "" {
			r.AsPlanned, r.DoneOn, c.claimed = true, c.day(), !c.has("number")
		}
	}
	for _, c := range r.clauses {
		if r.AsPlanned && (c.has("except", "negation") || c.opener.is("except")) && !c.has("number", "pain", "effort") {
			r.Skipped, c.claimed = append(r.Skipped, c.exercises()...), true
		}
	}
}

// readSchedule reads a day off, a workout moved, a weekday that never suits, and a wish for a deload.
func (r *reader) readSchedule() {
	if r.Advice.Kind != "" || r.Swap.Wanted() || r.AsPlanned || r.Reported {
		return
	}
	today := When{Named: true}
	for _, c := range r.clauses {
		if !c.mine() || c.past() || c.oddWords() > 1 || c.lift() != "" || c.has("focus") {
			continue
		}
		days := slices.DeleteFunc(slices.Clone(c.terms), func(t term) bool { return !t.is("day", "weekday") })
		// "Mondays" and 周一 are every week, where "Monday" and 这周一 are one day.
		first := days.at(0)
		weekly := first.is("weekday") && !c.has("week", "pointed") && (first.plural() || lex.HasHan(first.text))
		unable := c.has("unable") && !c.asked && (c.has("train") || r.Plan.Make || r.Asked == Setup)
		skipped := c.has("off") && r.Asked == "" && (c.has("workout", "what_train", "train") || len(c.terms) == 2)
		switch {
		case c.has("deload") && c.has("make", "wish", "alter") && !c.has("negation"):
			r.Plan = Plan{Week: true, Deload: true}
		case unable && weekly:
			for _, day := range days {
				if day.is("weekday") {
					r.busy, c.busy = append(r.busy, weekdays[int(day.figure("weekday"))]), true
				}
			}
		case c.has("postpone") && c.has("workout", "what_train") && len(days) == 2 && days[:1].when() == today:
			r.Plan = Plan{Week: true, Moved: true, When: days[1:].when()}
		// That the user cannot train today is the log's to read, as a rest day.
		case len(days) == 1 && days.when().Offset >= 0 && (skipped || unable && days.when() != today):
			r.Plan = Plan{Week: true, Off: true, When: days.when()}
		default:
			continue
		}
		c.claimed = true
	}
}
