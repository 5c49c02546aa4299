package request

import (
	"slices"
	"strings"
)

// A clause is the terms between two breaks.
type clause struct {
	terms
	sentence int
	// asked says that its sentence is a question, and others that it is about someone else.
	asked, others bool
	// claimed says that a reader accounted for it.
	claimed bool
	// rates says that its number is an effort.
	rates bool
	// settled says that its weekdays are no training days.
	settled bool
}

func clausesOf(all terms) (clauses []*clause) {
	c := &clause{}
	for i, t := range all {
		// "3, 5 and 8 kg" and "Mon, Wed" are lists, and the "so" of "so hard" joins nothing.
		listing := t.mark && all.at(i-1).is("number", "mass", "weekday") && (all.at(i+1).is("weekday") || all.at(i+1).is("number") && all.near(i, 0, 6).has("mass") && !all.at(i+2).is("occasion", "duration"))
		if !t.is("stop", "comma") || t.is("opener") && len(c.terms) == 0 || t.is("comma") && listing || t.is("very") && all.at(i+1).is("effort", "sore", "pain") || !t.mark && all.at(i+1).is("sets", "workout") {
			c.terms = append(c.terms, t)
			continue
		}
		c.asked = t.concepts["stop"] == "question"
		next := &clause{sentence: c.sentence}
		if t.is("stop") {
			next.sentence++
		}
		clauses, c = append(clauses, c), next
	}
	clauses = slices.DeleteFunc(append(clauses, c), func(c *clause) bool { return len(c.terms) == 0 })
	others := false
	for i, c := range clauses {
		c.asked = c.asked || c.has("how_to") || c.has("question") && (!c.has("still") || c.lift() != "") || c.at(0).is("may") && c.at(1).is("me", "activity", "exercise") || c.at(0).is("opener") && len(c.terms) > 2 || c.has("may") && strings.HasSuffix(c.said(), "不")
		person := -1
		for j, t := range slices.Backward(c.terms) {
			// "Skinny guy here" is the writer.
			if t.is("person") && !t.is("expert") && (!t.is("self") || c.near(j, 2, -1).has("pointed", "share")) {
				person = j
			}
		}
		switch mine := slices.IndexFunc(c.terms, func(t term) bool { return t.is("me") || t.text == "my" }); {
		case person >= 0:
			others = (mine < 0 || mine >= person-2 || c.at(person).text == "her" || c.at(person).text == "his") && !c.near(person, 2, 0).has("company", "with", "and") &&
				!slices.ContainsFunc(c.terms[person+1:], func(t term) bool { return t.is("me") && t.text != "my" })
		case mine >= 0, i > 0 && c.sentence != clauses[i-1].sentence:
			others = false
		}
		c.others = others
	}
	return clauses
}

// counted reports whether a clause counts sets: "3x8", "3 sets of 8".
func (c *clause) counted() bool {
	for i, t := range c.terms {
		if next := c.at(i + 1); t.is("number") && (next.is("times") && c.at(i+2).is("number") && !c.at(i+3).is("duration") || next.is("sets") && c.count(isNumber) > 1) {
			return true
		}
	}
	return false
}

// sets reports whether a clause gives figures of sets, or of a distance or a time covered.
func (c *clause) sets() bool {
	for i, t := range c.terms {
		next := c.at(i + 1)
		if t.is("number") && c.lift() != "" && !c.has("kit") && next.is("mass", "length", "reps", "duration", "slash", "at", "for") && !next.is("tenth") {
			return true
		}
	}
	return c.counted()
}

func isNumber(t term) bool { return t.is("number") }

// reports says whether a clause holds something for the log, whatever else it says.
func (c *clause) reports() bool {
	if c.has("number") && (c.has("age", "height", "body") && !c.has("kit", "losing") || c.at(0).is("me") && c.at(1).is("number") && c.at(2).is("mass")) && !c.has("programme", "aim") {
		return true
	}
	return !c.asked && !c.has("plan") && (c.sets() || c.aboutFood() && c.has("eat", "number", "share"))
}

// aboutFood reports whether a clause names a food or a meal.
func (c *clause) aboutFood() bool {
	return slices.ContainsFunc(c.terms, func(t term) bool {
		return t.is("food", "slot") && !t.is("soon", "muscle", "joint", "focus", "effort", "sore", "kit", "sign", "exercise", "feels", "aim", "illness")
	})
}

// mine reports whether a clause may be about the user's own training.
func (c *clause) mine() bool { return !c.others && !c.aboutFood() && !c.has("elsewhere") }

// past reports whether a clause tells of something done.
func (c *clause) past() bool {
	// 练胸了 is done, where 练胸吧 is not.
	return c.at(len(c.terms)-1).text == "了" && c.has("focus") && !c.has("wish", "plan", "may") || strings.Contains(c.said(), "有去") || slices.ContainsFunc(c.terms, func(t term) bool {
		return t.is("past") && !t.is("ceased") || t.concepts["did"] == "past" || t.concepts["train"] == "past" && !t.is("wish") || t.figure("day") < 0 || t.text == "was" || t.text == "were"
	})
}

// denied reports whether a negation stands just before a term.
func (c *clause) denied(i int) bool {
	for j := i - 1; j >= max(i-4, 0); j-- {
		switch t := c.terms[j]; {
		case t.is("negation") && !t.is("effort", "sign", "skip"):
			return true
		case t.is("pain", "effort", "sore", "healed", "kit") && !t.is("feels"), t.is("and", "only") && j < i-1 && !t.is("very"):
			return false
		}
	}
	return false
}

// sentenceOf returns all the terms of a clause's sentence.
func (r *reader) sentenceOf(c *clause) (all terms) {
	for _, other := range r.clauses {
		if other.sentence == c.sentence {
			all = append(all, other.terms...)
		}
	}
	return all
}

// claimAll claims every clause that holds no report.
func (r *reader) claimAll() {
	for _, c := range r.clauses {
		c.claimed = c.claimed || !c.aboutFood()
	}
}
