package training

import (
	"slices"
	"strings"
	"testing"

	"spotter/backend/internal/rules/lex"
	"spotter/models"
)

func within(values, allowed []string) bool {
	return !slices.ContainsFunc(values, func(value string) bool { return !slices.Contains(allowed, value) })
}

func TestEveryFieldTakesAKnownValue(t *testing.T) {
	for _, e := range Bundled().All {
		switch {
		case !within(slices.Concat(e.PrimaryMuscles, e.SecondaryMuscles), Muscles), e.Works(e.SecondaryMuscles...):
			t.Errorf("%s has the muscles %v and %v", e.ID, e.PrimaryMuscles, e.SecondaryMuscles)
		case !within(e.Equipment, Equipment), !within(e.Joints, Joints), !within(e.GentleOn, e.Joints):
			t.Errorf("%s has the equipment %v, and the joints %v and %v", e.ID, e.Equipment, e.Joints, e.GentleOn)
		case !slices.Contains(Patterns, e.Pattern), !slices.Contains(Levels, e.Difficulty):
			t.Errorf("%s is %s, %s", e.ID, e.Pattern, e.Difficulty)
		case e.StartKg > e.AskAboveKg, (e.StartKg > 0) != (e.Load != Added):
			t.Errorf("%s is loaded as %s, from %g kg to %g", e.ID, e.Load, e.StartKg, e.AskAboveKg)
		}
	}
}

func TestEveryGuideIsWholeAndWrittenForItsExercise(t *testing.T) {
	library, writtenFor := Bundled(), map[string]string{}
	if len(guides()) != len(library.All) {
		t.Errorf("there are %d guides for %d exercises", len(guides()), len(library.All))
	}
	signs := map[string]bool{"overdoing": true}
	for row := range lex.Rows("words/coaching-form.tsv") {
		for sign := range strings.SplitSeq(row[1], ",") {
			signs[sign] = signs[sign] || row[0] == "sign"
		}
	}
	for _, e := range library.All {
		guide := GuideTo(e.ID)
		if len(guide.Steps) < 3 || len(guide.Errors) < 2 || len(guide.Alternatives) < 2 {
			t.Errorf("%s has %d steps, %d errors and %d alternatives", e.ID, len(guide.Steps), len(guide.Errors), len(guide.Alternatives))
		}
		texts := append([]models.Name{guide.Safety, e.Cue}, guide.Steps...)
		for _, fault := range guide.Errors {
			if texts = append(texts, fault.Fault, fault.Fix); !signs[fault.Sign] {
				t.Errorf("%s has the sign %q, which no word asks about", e.ID, fault.Sign)
			}
		}
		for _, alternative := range guide.Alternatives {
			texts = append(texts, alternative.Reason)
		}
		for _, text := range texts {
			if text.En == "" || lex.HasHan(text.En) || !lex.HasHan(text.Zh) {
				t.Errorf("%s lacks a language in %+v", e.ID, text)
			}
			if other, used := writtenFor[text.En]; used {
				t.Errorf("%s and %s share %q", e.ID, other, text.En)
			}
			writtenFor[text.En] = e.ID
		}
	}
}

func TestEveryAlternativeExistsAndAGentlerOneSparesItsJoint(t *testing.T) {
	for _, e := range Bundled().All {
		listed := []string{e.ID}
		for _, alternative := range GuideTo(e.ID).Alternatives {
			other, ok := Bundled().Get(alternative.ID)
			switch joint := []string{alternative.Joint}; {
			case !ok || slices.Contains(listed, other.ID) || !slices.Contains([]string{Easier, Gentler, "harder", "equipment"}, alternative.Kind):
				t.Errorf("%s: %s (%s) is unknown or repeated", e.ID, alternative.ID, alternative.Kind)
			case (alternative.Kind == Gentler) != (alternative.Joint != ""), alternative.Kind == Gentler && (!within(joint, e.Joints) || other.Strains(joint) != ""):
				t.Errorf("%s: %s is not gentler on the %q", e.ID, other.ID, alternative.Joint)
			}
			listed = append(listed, other.ID)
		}
	}
}
