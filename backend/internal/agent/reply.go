package agent

import (
	"slices"
	"strings"

	"spotter/backend/internal/coach"
	"spotter/backend/internal/rules/nutrition"
	"spotter/backend/internal/rules/phrase"
	"spotter/models"
)

// reply writes a whole answer as plain text. A red flag's advice comes before anything else.
func reply(call coach.Call, turn models.Turn) string {
	lines := slices.Concat(receipt(call, turn), turn.Remarks)
	if turn.RedFlag {
		lines = slices.Concat(turn.Remarks, receipt(call, turn))
	}
	if turn.Planned != nil {
		lines = slices.Concat(lines, []string{""}, plannedLines(call.Language, *turn.Planned))
	}
	return strings.TrimSpace(strings.Join(append(lines, turn.Wording), "\n"))
}

// receipt writes a turn's records, a line a row.
func receipt(call coach.Call, turn models.Turn) (lines []string) {
	language := call.Language
	day := func(date models.Date) string { return language.Day(date, call.Today()) }
	for _, meal := range turn.Meals {
		total := language.Nutrients(meal.Nutrients)
		switch r := meal.KcalRange; {
		case len(meal.Items) == 0:
			total = language.Text("receipt.unread")
		case total == "":
			total = language.Text("receipt.no_figures")
		case meal.Incomplete:
			total = language.Text("receipt.at_least", total)
		case r != nil:
			total = language.Text("receipt.range", total, phrase.Number(r.Low, 0), phrase.Number(r.High, 0))
		}
		lines = append(lines, language.Text("receipt.meal", language.Text("slot."+meal.Slot), day(meal.Date), total))
		for _, item := range meal.Items {
			figures := language.Text("receipt.no_figures")
			if item.Kcal != nil {
				figures = language.Text("figure.kcal", phrase.Figure(item.Kcal))
			}
			lines = append(lines, "  "+row(language, item, figures))
		}
	}
	if turn.Standing != nil && turn.Standing.Nutrients != (models.Nutrients{}) {
		lines = append(lines, turn.Standing.Summary)
	}
	lifts := turn.Lifts
	for _, workout := range turn.Workouts {
		lines = append(lines, language.Text("receipt.workout", day(workout.Date)))
		for _, entry := range workout.Exercises {
			lines = append(lines, "  "+language.Sentences(language.Text("receipt.lift", entry.Name, lifts[0].Summary), lifts[0].Comparison, lifts[0].Record))
			lifts = lifts[1:]
		}
	}
	for _, reading := range turn.Body {
		if reading.Entered != nil {
			lines = append(lines, language.Text("receipt.weight", day(reading.Date), language.Quantity(*reading.Entered)))
		}
		if reading.BodyFatPct != nil {
			lines = append(lines, language.Text("receipt.body_fat", day(reading.Date), phrase.Number(*reading.BodyFatPct, 1)))
		}
	}
	for _, item := range turn.Lookup {
		lines = append(lines, row(language, item, language.Nutrients(item.Nutrients)))
	}
	return lines
}

func row(language phrase.Language, item models.MealItem, figures string) string {
	name := item.Name
	if amount := language.Amount(item); amount != "" {
		name += language.Text("join.clause") + amount
	}
	switch {
	case item.Estimated:
		figures = language.Text("receipt.estimate", figures)
	case item.Basis == nutrition.FromUser:
		figures = language.Text("receipt.yours", figures)
	}
	return language.Text("receipt.row", name, figures)
}
