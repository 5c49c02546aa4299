package request

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"spotter/backend/internal/rules/measure"
)

var weekdays = []string{1: "mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// days reads which days the user trains on, or how many.
func (r *reader) days(c *clause, facts *Facts) (found, plain bool) {
	if c.past() && !c.has("lifting", "wish", "alter") || c.has("week") && !c.has("have", "only") || c.onLift() {
		return false, false
	}
	count := c.daysAWeek(facts.Days > 0)
	facts.Days = cmp.Or(count, facts.Days)
	habit := c.has("train", "have", "only", "wish", "occasion", "alter") && c.oddWords() <= 2
	if named := c.weekdaysNamed(); len(named) > 1 || len(named) == 1 && (r.Asked == Setup || len(facts.Weekdays) > 0) {
		for _, day := range named {
			if !slices.Contains(facts.Weekdays, day) {
				facts.Weekdays = append(facts.Weekdays, day)
			}
		}
		return true, habit && c.has("train", "programme", "occasion") && !c.has("negation") || len(named) > 2 && c.oddWords() == 0
	}
	weekly := c.has("per_week") || c.has("alter") && c.has("occasions")
	return count > 0, weekly && habit && (c.has("train", "programme", "lifting") || c.oddWords() == 0)
}

func (c *clause) weekdaysNamed() (named []string) {
	for i, t := range c.terms {
		switch day := int(t.figure("weekday")); {
		case c.denied(i):
		case t.is("weekdays"):
			named = append(named, strings.Split(t.concepts["weekdays"], ",")...)
		case day > 0 && c.at(i+1).is("through") && c.at(i+2).is("weekday"):
			named = append(named, weekdays[day:max(int(c.at(i+2).figure("weekday")), day)]...)
		case day > 0:
			named = append(named, weekdays[day])
		}
	}
	return named
}

// daysAWeek returns the number of workouts that a clause gives, or zero. Known says that an earlier clause gave one.
func (c *clause) daysAWeek(known bool) (days int) {
	timed, weekly := c.minutes() > 0, c.has("per_week")
	for i, t := range c.terms {
		next, following := c.at(i+1), c.near(i, 0, 3)
		counts := next.is("occasion", "per_week", "effort", "through", "either", "number") || next.strange() && c.at(i+2).is("occasion")
		// 每天半小时 and 一次一小时 give the length of each, and no count.
		each := (t.figure("occasions") == 7 || t.number == 1 && !weekly) && (known || timed || days > 0)
		switch {
		case each:
		case t.is("occasions") && !c.denied(i):
			days = int(t.figure("occasions"))
		// Of "3 or 4 days" the fewer is the one that will be kept to.
		case !t.is("number") || t.number != math.Trunc(t.number) || t.number > 99 || c.at(i-1).is("through", "either") && c.at(i-2).is("number"):
		case counts && following.has("occasion", "per_week") && !following.has("ago") && !c.crossed(i):
			days = int(t.number)
		}
	}
	return days
}

// bareDays takes a number alone for the days, when the coach asked for them. It returns the clause that had it, or nil.
func (r *reader) bareDays(facts *Facts) *clause {
	if r.Asked != Setup || facts.Days+len(facts.Weekdays) > 0 {
		return nil
	}
	for _, c := range r.clauses {
		i := c.index("number")
		counted := c.at(i+1).is("duration", "years", "pair", "kit", "times") || c.has("mass")
		if i >= 0 && measure.Within(c.at(i).number, 1, 7) && !counted && !c.reports() && !c.aboutFood() {
			facts.Days = int(c.at(i).number)
			return c
		}
	}
	return nil
}

// minutes reads how long a workout may take.
func (*reader) minutes(c *clause, facts *Facts) (found, plain bool) {
	if c.minutes() == 0 || c.past() && !c.has("alter") || c.onLift() || c.has("rest", "ago") {
		return false, false
	}
	facts.Minutes = c.minutes()
	ofTraining := c.sentence.terms.has("train", "occasion", "day", "each", "per", "programme") || c.has("only") && c.has("have")
	return true, ofTraining && c.has("only", "capped", "have", "wish", "alter") && c.oddWords() <= 1
}
