package fuzz

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"polgo/pipeline"
	"polgo/remark"
	"polgo/scop"
)

// A Tally counts what a campaign has reached. The zero value is ready for use.
type Tally struct {
	Programs, Functions int
	// Nests counts those that polgo reported on, and Rewritten those with new code.
	Nests, Rewritten int
	// Ran and FellBack count the functions in which, in some call, a guard let new
	// code run, and did not.
	Ran, FellBack int
	// Slow lists the nests that were given up on for taking too long.
	Slow []string
	// Counts is of nests: by transformation, by kind of check, and by refusal.
	Counts map[string]int
}

// The parts of a guard that are no scop.Check.
const hoistedLoad, rowLengths, rowOverlap = "hoisted-load", "row-lengths", "row-overlap"

// Missed returns the transformations and the kinds of check that no nest has had.
func (t *Tally) Missed() []string {
	var missed []string
	for _, step := range remark.Transformations() {
		if t.Counts["did "+string(step)] == 0 {
			missed = append(missed, string(step))
		}
	}
	kinds := []string{hoistedLoad, rowLengths, rowOverlap}
	for kind := range scop.Requested { // all but that one, which only a JSCoP file asks for
		kinds = append(kinds, kind.String())
	}
	return append(missed, slices.DeleteFunc(kinds, func(kind string) bool { return t.Counts["guarded "+kind] > 0 })...)
}

func (t *Tally) count(what string) {
	if t.Counts == nil {
		t.Counts = map[string]int{}
	}
	t.Counts[what]++
}

func (t *Tally) addRemarks(remarks []remark.Remark) {
	for _, r := range remarks {
		if t.Nests++; r.Refusal != nil {
			t.count("refused " + string(r.Refusal.Reason))
			continue
		}
		t.Rewritten++
		for _, step := range r.Steps {
			t.count("did " + string(step))
		}
	}
}

// addGuard is a pipeline.Options.Inspect.
func (t *Tally) addGuard(done pipeline.Stage, nest *pipeline.Nest) {
	if done != pipeline.AST {
		return
	}
	guard := nest.Plan.Guard()
	kinds := map[string]bool{hoistedLoad: len(guard.Hoists) > 0, rowLengths: len(guard.RowLengths) > 0, rowOverlap: len(guard.Scan) > 0}
	for _, check := range guard.Checks {
		kinds[check.Kind.String()] = true
	}
	for kind, present := range kinds {
		if present {
			t.count("guarded " + kind)
		}
	}
}

func (t *Tally) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d programs, %d functions, %d nests, %d rewritten\n", t.Programs, t.Functions, t.Nests, t.Rewritten)
	if t.Ran > 0 {
		fmt.Fprintf(&text, "new code ran in %d functions, and a guard failed in %d\n", t.Ran, t.FellBack)
	}
	for _, what := range slices.Sorted(maps.Keys(t.Counts)) {
		fmt.Fprintf(&text, "%8d %s\n", t.Counts[what], what)
	}
	for _, nest := range t.Slow {
		fmt.Fprintf(&text, "too slow: %s\n", nest)
	}
	if missed := t.Missed(); len(missed) > 0 {
		fmt.Fprintf(&text, "not reached: %s\n", strings.Join(missed, ", "))
	}
	return text.String()
}
