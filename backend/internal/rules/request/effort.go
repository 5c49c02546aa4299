package request

import (
	"cmp"
	"slices"
	"strings"
)

// Effort is how hard some training felt.
type Effort struct {
	Said string
	// RPE may be out of range when it was given as a number.
	RPE float64
	// Figure says that it was given as a number, and Bare that it was nothing else.
	Figure, Bare bool
	// ExerciseID is empty for the latest training, or for all of its day when Whole is set.
	ExerciseID string
	Whole      bool
	When       When
	// Did says that the message tells of doing the exercise, not only of how it felt.
	Did bool
}

func (r *reader) readEffort() {
	if r.Plan.Make || r.Advice.Kind == Form || r.Asked == Setup && !r.Facts.Empty() {
		return
	}
	if n, ok := bareNumber(r.all); ok && r.Rating {
		if n.number <= 10 || !r.AfterWorkout {
			r.Efforts = []Effort{{Said: n.text, RPE: n.number, Figure: true, Bare: true}}
			r.claimAll()
		}
		return
	}
	var subject *clause
	for _, c := range r.clauses {
		if c.lift() != "" {
			subject = c
		}
		effort, ok := r.effortIn(c)
		// "A real grinder, 9 or 10."
		if n, bare := bareNumber(c.terms); bare && r.Rating && !r.Reported && len(r.Efforts) > 0 && n.number <= 10 {
			effort, ok = Effort{Said: n.text, RPE: n.number, Figure: true, Bare: true}, true
		}
		if !ok {
			continue
		}
		effort.When, effort.Whole = cmp.Or(c.when(), r.sentenceOf(c).when()), c.has("whole") && c.lift() == "" && !c.has("sets")
		// After a list of lifts, a remark on a line or in a sentence of its own is about them all.
		if subject != nil && !effort.Whole && (subject.sentence == c.sentence || len(r.all.exercises()) == 1) {
			effort.ExerciseID, effort.Did = subject.exercises()[len(subject.exercises())-1], subject.has("did", "train") && subject.past()
		}
		c.claimed = c.claimed || c.lift() == "" || !effort.Did
		_, c.rates = figureIn(c)
		c.rates = c.rates && c.count(isNumber) == 1 && c.lift() == ""
		i := slices.IndexFunc(r.Efforts, func(e Effort) bool { return e.ExerciseID == effort.ExerciseID })
		switch {
		case i < 0:
			r.Efforts = append(r.Efforts, effort)
		// A number outranks words, and of two sets of words the harder counts.
		case effort.Figure || !r.Efforts[i].Figure && effort.RPE > r.Efforts[i].RPE:
			r.Efforts[i] = effort
		}
	}
}

// bareNumber returns the number that some terms amount to: "7", "more like a 7", or the first of "7 or 8".
func bareNumber(ts terms) (term, bool) {
	words := slices.DeleteFunc(slices.Clone(ts), func(t term) bool {
		return !t.is("number", "either", "through") && (t.mark && !t.is("slash", "times", "at") || t.is("feels", "filler", "fix", "no", "share") && !t.is("anchor", "reps", "mass", "also", "times"))
	})
	ranged := len(words) == 3 && words[1].is("either", "through") && words[2].is("number") && words[2].number == words[0].number+1
	return words.at(0), words.at(0).is("number") && (len(words) == 1 || ranged)
}

