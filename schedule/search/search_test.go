package search_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"polgo/pipeline"
	"polgo/remark"
	"polgo/schedule/search"
	"polgo/test/plantest"
)

var update = flag.Bool("update", false, "write the plans that are found into testdata")

// TestPlans prints the plan of each kernel in testdata. A section named "serial" or
// "threads" holds the steps and the tree that are expected with those settings.
func TestPlans(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var expected strings.Builder
	for _, file := range files {
		archive, err := txtar.ParseFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for i, section := range archive.Files {
			t.Run(filepath.Base(file)+"/"+section.Name, func(t *testing.T) {
				got := printedPlan(t, string(archive.Comment), section.Name == "threads")
				if *update {
					archive.Files[i].Data = []byte(got)
				} else if got != string(section.Data) {
					t.Errorf("got\n%swant\n%s", got, section.Data)
				}
			})
			steps, _, _ := strings.Cut(string(archive.Files[i].Data), "\n")
			expected.WriteString(strings.Trim(steps, "[]") + " ")
		}
		if *update {
			if err := os.WriteFile(file, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, step := range remark.Transformations() {
		if !slices.Contains(strings.Fields(expected.String()), string(step)) {
			t.Errorf("no kernel shows the step %s", step)
		}
	}
}

func printedPlan(t *testing.T, source string, threads bool) (text string) {
	options := pipeline.Options{Parallel: threads, StopAfter: pipeline.Legal}
	plantest.WithPlan(t, source, options, func(nest *pipeline.Nest) { text = fmt.Sprintln(nest.Plan.Steps) + nest.Plan.String() })
	return text
}

func reportOn(t *testing.T, source string, options pipeline.Options) (report *search.Report) {
	options.StopAfter, options.InspectPlans = pipeline.Schedule, func(nest *pipeline.Nest) { report = nest.Report }
	if result := plantest.Optimize(t, source, options); report == nil {
		t.Fatalf("no nest was searched: %v", result.Remarks)
	}
	return report
}

const product = `void f(int n, double a[n][n], double b[n][n], double c[n][n]) {
	for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
}`

func TestReportAccountsForEveryRule(t *testing.T) {
	report := reportOn(t, product, pipeline.Options{})
	top := report.Decisions[0]
	var named []remark.Step
	for _, c := range top.Candidates {
		named = append(named, c.Rule)
		if c.Chosen != (c.Cycles == report.Planned) || c.Cycles < report.Planned {
			t.Errorf("%+v, but the plan takes %g cycles", c, report.Planned)
		}
	}
	for _, declined := range top.Declined {
		if declined.Why == "" || slices.Contains(named, declined.Rule) {
			t.Errorf("%+v must have a reason, and no candidate", declined)
		}
		named = append(named, declined.Rule)
	}
	for _, rule := range []remark.Step{remark.SourceOrder, remark.Interchange, remark.RegisterTiling, remark.Distribution, remark.SkewedTiling} {
		if !slices.Contains(named, rule) {
			t.Errorf("the report omits %s:\n%s", rule, report)
		}
	}
}

func TestReportExplainsNoGain(t *testing.T) {
	const sum = `void f(int n, double a[n][n], double *s) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) *s += a[i][j] * j; }`
	text := reportOn(t, sum, pipeline.Options{}).String()
	for _, want := range []string{
		`the plan 1\.000 of that`, `vectorization +declined: the loop carries a dependence`, `Plan:\n +for x1\n +for x2\n`, `Left alone: \[no-gain\].*--reassociate`,
	} {
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestMoreCoresArePricedLower(t *testing.T) {
	serial := reportOn(t, product, pipeline.Options{}).Planned
	last := serial
	for _, cores := range []int{2, 4, 16} {
		planned := reportOn(t, product, pipeline.Options{Parallel: true, Cores: cores}).Planned
		if planned >= last || planned < serial/float64(cores) {
			t.Errorf("%d cores take %g cycles, after %g, and %g on one", cores, planned, last, serial)
		}
		last = planned
	}
}
