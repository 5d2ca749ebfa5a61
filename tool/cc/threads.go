package cc

import (
	"context"
	"slices"
)

// addThreadRuntime adds to a call that links the parts of the C library that
// threads need. The linker drops them again if no object calls them.
func (c *call) addThreadRuntime(ctx context.Context) {
	if !c.args.has("-r", "-nostdlib", "-nodefaultlibs") && c.links(ctx) {
		c.args = slices.Concat(c.args, []string{"-Wl,--push-state,--as-needed", "-lpthread", "-lm", "-Wl,--pop-state"})
	}
}

// links reports whether the driver's last job is a link. Libraries must not be
// added on a guess: they would make a link out of "clang -v".
func (c *call) links(ctx context.Context) bool {
	jobs, err := c.listJobs(ctx)
	if err != nil || len(jobs) == 0 {
		return false
	}
	last := jobs[len(jobs)-1]
	return !commandLine(last[1:]).isJob() && commandLine(last).hasPrefix("-l", "-L", "@")
}
