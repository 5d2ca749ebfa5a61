package tune

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/tool/report"
)

// A model stands in for a project. It knows each nest's milliseconds: as it was, and under each plan.
type model struct {
	times    map[string][]time.Duration
	built    File
	counters bool
	wrong    int           // the plan under which the output differs, if it is not 0
	penalty  time.Duration // of any build with a tuning file
	lazy     bool          // the build does nothing the second time
}

func (m *model) tune(t *testing.T) (ProjectOutcome, error) {
	builds := 0
	build := func(_ context.Context, file *File, counters bool) error {
		if builds++; !m.lazy || builds == 1 {
			m.built, m.counters = File{}, counters
			if file != nil {
				m.built = *file
			}
		}
		return nil
	}
	return Project{Build: build, Run: m.run, Budget: time.Hour, Progress: func(float64, string) {}}.Tune(t.Context())
}

func (m *model) run(context.Context) (result toolchain.Result, profile report.Profile, _ error) {
	result.Stdout = []byte("right\n")
	if m.built.Version != 0 {
		result.Wall = m.penalty
	}
	for function, times := range m.times {
		key := pipeline.NestKey{Function: function, Fingerprint: "f"}
		choice, kept := m.built.Tunings()[key].Choice, m.built.Kept()[key]
		count := report.Count{ProfiledNest: pipeline.ProfiledNest{Function: function}, Time: times[0] * time.Millisecond}
		if kept || 1+choice < len(times) {
			count.Fingerprint, count.Rewritten = "f", !kept
		}
		if count.Rewritten {
			count.Time = times[1+choice] * time.Millisecond
		}
		if choice != 0 && choice == m.wrong {
			result.Stdout = []byte("wrong\n")
		}
		if result.Wall += count.Time; m.counters {
			profile.Nests = append(profile.Nests, count)
		}
	}
	return result, profile, nil
}

func newModel() *model {
	return &model{times: map[string][]time.Duration{
		"slowed": {400, 900, 800}, "second": {900, 500, 490, 300, 100}, "fine": {900, 100, 99}, "cold": {1, 5},
	}}
}

func TestProjectKeepsEachWinner(t *testing.T) {
	m := newModel()
	m.wrong = 3
	outcome, err := m.tune(t)
	want := []Entry{
		{NestKey: pipeline.NestKey{Function: "slowed", Fingerprint: "f"}, Original: true},
		{NestKey: pipeline.NestKey{Function: "second", Fingerprint: "f"}, Settings: Settings{Choice: 2}},
	}
	if diff := cmp.Diff(want, outcome.File.Nests); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	if len(outcome.Faults) != 1 || !strings.Contains(outcome.Faults[0], "plan 3, the output is not the original's") {
		t.Errorf("the faults are %q", outcome.Faults)
	}
	if m.counters || len(m.built.Nests) != len(want) {
		t.Errorf("the project is left built with %+v", m)
	}
}

func TestProjectKeepsDefaultIfWholeRunLoses(t *testing.T) {
	m := newModel()
	m.penalty = time.Second
	if outcome, err := m.tune(t); err != nil || len(outcome.File.Nests) > 0 || m.built.Version != 0 {
		t.Errorf("got %+v and %v, and the last build had %+v", outcome, err, m.built)
	}
}

func TestProjectNoticesBuildThatDoesNothing(t *testing.T) {
	m := newModel()
	m.lazy = true
	if _, err := m.tune(t); err == nil || !strings.Contains(err.Error(), "make -B") {
		t.Errorf("got %v", err)
	}
}
