package tune

import (
	"fmt"
	"slices"
	"strings"

	"polgo/pipeline"
	"polgo/remark"
)

// Version is that of the file format.
const Version = 1

// A File holds the settings that a search found.
type File struct {
	Version int     `json:"version"`
	Nests   []Entry `json:"nests"`
}

// An Entry holds the settings of one nest.
type Entry struct {
	pipeline.NestKey
	Settings
	// Original keeps the loops as they were.
	Original bool `json:"original,omitempty"`
}

// Settings are a pipeline.Tuning, named after the flags of polgo opt. A zero
// leaves the choice to the cost model.
type Settings struct {
	Choice  int `json:"plan,omitempty"`
	Rows    int `json:"registerRows,omitempty"`
	Vectors int `json:"registerVectors,omitempty"`
	Depth   int `json:"tileDepth,omitempty"`
	Width   int `json:"tileWidth,omitempty"`
	Height  int `json:"tileHeight,omitempty"`
	Steps   int `json:"tileSteps,omitempty"`
}

// A setting is one of Settings, with its two names and its limit.
type setting struct {
	field, flag string
	value, most int
}

func (s Settings) list() []setting {
	return []setting{
		{"plan", "plan", s.Choice, MaxTile},
		{"registerRows", "register-rows", s.Rows, MaxUnrolled},
		{"registerVectors", "register-vectors", s.Vectors, MaxUnrolled},
		{"tileDepth", "tile-depth", s.Depth, MaxTile},
		{"tileWidth", "tile-width", s.Width, MaxTile},
		{"tileHeight", "tile-height", s.Height, MaxTile},
		{"tileSteps", "tile-steps", s.Steps, MaxTile},
	}
}

// String spells the settings as flags.
func (s Settings) String() string {
	var flags []string
	for _, one := range s.list() {
		if one.value != 0 {
			flags = append(flags, fmt.Sprintf("--%s=%d", one.flag, one.value))
		}
	}
	return strings.Join(flags, " ")
}

// Limits of the settings. They keep tile bounds far from overflow, and unrolled
// code small.
const (
	MaxUnrolled = 32
	MaxTile     = 1 << 20
)

// Tunings returns the settings as the pipeline takes them.
func (f File) Tunings() map[pipeline.NestKey]pipeline.Tuning {
	tunings := map[pipeline.NestKey]pipeline.Tuning{}
	for _, entry := range f.Nests {
		tunings[entry.NestKey] = pipeline.Tuning(entry.Settings)
	}
	return tunings
}

// Kept returns the nests that are to stay as they were.
func (f File) Kept() map[pipeline.NestKey]bool {
	kept := map[pipeline.NestKey]bool{}
	for _, entry := range f.Nests {
		kept[entry.NestKey] = entry.Original
	}
	return kept
}

// Stale returns the entries for this module's functions that fit none of their
// nests. One file may serve a whole project, so other functions do not count.
func (f File) Stale(result *pipeline.Result) []Entry {
	return slices.DeleteFunc(slices.Clone(f.Nests), func(e Entry) bool {
		isTaken := func(r remark.Remark) bool {
			return r.Function == e.Function && (r.Refusal == nil || r.Refusal.Reason != remark.OptedOut)
		}
		fits := func(nest pipeline.Identity) bool { return nest.Key == e.NestKey || nest.ModelKey == e.NestKey }
		return slices.ContainsFunc(result.Modelled, fits) || !slices.ContainsFunc(result.Remarks, isTaken)
	})
}

// Upgraded returns f with lasting fingerprints in place of those that digest a model of
// this module, and the number of entries that had one.
func (f File) Upgraded(result *pipeline.Result) (upgraded File, count int) {
	upgraded = File{Version, append([]Entry{}, f.Nests...)}
	for _, entry := range f.Nests {
		old := false
		for _, nest := range result.Modelled {
			if nest.ModelKey != entry.NestKey || nest.Key == entry.NestKey {
				continue
			}
			// An entry that has the lasting fingerprint already is the one that applies.
			if _, taken := upgraded.Tunings()[nest.Key]; !taken {
				upgraded = upgraded.with(nest.Key, entry.Settings)
			}
			old = true
		}
		if old {
			upgraded, count = upgraded.with(entry.NestKey, Settings{}), count+1
		}
	}
	return upgraded, count
}

// with returns f with other settings for one nest.
func (f File) with(key pipeline.NestKey, settings Settings) File {
	f.Nests = slices.DeleteFunc(slices.Clone(f.Nests), func(e Entry) bool { return e.NestKey == key })
	if settings != (Settings{}) {
		f.Nests = append(f.Nests, Entry{NestKey: key, Settings: settings})
	}
	return f
}
