package training

import (
	"sync"

	"github.com/go-json-experiment/json"

	"spotter/backend/internal/rules/lex"
	"spotter/models"
)

// The kinds of alternative that rules look for.
const (
	Easier  = "easier"
	Gentler = "gentler"
)

// guides are kept apart from the library, since they are most of its bytes and logging needs none of them.
var guides = sync.OnceValue(func() map[string]models.Guide {
	all := map[string]models.Guide{}
	for _, file := range lex.Files("guides/*.json") {
		var entries []struct {
			ID string `json:"id"`
			models.Guide
		}
		if err := json.Unmarshal(file, &entries, json.RejectUnknownMembers(true)); err != nil {
			panic(err)
		}
		for _, entry := range entries {
			all[entry.ID] = entry.Guide
		}
	}
	return all
})

// GuideTo returns a bundled exercise's guide. It is empty for any other id.
func GuideTo(id string) models.Guide { return guides()[id] }
