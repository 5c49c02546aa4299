package request

// readPlan reads a request to make or show a plan, or one day of it.
func (r *reader) readPlan() {
	if r.Swap.Wanted() || r.Advice.Kind != "" {
		return
	}
	for _, c := range r.clauses {
		trainingPlan := c.has("programme") && c.has("train", "workout") && !c.others
		if !c.mine() && !trainingPlan || c.reports() || c.has("as_planned") {
			continue
		}
		switch named := r.namesPlan(c); {
		case r.asksWhatToTrain(c):
			r.Plan.Day, r.Plan.Week, r.Plan.When = !c.has("week"), c.has("week"), c.day()
		case r.asksForDay(c, named) && !r.says("weekdays"):
			r.Plan.Day, r.Plan.When = true, c.day()
		case named && c.oddWords() <= 2 && !c.has("make") && (c.has("show") || c.has("week") && !c.past()):
			r.Plan.Week = true
		case asksForPlan(c, named):
			r.Plan.Make = true
		default:
			continue
		}
		c.claimed = true
	}
	if r.Plan.Make && r.wantsOneWorkout() {
		r.Plan = Plan{Day: true, When: r.all.when()}
	} else if r.Plan.Make {
		r.Plan = Plan{Make: true}
	}
}

// namesPlan reports whether a clause has "plan" or 计划 as a noun. As a verb it is followed by what is planned.
func (r *reader) namesPlan(c *clause) bool {
	i := c.index("programme")
	if i < 0 {
		return false
	}
	next, following := c.at(i+1), c.near(i, 0, 3)
	verb := r.gives && !c.has("make") ||
		next.is("onward") && !c.terms[:i].has("make", "share", "show") ||
		next.is("day", "weekday", "train", "have") && !c.has("make", "show", "question") ||
		following.lift() != "" && !following.has("kit")
	return !verb && (!c.denied(i) || c.has("kit", "have"))
}

func (r *reader) asksWhatToTrain(c *clause) bool {
	dated := c.day().Named || c.has("week")
	// With no day, "what should I do?" is about whatever else the message says.
	aboutOther := !dated && (len(r.Health.Pains) > 0 || c.at(c.index("what_train")).is("help") && r.odd > 0)
	return c.has("what_train") && !c.past() && c.oddWords() <= 2 && !aboutOther && (c.asked || !c.has("effort"))
}

func (r *reader) asksForDay(c *clause, named bool) bool {
	if r.weekdays > 1 || r.says("per_week") {
		return false
	}
	wanted := c.has("show", "make") || c.asked && (c.has("question") || len(c.terms) <= 2) || named && len(c.terms) <= 3
	return (named || c.has("workout")) && c.when().Named && !c.past() && c.oddWords() <= 2 && wanted ||
		c.has("make_plan") && c.day().Named && (c.oddWords() <= 2 || c.has("train"))
}

func asksForPlan(c *clause, named bool) bool {
	odd := c.oddWords()
	switch {
	case c.has("make_plan") && c.lift() == "":
		return odd <= 2 || c.has("train", "kit")
	case c.past():
		return false
	case c.has("split") && (named || c.value("split") != "full_body") && c.has("wish", "make", "alter"), named && c.has("aim") && c.has("wish", "alter"):
		return odd <= 2
	case named && c.has("make", "design"):
		return odd <= 3 || c.has("train", "aim", "kit")
	case named:
		return odd == 0 && (!c.asked || len(c.terms) <= 3) && !c.has("effort", "copula")
	}
	return odd == 0 && c.has("workout") && c.has("make") && c.has("me") && !c.has("focus", "negation", "plan")
}

// wantsOneWorkout reports whether a request for a plan is for one workout, as "想练肩，安排" and "arm day, set it up" are.
func (r *reader) wantsOneWorkout() bool {
	if !r.says("focus") || r.says("per_week", "pain", "sore", "trouble", "condition", "aim") {
		return false
	}
	return r.says("soon", "day") || r.all.at(r.all.index("focus")).is("train") || !r.says("programme") && len(r.all) < 10
}
