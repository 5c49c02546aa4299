package agent

import (
	"cmp"
	"context"
	"slices"

	"spotter/backend/internal/rules/request"
	"spotter/models"
)

// painCheckDays is how long the user's word on an injury holds before a plan asks again.
const painCheckDays = 7

// assess answers a request for a plan. It asks at most two questions first, and none whose answer it has.
func (t *turn) assess(ctx context.Context) error {
	r, wanted := t.request, t.request.Plan
	var asked request.Question
	answered := r.Skip || r.Yes || r.No || !r.Facts.Empty() || len(r.Health.Pains)+len(r.Health.Healed)+len(r.Health.Improving)+len(r.Health.Sore)+len(r.Health.Illnesses) > 0 || r.Health.AllWell
	if q := t.assessing; q != nil && q.Plan.Wanted() && answered {
		asked, wanted = q.Training, q.Plan
	}
	if !wanted.Wanted() {
		return nil
	}
	t.intend("plan")
	planner, err := t.coach.Plans.Begin(ctx, wanted.Make)
	if err != nil {
		return err
	}
	profile, checked := planner.Profile, planner.Programme.PainCheckedOn
	spoke := len(r.Health.Pains)+len(r.Health.Healed)+len(r.Health.Improving) > 0 || r.Health.AllWell || asked != "" && (r.No || r.Skip) && asked != request.Setup || r.Yes && asked == request.Still
	if spoke {
		if err := t.coach.Feedback.Confirm(ctx); err != nil {
			return err
		}
	}
	// An injury entered in the profile is as fresh as the plan. One mentioned in passing is checked at once.
	mentioned := slices.ContainsFunc(planner.Feedback, func(f models.Feedback) bool {
		return slices.Contains(profile.Injuries, f.Joint) && (wanted.Make || f.Date < t.call.Today())
	})
	stale := checked == "" && mentioned || t.call.Today().DaysSince(cmp.Or(checked, planner.Programme.Started)) > painCheckDays
	switch lacksDays, lacksKit := profile.DaysPerWeek == nil, len(profile.Equipment) == 0; {
	case planner.Flag != "" || r.Skip || t.asked != nil:
	case wanted.Make && asked == "" && (lacksDays || lacksKit):
		t.saySpared()
		t.askSetup(wanted, lacksDays, lacksKit)
		return nil
	case spoke || asked != "" && asked != request.Setup:
	case len(profile.Injuries) > 0 && stale:
		t.askAbout(request.Still, wanted, t.language.Text("ask.still", t.language.Names("joint", profile.Injuries)), "option.still", "option.healed")
		return nil
	case wanted.Make && len(profile.Injuries) == 0 && checked == "":
		t.askAbout(request.Aches, wanted, t.language.Text("ask.aches"), "option.no_aches", "option.knee", "option.lower_back", "option.shoulder")
		return nil
	}
	// Two questions are enough, but an answer to the second is still listened for.
	if !spoke && (asked == request.Aches || asked == request.Where) && t.asked == nil {
		t.say("plan.say_where")
		t.asked = &question{TurnID: t.out.ID, At: t.out.At, Kind: askTraining, Training: request.Aches, Plan: request.Plan{Week: true}}
	}
	return t.showPlan(ctx, wanted)
}

func (t *turn) askSetup(wanted request.Plan, days, equipment bool) {
	switch {
	case days && equipment:
		t.askAbout(request.Setup, wanted, t.language.Text("ask.setup"), "option.setup_gym", "option.setup_dumbbells", "option.setup_none", "option.skip")
	case days:
		t.askAbout(request.Setup, wanted, t.language.Text("ask.days"), "option.two_days", "option.three_days", "option.four_days", "option.skip")
	default:
		t.askAbout(request.Setup, wanted, t.language.Text("ask.equipment"), "option.gym", "option.dumbbells", "option.no_equipment", "option.skip")
	}
}

// askAbout leaves a question about training open. Options are the keys of its likely answers.
func (t *turn) askAbout(kind request.Question, wanted request.Plan, text string, options ...string) {
	for i, key := range options {
		options[i] = t.language.Text(key)
	}
	t.ask(question{Kind: askTraining, Training: kind, Plan: wanted}, text, options...)
}
