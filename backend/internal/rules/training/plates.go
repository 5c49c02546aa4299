package training

import (
	"maps"
	"math"
	"slices"

	"spotter/backend/internal/rules/measure"
	"spotter/models"
)

const gramsPerKg = 1000

// gymPlates are the sizes that a gym has any number of.
var gymPlates = map[string][]float64{"kg": {20, 15, 10, 5, 2.5, 1.25}, "lb": {45, 25, 10, 5, 2.5}}

func barKg(profile models.Profile, unit string) float64 {
	switch {
	case profile.BarKg != nil:
		return *profile.BarKg
	case unit == "lb":
		return measure.Kg(models.Quantity{Value: 45, Unit: unit})
	}
	return 20
}

// stacks gives, for each weight in grams that some plates can put on one side, the fewest plates that do, heaviest first.
func stacks(platesKg []float64) map[int][]float64 {
	found := map[int][]float64{0: nil}
	for _, plate := range slices.Backward(slices.Sorted(slices.Values(platesKg))) {
		for _, grams := range slices.Backward(slices.Sorted(maps.Keys(found))) {
			total := grams + int(math.Round(plate*gramsPerKg))
			if known, ok := found[total]; !ok || len(known) > len(found[grams])+1 {
				found[total] = append(slices.Clone(found[grams]), plate)
			}
		}
	}
	return found
}

// PlatesFor says how to load the user's bar to a weight, or as near under it as their plates go.
func PlatesFor(profile models.Profile, weight models.Quantity) models.Plates {
	inUnit := func(kg float64) float64 { return measure.Weight(kg, weight.Unit).Value }
	plates := models.Plates{Bar: inUnit(barKg(profile, weight.Unit))}
	if side := (weight.Value - plates.Bar) / 2; len(profile.PlatesKg) == 0 {
		for _, size := range gymPlates[weight.Unit] {
			for ; side >= size; side -= size {
				plates.Side = append(plates.Side, size)
			}
		}
	} else {
		owned, best := stacks(profile.PlatesKg), 0
		for grams := range owned {
			if inUnit(float64(grams)/gramsPerKg) <= side+sameKg {
				best = max(best, grams)
			}
		}
		for _, kg := range owned[best] {
			plates.Side = append(plates.Side, inUnit(kg))
		}
	}
	plates.Short = weight.Value - plates.Bar
	for _, size := range plates.Side {
		plates.Short -= 2 * size
	}
	plates.Short = measure.Round(plates.Short, 2) + 0
	return plates
}
