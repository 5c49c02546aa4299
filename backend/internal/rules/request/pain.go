package request

import "cmp"

// hurt returns the place of a clause's word for pain, or -1. "Bad" and "trouble" are such words only beside a joint.
func (c *clause) hurt() int {
	switch {
	case c.has("condition"):
		return c.index("condition")
	case !c.has("pain") && c.close("joint", "trouble") && !c.has("sign", "form"):
		return c.index("trouble")
	}
	return c.index("pain")
}

// supposes reports whether a pain is only one that might come. In a question about a lift, "hurt my knees" and 伤膝盖 are.
func (c *clause) supposes(hurt int) bool {
	feared := c.asked && c.lift() != "" && c.at(hurt).is("pain") && hurt < c.index("joint") && !c.near(hurt, 2, 0).has("me", "with", "have")
	return (feared || c.has("supposed")) && (!c.has("condition") || !c.has("me", "have"))
}

// culprit returns the exercise that a clause blames, or "".
func (r *reader) culprit(c *clause) string {
	id := cmp.Or(c.lift(), c.sentence.lift)
	// Stairs are where a knee hurts, and seldom the machine.
	if r.Asked != "" && r.Asked != Where || r.says("may", "swap", "instead") || id == "stair-climber" {
		return ""
	}
	return id
}

func (r *reader) readPain(c *clause, joints []string) bool {
	h, hurt := &r.Health, c.hurt()
	if c.supposes(hurt) || hurt >= 0 && c.denied(hurt) {
		return false
	}
	pain := Pain{ExerciseID: r.culprit(c), Side: c.side(), Grave: c.has("grave") && !c.has("years", "old")}
	pulled := c.close("muscle", "strain") && c.affirms("strain") && !c.sets() && c.oddWords() <= 2
	switch {
	case hurt >= 0 && c.has("spreading") && (len(joints) == 0 || joints[0] == "lower_back"):
		h.Pains = append(h.Pains, Pain{Joint: "lower_back", Spreading: true})
	case len(joints) > 0 && (hurt >= 0 || c.affirms("sore") && !r.muscular(c) || r.answersWith(c)):
		if c.at(hurt).is("condition") {
			pain.Condition = c.at(hurt).text
		}
		for _, pain.Joint = range joints {
			if i := h.painIn(pain.Joint); i < 0 {
				h.Pains = append(h.Pains, pain)
			} else {
				h.Pains[i].ExerciseID = cmp.Or(h.Pains[i].ExerciseID, pain.ExerciseID)
			}
		}
	// Soreness is dull and comes afterwards. Pain in a muscle that is sharp, or comes with a lift, is more.
	case pulled, c.has("muscle") && hurt >= 0 && (c.has("sharp") || c.has("during") && pain.ExerciseID != ""):
		h.Pains = append(h.Pains, Pain{Muscles: c.muscles()})
	case c.has("muscle") && (hurt >= 0 || c.affirms("sore") || c.has("stiffness") && !c.has("wish", "make")):
		h.Sore = append(h.Sore, c.muscles()...)
	case hurt >= 0 && c.mine() && !c.asked && c.oddWords() == 0 && (c.lift() != "" || c.has("joints") || r.AfterWorkout && !c.has("stiffness")):
		h.Pains = append(h.Pains, Pain{ExerciseID: pain.ExerciseID})
	default:
		return false
	}
	return true
}

// answersWith reports whether naming a joint is all that it takes, because the coach asked what hurts.
func (r *reader) answersWith(c *clause) bool {
	asked := r.Asked == Aches || r.Asked == Where || r.Asked == Still && c.has("still")
	return asked && !c.has("negation") && (!c.has("sore", "focus") || c.has("joint") && !c.has("train", "day"))
}

// muscular reports whether a sore part is more likely its muscles than its joint: "shoulders are sore from pressing".
func (r *reader) muscular(c *clause) bool {
	part := c.at(c.index("joint"))
	listed := c.count(func(t term) bool { return t.is("muscle") }) > 1
	return r.says("stiffness") || part.is("fleshy") && !r.says("programme", "make_plan") || part.is("muscle") && (part.plural() || listed)
}
