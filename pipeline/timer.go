package pipeline

import (
	"context"
	"syscall"
	"time"
)

// afterWorking calls expire when ctx ends, or once both the clock and the
// process's use of processors have advanced by limit. Waiting for a turn on a
// busy machine must not change the output. The result cancels the timer.
func afterWorking(ctx context.Context, limit time.Duration, expire func()) (stop func()) {
	const shortestWait = 10 * time.Millisecond
	stopped, start := make(chan struct{}), processorTime()
	go func() {
		for left := limit; left > 0 && ctx.Err() == nil; left = limit - (processorTime() - start) {
			select {
			case <-stopped:
				return
			case <-ctx.Done():
			case <-time.After(max(left, shortestWait)):
			}
		}
		expire()
	}()
	return func() { close(stopped) }
}

// processorTime returns what all threads of the process have used so far.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
