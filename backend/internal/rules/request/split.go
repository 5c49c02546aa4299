package request

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hbollon/go-edlib"

	"spotter/backend/internal/rules/lex"
	"spotter/backend/internal/rules/parse"
)

var vocabulary = sync.OnceValue(func() *lex.Phrases[map[string]string] {
	phrases := &lex.Phrases[map[string]string]{}
	for row := range lex.Rows("words/coaching-*.tsv") {
		concept, value := row[0], strings.TrimPrefix(row[1], "-")
		for word := range strings.SplitSeq(row[2], "|") {
			if known, ok := phrases.Find(word); !ok {
				phrases.Add(word, map[string]string{concept: value})
			} else if earlier, twice := known[concept]; twice && concept == "reserve" && earlier != value {
				known[concept] = "either"
			} else if !twice {
				known[concept] = value
			}
		}
	}
	return phrases
})

// Load reads the word tables ahead of their first use.
func Load() { vocabulary() }

// coachingCost is just under that of parse's own words, so that a coaching word wins a tie.
const coachingCost = 9

// borrowed are the roles of parse that mean something here. Any other only shows that a word is known.
var borrowed = strings.Fields(`stop comma and with company either slash times at for of each per me person question opener plan negation copula
	yes no also fix into did train past rest eat food slot day weekday ago age number share mass duration length sets reps exercise body height plain`)

// wordsAt returns each word that could start at an atom, by its length.
func wordsAt(atoms []lex.Atom, i int) map[int]parse.Word {
	words := parse.WordsAt(atoms, i)
	for length, word := range words {
		known := len(word.Roles)
		if maps.DeleteFunc(word.Roles, func(role, _ string) bool { return !slices.Contains(borrowed, role) }); len(word.Roles) < known {
			// A long phrase that means nothing here may hold words that do.
			if word.Roles["filler"] = ""; len(word.Roles) == 1 {
				word.Cost = (coachingCost + 1) * length
			}
			words[length] = word
		}
	}
	vocabulary().Each(atoms[i:], func(concepts map[string]string, length int) {
		word := parse.Word{Roles: map[string]string{}, Number: words[length].Number, Cost: coachingCost}
		maps.Copy(word.Roles, words[length].Roles)
		maps.Copy(word.Roles, concepts)
		words[length] = word
	})
	return words
}

// spellable are the words whose typos are worth catching.
var spellable = strings.Fields(`shoulder elbow wrist ankle dumbbell kettlebell barbell beginner intermediate advanced strength muscle
	workout routine program stretch squat deadlift bench tomorrow today equipment painful injury injured hurts exhausting`)

// respell corrects an unknown word that is one slip from such a word.
func respell(atoms []lex.Atom) []lex.Atom {
	for i, atom := range atoms {
		if atom.Class != lex.Word || len(atom.Text) < 5 || len(atom.Text) > 14 {
			continue
		}
		near := slices.IndexFunc(spellable, func(word string) bool {
			return word[0] == atom.Text[0] && min(edlib.OSADamerauLevenshteinDistance(word, atom.Key), edlib.OSADamerauLevenshteinDistance(word, atom.Text)) == 1
		})
		if near >= 0 && len(wordsAt(atoms, i)[1].Roles) == 0 {
			atoms[i].Key = lex.Key(spellable[near])
		}
	}
	return atoms
}

// split cuts a message into terms, by the cheapest way through it.
func split(message string) (all terms) {
	atoms := respell(lex.Split(message))
	best, lengths, costs := make([]parse.Word, len(atoms)), make([]int, len(atoms)), make([]int, len(atoms)+1)
	for i := len(atoms) - 1; i >= 0; i-- {
		words := wordsAt(atoms, i)
		for _, length := range slices.Sorted(maps.Keys(words)) {
			if cost := words[length].Cost + costs[i+length]; lengths[i] == 0 || cost <= costs[i] {
				best[i], lengths[i], costs[i] = words[length], length, cost
			}
		}
	}
	for i := 0; i < len(atoms); i += lengths[i] {
		start, end := atoms[i].Start, atoms[i+lengths[i]-1].End
		all = append(all, term{
			concepts: best[i].Roles, number: best[i].Number, text: strings.ToLower(message[start:max(start, end)]), start: start, end: end,
			mark: lengths[i] == 1 && atoms[i].Class == lex.Mark,
		})
	}
	return all
}
