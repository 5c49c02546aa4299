// Package phrase turns facts into English or Chinese sentences, from the messages in assets/messages.
package phrase

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"spotter/backend/internal/rules/lex"
	"spotter/models"
)

// Language is en or zh.
type Language string

var catalog = sync.OnceValue(func() map[string]models.Name {
	messages := map[string]models.Name{}
	for _, file := range lex.Files("messages/*.json") {
		if err := json.Unmarshal(file, &messages); err != nil {
			panic(err)
		}
	}
	return messages
})

// Text returns the message for key, filled with args. An unknown key stands for itself.
func (l Language) Text(key string, args ...any) string {
	message, ok := catalog()[key]
	if !ok {
		return key
	}
	if len(args) == 0 {
		return message.In(string(l))
	}
	return fmt.Sprintf(message.In(string(l)), args...)
}

// Error returns err with a code and a message fit to show.
func (l Language) Error(err error) *models.Error {
	known, ok := errors.AsType[*models.Error](err)
	if !ok {
		known = models.NewError("internal", err)
	}
	if known.Message != "" {
		return known
	}
	return &models.Error{Code: known.Code, Message: l.Text("error."+known.Code, known.Args...)}
}

// List joins names as the language does.
func (l Language) List(names []string) string { return strings.Join(names, l.Text("join.list")) }

// Items joins entries that hold commas of their own.
func (l Language) Items(items []string) string { return strings.Join(items, l.Text("join.item")) }

// Frequency says how many days a week.
func (l Language) Frequency(days int) string {
	if days == 1 {
		return l.Text("plan.one_day")
	}
	return l.Text("plan.days", days)
}

// Names lists some keys of one kind, such as joint or muscle, in words.
func (l Language) Names(kind string, keys []string) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = l.Text(kind + "." + key)
	}
	if n := len(names); n > 1 {
		return l.Text("join.last", l.List(names[:n-1]), names[n-1])
	}
	return l.List(names)
}

// Sentences joins whole sentences, leaving out empty ones.
func (l Language) Sentences(sentences ...string) string {
	text := ""
	for _, sentence := range sentences {
		if text != "" && sentence != "" && l != "zh" {
			text += " "
		}
		text += sentence
	}
	return text
}

// Capital starts a sentence with text.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
