package tune

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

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

// String spells the settings as flags.
func (s Settings) String() string {
	text := ""
	for i, value := range []int{s.Choice, s.Rows, s.Vectors, s.Depth, s.Width, s.Height, s.Steps} {
		if value != 0 {
			name := [...]string{"plan", "register-rows", "register-vectors", "tile-depth", "tile-width", "tile-height", "tile-steps"}[i]
			text += fmt.Sprintf(" --%s=%d", name, value)
		}
	}
	return text[min(1, len(text)):]
}

// Limits of the settings. They keep tile bounds far from overflow, and unrolled
// code small.
const (
	MaxUnrolled = 32
	MaxTile     = 1 << 20
)

// Parse reads a tuning file.
func Parse(text []byte) (File, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	var header struct{ Version int }
	if err := json.Unmarshal(text, &header); err != nil {
		return File{}, fmt.Errorf("not a tuning file: %w", err)
	}
	if header.Version != Version {
		return File{}, fmt.Errorf("the file has version %d, and this polgo reads version %d; run polgo tune again", header.Version, Version)
	}
	var file File
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&file); err != nil {
		return File{}, fmt.Errorf("not a tuning file: %w", err)
	}
	for i, entry := range file.Nests {
		if err := entry.validate(); err != nil {
			return File{}, fmt.Errorf("nest %d: %w", i+1, err)
		}
	}
	return file, nil
}

func (e Entry) validate() error {
	switch {
	case e.Function == "" || e.Fingerprint == "":
		return errors.New("it needs a function and a fingerprint")
	case min(e.Choice, e.Rows, e.Vectors, e.Depth, e.Width, e.Height, e.Steps) < 0:
		return errors.New("a setting is negative")
	case max(e.Rows, e.Vectors) > MaxUnrolled:
		return fmt.Errorf("a register tile has at most %d rows and %[1]d vectors", MaxUnrolled)
	case max(e.Choice, e.Depth, e.Width, e.Height, e.Steps) > MaxTile:
		return fmt.Errorf("a setting is above %d", MaxTile)
	}
	return nil
}

// Tunings returns the settings as the pipeline takes them.
func (f File) Tunings() map[pipeline.NestKey]pipeline.Tuning {
	tunings := map[pipeline.NestKey]pipeline.Tuning{}
	for _, entry := range f.Nests {
		tunings[entry.NestKey] = pipeline.Tuning(entry.Settings)
	}
	return tunings
}

// Stale returns the entries for this module's functions that fit none of their
// nests. One file may serve a whole project, so other functions do not count.
func (f File) Stale(result *pipeline.Result) []Entry {
	return slices.DeleteFunc(slices.Clone(f.Nests), func(e Entry) bool {
		isTaken := func(r remark.Remark) bool {
			return r.Function == e.Function && (r.Refusal == nil || r.Refusal.Reason != remark.OptedOut)
		}
		return slices.Contains(result.Modelled, e.NestKey) || !slices.ContainsFunc(result.Remarks, isTaken)
	})
}

// with returns f with other settings for one nest.
func (f File) with(key pipeline.NestKey, settings Settings) File {
	f.Nests = slices.DeleteFunc(slices.Clone(f.Nests), func(e Entry) bool { return e.NestKey == key })
	if settings != (Settings{}) {
		f.Nests = append(f.Nests, Entry{key, settings})
	}
	return f
}
