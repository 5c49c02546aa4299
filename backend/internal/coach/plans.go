package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"spotter/backend/internal/adapters/store"
	"spotter/backend/internal/rules/plan"
	"spotter/models"
)

// Plans reads the plan.
type Plans struct {
	store     *store.Store
	profile   *Profile
	exercises *Exercises
	flags     *Flags
}

const (
	// historyDays is how many training days a plan looks back over, however long ago they were.
	historyDays = 60
	maxPlanDays = 84
)

// input loads all that a plan depends on.
func (p *Plans) input(ctx context.Context) (plan.Input, error) {
	call := CallOf(ctx)
	in := plan.Input{Today: call.Today(), Language: call.Language}
	err := p.store.Read(ctx, func(ctx context.Context) error {
		var rests []models.RestDay
		var flags []models.Flag
		var errs [7]error
		in.Library, errs[0] = p.exercises.Library(ctx)
		in.Profile, errs[1] = p.profile.Get(ctx, models.None{})
		in.Programme, errs[2] = p.store.Programme.Get(ctx)
		in.Workouts, _, errs[3] = latestWorkouts(ctx, p.store, in.Today, historyDays)
		slices.Reverse(in.Workouts)
		in.Feedback, errs[4] = p.feedbackOn(ctx, in)
		rests, errs[5] = p.store.RestDays.Between(ctx, in.Today, in.Today)
		flags, errs[6] = p.flags.Open(ctx)
		if in.Resting = len(rests) > 0; len(flags) > 0 {
			in.Flag = flags[0].Kind
		}
		return errors.Join(errs[:]...)
	})
	return in, err
}

// feedbackOn returns the feedback from as far back as a plan's workouts go, after every earlier pain that is not healed.
func (p *Plans) feedbackOn(ctx context.Context, in plan.Input) ([]models.Feedback, error) {
	from := in.Today.AddDays(-historyDays)
	if len(in.Workouts) > 0 {
		from = min(from, in.Workouts[0].Date)
	}
	pains, err := openPains(ctx, p.store, from.AddDays(-1))
	recent, errRecent := p.store.Feedback.Between(ctx, from, in.Today)
	return append(pains, recent...), errors.Join(err, errRecent)
}

// Planner returns the user's planner for today. It starts no plan.
func (p *Plans) Planner(ctx context.Context) (*plan.Planner, error) {
	in, err := p.input(ctx)
	if err != nil {
		return nil, err
	}
	return plan.New(in), nil
}

// Begin returns the planner, and starts the first block today if there is none. Afresh also starts
// one where the last was left unused for two weeks, or never used.
func (p *Plans) Begin(ctx context.Context, afresh bool) (*plan.Planner, error) {
	in, err := p.input(ctx)
	if err != nil {
		return nil, err
	}
	started := in.Programme.Started
	if started == "" || afresh && started != in.Today && !plan.New(in).InUse() {
		in.Programme.Started = in.Today
		err = p.store.Programme.Update(ctx, func(programme *models.Programme) error {
			programme.Started = in.Today
			return nil
		})
	}
	return plan.New(in), err
}

func planDays(req models.PlanRequest, usual int) (int, error) {
	if req.Days < 0 || req.Days > maxPlanDays {
		return 0, models.NewError("field.number", "days", strconv.Itoa(req.Days), 1, maxPlanDays)
	}
	return cmp.Or(req.Days, usual), nil
}

// Get returns the days from today.
func (p *Plans) Get(ctx context.Context, req models.PlanRequest) (models.Plan, error) {
	days, err := planDays(req, 7)
	if err != nil {
		return models.Plan{}, err
	}
	planner, err := p.Begin(ctx, false)
	if err != nil {
		return models.Plan{}, err
	}
	return planner.Plan(days), nil
}

// workoutOn returns a day's workout, or the next one for an empty date.
func workoutOn(planner *plan.Planner, date models.Date) (models.PlanDay, error) {
	if planner.Flag != "" {
		return models.PlanDay{}, models.NewError("plan.flag", planner.Language.Text("flag.name."+planner.Flag))
	}
	if day, ok := planner.Workout(date); ok {
		return day, nil
	}
	return models.PlanDay{}, models.NewError("plan.no_workout", cmp.Or(date, planner.Today))
}

// Sheet returns a day's workout as text, or the next workout for an empty date.
func (p *Plans) Sheet(ctx context.Context, req models.DayRequest) (models.Sheet, error) {
	planner, err := p.Begin(ctx, false)
	if err != nil {
		return models.Sheet{}, err
	}
	day, err := workoutOn(planner, req.Date)
	if err != nil {
		return models.Sheet{}, err
	}
	return planner.Sheet(day), nil
}

// Substitutes lists what the user could do in place of an exercise.
func (p *Plans) Substitutes(ctx context.Context, req models.IDRequest) ([]models.Substitute, error) {
	planner, err := p.Planner(ctx)
	if err != nil {
		return nil, err
	}
	exercise, err := exerciseIn(planner.Library, req.ID)
	if err != nil {
		return nil, err
	}
	return planner.Swaps(exercise), nil
}
