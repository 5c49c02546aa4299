package request

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"spotter/backend/internal/rules/measure"
	"spotter/models"
)

// Facts are what the user says of their training, for the profile.
type Facts struct {
	Goal, Experience string
	Days, Minutes    int
	// Weekdays are those to train on, and Busy those not to.
	Weekdays, Busy []string
	Split          string
	Age            int
	// Unit is that of the weights, as given.
	Unit string
	// Equipment may hold "gym". Only says that it is all there is, and Lacks lists what there is not.
	Equipment, Lacks []string
	Only             bool
	// Adds says that it is new, beside what there was.
	Adds bool
	// Weights gives the kg owned of dumbbell and kettlebell.
	Weights map[string][]float64
}

// Empty reports whether there are none.
func (f Facts) Empty() bool { return reflect.DeepEqual(f, Facts{}) }

const fatLoss = "fat_loss"

var weekdays = []string{1: "mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// readFacts takes a passing mention, such as "three days", only beside a plain statement or a request for a plan.
func (r *reader) readFacts() {
	if r.Swap.Wanted() || r.Advice.Kind != "" {
		return
	}
	invited := r.Plan.Make || r.Asked == Setup || r.Asked == Aches
	facts := Facts{Busy: r.busy}
	var used []*clause
	stated, kinds, implement := len(r.busy) > 0, 0, ""
	for _, c := range r.clauses {
		// Beside a request for a plan, "I'm 35" is an age.
		if n := c.at(1).number; r.Plan.Make && c.at(0).is("me") && c.at(1).is("number") && (len(c.terms) == 2 || c.at(2).is("and")) && measure.Within(n, 10, 89) {
			facts.Age, used = int(n), append(used, c)
		}
		if r.Plan.Make && c.has("split") && !c.denied(c.index("split")) {
			facts.Split = c.value("split")
		}
		if c.others || c.settled || c.reports() && !c.has("per_week") && (!c.has("kit") || c.counted()) || c.aboutFood() || !invited && (r.Reported && c.has("number") && !c.has("per_week") || c.asked && !c.has("programme", "alter") || c.has("elsewhere") && !(c.has("per_week") && c.has("train"))) {
			continue
		}
		for _, read := range []func(*clause, *Facts) (found, plain bool){r.goal, r.experience, r.days, r.minutes, r.equipment} {
			if found, plain := read(c, &facts); found {
				used, stated, kinds = append(used, c), stated || plain, kinds+1
			}
		}
		if r.weights(c, &facts, &implement) {
			// "My dumbbells are 3 and 5 kg."
			stated = stated || c.has("copula", "up_to") && c.has("kit") && c.lift() == "" && !c.past() && !c.has("effort", "sets")
			used = append(used, c)
		}
	}
	// A list of three, as in "dumbbells, 3 days, fat loss", is plain enough.
	if !invited && !stated && (kinds < 3 || r.Reported) {
		return
	}
	if facts.Days == 7 && len(facts.Weekdays) > 0 {
		facts.Days = 0 // every one of those days
	}
	if r.Asked == Setup && facts.Days == 0 && len(facts.Weekdays) == 0 {
		for _, c := range r.clauses {
			if i := c.index("number"); i >= 0 && measure.Within(c.terms[i].number, 1, 7) && !c.at(i+1).is("mass", "duration", "years", "pair", "kit", "times") && !c.reports() && !c.aboutFood() && !c.has("mass") {
				facts.Days, used = int(c.terms[i].number), append(used, c)
				break
			}
		}
	}
	if invited && len(facts.Equipment)+len(facts.Lacks) == 0 && r.all.has("home") {
		facts.Equipment = []string{"bodyweight"}
	}
	if len(facts.Equipment) > 0 && invited && !r.all.has("acquired") {
		facts.Only = true
	}
	// Things named beside "gym" are what that gym has, when they are said to be all.
	if len(facts.Equipment) > 1 && (r.all.has("home", "away") || slices.ContainsFunc(used, func(c *clause) bool { return c.has("only") && c.has("kit") && c.count(isKit) > c.count(isGym) })) {
		facts.Equipment = slices.DeleteFunc(facts.Equipment, func(piece string) bool { return piece == "gym" })
	}
	if r.Facts = facts; !facts.Empty() {
		r.Facts.Adds = r.all.has("acquired")
		for _, c := range used {
			if c.claimed = true; !c.has("age", "height", "body") || c.has("kit") {
				c.terms = withoutFigures(c.terms)
			}
		}
		if !slices.ContainsFunc(r.clauses, (*clause).reports) {
			r.claimAll()
		}
	}
}

// withoutFigures keeps a clause's numbers from being taken for sets, once they are known to be days or weights owned.
func withoutFigures(ts terms) terms {
	ts = slices.Clone(ts)
	for i := range ts {
		if ts[i].is("number") {
			ts[i].concepts = map[string]string{"filler": ""}
		}
	}
	return ts
}

func isKit(t term) bool { return t.is("kit") }
func isGym(t term) bool { return t.concepts["kit"] == "gym" }

func (r *reader) goal(c *clause, facts *Facts) (found, plain bool) {
	for i, t := range c.terms {
		// "Lose 10 kilos" is a goal only in a request for a plan. Elsewhere it is the log's to read.
		if t.is("losing") && r.Plan.Make && c.at(i+1).is("number") && c.at(i+2).is("mass") {
			facts.Goal, found = fatLoss, true
		}
		ambiguous := t.concepts["aim"] != fatLoss && (c.near(i, 1, 2).has("sore", "pain", "strain") || c.at(i+1).is("train") && t.is("train"))
		if t.is("aim") && !c.denied(i) && !ambiguous && (r.Plan.Make || !c.has("mass")) && (facts.Goal == "" || c.has("wish") && !found) {
			facts.Goal, found = t.concepts["aim"], true
		}
	}
	return found, found && (c.has("wish") || c.at(c.index("aim")).text == "想瘦") && c.count(term.strange) <= 2 && c.lift() == "" && !c.has("day", "focus")
}

func (r *reader) experience(c *clause, facts *Facts) (found, plain bool) {
	if i := c.index("level"); i >= 0 && !c.denied(i) {
		facts.Experience = c.value("level")
		return true, c.has("me") && c.count(term.strange) <= 2 || len(c.terms) <= 2
	}
	for i, t := range c.terms {
		if t.is("years") && c.has("lifting") && c.near(i, 2, -1).has("number", "share") && !c.has("age", "ago", "negation") && facts.Experience == "" {
			facts.Experience = "intermediate"
			if years := c.near(i, 2, -1); years.at(years.index("number")).number >= 5 {
				facts.Experience = "advanced"
			}
			return true, c.count(term.strange) <= 1
		}
	}
	return false, false
}

func (r *reader) days(c *clause, facts *Facts) (found, plain bool) {
	if c.past() && !c.has("lifting", "wish", "alter") || c.has("week") && !c.has("have", "only") || c.lift() != "" && !c.has("kit") {
		return false, false
	}
	var named []string
	for i, t := range c.terms {
		day := int(t.figure("weekday"))
		switch next := c.at(i + 1); {
		case t.is("weekdays") && !c.denied(i):
			named = append(named, strings.Split(t.concepts["weekdays"], ",")...)
		case day > 0 && next.is("through") && c.at(i+2).is("weekday"):
			named = append(named, weekdays[day:max(int(c.at(i+2).figure("weekday")), day)]...)
		case day > 0 && !c.denied(i):
			named = append(named, weekdays[day])
		case t.is("occasions") && (t.figure("occasions") < 7 || facts.Days == 0 && !c.has("minutes", "duration") && !c.denied(i)):
			facts.Days, found = int(t.figure("occasions")), true
		// 一次一小时 is the length of each.
		case t.is("number") && t.number == 1 && !c.has("per_week") && (facts.Days > 0 || c.minutes() > 0):
		case !t.is("number") || t.number != float64(int(t.number)) || t.number < 1 || c.at(i-1).is("through", "either") && c.at(i-2).is("number"):
		// Of "3 or 4 days" the fewer is the one that will be kept to.
		case c.near(i, 0, 3).has("occasion", "per_week") && (next.is("occasion", "per_week", "effort") || next.is("through", "either", "number") || next.strange() && c.at(i+2).is("occasion")) &&
			!c.near(i, 0, 3).has("ago") && !(next.is("times") && c.at(i+2).is("number") && !c.at(i+3).is("duration")):
			facts.Days, found = int(t.number), true
		}
	}
	habit := c.has("train", "have", "only", "wish", "occasion", "alter") && c.count(term.strange) <= 2
	if len(named) > 1 || len(named) == 1 && (r.Asked == Setup || len(facts.Weekdays) > 0) {
		for _, day := range named {
			if !slices.Contains(facts.Weekdays, day) {
				facts.Weekdays = append(facts.Weekdays, day)
			}
		}
		return true, habit && c.has("train", "programme", "occasion") && !c.has("negation") || len(named) > 2 && c.count(term.strange) == 0
	}
	return found, found && (c.has("per_week") || c.has("alter") && c.has("occasions")) && habit && (c.has("train", "programme", "lifting") || c.count(term.strange) == 0)
}

func (r *reader) minutes(c *clause, facts *Facts) (found, plain bool) {
	if c.past() && !c.has("alter") || c.lift() != "" && !c.has("kit") || c.has("rest", "ago") {
		return false, false
	}
	if minutes := c.minutes(); minutes > 0 {
		facts.Minutes = minutes
		return true, c.has("only", "capped", "have", "wish", "alter") && c.count(term.strange) <= 1 &&
			(r.sentenceOf(c).has("train", "occasion", "day", "each", "per", "programme") || c.has("only") && c.has("have"))
	}
	return false, false
}

func (ts terms) minutes() int {
	for i, t := range ts {
		if t.is("minutes") {
			return int(t.figure("minutes"))
		}
		if unit := ts.at(i + 1).figure("duration"); t.is("number") && unit >= 60 {
			return int(t.number * unit / 60)
		}
	}
	return 0
}

func (r *reader) equipment(c *clause, facts *Facts) (found, plain bool) {
	if c.past() && !c.has("acquired", "lost") || c.has("did") && c.lift() != "" && !c.has("have", "only") {
		return false, false
	}
	lacking := c.has("lost")
	for i, t := range c.terms {
		if t.is("only", "have") && !c.at(i-1).is("negation") && !c.at(i-2).is("negation") {
			lacking = c.has("lost")
		}
		lacking = lacking || t.is("negation") && !t.is("kit", "skip", "only") && c.near(i, 0, 5).has("kit")
		piece := t.concepts["kit"]
		if t.is("gear") && piece == "" && c.denied(i) && len(facts.Equipment) == 0 {
			piece, lacking = "bodyweight", false
		}
		switch {
		// A bench with a weight on it, or with no word of having it, is the lift.
		case t.exercise() != "" && c.count(isKit) == 1 && (c.has("mass") || !r.all.has("have", "acquired", "lost") && r.all.count(isKit) == 1 && r.Asked != Setup):
		case piece == "" || slices.Contains(facts.Equipment, piece) || c.at(i+1).exercise() != "" && !c.at(i+1).is("kit"):
		case lacking || c.at(i+1).is("negation") && i+3 >= len(c.terms):
			facts.Lacks, found = append(facts.Lacks, piece), true
		default:
			facts.Equipment, found = append(facts.Equipment, piece), true
		}
	}
	facts.Only = facts.Only || found && len(facts.Equipment) > 0 && !c.has("acquired") && (c.has("only") || c.value("kit") == "bodyweight")
	// "Off to the gym" and "no gym today" say nothing of what the user has.
	gymOnly := c.count(isKit) == c.count(isGym)
	owning := c.has("acquired", "lost") || r.all.has("away") || c.has("have", "only", "home") && (!gymOnly || c.has("have") && !c.has("day", "plan", "negation") && c.has("me") && !strings.Contains(c.said(), "去"))
	return found, found && c.count(term.strange) <= 3 && (owning || c.value("kit") == "bodyweight" && c.has("me", "have", "only", "home") && !c.has("number") || len(facts.Lacks) > 0 && !gymOnly && c.has("me", "have"))
}

// weights reads the dumbbells or kettlebells owned. Implement carries over, for "a pair of dumbbells, 5 kg each".
func (r *reader) weights(c *clause, facts *Facts, implement *string) bool {
	var kg []float64
	for i, t := range c.terms {
		if piece := t.concepts["kit"]; piece == "dumbbell" || piece == "kettlebell" {
			*implement = piece
		}
		// A unit serves the whole of "3, 5 and 8 kg", but not the count in "two 20 kg".
		run := i + 1
		for c.at(run).is("and", "comma", "slash", "either", "through") && c.at(run+1).is("number") {
			run += 2
		}
		unit := c.at(run).concepts["mass"]
		if unit == "" && (c.at(run).concepts["kit"] == "dumbbell" || c.at(run).text == "s") && run > i+1 {
			unit = cmp.Or(r.Units, "kg")
		}
		if t.is("number") && unit != "" && !c.near(i, 3, -1).has("body", "aim", "losing") {
			kg = append(kg, measure.Kg(models.Quantity{Value: t.number, Unit: unit}))
		}
		// The weights before one implement are its own: "10 kg dumbbells and a 16 kg kettlebell".
		last := i == len(c.terms)-1
		if len(kg) > 0 && *implement != "" && (t.concepts["kit"] == *implement || last && (c.has("kit") || c.count(term.strange) <= 1 && !c.has("me"))) {
			if c.has("up_to") || r.all.has("up_to") && len(kg) == 1 {
				kg = adjustable(slices.Max(kg), cmp.Or(c.value("mass"), r.Units))
			}
			if facts.Weights == nil {
				facts.Weights = map[string][]float64{}
			}
			facts.Unit = c.value("mass")
			facts.Weights[*implement], kg = append(facts.Weights[*implement], kg...), nil
		} else if t.is("kit") {
			kg = nil
		}
	}
	return len(facts.Weights) > 0 && c.has("mass")
}

// adjustable lists the usual steps up to a weight.
func adjustable(heaviestKg float64, unit string) (kg []float64) {
	step := 2.5
	if unit == "lb" {
		step = measure.Kg(models.Quantity{Value: 5, Unit: unit})
	}
	for n := 1.0; n*step < min(heaviestKg-0.5, 95); n++ {
		kg = append(kg, n*step)
	}
	return append(kg, heaviestKg)
}
