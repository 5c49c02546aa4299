package request

import (
	"cmp"
	"slices"
	"strings"

	"spotter/backend/internal/rules/training"
)

// Health is what a message says of aches.
type Health struct {
	Pains []Pain
	// Healed lists the joints that are well again, with "" for a muscle. Improving lists those that are only better.
	Healed, Improving []string
	// HeldUp says that they are only said to have been fine in training, which need not mean that they ever hurt.
	HeldUp bool
	// Side is the left or right that Healed is said of, if any.
	Side string
	// Illnesses are the medical conditions named that belong to no joint.
	Illnesses []Illness
	// AllWell says that nothing hurts.
	AllWell bool
	// Sore lists the muscles with ordinary soreness.
	Sore []string
}

// Pain is something that hurts. With no joint and no muscles, the message did not say where.
type Pain struct {
	Joint string
	// Muscles are those of a strain.
	Muscles    []string
	ExerciseID string
	// Condition is the user's words for a named condition.
	Condition string
	Side      string
	// Grave says that it is a fracture or a recent operation, and Spreading that it runs down a limb.
	Grave, Spreading bool
}

// Illness is a medical condition. Key is its name in the profile, for those that change a plan or a target.
type Illness struct{ Key, Said string }

func (r *reader) readHealth() {
	var lastJoints []string
	for i, c := range r.clauses {
		if c.others || c.aboutFood() && !c.has("joint", "condition") {
			continue
		}
		joints := r.jointsIn(c)
		if k := c.index("illness"); k >= 0 && len(joints) == 0 && !c.denied(k) && !c.has("supposed") && (!c.asked || c.has("me")) && r.all.has("me", "have", "programme") {
			r.Health.Illnesses, c.claimed = append(r.Health.Illnesses, Illness{Key: c.value("illness"), Said: c.at(k).text}), true
			continue
		}
		if c.has("spreading") && c.has("pain") && !c.denied(c.index("pain")) && (len(joints) == 0 || joints[0] == "lower_back") {
			r.Health.Pains, c.claimed = append(r.Health.Pains, Pain{Joint: "lower_back", Spreading: true}), true
			continue
		}
		if len(joints) == 0 && !c.has("muscle") && (c.count(term.strange) <= 1 || c.near(0, 0, 1).has("pain")) {
			// "My knee? It's fine now" and "膝盖，有点疼".
			joints = lastJoints
		}
		if r.readWell(c, joints) || r.readPain(c, joints) {
			c.claimed = true
			if i > 0 && !c.has("joint", "condition") && len(joints) > 0 {
				r.clauses[i-1].claimed = true
			}
		}
		lastJoints = joints
	}
	// "Better, but it still hurts on stairs."
	h := &r.Health
	h.Healed = slices.DeleteFunc(h.Healed, func(joint string) bool {
		return slices.ContainsFunc(h.Pains, func(p Pain) bool { return p.Joint == joint })
	})
	if len(h.Pains) > 1 {
		h.Pains = slices.DeleteFunc(h.Pains, func(p Pain) bool { return p.Joint == "" && p.Muscles == nil })
	}
}

// jointsIn lists the joints that a clause names, by name or through a condition.
func (r *reader) jointsIn(c *clause) (joints []string) {
	if c.has("all_joints") {
		return training.Joints
	}
	for i, t := range c.terms {
		joint := cmp.Or(t.concepts["condition"], t.concepts["joint"])
		// "Back" is a joint only as a noun: "my back", "bad back", "back pain".
		if t.text == "back" && c.at(i-1).text != "my" && !c.at(i-1).is("trouble", "sore", "and") && !c.near(i, 0, 2).has("pain", "trouble", "healed", "sore") && r.Asked == "" {
			continue
		}
		if joint != "" && !slices.Contains(joints, joint) {
			joints = append(joints, joint)
		}
	}
	return joints
}

// readWell reads that something has stopped hurting, or never did.
func (r *reader) readWell(c *clause, joints []string) bool {
	if c.asked || c.has("supposed") || c.has("plan") && !c.has("make", "programme") {
		return false
	}
	h := &r.Health
	hurts, healed := c.index("pain", "sore", "trouble", "condition"), c.index("healed")
	painless := hurts >= 0 && (c.denied(hurts) || c.at(hurts-1).text == "stopped") || c.value("none") == "" && c.has("none") && c.at(c.index("none")).text == "不疼"
	well := healed >= 0 && !c.denied(healed) && !c.at(healed-1).is("slightly") && (healed > hurts || c.at(healed).text == "clear")
	strained := len(joints) == 0 && c.has("muscle")
	switch {
	case len(joints) > 0 && (c.has("improving") || healed >= 0 && !well && hurts < 0),
		// That it held up in one workout is not yet that it has healed.
		len(joints) > 0 && (well || painless) && (c.lift() != "" || c.has("workout")) && r.Asked == "" && c.at(healed).text != "healed" && !c.has("ceased"):
		h.Improving, h.HeldUp = append(h.Improving, joints...), !c.has("improving")
	case well && len(joints) > 0, painless && len(joints) > 0 && (c.has("ceased") || r.Asked == Still):
		h.Healed, h.Side = append(h.Healed, joints...), c.sideOf()
		// "It hurt last week but it is fine now."
		h.Pains = slices.DeleteFunc(h.Pains, func(p Pain) bool { return slices.Contains(joints, p.Joint) })
	case strained && (well && c.has("ceased") || painless && c.has("ceased")):
		h.Healed = append(h.Healed, "")
	case len(joints) == 0 && !strained && c.count(term.strange) <= 1 && (painless && c.lift() == "" || well && hurts >= 0):
		h.AllWell = true
		if c.has("ceased") || well {
			h.Healed = append(slices.Clone(training.Joints), "")
		}
	default:
		return painless && len(joints) > 0
	}
	return true
}

