package request

import (
	"cmp"
	"slices"
)

// Swap asks to change an exercise of the plan.
type Swap struct {
	// To is empty to let the plan choose.
	From, To string
	// Asking says that the user only wants to hear the choices.
	Asking bool
	// Drop says that the exercise is not wanted at all, and InPlan that the plan was named.
	Drop, InPlan bool
}

// readPlan reads a request to make or show a plan, or one day of it.
func (r *reader) readPlan() {
	for _, c := range r.clauses {
		if !c.mine() && !(c.has("programme") && c.has("train", "workout") && !c.others) || c.reports() && !c.has("as_planned") || r.Swap.From != "" {
			continue
		}
		named, when := c.index("programme"), cmp.Or(c.when(), r.sentenceOf(c).when())
		// As a verb, "plan" and 计划 are followed by what is planned.
		if named >= 0 && (slices.ContainsFunc(r.clauses, (*clause).sets) && !c.has("make") || c.near(named, 0, 3).lift() != "" && !c.near(named, 0, 3).has("kit") || c.at(named+1).is("day", "weekday", "train", "have") && !c.has("make", "show", "question") || c.denied(named) && !c.has("kit", "have")) {
			named = -1
		}
		switch few := c.count(term.strange) <= 2; {
		case c.has("as_planned"):
			r.AsPlanned = !c.asked && !c.has("negation") && when.Offset == 0 && (c.past() || c.has("did", "ceased", "managed") || len(r.all) <= 3) && r.all.lift() == "" && !r.all.has("food", "elsewhere")
			c.claimed = r.AsPlanned
			continue
		case r.Advice.Kind != "":
			continue
		case c.has("what_train") && !c.past() && len(r.Health.Pains) == 0 || c.has("what_train") && when.Named && !c.past():
			if !few || c.has("effort") && !c.asked || !when.Named && !c.has("week") && c.at(c.index("what_train")).is("help") && r.all.count(term.strange) > 0 {
				continue
			}
			r.Plan.Day, r.Plan.Week, r.Plan.When = !c.has("week"), c.has("week"), when
		case (named >= 0 || c.has("workout")) && c.when().Named && len(r.all.weekdaysNamed()) < 2 && !c.past() && few && (c.has("show", "make") || c.asked && c.has("question") || len(c.terms) <= 3 && named >= 0) && !r.all.has("per_week"):
			r.Plan.Day, r.Plan.When = true, when
		case c.has("make_plan") && (few || c.has("train")) && when.Named && !r.all.has("per_week") && len(r.all.weekdaysNamed()) < 2:
			r.Plan.Day, r.Plan.When = true, when
		case named >= 0 && c.has("show") && few && !c.has("make"), named >= 0 && c.has("week") && few && !c.has("make") && !c.past():
			r.Plan.Week = true
		case c.has("make_plan") && c.lift() == "" && (few || c.has("train", "kit")),
			named >= 0 && !c.past() && (c.has("make") && (c.count(term.strange) <= 3 || c.has("train", "aim", "kit")) || c.count(term.strange) == 0 && (!c.asked || len(c.terms) <= 3) && !c.has("effort", "copula")),
			c.has("workout") && c.has("make") && c.count(term.strange) == 0 && c.has("me") && !c.has("focus", "negation", "plan") && !c.past():
			r.Plan.Make = true
		default:
			continue
		}
		c.claimed = true
	}
	// "想练肩，安排" asks for one workout, and not for a whole plan.
	if r.Plan.Make && r.all.has("focus") && r.all.has("soon", "day") && !r.all.has("per_week", "pain", "sore", "trouble", "condition", "aim") {
		r.Plan = Plan{Day: true, When: r.all.when()}
	} else if r.Plan.Make {
		r.Plan = Plan{Make: true}
	}
}

func (ts terms) weekdaysNamed() terms {
	return slices.DeleteFunc(slices.Clone(ts), func(t term) bool { return !t.is("weekday", "weekdays") })
}

