package agent

import (
	"context"
	"errors"
	"slices"

	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/plan"
	"spotter/backend/internal/rules/request"
	"spotter/models"
)

// showPlan gives the week, or one day of it, with the next workout in full.
func (t *turn) showPlan(ctx context.Context, wanted request.Plan) error {
	date := max(t.dateOf(wanted.When, true), t.call.Today())
	if wanted.Train || wanted.Focus != "" || wanted.Minutes > 0 || len(wanted.Equipment) > 0 {
		if _, err := t.coach.Programme.AddWish(ctx, models.Wish{Date: date, Train: true, Focus: wanted.Focus, Minutes: wanted.Minutes, Equipment: wanted.Equipment}); err != nil {
			return t.decline(err)
		}
	}
	planner, err := t.coach.Plans.Planner(ctx)
	if err != nil {
		return err
	}
	week := planner.Plan(7 + 7)
	if planner.Flag != "" {
		t.remark(week.Notes[0])
		return nil
	}
	if wanted.Day {
		for _, note := range planner.Cautions() {
			t.remark(note)
		}
	} else {
		t.outline(week)
	}
	from := date.DaysSince(t.call.Today())
	next := slices.IndexFunc(week.Days[from:], func(day models.PlanDay) bool { return len(day.Exercises) > 0 })
	if day := week.Days[from]; wanted.Day && day.Done {
		t.say("plan.done")
	} else if wanted.Day && next != 0 {
		t.say("plan.rest", phrase.Capital(t.language.Ahead(date, t.call.Today())))
	}
	if next >= 0 {
		t.out.Planned = &week.Days[from+next]
	}
	if wanted.Make {
		t.remark(week.Glossary)
		t.say("plan.afterwards")
	}
	return nil
}

func (t *turn) outline(week models.Plan) {
	var days []string
	for _, day := range week.Days[:7] {
		if day.Kind != plan.Rest {
			days = append(days, t.language.Weekday(day.Date)+" "+day.Title)
		}
	}
	t.remark(t.language.Sentences(week.Summary, t.language.Text("plan.week", t.language.List(days))))
	for _, note := range week.Notes {
		t.remark(note)
	}
}

// decline tells the user why a change was not made. An error that is no fault of the request fails the turn.
func (t *turn) decline(err error) error {
	if known, ok := errors.AsType[*models.Error](err); ok && slices.Contains([]string{"plan.objection", "plan.twice", "plan.wish_date", "field.number", "feedback.rpe"}, known.Code) {
		t.remark(t.language.Error(err).Message)
		return nil
	}
	return err
}

// swap changes an exercise of the plan, or lists what it could be changed for.
func (t *turn) swap(ctx context.Context) error {
	wanted := t.request.Swap
	if wanted.From == "" {
		return nil
	}
	t.intend("plan")
	planner, err := t.coach.Plans.Planner(ctx)
	if err != nil {
		return err
	}
	language := t.language
	from, _ := planner.Library.Get(wanted.From)
	from = planner.Meant(from)
	name, options := from.Name.In(string(language)), planner.Swaps(from)
	if wanted.Asking || wanted.To == "" && !planner.Holds(from.ID) && !wanted.Drop {
		t.offer(name, options, planner.Holds(from.ID))
		return nil
	}
	if wanted.To != "" && !planner.Holds(from.ID) {
		t.say("swap.absent", name)
		return nil
	}
	if wanted.To == "" && len(options) > 0 && planner.Holds(from.ID) {
		wanted.To = options[0].ExerciseID
	}
	if _, err := t.coach.Programme.Swap(ctx, models.SwapRequest{From: from.ID, To: wanted.To}); err != nil {
		return t.decline(err)
	}
	if planner, err = t.coach.Plans.Planner(ctx); err != nil {
		return err
	}
	if to, ok := planner.Library.Get(wanted.To); ok {
		t.say("swap.done", name, to.Name.In(string(language)), planner.Next(to).Summary)
	} else {
		t.say("swap.dropped", name)
	}
	return nil
}

func (t *turn) offer(name string, options []models.Substitute, planned bool) {
	if len(options) == 0 {
		t.say("swap.none", name)
		return
	}
	t.say("swap.options", name)
	for _, option := range options[:min(len(options), 3)] {
		t.say("plan.line", option.Name, option.Reason)
	}
	if planned {
		t.say("swap.how", name, options[0].Name)
	}
}

// logAsPlanned logs what is left of today's workout, as written.
func (t *turn) logAsPlanned(ctx context.Context) error {
	if !t.request.AsPlanned {
		return nil
	}
	t.intend("log_workout")
	workout, err := t.coach.Plans.AsPlanned(ctx)
	if err != nil {
		return err
	}
	if len(workout.Exercises) == 0 {
		t.say("plan.nothing_planned")
		return nil
	}
	return t.put(ctx, records{Workouts: []models.Workout{workout}})
}

// plannedLines writes a workout out, a line an exercise. A reason that several share is given once.
func plannedLines(language phrase.Language, day models.PlanDay) []string {
	drills := func(heading string, steps []models.Drill) string {
		var names []string
		for _, step := range steps {
			names = append(names, step.Name+" "+step.Dose)
		}
		return "  " + language.Text("sheet.drills", language.Text(heading), language.Items(names))
	}
	lines := slices.Concat([]string{day.Heading}, day.Notes, []string{drills("sheet.warmup", day.Warmup)})
	var said []string
	for _, work := range day.Exercises {
		lines = append(lines, "  "+language.Sentences(language.Text("receipt.lift", work.Name, work.Summary), work.Effort))
		var ramp, why string
		if len(work.Ramp) > 0 {
			ramp = language.Text("sheet.ramp", plan.Ramp(language, work.Ramp))
		}
		if !slices.Contains(said, work.Why) {
			why, said = work.Why, append(said, work.Why)
		}
		lines = append(lines, "    "+language.Sentences(ramp, work.Cue, why))
	}
	return append(lines, drills("sheet.cooldown", day.Cooldown))
}
