package request

import (
	"cmp"
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/models"
)

func isKit(t term) bool { return t.is("kit") }
func isGym(t term) bool { return t.concepts["kit"] == "gym" }

// equipment reads what the user has and lacks.
func (r *reader) equipment(c *clause, facts *Facts) (found, plain bool) {
	if c.past() && !c.has("acquired", "lost") || c.has("did") && c.lift() != "" && !c.has("have", "only") {
		return false, false
	}
	// A bench with a weight on it, or with no word of having it, is the lift.
	unowned := r.Asked != Setup && !r.says("have", "acquired", "lost") && r.all.count(isKit) == 1
	isLift := c.count(isKit) == 1 && (c.has("mass") || unowned)
	lacking := c.has("lost")
	for i, t := range c.terms {
		if t.is("only", "have") && !c.near(i, 2, -1).has("negation") {
			lacking = c.has("lost")
		}
		lacking = lacking || t.is("negation") && !t.is("kit", "skip", "only") && c.near(i, 0, 5).has("kit")
		piece, next := t.concepts["kit"], c.at(i+1)
		if t.is("gear") && piece == "" && c.denied(i) && len(facts.Equipment) == 0 {
			piece, lacking = "bodyweight", false
		}
		switch {
		case piece == "" || slices.Contains(facts.Equipment, piece), t.exercise() != "" && isLift, next.exercise() != "" && !next.is("kit"):
		// 杠铃没有 denies what comes before.
		case lacking || next.is("negation") && i+3 >= len(c.terms) && !c.last().is("kit"):
			facts.Lacks, found = append(facts.Lacks, piece), true
		default:
			facts.Equipment, found = append(facts.Equipment, piece), true
		}
	}
	if found && len(facts.Equipment) > 0 && !c.has("acquired") && (c.has("only") || c.value("kit") == "bodyweight") {
		facts.Only = true
	}
	return found, c.oddWords() <= 3 && (r.says("away") || c.ofOwning(len(facts.Lacks) > 0))
}

// ofOwning reports whether a clause speaks of having equipment. "Off to the gym" and "no gym today" do not.
func (c *clause) ofOwning(lacks bool) bool {
	switch {
	case c.has("acquired", "lost"):
		return true
	case c.count(isKit) == c.count(isGym):
		return c.has("have") && c.has("me") && !c.has("day", "plan", "negation", "going")
	}
	return c.has("have", "only", "home") || c.has("me") && (lacks || c.value("kit") == "bodyweight" && !c.has("number"))
}

// weightsReader reads the dumbbells and kettlebells owned. The implement carries over from clause to clause: "a pair of dumbbells, 5 kg each".
func weightsReader(r *reader) factReader {
	var implement string
	return func(c *clause, facts *Facts) (found, plain bool) {
		var kg []float64
		for i, t := range c.terms {
			if piece := t.concepts["kit"]; piece == "dumbbell" || piece == "kettlebell" {
				implement = piece
			}
			if unit := c.unitOf(i, r.Units); unit != "" && !c.near(i, 3, -1).has("body", "aim", "losing") {
				kg = append(kg, measure.Kg(models.Quantity{Value: t.number, Unit: unit}))
			}
			// The weights before one implement are its own: "10 kg dumbbells and a 16 kg kettlebell".
			trailing := i == len(c.terms)-1 && (c.has("kit") || c.oddWords() <= 1 && !c.has("me"))
			if len(kg) > 0 && implement != "" && (t.concepts["kit"] == implement || trailing) {
				if c.has("up_to") || r.says("up_to") && len(kg) == 1 {
					kg = adjustable(slices.Max(kg), cmp.Or(c.value("mass"), r.Units))
				}
				if facts.Weights == nil {
					facts.Weights = map[string][]float64{}
				}
				facts.Weights[implement], facts.Unit, found = append(facts.Weights[implement], kg...), c.value("mass"), true
			}
			if t.is("kit") {
				kg = nil
			}
		}
		// "My dumbbells are 3 and 5 kg."
		return found, c.has("copula", "up_to") && c.has("kit") && c.lift() == "" && !c.past() && !c.has("effort", "sets")
	}
}

// maxListed is how far a list of weights is followed to its unit.
const maxListed = 40

// unitOf returns the unit of mass of the number at i, or "". One serves the whole of "3, 5 and 8 kg", but not the count in "two 20 kg".
func (c *clause) unitOf(i int, usual string) string {
	if !c.at(i).is("number") {
		return ""
	}
	end := i + 1
	for end < i+2*maxListed && c.at(end).is("and", "comma", "slash", "either", "through") && c.at(end+1).is("number") {
		end += 2
	}
	if c.at(end).concepts["kit"] == "dumbbell" && end > i+1 {
		return cmp.Or(usual, "kg")
	}
	return c.at(end).concepts["mass"]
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
