package request

import "slices"

// Swap asks to change an exercise of the plan.
type Swap struct {
	// To is empty to let the plan choose.
	From, To string
	// Asking says that the user only wants to hear the choices.
	Asking bool
	// Drop says that the exercise is not wanted at all, and InPlan that the plan was named.
	Drop, InPlan bool
	// When limits it to one day. With no From, it adds To.
	When When
}

// Wanted reports whether a change was asked for.
func (s Swap) Wanted() bool { return s.From != "" || s.To != "" }

// readSwap reads "swap squats for leg press", "leg press instead of squats" and "no more lunges".
func (r *reader) readSwap() {
	if r.Reported || r.AsPlanned || r.Advice.Kind == Form || r.Advice.Kind == Stretch || slices.ContainsFunc(r.clauses, func(c *clause) bool { return c.sets() || c.others }) || r.all.has("number") && r.all.has("mass", "sets") {
		return
	}
	for _, c := range r.clauses {
		if when := c.when(); c.has("append") && len(c.exercises()) == 1 && (when.Named && when.Offset >= 0 || c.has("programme")) && !c.past() && !c.has("number", "negation") && c.count(term.strange) == 0 {
			r.Swap = Swap{To: c.lift(), When: when, InPlan: true}
			r.claimAll()
			return
		}
		verb, named := c.index("swap", "instead", "drop", "alternative"), r.all.exercises()
		// "Take deadlifts out".
		if parted := c.at(0).is("take") && c.at(len(c.terms)-1).is("out") || c.near(c.index("take"), 0, 3).has("out") && c.has("take") && c.has("programme"); parted && c.lift() != "" {
			verb = c.index("take")
			c.terms[verb].concepts = map[string]string{"drop": ""}
		}
		if verb < 0 || len(named) == 0 || len(named) > 2 || !c.mine() || c.past() && !c.has("swap", "drop") || c.has("sign", "form") {
			continue
		}
		swap := Swap{From: named[0], Drop: c.has("drop"), InPlan: r.all.has("programme", "plan")}
		if when := r.all.when(); when.Offset >= 0 {
			swap.When = when
		}
		switch t := c.terms[verb]; {
		// The exercise after "instead of" and 代替 is the one to go, as is the one after the "for" of "sub X for Y".
		case len(named) == 2 && (c.has("instead") && c.terms[c.index("instead"):].lift() == named[1] || t.text == "substitute" && !c.has("with") || t.text == "sub in"):
			swap.From, swap.To = named[1], named[0]
		case len(named) == 2:
			swap.To = named[1]
		// "换成腿举" names only what is to come, which is how a log is corrected.
		case t.is("fix") && c.terms[verb:].lift() != "" && (t.text != "swap" && t.text != "replace" || c.at(verb+1).is("into")) && !c.has("alternative"):
			continue
		case t.is("drop") && (c.has("plan") || t.is("negation")) && !c.has("programme") && !t.is("wish"):
			swap.Asking = true
		default:
			swap.Asking = !t.is("drop", "swap") || c.asked && r.all.has("question", "alternative") && !r.all.has("may", "drop")
		}
		r.Swap, r.Advice = swap, Advice{}
		r.claimAll()
		return
	}
}
