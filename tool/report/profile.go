package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"polgo/ir"
	"polgo/pipeline"
)

const profileVersion = 1

// A Profile holds the counts of some runs of a program that was built with --profile.
type Profile struct {
	// Time is the sum of the processes' times.
	Time  time.Duration
	Nests []Count
}

// A Count is one process's account of a nest.
type Count struct {
	pipeline.ProfiledNest
	Entries  int64            `json:"entries"`
	Time     time.Duration    `json:"nanoseconds"`
	Outcomes map[string]int64 `json:"outcomes"`
}

// Read adds the text of a profile's file.
func (p *Profile) Read(text []byte) error {
	// A process opens a part for its executable and one for each shared object, all about the same time.
	longest, number := map[int]time.Duration{}, 0
	for line := range bytes.Lines(ir.Decode(text)) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var parsed struct {
			Count
			Version int `json:"profile"`
			Process int `json:"process"`
		}
		switch err := json.Unmarshal(line, &parsed); {
		case err == nil && parsed.Version == profileVersion && parsed.Time >= 0:
			longest[parsed.Process] = max(longest[parsed.Process], parsed.Time)
		case err == nil && parsed.Version != 0 && parsed.Version != profileVersion:
			return fmt.Errorf("line %d: the profile has version %d, and this polgo reads version %d", number, parsed.Version, profileVersion)
		case err != nil || parsed.Function == "" || len(longest) == 0 || parsed.Time < 0:
			return fmt.Errorf("line %d is not that of a profile; delete the file, and run the program again", number)
		default:
			p.Nests = append(p.Nests, parsed.Count)
		}
	}
	for _, took := range longest {
		p.Time += took
	}
	return nil
}

// Whole returns the time that shares are parts of. Nests on several threads may add up to more than the clock's.
func (p *Profile) Whole() time.Duration {
	var inNests time.Duration
	for _, count := range p.Nests {
		inNests += count.Time
	}
	return max(p.Time, inNests)
}
