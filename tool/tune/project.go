package tune

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"polgo/internal/toolchain"
	"polgo/pipeline"
	"polgo/tool/report"
)

// A Project is a program with a build of its own.
//
// A build is dear, so each one tries a choice on all hot nests at once, and the profile
// tells their times apart. The winners must then beat the default together, without counters.
type Project struct {
	// Build makes the program with some settings, or if file is nil, with none.
	Build func(ctx context.Context, file *File, counters bool) error
	// Run runs what was built last.
	Run      func(context.Context) (toolchain.Result, report.Profile, error)
	Budget   time.Duration // after which no further plan is tried
	Progress func(done float64, activity string)
}

// A ProjectOutcome is the result of tuning a project.
type ProjectOutcome struct {
	File File // without entries if the winners do not beat the default
	// Nests are the hot ones, the hottest first.
	Nests []*Contest
	// Default and Tuned are the times of whole runs, if there was a winner.
	Default, Tuned time.Duration
	Faults         []string // the choices under which the program failed, or printed something else
	OutOfTime      bool
}

// A Contest holds the times of one nest.
type Contest struct {
	pipeline.ProfiledNest
	Planned, Original time.Duration
	// Winner is the choice that took the time Best. It has no settings if that is the cost model's.
	Winner Entry
	Best   time.Duration
}

const (
	// projectRuns is how often each build runs. The least time counts, since noise only adds.
	projectRuns = 3
	// hotShare is the part of the run from which a nest is tuned.
	hotShare = 0.01
	// nestMargin is the gain for which a choice replaces a better-rated one.
	nestMargin = 0.05
	// nextPlans is how many plans behind the best are tried.
	nextPlans = 3
	// builds counts those of a whole search: the plans, the original, and two to compare.
	builds = 1 + nextPlans + 1 + 2
)

// A timing holds the least times of some runs of one build.
type timing struct {
	whole  time.Duration
	stdout []byte
	nests  map[pipeline.NestKey]report.Count
}

type projectSearch struct {
	Project
	ProjectOutcome
	built int
	want  []byte // the original's output
}

// Tune measures the hot nests as they were, as planned and as the next best plans.
func (p Project) Tune(ctx context.Context) (ProjectOutcome, error) {
	s, deadline := &projectSearch{Project: p}, time.Now().Add(p.Budget)
	s.File = File{Version, []Entry{}}
	if err := s.begin(ctx); err != nil || len(s.Nests) == 0 {
		return s.ProjectOutcome, err
	}
	for choice := 1; choice <= nextPlans; choice++ {
		if s.OutOfTime = time.Now().After(deadline); s.OutOfTime {
			break
		}
		if err := s.tryPlan(ctx, choice); ctx.Err() != nil {
			return s.ProjectOutcome, ctx.Err()
		} else if err != nil {
			s.Faults = append(s.Faults, err.Error())
		}
	}
	err := s.confirm(ctx)
	return s.ProjectOutcome, err
}

