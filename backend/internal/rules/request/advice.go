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
	// These are answered from the plan.
	Weight   = "weight"
	Warmup   = "warmup"
	Pause    = "pause" // the rest between sets
	Deload   = "deload"
	Glossary = "glossary"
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
	if r.AsPlanned || slices.ContainsFunc(r.clauses, func(c *clause) bool { return c.others && c.lift() != "" }) || r.all.has("programme") && r.all.has("make") && !r.all.has("stretch") {
		return
	}
	for _, read := range []func() Advice{r.stretch, r.aboutPlan, r.may, r.form} {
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
		// 肩部拉伸 names one stretch, but whoever asks for some wants any for that part.
		some := !c.has("how_to", "form") && slices.ContainsFunc(c.terms, func(t term) bool {
			return strings.HasSuffix(t.text, "拉伸") || strings.HasSuffix(t.text, "stretches")
		})
		if !c.has("stretch") && !some || !c.mine() || c.reports() || c.has("debated") || c.has("beyond") && !c.has("muscle") || !c.asked && (!c.has("wanting") || c.past() && !c.has("plan")) && !(r.asks() && len(c.terms) <= 3) {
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

// aboutPlan reads a question that the plan holds the answer to.
func (r *reader) aboutPlan() Advice {
	for _, c := range r.clauses {
		if !c.mine() || c.has("number") || c.count(term.strange) > 1 || !c.asked && !c.has("meaning") && !(c.has("loading") && r.asks()) {
			continue
		}
		switch advice := (Advice{ExerciseID: c.lift()}); {
		case c.has("term") && c.has("meaning"):
			return Advice{Kind: Glossary}
		case c.has("deload") && !c.has("may", "make"):
			return Advice{Kind: Deload}
		case c.has("pause"):
			advice.Kind = Pause
			return advice
		case c.has("warmup") && !c.has("debated"):
			advice.Kind = Warmup
			return advice
		case c.has("loading") && advice.ExerciseID != "" && !c.has("placing", "joint", "sign", "swap", "instead", "alternative", "form") && !c.past():
			advice.Kind = Weight
			return advice
		}
	}
	return Advice{}
}

func (r *reader) may() Advice {
	for _, c := range r.clauses {
		// "Run tomorrow?" asks the same without saying so.
		short := c.asked && c.when().Named && c.when().Offset >= 0 && c.count(term.strange) == 0 && !c.has("question", "opener", "what_train", "programme") && !c.past()
		if !short && (!c.has("may") || !c.asked && !r.asks() && !c.at(len(c.terms)-1).is("may", "negation") && c.at(c.index("may")).text != "ok to") || !c.mine() || c.has("what_train", "sign", "swap", "instead", "alternative", "how_to") ||
			c.has("beyond") && !c.has("rest") || len(c.exercises()) > 1 || c.has("placing") && c.has("question") || c.has("mass") {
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
	// Any other question of where something goes is answered by the steps.
	case len(r.all.exercises()) == 1 && r.asks() && r.all.has("placing", "joint") && !r.all.has("beyond", "swap", "instead", "alternative") && !logged:
		return Advice{Kind: Form, ExerciseID: advice.ExerciseID}
	case advice.ExerciseID == "" && r.all.has("form") && r.asks() && r.all.has("anchor", "me") && r.all.count(term.strange) <= 1 && !r.all.has("food", "beyond"):
		return Advice{Kind: Form}
	}
	return Advice{}
}
