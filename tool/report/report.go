// Package report gives one view of a whole project: the records that its build has
// left, joined with the profile of a run.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"polgo/internal/symbol"
	"polgo/ir"
	"polgo/remark"
	"polgo/tool/explain"
	"polgo/tool/source"
)

// A Report lists a project's nests, those that hold the most time first.
type Report struct {
	// Seconds is the time of the profiled runs, and 0 without a profile.
	Seconds float64 `json:"seconds"`
	Nests   []*Nest `json:"nests"`
}

// A Nest is a loop of the source, with all its copies. The one that took longest speaks for them.
type Nest struct {
	Decision
	Copies  int     `json:"copies"`
	Seconds float64 `json:"seconds"`
	Share   float64 `json:"share"` // of the report's time, from 0 to 1
	Entries int64   `json:"entries"`
	// Outcomes counts the entries of rewritten copies by what became of them.
	Outcomes map[string]int64 `json:"outcomes,omitempty"`
}

// A site identifies a nest in records and profiles alike. It takes the file, since programs
// in several directories may each have a main.c, and flang gives all modules one name.
type site struct{ source, file, function, loop string }

// New joins records with a profile. Either may be empty.
func New(records []Record, profile Profile) *Report {
	var copies []*Nest
	sites, recorded := map[site]*Nest{}, map[Position]Decision{}
	for _, record := range records {
		for _, decision := range record.Nests {
			nest := &Nest{Decision: decision}
			sites[site{record.Source, decision.Position.File, decision.Symbol, decision.Loop}], copies = nest, append(copies, nest)
			if decision.Position.Line > 0 {
				recorded[decision.Position] = decision
			}
		}
	}
	for _, count := range profile.Nests {
		decision := decisionIn(count)
		at := site{count.Source, decision.Position.File, count.Function, count.Loop}
		if nest := sites[at]; nest == nil || nest.Rewritten != count.Rewritten { // then the record is of another build
			if known, ok := recorded[decision.Position]; ok {
				decision.Function, decision.Variable = known.Function, known.Variable
			}
			sites[at] = &Nest{Decision: decision}
			copies = append(copies, sites[at])
		}
		sites[at].add(&Nest{Seconds: count.Time.Seconds(), Entries: count.Entries, Outcomes: count.Outcomes})
	}
	r := &Report{Seconds: profile.Whole().Seconds(), Nests: merge(copies)}
	for _, nest := range r.Nests {
		if r.Seconds > 0 {
			nest.Share = nest.Seconds / r.Seconds
		}
	}
	return r
}

// decisionIn returns what a profile says of a nest that has no record.
func decisionIn(count Count) Decision {
	return Decision{
		Function: symbol.Name(count.Function), Symbol: count.Function, Loop: count.Loop,
		Position:  positionOf(ir.Pos{File: count.File, Line: count.Line, Column: count.Column, Dir: count.Directory}),
		Rewritten: count.Rewritten, Reason: count.Reason, Detail: count.Detail,
	}
}

func (n *Nest) add(other *Nest) {
	n.Seconds, n.Entries = n.Seconds+other.Seconds, n.Entries+other.Entries
	for outcome, entries := range other.Outcomes {
		if n.Outcomes == nil {
			n.Outcomes = map[string]int64{}
		}
		if entries > 0 {
			n.Outcomes[outcome] += entries
		}
	}
}

// merge makes one nest of those at one position, and sorts the result.
func merge(copies []*Nest) []*Nest {
	slices.SortStableFunc(copies, byImportance)
	nests, first := []*Nest{}, map[Position]*Nest{}
	for _, nest := range copies {
		nest.Position.File, nest.Cause.File = source.Shorten(nest.Position.File), source.Shorten(nest.Cause.File)
		speaker := first[nest.Position]
		if speaker == nil || nest.Position.Line == 0 {
			speaker, first[nest.Position], nests = nest, nest, append(nests, nest)
		} else {
			speaker.add(nest)
		}
		speaker.Copies++
	}
	slices.SortStableFunc(nests, byImportance)
	return nests
}

func byImportance(a, b *Nest) int {
	rank := map[bool]int{true: 0, false: 1}
	return cmp.Or(cmp.Compare(b.Seconds, a.Seconds), cmp.Compare(rank[a.Rewritten], rank[b.Rewritten]),
		remark.CompareByPos(a.Position.pos(), b.Position.pos()), cmp.Compare(rank[a.Reason != remark.NoEffect], rank[b.Reason != remark.NoEffect]))
}

// Place says where a nest is.
func (n *Nest) Place() string {
	if n.Position.Line == 0 {
		return "loop %" + n.Loop
	}
	return n.Position.String()
}

// Owner names a nest's function, and its loop.
func (n *Nest) Owner() string {
	owner := n.Function
	if n.Variable != "" {
		owner += ", loop " + n.Variable
	}
	if n.Copies > 1 {
		owner += fmt.Sprintf(" (%d copies)", n.Copies)
	}
	return owner
}

// NewEntries counts the entries that ran new code.
func (n *Nest) NewEntries() int64 { return n.Outcomes["new"] + n.Outcomes["new-threaded"] }

// Runs says what became of a rewritten nest's entries, the commonest outcome first.
func (n *Nest) Runs() (lines []string) {
	if !n.Rewritten || n.Entries == 0 {
		return nil
	}
	lines = []string{fmt.Sprintf("the new code ran in %d of %d entries", n.NewEntries(), n.Entries)}
	if threaded := n.Outcomes["new-threaded"]; threaded > 0 {
		lines[0] += fmt.Sprintf(", %d with threads", threaded)
	}
	for _, outcome := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(n.Outcomes))), func(a, b string) int {
		return cmp.Compare(n.Outcomes[b], n.Outcomes[a])
	}) {
		if outcome != "new" && outcome != "new-threaded" {
			lines = append(lines, fmt.Sprintf("%d turned away %s [%s]", n.Outcomes[outcome], whyTurnedAway(outcome), outcome))
		}
	}
	return lines
}

func whyTurnedAway(outcome string) string {
	switch outcome {
	case "size":
		return "for sizes at which it is not forecast to gain"
	case "no-memory":
		return "for want of scratch memory"
	case "no-overlap":
		return "since arrays overlap"
	case "too-sparse":
		return "since data skip most of its work"
	case "math-error":
		return "since a call with fixed operands sets errno"
	case "row-lengths":
		return "since rows differ in length"
	}
	if meaning := explain.Meaning(outcome); meaning != "" {
		return "by the check that " + meaning
	}
	return "by a check"
}

// Obstacle says why a nest is left alone.
func (n *Nest) Obstacle() string {
	switch {
	case n.Reason == "":
		return "no nest starts at this loop"
	case n.Cause.Line == 0 || n.Cause.Line == n.Position.Line:
		return fmt.Sprintf("%s [%s]", n.Detail, n.Reason)
	case n.Cause.File != n.Position.File:
		return fmt.Sprintf("%s (%s) [%s]", n.Detail, n.Cause, n.Reason)
	}
	return fmt.Sprintf("%s (line %d) [%s]", n.Detail, n.Cause.Line, n.Reason)
}
