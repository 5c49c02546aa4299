package plan

import (
	"fmt"
	"regexp"
	"strings"

	"spotter/backend/internal/rules/phrase"
	"spotter/backend/internal/rules/training"
	"spotter/models"
)

// aside starts a line of a sheet that is not logged.
const aside = "// "

// Sheet writes a day as text. Each exercise has a line that the parser reads as it would any report; all else is an aside.
func (p *Planner) Sheet(day models.PlanDay) models.Sheet {
	language := p.Language
	var full, brief []string
	both := func(line string) { full, brief = append(full, line), append(brief, line) }
	drills := func(heading string, steps []models.Drill) {
		full = append(full, "", aside+language.Text(heading))
		for _, line := range p.drillLines(steps) {
			full = append(full, aside+line)
		}
		brief = append(brief, aside+DrillList(language, heading, steps))
	}
	both(fmt.Sprintf("%sSpotter %s · %s · %s", aside, day.Date, day.Title, language.Duration(float64(day.Minutes*60))))
	both(aside + language.Text("sheet.how"))
	drills("sheet.warmup", day.Warmup)
	for _, work := range day.Exercises {
		exercise, _ := p.Library.Get(work.ExerciseID)
		full = append(full, "")
		both(work.Name + ": " + shorthand(language, exercise, work))
		effort := work.Effort
		if exercise.EachSide {
			effort = language.Sentences(language.Text("sheet.each_side"), effort)
		}
		if len(work.Ramp) > 0 {
			effort = language.Sentences(language.Text("sheet.ramp", Ramp(language, work.Ramp)), effort)
		}
		both(aside + effort)
		full = append(full, aside+work.Cue)
	}
	drills("sheet.cooldown", day.Cooldown)
	return models.Sheet{Text: strings.Join(full, "\n") + "\n", Brief: strings.Join(brief, "\n")}
}

// shorthand writes work in the form that is quickest to edit on a phone: "3 x 8 @ 60 kg".
func shorthand(language phrase.Language, exercise training.Exercise, work models.Prescribed) string {
	var text string
	switch {
	case work.Reps != nil:
		text = fmt.Sprintf("%d x %d", work.Sets, *work.Reps)
	case exercise.Cardio():
		return language.Duration(float64(*work.Seconds))
	default:
		text = fmt.Sprintf("%d x %s", work.Sets, language.Quantity(models.Quantity{Value: float64(*work.Seconds), Unit: "s"}))
	}
	if work.Weight != nil {
		text += " @ " + language.Quantity(*work.Weight)
	}
	return text
}

// Ramp writes ramp-up sets: "20 kg × 8, 40 kg × 4".
func Ramp(language phrase.Language, sets []models.Set) string {
	var parts []string
	for _, set := range sets {
		if set.Entered == nil {
			parts = append(parts, language.Sets(training.Added, []models.Set{{Reps: set.Reps}}))
		} else {
			parts = append(parts, fmt.Sprintf("%s × %d", language.Quantity(*set.Entered), *set.Reps))
		}
	}
	return language.List(parts)
}

var (
	// A notes app may put a bullet, a box or a number before a line.
	asideLine = regexp.MustCompile(`(?m)^[^\pL\pN\n]*(?:(?:[xX]\]|\d+[.)])[^\pL\pN\n]*)?(?://|／／).*$`)
	// On a phone it is quicker to mark a line than to delete it.
	skippedLine = regexp.MustCompile(`(?im)^.*(?:[:：]\s*0\s*[x×]|\bskip(?:ped)?\W*$|\bdidn.?t do\b.{0,5}$|没做\PL*$|跳过\PL*$).*$`)
	tickedBox   = regexp.MustCompile(`(?m)^[-* ]*\[[xX]\] `)
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")
	heading     = regexp.MustCompile(`(?i)Spotter\PL(\d{4}-\d\d-\d\d)\PL·`)
)

// ReadSheet returns a message without its asides. If it is a sheet, it also returns the day that it was for.
func ReadSheet(text string) (report string, date models.Date) {
	text = lineEnds.Replace(text)
	if found := heading.FindStringSubmatch(text); found != nil && models.Date(found[1]).Valid() {
		date, text = models.Date(found[1]), skippedLine.ReplaceAllString(text, "")
	}
	return strings.TrimSpace(tickedBox.ReplaceAllString(asideLine.ReplaceAllString(text, ""), "")), date
}

// WithoutCues takes the library's cues out of a message's asides. A cue such as 胸口压实凳面 would pass
// for a symptom, while anything else on those lines may be the user's own words.
func WithoutCues(text string) string {
	return asideLine.ReplaceAllStringFunc(lineEnds.Replace(text), func(line string) string {
		for _, exercise := range training.Bundled().All {
			line = strings.ReplaceAll(strings.ReplaceAll(line, exercise.Cue.En, ""), exercise.Cue.Zh, "")
		}
		return line
	})
}