// begin finds the hot nests, and times them as planned and as they were.
func (s *projectSearch) begin(ctx context.Context) error {
	planned, err := s.measure(ctx, "the planned loops", &s.File, true)
	if err != nil || len(planned.nests) == 0 {
		return err
	}
	keys := slices.SortedFunc(maps.Keys(planned.nests), func(a, b pipeline.NestKey) int {
		return cmp.Or(cmp.Compare(a.Function, b.Function), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
	kept := File{Version: Version}
	for _, key := range keys {
		kept.Nests = append(kept.Nests, Entry{NestKey: key, Original: true})
	}
	original, err := s.measure(ctx, "the original loops", &kept, true)
	if err != nil {
		return err
	}
	if s.want = original.stdout; !bytes.Equal(planned.stdout, s.want) {
		return errors.New("with the planned loops, the output is not the original's: " + toolchain.Difference(planned.stdout, s.want))
	}
	for _, entry := range kept.Nests {
		before, timed := original.nests[entry.NestKey]
		if before.Rewritten {
			return fmt.Errorf("the build command has not compiled %s again; it must do so each time, as make -B does", cmp.Or(before.File, before.Source))
		}
		now := planned.nests[entry.NestKey]
		if float64(now.Time) < hotShare*float64(planned.whole) {
			continue
		}
		contest := &Contest{ProfiledNest: now.ProfiledNest, Planned: now.Time, Original: before.Time, Winner: Entry{NestKey: entry.NestKey}, Best: now.Time}
		if s.Nests = append(s.Nests, contest); timed {
			contest.enter(entry, before.Time)
		}
	}
	slices.SortStableFunc(s.Nests, func(a, b *Contest) int { return cmp.Compare(b.Planned, a.Planned) })
	return nil
}

func (c *Contest) enter(entry Entry, took time.Duration) {
	if float64(took) < (1-nestMargin)*float64(c.Best) {
		c.Winner, c.Best = entry, took
	}
}

func (s *projectSearch) tryPlan(ctx context.Context, choice int) error {
	file := File{Version: Version}
	for _, contest := range s.Nests {
		file.Nests = append(file.Nests, Entry{NestKey: contest.Winner.NestKey, Settings: Settings{Choice: choice}})
	}
	times, err := s.measure(ctx, fmt.Sprint("plan ", choice), &file, true)
	for i, entry := range file.Nests {
		if count := times.nests[entry.NestKey]; err == nil && count.Rewritten {
			s.Nests[i].enter(entry, count.Time)
		}
	}
	return err
}

// confirm keeps the winners if the whole run is faster with them.
func (s *projectSearch) confirm(ctx context.Context) error {
	winners := File{Version: Version}
	for _, contest := range s.Nests {
		if contest.Best < contest.Planned {
			winners.Nests = append(winners.Nests, contest.Winner)
		}
	}
	if len(winners.Nests) == 0 {
		return s.Build(ctx, nil, false) // so that no counters stay in the program
	}
	standard, err := s.measure(ctx, "the default", nil, false)
	if err != nil {
		return err
	}
	tuned, err := s.measure(ctx, "the winners", &winners, false)
	if err != nil {
		return err
	}
	if s.Default, s.Tuned = standard.whole, tuned.whole; isClearlyLess(s.Tuned, s.Default) {
		s.File = winners
		return nil
	}
	return s.Build(ctx, nil, false)
}

// measure builds the program, runs it several times, and checks its output.
func (s *projectSearch) measure(ctx context.Context, what string, file *File, counters bool) (least timing, err error) {
	s.Progress(float64(s.built)/builds, "building with "+what)
	if err := s.Build(ctx, file, counters); err != nil {
		return least, fmt.Errorf("the build with %s: %w", what, err)
	}
	s.built++
	s.Progress(float64(s.built)/builds, "running with "+what)
	for run := range projectRuns {
		next, err := s.runOnce(ctx, counters)
		switch {
		case err != nil:
			return least, fmt.Errorf("the run with %s: %w", what, err)
		case s.want != nil && !bytes.Equal(next.stdout, s.want):
			return least, fmt.Errorf("with %s, the output is not the original's: %s", what, toolchain.Difference(next.stdout, s.want))
		case run == 0:
			least = next
		case !bytes.Equal(next.stdout, least.stdout):
			return least, fmt.Errorf("the output differs from run to run: %s; have the run command leave out times and dates",
				toolchain.Difference(next.stdout, least.stdout))
		}
		least.whole = min(least.whole, next.whole)
		for key, count := range next.nests {
			if count.Time < least.nests[key].Time {
				least.nests[key] = count
			}
		}
	}
	return least, nil
}

func (s *projectSearch) runOnce(ctx context.Context, counters bool) (timing, error) {
	result, profile, err := s.Run(ctx)
	switch {
	case err != nil:
		return timing{}, err
	case len(result.Stdout) == 0:
		return timing{}, errors.New("it must print its results, so that they can be compared")
	case counters && len(profile.Nests) == 0:
		return timing{}, errors.New("it wrote no profile; the build command must compile the program anew, optimized and with polgo, as make -B CC=polgo-cc does")
	}
	t := timing{whole: result.Wall, stdout: result.Stdout, nests: map[pipeline.NestKey]report.Count{}}
	if seconds, reported := result.Seconds(); reported && !counters {
		t.whole = seconds
	}
	for _, count := range profile.Nests {
		if key := (pipeline.NestKey{Function: count.Function, Fingerprint: count.Fingerprint}); key.Fingerprint != "" {
			count.Time += t.nests[key].Time
			t.nests[key] = count
		}
	}
	return t, nil
}
