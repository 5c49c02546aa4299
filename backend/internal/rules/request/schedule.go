package request

import (
	"slices"
	"spotter/backend/internal/rules/lex"
	"strings"
)

// readAsPlanned reads "done as planned", and the exercises that it says were left out.
func (r *reader) readAsPlanned() {
	for _, c := range r.clauses {
		when := r.sentenceOf(c).when()
		if c.has("as_planned") && !c.asked && !c.others && !c.denied(c.index("as_planned")) && when.Offset <= 0 && (c.past() || c.has("did", "ceased", "managed") || len(c.terms) <= 2) &&
			c.terms[:c.index("as_planned")].lift() == "" && !c.aboutFood() && !c.has("elsewhere", "eat") {
			r.AsPlanned, r.DoneOn, c.claimed = true, when, !c.has("number")
		}
	}
	for i, c := range r.clauses {
		// "Except" is a word that ends a clause.
		excepted := c.has("except", "negation") || i > 0 && strings.Contains(strings.ToLower(r.message[r.clauses[i-1].at(len(r.clauses[i-1].terms)-1).end:c.at(0).start]), "except")
		if r.AsPlanned && excepted && !c.has("number", "pain", "effort") {
			r.Skipped, c.claimed = append(r.Skipped, c.exercises()...), true
		}
	}
}

// readSchedule reads a day off, a workout moved, a weekday that never suits, and a wish for a deload.
func (r *reader) readSchedule() {
	if r.Advice.Kind != "" || r.Swap.Wanted() || r.AsPlanned || r.Reported {
		return
	}
	for _, c := range r.clauses {
		days := slices.DeleteFunc(slices.Clone(c.terms), func(t term) bool { return !t.is("day", "weekday") })
		if !c.mine() || c.past() || c.count(term.strange) > 1 || c.lift() != "" || c.has("focus") {
			continue
		}
		// "Mondays" and 周一 are every week, where "Monday" and 这周一 are one day.
		weekly := len(days) > 0 && days[0].is("weekday") && !c.has("week", "pointed") && (strings.HasSuffix(days[0].text, "days") || lex.HasHan(days[0].text))
		switch unable := c.has("unable") && (c.has("train") || r.Plan.Make || r.Asked == Setup) && !c.asked; {
		case c.has("deload") && c.has("make", "wish", "alter") && !c.has("negation"):
			r.Plan = Plan{Week: true, Deload: true}
		case unable && weekly:
			for _, day := range days {
				r.busy = append(r.busy, weekdays[int(day.figure("weekday"))])
			}
			c.settled = true
		case c.has("postpone") && c.has("workout", "what_train") && len(days) == 2 && days[:1].when() == When{Named: true}:
			r.Plan = Plan{Week: true, Moved: true, When: days[1:].when()}
		// That today is a rest day is the log's to read.
		case len(days) == 1 && days.when().Offset >= 0 && (unable && days.when() != When{Named: true} || c.has("off") && r.Asked == "" && (c.has("workout", "what_train", "train") || len(c.terms) == 2)):
			r.Plan = Plan{Week: true, Off: true, When: days.when()}
		default:
			continue
		}
		c.claimed = true
	}
}
