package check

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"
)

// A trial is the series of calls of one kernel.
type trial struct {
	*harness
	kernel              *kernel
	original, optimized string // the executables
	hasNewLoops         bool
	room                int64 // see generator
	wasted              int64 // bytes of inputs that faulted, since a call last returned

	compared, overlapping, reached, effective int
	timeouts                                  int
	trouble                                   string // why the last call could not be compared
}

const (
	callTimeout = 5 * time.Second
	mostRoom    = 1 << 12
	// mostWasted ends the growing of arrays for a function that faults for another
	// reason, such as a field that it calls. Each recipe would go up to mostBytes.
	mostWasted = mostBytes
)

func (t *trial) run(ctx context.Context) (Verdict, string, error) {
	deadline := time.Now().Add(t.Timeout)
	for seed, r := range t.kernel.recipes() {
		if t.timeouts >= 2 || time.Now().After(deadline) || r.short > 0 && (!t.hasNewLoops || t.reached > 0) {
			break
		}
		in, want, err := t.callOriginal(ctx, r, seed)
		if err != nil {
			return "", "", err
		}
		if want.memory == nil {
			continue
		}
		difference, err := t.compare(ctx, in, want)
		if difference != "" || err != nil {
			return Differs, fmt.Sprintf("with %s, %s", in, difference), err
		}
		if len(in.sizes) == 0 && t.compared >= 6 {
			break // without sizes, further calls differ only in their data
		}
	}
	verdict, detail := t.verdict()
	return verdict, detail, nil
}

// callOriginal finds inputs that the original returns from. If it faults, its
// arrays may be larger than the sizes suggest, so they grow.
func (t *trial) callOriginal(ctx context.Context, r recipe, seed int) (*inputs, call, error) {
	for room := t.room; ; room *= 8 {
		in := t.kernel.generate(r, seed, room)
		if in.tooLarge && room == t.room && room > 1 {
			t.room = 1 // what was needed at a small size is too much now
			return t.callOriginal(ctx, r, seed)
		}
		if in.tooLarge {
			t.trouble = cmp.Or(t.trouble, "its data are too large")
			return in, call{}, nil
		}
		if err := t.prepare(t.kernel, in); err != nil {
			return nil, call{}, err
		}
		want, err := t.harness.run(ctx, t.original, min(callTimeout, t.Timeout))
		if err != nil || want.memory != nil {
			if t.wasted = 0; len(in.sizes) == 0 {
				t.room = room
			}
			return in, want, err
		}
		t.trouble = "on generated inputs, the original ends with " + want.Status
		if message, _, _ := strings.Cut(strings.TrimSpace(string(want.Stderr)), "\n"); message != "" {
			t.trouble += fmt.Sprintf(": %.200s", message)
		}
		if want.Status == timedOut {
			t.timeouts++
		}
		t.wasted += in.total
		if !strings.Contains(want.Status, "segmentation") || room >= mostRoom || t.wasted > mostWasted {
			return in, want, nil
		}
	}
}

// compare calls the optimized version, and returns how it differs, or "".
func (t *trial) compare(ctx context.Context, in *inputs, want call) (string, error) {
	got, err := t.harness.run(ctx, t.optimized, 10*want.Wall+4*callTimeout)
	if err != nil {
		return "", err
	}
	if difference := in.difference(got, want); difference != "" {
		// This moves the heap, and changes what fresh memory holds.
		again, err := t.harness.run(ctx, t.original, 4*callTimeout, "MALLOC_PERTURB_=90", "MALLOC_MMAP_THRESHOLD_=0")
		if err != nil || in.difference(again, want) == "" {
			return difference, err
		}
		t.trouble = "two calls of the original differ from each other: " + in.difference(again, want)
		return "", nil
	}
	t.compared++
	t.overlapping += count(in.overlaps)
	t.reached += count(got.reached)
	t.effective += count(len(want.Stdout) > 0 || in.isChangedIn(want.memory))
	return "", nil
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (in *inputs) difference(got, want call) string {
	if differs := difference(got.Result, want.Result); differs != "" {
		return differs
	}
	if got.memory == nil {
		return "it does not return"
	}
	return in.compareMemory(got.memory, want.memory)
}

// verdict does not pass a kernel whose calls proved nothing.
func (t *trial) verdict() (Verdict, string) {
	switch {
	case t.effective == 0 && t.trouble != "":
		return NotDriven, t.trouble
	case t.effective == 0:
		return NotDriven, "no generated input made it change any memory or return anything but zero"
	case t.hasNewLoops && t.reached == 0:
		return NotDriven, strings.TrimSuffix(fmt.Sprintf("%d calls agree, but the guard let none of them into the new loops; %s", t.compared, t.trouble), "; ")
	}
	detail := fmt.Sprintf("%d calls, %d with overlapping arrays", t.compared, t.overlapping)
	if t.reached > 0 {
		detail += fmt.Sprintf(", %d through the new loops", t.reached)
	}
	return Same, detail
}
