package bench

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"polgo/internal/toolchain"
)

// Variant is one way to build a program.
type Variant string

// The variants. Plain is the baseline of every speed-up.
const (
	Plain            Variant = "O3"
	Polly            Variant = "polly"
	PollyStripmine   Variant = "polly-stripmine"
	PollyParallel    Variant = "polly-parallel"
	Graphite         Variant = "graphite"
	OpenBLAS         Variant = "openblas"
	OpenBLASParallel Variant = "openblas-parallel"
	Polgo            Variant = "polgo"
	PolgoParallel    Variant = "polgo-parallel"
)

// variants has the order of the report.
var variants = []Variant{Plain, Polly, PollyStripmine, PollyParallel, Graphite, OpenBLAS, OpenBLASParallel, Polgo, PolgoParallel}

var peers = []Variant{Polly, PollyStripmine, PollyParallel, Graphite, OpenBLAS}

// ParsePeers reads "none", "all", or peers' names separated by commas.
func ParsePeers(list string) ([]Variant, error) {
	switch list {
	case "none":
		return nil, nil
	case "all":
		return slices.Clone(peers), nil
	}
	var chosen []Variant
	for name := range strings.SplitSeq(list, ",") {
		peer := Variant(strings.TrimSpace(name))
		if !slices.Contains(peers, peer) {
			return nil, fmt.Errorf("unknown peer %q: use none, all, or some of %v", name, peers)
		}
		chosen = append(chosen, peer)
	}
	return chosen, nil
}

func (v Variant) isBLAS() bool { return v == OpenBLAS || v == OpenBLASParallel }

func (v Variant) isThreaded() bool {
	return v == PollyParallel || v == OpenBLASParallel || v == PolgoParallel
}

// enters reports whether a variant is measured for this contest's program.
func (c *contest) enters(v Variant) bool {
	switch v {
	case Plain, Polgo:
		return true
	case PolgoParallel:
		return c.Parallel
	case OpenBLAS:
		return slices.Contains(c.Peers, v) && hasBLASSibling(c.file)
	case OpenBLASParallel:
		return c.Parallel && c.enters(OpenBLAS)
	case Graphite:
		return slices.Contains(c.Peers, v) && c.compiler.Language != toolchain.Rust
	}
	return slices.Contains(c.Peers, v)
}

func (c *contest) options(v Variant) toolchain.Options {
	o := c.Options
	o.BuildFlags = slices.Clip(o.BuildFlags) // variants append their own
	if v == PollyParallel {
		o.OpenMP = toolchain.AnyOpenMP
	}
	return o
}

// build makes an entrant's executable.
func (c *contest) build(ctx context.Context, e *entrant) error {
	switch e.Variant {
	case Polly:
		return c.buildPolly(ctx, e)
	case PollyStripmine:
		return c.buildPolly(ctx, e, "-mllvm", "-polly-vectorizer=stripmine")
	case PollyParallel:
		return c.buildPolly(ctx, e, "-mllvm", "-polly-parallel")
	case Graphite:
		return c.buildGraphite(ctx, e)
	case OpenBLAS, OpenBLASParallel:
		return c.buildBLAS(ctx, e)
	case Polgo, PolgoParallel:
		return c.buildPolgo(ctx, e)
	}
	return c.timedBuild(ctx, e, func(ctx context.Context) error {
		return c.compiler.BuildPlain(ctx, c.file, e.executable, c.options(e.Variant))
	})
}

// timedBuild runs the part of a build that a user would wait for.
func (c *contest) timedBuild(ctx context.Context, e *entrant, build func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	start := time.Now()
	err := build(ctx)
	e.BuildSeconds = time.Since(start).Seconds()
	return err
}

func (c *contest) buildPolly(ctx context.Context, e *entrant, flags ...string) error {
	options := c.options(e.Variant)
	options.BuildFlags = slices.Concat(options.BuildFlags, []string{"-mllvm", "-polly"}, flags)
	err := c.timedBuild(ctx, e, func(ctx context.Context) error {
		if c.compiler.Language != toolchain.Rust {
			return c.compiler.BuildPlain(ctx, c.file, e.executable, options)
		}
		// rustc's LLVM has no Polly, so it gets the same IR as polgo.
		ir, err := c.compiler.EmitIR(ctx, c.file, options)
		if err != nil {
			return err
		}
		return c.compiler.BuildIR(ctx, ir, e.executable, options)
	})
	e.OptimizerSeconds = max(0, e.BuildSeconds-c.plain().BuildSeconds)
	return err
}

// buildGraphite also runs GCC's own plain build. GCC fuses multiplies and adds
// in other places than clang does, and Graphite is not to blame for that.
func (c *contest) buildGraphite(ctx context.Context, e *entrant) error {
	options := c.options(e.Variant)
	build := func(ctx context.Context) error { return toolchain.BuildGCC(ctx, c.file, e.executable, options) }
	if err := c.timedBuild(ctx, e, build); err != nil {
		return err
	}
	plainSeconds := e.BuildSeconds
	reference, err := c.execute(ctx, e)
	if err != nil {
		return err
	}
	e.alsoRight = &reference.Stdout
	options.BuildFlags = append(options.BuildFlags, "-floop-nest-optimize")
	err = c.timedBuild(ctx, e, build)
	e.OptimizerSeconds = max(0, e.BuildSeconds-plainSeconds)
	return err
}
