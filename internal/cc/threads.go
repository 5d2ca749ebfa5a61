package cc

import (
	"context"
	"fmt"
	"slices"

	"polgo/internal/toolchain"
)

// addThreadRuntime adds an OpenMP runtime to a call that links. The linker
// drops it again if no object calls it.
func (c *call) addThreadRuntime(ctx context.Context) {
	if c.args.has("-fopenmp", "-r", "-nostdlib", "-nodefaultlibs") || c.args.hasPrefix("-fopenmp=") || !c.links(ctx) {
		return
	}
	runtime := toolchain.AnyOpenMP
	if c.args.has("-static", "-static-pie") {
		runtime = toolchain.LibGOMP // libomp has no static archive
	}
	clang, err := toolchain.Inspect(c.Clang)
	var flag string
	if err == nil {
		flag, err = toolchain.OpenMPFlag(ctx, clang, runtime)
	}
	if err != nil {
		_, _ = fmt.Fprintln(c.Stderr, "polgo: warning:", err)
		return
	}
	c.args = slices.Concat(c.args, []string{"-Wl,--push-state,--as-needed", flag, "-Wl,--pop-state"})
}

// links reports whether the driver's last job is a link. Libraries must not be
// added on a guess: they would make a link out of "clang -v".
func (c *call) links(ctx context.Context) bool {
	jobs, err := c.listJobs(ctx, &transcript{})
	if err != nil || len(jobs) == 0 {
		return false
	}
	last := jobs[len(jobs)-1]
	return !commandLine(last).hasPrefix("-cc1") && commandLine(last).hasPrefix("-l", "-L", "@")
}
