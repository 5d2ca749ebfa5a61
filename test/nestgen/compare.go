package nestgen

import (
	"slices"
	"strings"

	"polgo/internal/toolchain"
)

// An outcome is what a program prints for one call.
type outcome struct {
	result string   // the call and its hash
	raised []string // the exception flags
}

func outcomesOf(run toolchain.Result) []outcome {
	var outcomes []outcome
	for line := range strings.Lines(string(run.Stdout)) {
		result, flags, _ := strings.Cut(line, ";")
		outcomes = append(outcomes, outcome{result, strings.Fields(flags)})
	}
	return outcomes
}

// A difference names the calls that went wrong.
type difference string

func (d difference) Error() string { return string(d) }

// compare requires the results on which two builds of the original agree, and no
// exception flag that neither of them raises.
func compare(run, unoptimized, plain toolchain.Result) error {
	var report string
	got, other := outcomesOf(run), outcomesOf(plain)
	for i, want := range outcomesOf(unoptimized) {
		if i == len(got) || i == len(other) {
			report += "\nnot finished: " + want.result
			break
		}
		if got[i].result != want.result && other[i].result == want.result {
			report += "\nwrong hash:   " + want.result
		}
		for _, flag := range got[i].raised {
			if !slices.Contains(want.raised, flag) && !slices.Contains(other[i].raised, flag) {
				report += "\nraised " + flag + ": " + want.result
			}
		}
	}
	if report == "" && run.ExitCode == 0 {
		return nil
	}
	return difference("the optimized program differs, and ends with " + run.Status + report)
}
