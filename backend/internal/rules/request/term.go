package request

import (
	"slices"
	"strconv"
	"strings"
)

// A term is a word or a phrase, with the concepts that it can stand for and a value for each.
type term struct {
	concepts   map[string]string
	number     float64
	text       string
	start, end int
	mark       bool
}

func (t term) is(concepts ...string) bool {
	return slices.ContainsFunc(concepts, func(concept string) bool {
		_, ok := t.concepts[concept]
		return ok
	})
}

func (t term) figure(concept string) float64 {
	value, _ := strconv.ParseFloat(t.concepts[concept], 64)
	return value
}

// strange reports whether a term is a word that no table gives a part to play.
func (t term) strange() bool {
	return !t.mark && (len(t.concepts) == 0 || len(t.concepts) == 1 && t.is("plain"))
}

// plural reports whether an English word is one, which its concepts do not show.
func (t term) plural() bool { return strings.HasSuffix(t.text, "s") }

// exercise returns the id of the exercise that a term names, or "".
func (t term) exercise() string {
	if id := t.concepts["exercise"]; id != "" {
		return id
	}
	return t.concepts["activity"]
}

type terms []term

// at returns the zero term out of range.
func (ts terms) at(i int) term {
	if i < 0 || i >= len(ts) {
		return term{mark: true}
	}
	return ts[i]
}

func (ts terms) index(concepts ...string) int {
	return slices.IndexFunc(ts, func(t term) bool { return t.is(concepts...) })
}

func (ts terms) has(concepts ...string) bool { return ts.index(concepts...) >= 0 }

// value returns the value of the first term with a concept.
func (ts terms) value(concept string) string { return ts.at(ts.index(concept)).concepts[concept] }

// near returns the terms from some before i to some after it.
func (ts terms) near(i, before, after int) terms {
	return ts[max(i-before, 0):max(min(i+after+1, len(ts)), 0)]
}

func (ts terms) count(test func(term) bool) (n int) {
	for _, t := range ts {
		if test(t) {
			n++
		}
	}
	return n
}

func isNumber(t term) bool { return t.is("number") }

// oddWords counts the words that play no part, which show that a clause is about something else.
func (ts terms) oddWords() int { return ts.count(term.strange) }

// close reports whether two concepts stand within three terms of each other.
func (ts terms) close(a, b string) bool { return ts.has(a) && ts.near(ts.index(a), 3, 3).has(b) }

// exercises lists the ids named, in order. A word that is also something else here, such as "stretching", names none.
func (ts terms) exercises() (ids []string) {
	alone := ts.count(func(t term) bool { return t.exercise() != "" }) == 1
	for _, t := range ts {
		if id := t.exercise(); id != "" && !t.is("stretch") && (alone || !t.is("sign")) && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// lift returns the first exercise named, or "".
func (ts terms) lift() string { return append(ts.exercises(), "")[0] }

func (ts terms) when() When {
	if i := ts.index("day"); i >= 0 {
		return When{Named: true, Offset: int(ts[i].figure("day"))}
	}
	if i := ts.index("weekday"); i >= 0 {
		return When{Named: true, Weekday: int(ts[i].figure("weekday"))}
	}
	return When{}
}

// minutes returns the length of time that some terms give, or zero.
func (ts terms) minutes() int {
	for i, t := range ts {
		if t.is("minutes") {
			return int(t.figure("minutes"))
		}
		if unit := ts.at(i + 1).figure("duration"); t.is("number") && unit >= 60 {
			return int(min(t.number, 1e4) * unit / 60)
		}
	}
	return 0
}

// muscles lists those that the first word for some stands for.
func (ts terms) muscles() []string { return strings.Split(ts.value("muscle"), ",") }
