package request

import (
	"cmp"
	"slices"
)

// readPlan reads a request to make or show a plan, or one day of it.
func (r *reader) readPlan() {
	for _, c := range r.clauses {
		if !c.mine() && !(c.has("programme") && c.has("train", "workout") && !c.others) || c.reports() || c.has("as_planned") || r.Swap.Wanted() {
			continue
		}
		named, when := c.index("programme"), cmp.Or(c.when(), r.sentenceOf(c).when())
		// As a verb, "plan" and 计划 are followed by what is planned.
		if named >= 0 && (slices.ContainsFunc(r.clauses, (*clause).sets) && !c.has("make") || c.at(named+1).is("onward") && !c.terms[:named].has("make", "share", "show") || c.near(named, 0, 3).lift() != "" && !c.near(named, 0, 3).has("kit") || c.at(named+1).is("day", "weekday", "train", "have") && !c.has("make", "show", "question") || c.denied(named) && !c.has("kit", "have")) {
			named = -1
		}
		switch few := c.count(term.strange) <= 2; {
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
			c.has("split") && (c.value("split") != "full_body" || named >= 0) && c.has("wish", "make", "alter") && few && !c.past(),
			named >= 0 && c.has("aim") && c.has("wish", "alter") && few,
			c.has("workout") && c.has("make") && c.count(term.strange) == 0 && c.has("me") && !c.has("focus", "negation", "plan") && !c.past():
			r.Plan.Make = true
		default:
			continue
		}
		c.claimed = true
	}
	// "想练肩，安排" asks for one workout, and not for a whole plan.
	if r.Plan.Make && !r.all.has("programme") && r.all.has("focus") && r.all.has("make_plan") && len(r.all) < 10 && !r.all.has("pain", "sore", "trouble") ||
		r.Plan.Make && r.all.has("focus") && (r.all.has("soon", "day") || r.all.at(r.all.index("focus")).is("train")) && !r.all.has("per_week", "pain", "sore", "trouble", "condition", "aim") {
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
	if r.Plan.Make || r.Advice.Kind != "" || r.Swap.Wanted() || r.AsPlanned || r.Plan.Off || r.Plan.Moved || r.Reported || slices.ContainsFunc(r.clauses, (*clause).sets) {
		return
	}
	day := r.all.when()
	oneDay := (day.Named || r.all.has("soon") && r.all.has("wish")) && day.Offset >= 0 && len(r.all.weekdaysNamed()) < 2 && !r.all.has("per_week", "acquired", "lost")
	for _, c := range r.clauses {
		if !c.mine() || c.past() || c.has("pain", "sore", "healed", "effort", "rest", "stiffness") || c.count(term.strange) > 1 && !r.Plan.Day || c.lift() != "" && !c.has("kit") && !c.at(c.index("focus")).is("exercise") || c.asked && !c.has("make", "wish", "what_train") && !r.Plan.Day {
			continue
		}
		for i, t := range c.terms {
			wanted := c.has("wish") && c.has("train", "did", "workout") || oneDay && (c.when().Named || c.has("wish", "train", "did")) || r.Plan.Day || c.has("workout") && c.has("make")
			if t.is("focus") && !c.denied(i) && wanted && !c.has("trouble") && (r.Plan.Focus == "" || c.has("wish")) && !(t.text == "back" && (c.at(i-1).is("me", "copula") || c.at(i+1).is("onward"))) {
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
	if r.all.has("away") && slices.Contains(r.Facts.Lacks, "gym") && len(r.Facts.Equipment) == 0 {
		r.Facts.Equipment = []string{"bodyweight"}
	}
	if f := &r.Facts; (oneDay || r.all.has("away")) && r.Asked == "" && (f.Minutes > 0 || len(f.Equipment) > 0) || r.Plan.Day && f.Minutes > 0 {
		r.Plan.Day, r.Plan.When, r.Plan.Minutes, r.Plan.Equipment = true, day, f.Minutes, f.Equipment
		r.Plan.AllWeek = r.all.has("week", "away") && !oneDay
		f.Minutes, f.Equipment, f.Lacks, f.Only, f.Weights = 0, nil, nil, false, nil
	}
}