func (r *reader) readPain(c *clause, joints []string) bool {
	h := &r.Health
	i := c.index("condition")
	if i < 0 {
		i = c.index("pain")
	}
	joint := c.index("joint", "all_joints")
	if trouble := c.index("trouble"); i < 0 && joint >= 0 && trouble >= 0 && trouble-joint <= 3 && joint-trouble <= 3 && !c.has("sign", "form") {
		i = trouble
	}
	// In a question, "hurt my knees" and 伤膝盖 are what something might do.
	might := c.has("supposed") || c.asked && i >= 0 && i < joint && c.at(i).is("pain") && !c.at(i).is("trouble") && (c.lift() != "" && !c.near(i, 2, 0).has("me", "with", "have"))
	if might && !(c.has("condition") && c.has("me", "have")) || i >= 0 && c.denied(i) {
		return false
	}
	exercise := cmp.Or(c.lift(), r.sentenceOf(c).lift())
	// Stairs are where a knee hurts, and seldom the machine.
	if r.Asked != "" && r.Asked != Where || r.all.has("may", "swap", "instead") || exercise == "stair-climber" {
		exercise = ""
	}
	sore := c.index("sore")
	answered := r.Asked == Aches || r.Asked == Where || r.Asked == Still && c.has("still")
	switch {
	case len(joints) > 0 && (i >= 0 || sore >= 0 && !c.denied(sore) && !r.muscular(c) || answered && sore < 0 && !c.has("negation", "focus") || answered && joint >= 0 && !c.has("negation", "train", "day")):
		pain := Pain{ExerciseID: exercise, Side: c.sideOf(), Grave: c.has("grave") && !c.has("years", "old")}
		if c.at(i).is("condition") {
			pain.Condition = c.at(i).text
		}
		for _, pain.Joint = range joints {
			if k := slices.IndexFunc(h.Pains, func(p Pain) bool { return p.Joint == pain.Joint }); k < 0 {
				h.Pains = append(h.Pains, pain)
			} else {
				h.Pains[k].ExerciseID = cmp.Or(h.Pains[k].ExerciseID, exercise)
			}
		}
	case c.has("muscle") && c.has("strain") && !c.sets() && !c.denied(c.index("strain")) && c.index("strain")-c.index("muscle") <= 3 && c.index("muscle")-c.index("strain") <= 3 && c.count(term.strange) <= 2:
		h.Pains = append(h.Pains, Pain{Muscles: strings.Split(c.value("muscle"), ",")})
	// Soreness comes afterwards and is dull.
	case c.has("muscle") && i >= 0 && (c.has("sharp") || c.has("during") && exercise != ""):
		h.Pains = append(h.Pains, Pain{Muscles: strings.Split(c.value("muscle"), ",")})
	case c.has("muscle") && (sore >= 0 && !c.denied(sore) || c.has("stiffness") || i >= 0):
		h.Sore = append(h.Sore, strings.Split(c.value("muscle"), ",")...)
	case i >= 0 && c.mine() && !c.asked && c.count(term.strange) == 0 && (c.lift() != "" || c.has("joints") || r.AfterWorkout && !c.has("stiffness")):
		h.Pains = append(h.Pains, Pain{ExerciseID: exercise})
	default:
		return false
	}
	return true
}

// sideOf returns the left or right that stands just before a clause's joint.
func (c *clause) sideOf() string { return c.near(c.index("joint"), 1, -1).value("side") }

// muscular reports whether a sore part is more likely its muscles than its joint: "shoulders are sore from pressing".
func (r *reader) muscular(c *clause) bool {
	part := c.at(c.index("joint"))
	return r.all.has("stiffness") || part.is("fleshy") && !r.all.has("programme", "make_plan") || part.text == "shoulders" || part.text == "hips" ||
		part.is("muscle") && c.count(func(t term) bool { return t.is("muscle") }) > 1
}
