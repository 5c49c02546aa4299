package request

import "strings"

// signs lists the errors that the message may be describing.
func (r *reader) signs() (signs []string) {
	for _, c := range r.clauses {
		if c.others || c.sets() && !c.asked || c.aboutFood() && r.lift() != "" {
			continue
		}
		for i, t := range c.terms {
			// A word that names the exercise is not also its fault, nor is "round 2".
			if t.is("sign") && (r.lift() == "" || t.exercise() != r.lift()) && !t.is("number") && !c.at(i+1).is("number") {
				signs = append(signs, strings.Split(t.concepts["sign"], ",")...)
			}
		}
	}
	return signs
}

// form reads a question about how an exercise is done, or about something that goes wrong in it.
func (r *reader) form() Advice {
	advice := Advice{Kind: Form, ExerciseID: r.lift(), Signs: r.signs()}
	hurting := len(r.Health.Pains) > 0
	switch {
	case r.Reported && !r.asks, r.says("elsewhere") && advice.ExerciseID == "":
	case len(advice.Signs) > 0 && r.describesFault(hurting):
		return advice
	case !hurting && r.says("noise") && r.says("joint") && r.says("me", "own", "help") && !r.says("food"):
		return Advice{Kind: Noise}
	case hurting || r.says("beyond"):
	case advice.ExerciseID != "" && !r.Reported && !r.gives && r.asksHow():
		return Advice{Kind: Form, ExerciseID: advice.ExerciseID}
	case advice.ExerciseID == "" && r.asks && r.says("form") && r.says("anchor", "me") && r.odd <= 1 && !r.says("food"):
		return Advice{Kind: Form}
	}
	return Advice{}
}

// describesFault reports whether a word such as "lean" or "round" is a fault here, as it is only in talk of a lift or of the body.
func (r *reader) describesFault(hurting bool) bool {
	helped := r.asks || r.says("help", "form")
	if r.lift() == "" {
		return r.says("joint") && !r.says("food") && !hurting && (helped || r.AfterWorkout) && r.odd <= 2
	}
	reports := r.Reported || r.gives || r.says("did", "plan", "day")
	return helped || !reports || r.says("joint", "muscle") && !r.says("sore", "plan")
}

// asksHow reports whether the steps would answer the message, as they do any question of where a hand or a foot goes.
func (r *reader) asksHow() bool {
	return r.says("how_to") && r.odd <= 1 ||
		r.says("form") && (r.asks || !r.says("past", "day", "copula") && r.odd <= 2) ||
		r.asks && len(r.named) == 1 && r.says("placing", "joint", "kit") && !r.says("swap", "instead", "alternative")
}
