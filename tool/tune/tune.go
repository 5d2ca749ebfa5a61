// Package tune searches by measurement for schedules and tile sizes that beat
// the cost model's, and keeps them in a file.
package tune

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"polgo/internal/toolchain"
	"polgo/pipeline"
)

// Config says what to tune.
type Config struct {
	Name   string // for messages
	Module []byte // a whole program
	// Nests are those that can be tuned, the most promising first.
	Nests    []pipeline.NestKey
	Optimize func(context.Context, File) ([]byte, error)

	Compiler toolchain.Compiler
	Options  toolchain.Options
	Args     []string
	Timeout  time.Duration // for a run of the original or the default
	Budget   time.Duration
	Progress func(done float64, activity string) // done runs from 0 to 1
}

// An Outcome is the result of a search.
type Outcome struct {
	File File // without entries if nothing beat the default
	// Default and Tuned are median times from the last comparison.
	Default, Tuned time.Duration
	Tried          int
	// Overhead is set only if the budget ended the search. It is the part of the
	// budget that the first runs and the last comparison take.
	Overhead time.Duration
	// Faults describes the candidates that printed something else, or crashed.
	Faults []string
}

// A search improves one setting at a time.
type search struct {
	Config
	Outcome
	dir            string
	start          time.Time
	want           toolchain.Result // of the original
	standard, best *candidate
	seen           map[[sha256.Size]byte]bool // the modules tried so far
}

// Rounds of alternating runs: to take the lead, and to be written down. The
// leader was picked for its good times, so only fresh ones can confirm it.
const (
	leadRounds  = 3
	finalRounds = 7
)

// Run searches until the budget is used, or no single change helps.
func Run(ctx context.Context, config Config) (Outcome, error) {
	s := &search{Config: config, start: time.Now(), seen: map[[sha256.Size]byte]bool{}}
	s.File = File{Version, []Entry{}}
	var err error
	if s.dir, err = os.MkdirTemp("", "polgo-tune-"); err != nil {
		return Outcome{}, err
	}
	defer func() { _ = os.RemoveAll(s.dir) }()
	if err := s.begin(ctx); err != nil {
		return Outcome{}, err
	}
	// The time for the last comparison is set aside.
	reserve := 2 * finalRounds * s.standard.wall
	overhead := time.Since(s.start) + reserve
	searching, cancel := context.WithDeadline(ctx, s.start.Add(s.Budget-reserve))
	defer cancel()
	for s.sweep(searching) {
	}
	if searching.Err() != nil {
		s.Overhead = overhead
	}
	if s.best != s.standard && ctx.Err() == nil {
		s.report("confirming the best")
		if wins, err := s.beats(ctx, s.best, s.standard, finalRounds); err == nil && wins {
			s.File, s.Default, s.Tuned = s.best.file, s.standard.time, s.best.time
		}
	}
	return s.Outcome, ctx.Err()
}

func (s *search) report(activity string) {
	if s.Progress != nil {
		s.Progress(min(1, float64(time.Since(s.start))/float64(s.Budget)), activity)
	}
}

// begin runs the original for its output, and the default for its time.
func (s *search) begin(ctx context.Context) error {
	module, err := pipeline.Parse(ctx, s.Name, s.Module)
	if err != nil {
		return err
	}
	if module.Global("main") == nil && !slices.ContainsFunc(s.Options.BuildFlags, mayDefineMain) {
		return errors.New("there is no main function to time; --ldflags can name a source that has one")
	}
	s.report("running the original")
	original, err := s.build(ctx, s.Module)
	if err != nil {
		return err
	}
	if s.want, err = s.execute(ctx, original, s.Timeout); err != nil {
		return fmt.Errorf("the original: %w", err)
	}
	if s.want.ExitCode != 0 || len(s.want.Stdout) == 0 {
		return fmt.Errorf("the program must succeed and print its results, but it printed %d bytes and ended with %s", len(s.want.Stdout), s.want.Status)
	}
	s.report("running the default")
	if s.standard, err = s.prepare(ctx, s.File); err == nil {
		err = s.measure(ctx, s.standard, s.Timeout)
	}
	if err != nil {
		return fmt.Errorf("the default version: %w", err)
	}
	s.best, s.Default, s.Tuned = s.standard, s.standard.time, s.standard.time
	return nil
}

// sweep tries every move on every nest, and reports whether any helped.
func (s *search) sweep(ctx context.Context) (improved bool) {
	for _, key := range s.Nests {
		for _, move := range moves() {
			if ctx.Err() != nil {
				return false
			}
			settings := move(Settings(s.best.file.Tunings()[key]))
			s.report(fmt.Sprintf("%s %s", key.Function, settings))
			leads, err := s.try(ctx, s.best.file.with(key, settings))
			if err != nil && ctx.Err() == nil && !errors.Is(err, context.DeadlineExceeded) {
				s.Faults = append(s.Faults, fmt.Sprintf("%s with %s: %v", key.Function, settings, err))
			}
			improved = improved || leads
		}
	}
	return improved
}

// try makes a file's settings the best, if they are.
func (s *search) try(ctx context.Context, file File) (leads bool, err error) {
	c, err := s.prepare(ctx, file)
	if c == nil || err != nil {
		return false, err
	}
	s.Tried++
	if err = s.measure(ctx, c, s.patience()); err == nil && c.time < s.best.time {
		leads, err = s.beats(ctx, c, s.best, leadRounds)
	}
	if !leads {
		_ = os.Remove(c.executable)
		return false, err
	}
	s.best = c
	return true, nil
}

// patience is the time after which a candidate has surely lost.
func (s *search) patience() time.Duration { return 3*s.standard.wall + 2*time.Second }

// beats runs two candidates in turns. The challenger must gain 2% in the
// median, and win three quarters of the rounds, so that noise decides nothing.
func (s *search) beats(ctx context.Context, challenger, holder *candidate, rounds int) (bool, error) {
	pair, times, losses := []*candidate{challenger, holder}, map[*candidate][]time.Duration{}, 0
	for range rounds {
		for _, c := range pair {
			if err := s.measure(ctx, c, s.patience()); err != nil {
				return false, err
			}
			times[c] = append(times[c], c.time)
		}
		slices.Reverse(pair)
		if challenger.time >= holder.time {
			losses++
		}
		if 4*losses > rounds {
			return false, nil
		}
	}
	for _, c := range pair {
		c.time = slices.Sorted(slices.Values(times[c]))[rounds/2]
	}
	return isClearlyLess(challenger.time, holder.time), nil
}

func isClearlyLess(a, b time.Duration) bool { return a < b-b/50 }

func mayDefineMain(flag string) bool {
	return !strings.HasPrefix(flag, "-") || strings.HasPrefix(flag, "-l")
}
