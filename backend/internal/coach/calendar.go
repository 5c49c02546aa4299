package coach

import (
	"context"
	"fmt"
	"strings"

	ics "github.com/arran4/golang-ical"

	"spotter/models"
)

// Calendar returns the coming workouts as all-day events. A day's event keeps its id, so importing a later file updates it.
func (p *Plans) Calendar(ctx context.Context, req models.PlanRequest) (models.Calendar, error) {
	days, err := planDays(req, 28)
	if err != nil {
		return models.Calendar{}, err
	}
	planner, err := p.Begin(ctx, false)
	if err != nil {
		return models.Calendar{}, err
	}
	if _, err := workoutOn(planner, ""); err != nil {
		return models.Calendar{}, err
	}
	call, calendar := CallOf(ctx), ics.NewCalendarFor("Spotter")
	for _, day := range planner.Days(days) {
		if len(day.Exercises) == 0 {
			continue
		}
		lines := day.Notes
		for _, work := range day.Exercises {
			lines = append(lines, call.Language.Text("plan.line", work.Name, work.Summary))
		}
		event := calendar.AddEvent(fmt.Sprintf("workout-%s@spotter.invalid", day.Date))
		event.SetDtStampTime(call.Now)
		event.SetAllDayStartAt(day.Date.Midnight())
		event.SetAllDayEndAt(day.Date.AddDays(1).Midnight())
		event.SetTimeTransparency(ics.TransparencyTransparent)
		event.SetSummary(call.Language.Text("calendar.summary", day.Title, day.Minutes))
		event.SetDescription(strings.Join(append(lines, call.Language.Text("calendar.note")), "\n"))
	}
	return models.Calendar{ICS: calendar.Serialize(ics.WithNewLineWindows)}, nil
}
