package request

import (
	"slices"
	"strings"
)

// The kinds of advice.
const (
	Form    = "form"
	Stretch = "stretch"
	May     = "may" // is it all right to do something?
)

// Advice is a question about form or recovery.
type Advice struct {
	Kind       string
	ExerciseID string
	// Signs are the errors that a question about form may mean, likeliest first. It has none when it asks how the exercise is done.
	Signs []string
	// Muscles are those asked about, and Focus the kind of workout.
	Muscles []string
	Focus   string
	When    When
}

func (r *reader) readAdvice() {
	if slices.ContainsFunc(r.clauses, func(c *clause) bool { return c.others && c.lift() != "" }) || r.all.has("programme") && r.all.has("make") && !r.all.has("stretch") {
		return
	}
	for _, read := range []func() Advice{r.stretch, r.may, r.form} {
		if r.Advice = read(); r.Advice.Kind != "" {
			r.claimAll()
			return
		}
	}
}

func (r *reader) asks() bool {
	return slices.ContainsFunc(r.clauses, func(c *clause) bool { return c.asked })
}

func (r *reader) stretch() Advice {
	for _, c := range r.clauses {
		if !c.has("stretch") || !c.mine() || c.reports() || c.has("debated", "beyond") || !c.asked && (!c.has("wanting") || c.past() && !c.has("plan")) && !(r.asks() && len(c.terms) <= 3) {
			continue
		}
		advice := Advice{Kind: Stretch, ExerciseID: r.all.lift()}
		for _, t := range r.all {
			if t.is("muscle") && len(r.Health.Pains) == 0 {
				advice.Muscles = append(advice.Muscles, strings.Split(t.concepts["muscle"], ",")...)
			}
		}
		return advice
	}
	return Advice{}
}

func (r *reader) may() Advice {
	for _, c := range r.clauses {
		// "Run tomorrow?" asks the same without saying so.
		short := c.asked && c.when().Named && c.when().Offset >= 0 && c.count(term.strange) == 0 && !c.has("question", "opener", "what_train", "programme") && !c.past()
		if !short && (!c.has("may") || !c.asked && !r.asks() && !c.at(len(c.terms)-1).is("may", "negation") && c.at(c.index("may")).text != "ok to") || !c.mine() || c.has("what_train", "sign", "swap", "instead", "alternative", "how_to") ||
			c.has("beyond") && !c.has("rest") || c.has("mass") {
			continue
		}
		about := c.terms
		if about.lift() == "" && !about.has("focus", "train") {
			about = r.sentenceOf(c)
		}
		advice := Advice{Kind: May, ExerciseID: about.lift(), When: about.when()}
		if advice.When.Offset < 0 {
			advice.When = When{}
		}
		// The part of the body that hurts is not the one to be trained.
		for i, t := range about {
			if advice.ExerciseID == "" && t.is("focus") && !about.near(i, 2, 2).has("pain", "sore") {
				advice.Focus = t.concepts["focus"]
			}
		}
		if advice.Focus == "cardio" {
			advice.ExerciseID, advice.Focus = "running", ""
		}
		general := !advice.When.Named && len(r.Health.Pains)+len(r.Health.Sore) == 0 && !about.has("joint", "still") && about.count(term.strange) > 0
		if (advice.ExerciseID != "" || advice.Focus != "" || about.has("train") && about.count(term.strange) <= 1) && !general && about.count(term.strange) <= 3 && !about.has("occasions", "per_week") {
			return advice
		}
	}
	return Advice{}
}

func (r *reader) form() Advice {
	advice := Advice{Kind: Form, ExerciseID: r.all.lift()}
	for _, c := range r.clauses {
		for i, t := range c.terms {
			if t.is("sign") && !c.others && !c.aboutFood() && t.exercise() != advice.ExerciseID || t.is("sign") && advice.ExerciseID == "" && !c.others {
				// A word such as "lean" or "round" is a fault only in talk of the body or of a lift.
				if !t.is("number") && !c.at(i+1).is("number") && !(c.sets() && !c.asked) {
					advice.Signs = append(advice.Signs, strings.Split(t.concepts["sign"], ",")...)
				}
			}
		}
	}
	if r.Reported && !r.asks() {
		return Advice{}
	}
	helped, logged := r.asks() || r.all.has("help", "form"), r.Reported || slices.ContainsFunc(r.clauses, (*clause).sets)
	switch {
	case len(r.Health.Pains) > 0 && len(advice.Signs) == 0 || r.all.has("elsewhere") && advice.ExerciseID == "":
	case len(advice.Signs) > 0 && advice.ExerciseID != "" && (helped || !logged && !r.all.has("did", "plan", "day") || r.all.has("joint", "muscle") && !r.all.has("sore", "plan")),
		len(advice.Signs) > 0 && r.all.has("joint") && !r.all.has("food") && len(r.Health.Pains) == 0 && (helped || r.AfterWorkout) && r.all.count(term.strange) <= 2:
		return advice
	case advice.ExerciseID != "" && !r.all.has("beyond") && !logged && (r.all.has("how_to") && r.all.count(term.strange) <= 1 || r.all.has("form") && (r.asks() || !r.all.has("past", "day", "copula") && r.all.count(term.strange) <= 2)):
		return Advice{Kind: Form, ExerciseID: advice.ExerciseID}
	case advice.ExerciseID == "" && r.all.has("form") && r.asks() && r.all.has("anchor", "me") && r.all.count(term.strange) <= 1 && !r.all.has("food", "beyond"):
		return Advice{Kind: Form}
	}
	return Advice{}
}
