package request

import "slices"

// readWish reads what is wanted of one day: "legs today", "only 20 minutes tomorrow".
func (r *reader) readWish() {
	if r.Plan.Make || r.Plan.Off || r.Plan.Moved || r.Advice.Kind != "" || r.Swap.Wanted() || r.AsPlanned || r.Reported || r.gives {
		return
	}
	day := r.all.when()
	oneDay := (day.Named || r.says("soon") && r.says("wish")) && day.Offset >= 0 && r.weekdays < 2 && !r.says("per_week", "acquired", "lost")
	for _, c := range r.clauses {
		if !r.mayWish(c) {
			continue
		}
		wanted := r.Plan.Day || c.has("wish") && c.has("train", "did", "workout") || c.has("make") && c.has("workout") ||
			oneDay && (c.when().Named || c.has("wish", "train", "did"))
		if focus := c.focus(); focus != "" && wanted && (r.Plan.Focus == "" || c.has("wish")) {
			r.Plan.Day, r.Plan.When, r.Plan.Focus, c.claimed = true, day, focus, true
		}
		toTrain := c.has("wish") && c.has("train") && !c.has("negation", "focus", "kit") && c.oddWords() == 0
		if toTrain && oneDay && day.Offset+day.Weekday == 0 && r.Facts.Empty() {
			r.Plan.Day, r.Plan.When, r.Plan.Train, c.claimed = true, day, true, true
		}
		if minutes := c.minutes(); minutes > 0 && r.Plan.Day {
			r.Facts.Minutes = minutes
			c.claimFigures()
		}
	}
	r.keepForOneDay(day, oneDay)
}

// mayWish reports whether a clause is free of everything that would make it a report, a complaint or a question.
func (r *reader) mayWish(c *clause) bool {
	if !c.mine() || c.past() || c.has("pain", "sore", "healed", "effort", "rest") || c.onLift() && !c.at(c.index("focus")).is("exercise") {
		return false
	}
	return r.Plan.Day || c.oddWords() <= 1 && (!c.asked || c.has("make", "wish", "what_train", "only"))
}

// focus returns the part of the body that a clause asks to train, or "".
func (c *clause) focus() string {
	for i, t := range c.terms {
		adverb := t.is("adverb") && (c.at(i-1).is("me", "copula") || c.at(i+1).is("onward"))
		if t.is("focus") && !adverb && !c.denied(i) && !c.has("trouble") {
			return t.concepts["focus"]
		}
	}
	return ""
}

// keepForOneDay makes a wish of a length or equipment that holds only today, or on a trip. It is then no fact about the user.
func (r *reader) keepForOneDay(day When, oneDay bool) {
	f, away := &r.Facts, r.says("away")
	if away && slices.Contains(f.Lacks, "gym") && len(f.Equipment) == 0 {
		f.Equipment = []string{"bodyweight"}
	}
	if (oneDay || away) && r.Asked == "" && f.Minutes+len(f.Equipment) > 0 || r.Plan.Day && f.Minutes > 0 {
		r.Plan.Day, r.Plan.When, r.Plan.Minutes, r.Plan.Equipment, r.Plan.AllWeek = true, day, f.Minutes, f.Equipment, away && !oneDay
		*f = Facts{Goal: f.Goal, Experience: f.Experience}
	}
}
