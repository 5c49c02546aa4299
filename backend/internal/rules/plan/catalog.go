package plan

import (
	"slices"
	"strings"
	"sync"

	"spotter/backend/internal/rules/lex"
)

// A movement is a job in a session, with the exercises that can do it in tiers of preference.
type movement struct {
	tiers    [][]string
	fallback string
}

// A template is a session before its exercises are chosen.
type template struct {
	key, focus        string
	main, accessories []string
}

type tables struct {
	movements     map[string]movement
	templates     []template
	harder, lists map[string][]string
}

var catalog = sync.OnceValue(func() *tables {
	names := func(cell string) []string { return strings.Fields(strings.TrimPrefix(cell, "-")) }
	t := &tables{movements: map[string]movement{}, harder: map[string][]string{}, lists: map[string][]string{}}
	for row := range lex.Rows("plans/movements.tsv") {
		m := movement{fallback: strings.TrimPrefix(row[1], "-")}
		for tier := range strings.SplitSeq(row[2], "|") {
			m.tiers = append(m.tiers, names(tier))
		}
		t.movements[row[0]] = m
	}
	for row := range lex.Rows("plans/sessions.tsv") {
		t.templates = append(t.templates, template{key: row[0], focus: row[1], main: names(row[2]), accessories: names(row[3])})
	}
	for row := range lex.Rows("plans/harder.tsv") {
		t.harder[row[0]] = names(row[1])
	}
	for row := range lex.Rows("plans/lists.tsv") {
		t.lists[row[0]] = names(row[1])
	}
	return t
})

// Focuses are what a day can be asked to hold.
var Focuses = []string{"full", "upper", "lower", "push", "pull", "chest", "back", "shoulders", "arms", "core", Cardio, Mobility}

// IsSession reports whether a key names one of Spotter's sessions.
func IsSession(key string) bool {
	found, _ := templateFor(key)
	return key != "" && found.key == key
}

func listed(list, name string) bool { return slices.Contains(catalog().lists[list], name) }

// templateFor returns the template with a key, or else the first with that focus.
func templateFor(name string) (template, bool) {
	all := catalog().templates
	i := slices.IndexFunc(all, func(t template) bool { return t.key == name })
	if i < 0 {
		i = slices.IndexFunc(all, func(t template) bool { return t.focus == name })
	}
	if i < 0 {
		return template{}, false
	}
	return all[i], true
}