func (r *reader) effortIn(c *clause) (Effort, bool) {
	if !c.mine() && !(c.sets() && !c.others) || c.asked && !c.has("scale", "tenth") || c.when().Offset > 0 || c.claimed && c.has("joint", "kit") {
		return Effort{}, false
	}
	anchored := r.all.has("anchor") || r.all.lift() != "" || c.has("focus") && c.past()
	if effort, ok := figureIn(c); ok {
		return effort, anchored || r.AfterWorkout || r.Rating || c.has("scale", "reserve") || c.count(term.strange) == 0
	}
	effort, ok := r.wordsIn(c)
	foreign := slices.ContainsFunc(r.clauses, func(other *clause) bool { return other.sentence == c.sentence && !other.mine() })
	switch {
	case !ok || c.has("plan") && !c.past() && !c.has("feels") && !slices.ContainsFunc(r.clauses, (*clause).sets) && !r.AfterWorkout, c.has("train") && c.at(c.index("train")-1).is("negation"), foreign && c.lift() == "" && !c.has("anchor") && !slices.ContainsFunc(r.clauses, (*clause).sets):
		return effort, false
	case anchored:
		return effort, c.count(term.strange) <= 3
	case r.AfterWorkout || r.Rating:
		return effort, c.count(term.strange) <= 2
	}
	// With no training in view, "I'm tired" is no rating, but "that was easy" is.
	return effort, r.all.count(term.strange) == 0 && (effort.RPE < 6 || !c.has("me")) && !(c.has("day") && !r.all.has("anchor") && effort.RPE > 5)
}

// figureIn reads "RPE 8", "8/10", "2 reps in the tank" and their like.
func figureIn(c *clause) (Effort, bool) {
	for i, t := range c.terms {
		if !t.is("number") {
			continue
		}
		before, after := c.near(i, 3, -1), c.near(i+1, 0, 2)
		unit := c.at(i+1).is("mass", "times", "sets", "length", "occasion") || c.at(i+1).is("duration") && !c.at(i+1).is("tenth") || c.at(i-1).is("times")
		effort := Effort{Said: t.text, RPE: t.number, Figure: true}
		switch {
		case unit:
		case before.has("reserve") && before.value("reserve") != "after", after.has("reserve") && after.value("reserve") != "before" && !after.has("number"):
			effort.RPE, effort.Figure = max(10-t.number, 3), false
			effort.Said = c.said()
			return effort, true
		case c.at(i+1).is("tenth") && !c.at(i+2).is("number") && !c.at(i-1).is("slash") && !c.at(i+2).is("slash") && (c.lift() == "" && !c.has("mass") || c.has("scale", "feels")),
			before.has("scale") && !c.at(i+1).is("reps"), c.at(i+1).text == "rpe":
			return effort, true
		}
	}
	return Effort{}, false
}

func (c *clause) said() string {
	var text strings.Builder
	for i, t := range c.terms {
		if i > 0 && t.start > c.terms[i-1].end {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// wordsIn reads the hardest word of effort in a clause, as its neighbours strengthen, soften or deny it.
func (r *reader) wordsIn(c *clause) (effort Effort, found bool) {
	for i, t := range c.terms {
		// In "easy run" and "heavy squats" the word names the kind of training.
		if !t.is("effort") || c.at(i+1).exercise() != "" && t.figure("effort") < 9 || c.at(i+1).is("number", "occasion") && t.figure("effort") < 9 && !c.at(i+1).is("workout") || c.at(i+1).text == "to" || c.at(i+1).is("food") {
			continue
		}
		rpe, from, to := t.figure("effort"), i, i
		switch before := c.at(i - 1); {
		case c.denied(i) && !c.at(i).is("negation"):
			for from > 0 && !c.at(from).is("negation") {
				from--
			}
			if rpe = map[bool]float64{true: 8, false: 5}[rpe < 6]; t.figure("effort") >= 9 || rpe == 5 && c.near(i, 2, -1).has("very", "copula") && !before.is("negation") {
				rpe = 6
			}
		case before.is("slightly") && rpe >= 7 && rpe < 10:
			rpe, from = rpe-1, i-1
		case (before.is("very") || c.at(i+1).is("very") && !c.at(i+1).is("feels")) && rpe == 8:
			rpe, from = 9, i-min(i, 1)
		case before.is("very") && rpe == 7:
			rpe, from = 8, i-1
		}
		// "Hard, but I got every rep" is tiring but done.
		if t.figure("effort") <= 8 && rpe > 8 && r.all.has("managed") {
			rpe = 8
		}
		if rpe > effort.RPE || rpe >= 6 && effort.RPE < 6 {
			effort, found = Effort{Said: r.message[c.at(from).start:c.at(to).end], RPE: rpe}, true
		}
	}
	return effort, found
}