// readWish reads what is wanted of one day: "legs today", "only 20 minutes tomorrow".
func (r *reader) readWish() {
	if r.Plan.Make || r.Advice.Kind != "" || r.Swap.From != "" || r.AsPlanned || r.Reported || slices.ContainsFunc(r.clauses, (*clause).sets) {
		return
	}
	day := r.all.when()
	oneDay := day.Named && day.Offset >= 0 && len(r.all.weekdaysNamed()) < 2 && !r.all.has("per_week", "acquired", "lost")
	for _, c := range r.clauses {
		if !c.mine() || c.past() || c.has("pain", "sore", "healed", "effort", "rest", "stiffness") || c.count(term.strange) > 1 && !r.Plan.Day || c.lift() != "" && !c.has("kit") || c.asked && !c.has("make", "wish", "what_train") && !r.Plan.Day {
			continue
		}
		for i, t := range c.terms {
			wanted := c.has("wish") && c.has("train", "did", "workout") || oneDay && (c.when().Named || c.has("wish", "train", "did")) || r.Plan.Day || c.has("workout") && c.has("make")
			if t.is("focus") && !c.denied(i) && wanted && !c.has("trouble") && (r.Plan.Focus == "" || c.has("wish")) && !(t.text == "back" && c.at(i-1).is("me", "copula")) {
				r.Plan.Day, r.Plan.When, r.Plan.Focus, c.claimed = true, day, t.concepts["focus"], true
				break
			}
		}
		if oneDay && c.has("wish") && c.has("train") && !c.has("negation", "focus", "kit") && c.count(term.strange) == 0 && r.Facts.Empty() && day.Offset == 0 && day.Weekday == 0 {
			r.Plan.Day, r.Plan.When, r.Plan.Train, c.claimed = true, day, true, true
		}
		if minutes := c.minutes(); minutes > 0 && r.Plan.Day {
			r.Facts.Minutes, c.claimed = minutes, true
			c.terms = withoutFigures(c.terms)
		}
	}
	// What holds only for today is a wish, and no fact about the user.
	if f := &r.Facts; (oneDay || r.all.has("away")) && r.Asked == "" && (f.Minutes > 0 || len(f.Equipment) > 0) || r.Plan.Day && f.Minutes > 0 {
		r.Plan.Day, r.Plan.When, r.Plan.Minutes, r.Plan.Equipment = true, day, f.Minutes, f.Equipment
		f.Minutes, f.Equipment, f.Lacks, f.Only, f.Weights = 0, nil, nil, false, nil
	}
}

// readSwap reads "swap squats for leg press", "leg press instead of squats" and "no more lunges".
func (r *reader) readSwap() {
	if r.Reported || r.Advice.Kind == Form || r.Advice.Kind == Stretch || slices.ContainsFunc(r.clauses, func(c *clause) bool { return c.sets() || c.others }) || r.all.has("number") && r.all.has("mass", "sets") {
		return
	}
	for _, c := range r.clauses {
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
		switch t := c.terms[verb]; {
		// The exercise after "instead of" and 代替 is the one to go, as is the one after the "for" of "sub X for Y".
		case len(named) == 2 && (c.has("instead") && c.terms[c.index("instead"):].lift() == named[1] || t.text == "substitute" && !c.has("with") || t.text == "sub in"):
			swap.From, swap.To = named[1], named[0]
		case len(named) == 2:
			swap.To = named[1]
		// "换成腿举" names only what is to come, which is how a log is corrected.
		case t.is("fix") && c.terms[verb:].lift() != "" && (t.text != "swap" && t.text != "replace" || c.at(verb+1).is("into")) && !c.has("alternative"):
			continue
		case t.is("drop") && (c.has("day", "plan") || t.is("negation")) && !c.has("programme") && !t.is("wish"):
			swap.Asking = true
		default:
			swap.Asking = !t.is("drop", "swap") || c.asked && r.all.has("question", "alternative") && !r.all.has("may", "drop")
		}
		r.Swap, r.Advice = swap, Advice{}
		r.claimAll()
		return
	}
}
