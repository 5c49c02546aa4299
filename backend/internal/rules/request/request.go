// Package request reads what a message asks of a coach, in English or Chinese: a plan, a change to
// it, feedback on effort or pain, or advice. What a message reports for the log is package parse's.
//
// Its words (words/coaching-*.tsv) add concepts to parse's own. Each reader below looks for a few
// concepts in a clause, and claims the clauses that it accounts for, so that they are not logged too.
package request

import (
	"reflect"
	"slices"
	"strings"
)

// Context is what is known beyond the message.
type Context struct {
	// Asked is the question that the coach has open.
	Asked Question
	// AfterWorkout says that training was just logged or rated, so that "easy" needs no subject.
	AfterWorkout bool
	// Rating says that a bare number is an RPE.
	Rating bool
	// Reported says that the message holds sets for the log, which no reader may claim.
	Reported bool
	// Units is the unit of a weight given without one.
	Units string
}

// Question is something that the coach asks about training.
type Question string

// The questions.
const (
	Setup Question = "setup" // days and equipment
	Aches Question = "aches"
	Still Question = "still" // does an earlier pain still hurt?
	Where Question = "where" // which joint hurt?
)

// Request is what a message asks for and tells.
type Request struct {
	Plan  Plan
	Facts Facts
	// Efforts has at most one for each exercise.
	Efforts []Effort
	Health  Health
	Swap    Swap
	Advice  Advice
	// AsPlanned says that a day's workout was done as written, but for the exercises Skipped and any figures given.
	AsPlanned bool
	DoneOn    When
	Skipped   []string
	// Routine says that the message's sets are the user's own routine, and no report.
	Routine bool
	// Skip, Yes and No answer the open question.
	Skip, Yes, No bool
}

// Plan is a request for a plan, or for one day of it.
type Plan struct {
	// Make asks for a plan, Week to see it, and Day for one day's workout.
	Make bool `json:"make,omitzero"`
	Week bool `json:"week,omitzero"`
	Day  bool `json:"day,omitzero"`
	When When `json:"when,omitzero"`
	// Train, Focus, Minutes and Equipment are wishes for that day.
	Train     bool     `json:"train,omitzero"`
	Focus     string   `json:"focus,omitzero"`
	Minutes   int      `json:"minutes,omitzero"`
	Equipment []string `json:"equipment,omitzero"`
	// AllWeek makes Equipment hold for seven days.
	AllWeek bool `json:"all_week,omitzero"`
	// Off asks for no training that day, and Moved for today's workout to be done then.
	Off   bool `json:"off,omitzero"`
	Moved bool `json:"moved,omitzero"`
	// Deload asks for an easy week from today.
	Deload bool `json:"deload,omitzero"`
}

// Wanted reports whether anything of a plan was asked for.
func (p Plan) Wanted() bool { return p.Make || p.Week || p.Day }

// When is a day as a message names it. Its zero value is no day.
type When struct {
	Named bool `json:"named,omitzero"`
	// Offset counts days from today. Weekday, from 1 for Monday, takes its place when set.
	Offset  int `json:"offset,omitzero"`
	Weekday int `json:"weekday,omitzero"`
}

// Empty reports whether the message asks nothing of a coach.
func (r Request) Empty() bool { return reflect.DeepEqual(r, Request{}) }

type reader struct {
	Context
	Request
	message string
	clauses []*clause
	all     terms
	// busy lists the weekdays that the user cannot train on.
	busy []string
}

// Read reads a message. Rest is the message with the claimed clauses blanked out.
func Read(message string, ctx Context) (request Request, rest string) {
	r := &reader{Context: ctx, message: message, all: split(message)}
	r.clauses = clausesOf(r.all)
	if r.all.has("routine") && slices.ContainsFunc(r.clauses, (*clause).sets) && !r.asks() {
		return Request{Routine: true}, strings.Repeat(" ", r.all[r.all.index("routine")].end) + message[r.all[r.all.index("routine")].end:]
	}
	for _, read := range []func(){r.readHealth, r.readAsPlanned, r.readAdvice, r.readSwap, r.readPlan, r.readSchedule, r.readFacts, r.readWish, r.readEffort, r.readAnswer} {
		read()
	}
	if r.Empty() {
		return Request{}, message
	}
	text := []byte(message)
	for _, c := range r.clauses {
		if c.claimed && !c.reports() && (!r.Reported || r.Plan.Make || c.rates || !c.has("number") && c.lift() == "") {
			from, to := c.terms[0].start, c.terms[len(c.terms)-1].end
			copy(text[from:to], strings.Repeat(" ", to-from))
		}
	}
	if !slices.ContainsFunc(split(string(text)), func(t term) bool { return !t.is("stop", "comma") && !t.mark }) {
		return r.Request, ""
	}
	return r.Request, string(text)
}

// readAnswer reads a yes, a no or a shrug, when a question is open.
func (r *reader) readAnswer() {
	if r.Asked == "" || len(r.clauses) == 0 {
		return
	}
	first := r.clauses[0]
	brief := len(r.all) <= 8 && !r.all.has("food", "eat") && !slices.ContainsFunc(r.clauses, (*clause).reports)
	switch {
	case !brief || len(r.Health.Pains) > 0 || len(r.Efforts) > 0 || r.Advice.Kind != "":
		return
	case r.all.has("skip") || r.Plan.Make && r.Facts.Empty():
		r.Skip = true
	case r.Asked == Still && (r.all.has("improving", "still", "pain", "sore", "slightly") && !r.all.has("negation") || r.all.has("yet") || first.at(0).is("yes") && !r.all.has("healed")):
		r.Yes = true
	case r.Asked == Still && r.all.has("healed") && r.all.has("negation") && r.all.has("still"):
		r.Yes = true
	case r.Asked != Setup && (r.all.has("none", "healed") || first.at(0).is("no") || r.all.has("negation") && r.all.has("pain", "sore", "trouble")):
		r.No = true
	case r.Asked == Setup && r.Facts.Empty() && r.all.has("none"):
		r.Facts.Equipment, r.Facts.Only = []string{"bodyweight"}, true
	case r.Asked == Aches && first.at(0).is("yes") && len(r.all) <= 2:
		r.Yes = true
	default:
		return
	}
	for _, c := range r.clauses {
		c.claimed = true
	}
}
