package cc

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"polgo/internal/cfg"
	"polgo/internal/toolchain"
	"polgo/ir"
	"polgo/pipeline"
)

// A view is a snapshot for the optimizer to work on. It is that of clang's own
// job, unless clang's pipeline would spoil it.
type view struct {
	job      job // that gives the snapshot
	snapshot []byte
}

// ownView returns j's view. The snapshot from j's first run may be nil.
func (c *call) ownView(ctx context.Context, j job, snapshot []byte) (view, error) {
	if c.Locations && !commandLine(j).hasPrefix("-Rpass") {
		// Asking for remarks, even of no pass, makes clang keep positions in the
		// IR that never reach the object file.
		j, snapshot = append(j, "-Rpass=^$"), nil
	}
	if c.Locations && j.action() == "-emit-obj" && slices.Contains(j, "-discard-value-names") {
		j, snapshot = j.withNames(), nil
	}
	if snapshot == nil || j.unswitches() && !j.isFlang() && !bytes.Contains(snapshot, []byte("\nentry:")) {
		return c.look(ctx, j)
	}
	return view{j, snapshot}, nil
}

// look runs j for its snapshot alone.
func (c *call) look(ctx context.Context, j job) (view, error) {
	quick := j.without("-vectorize-loops", "-vectorize-slp").writing("-emit-llvm-bc", c.path("scrap.bc"))
	if j.unswitches() {
		quick = quick.withNames()
	}
	result, err := c.runJob(ctx, quick.withLLVM(toolchain.SnapshotOptions(j[0], c.path("dumps"))...), c.input)
	if err != nil {
		return view{}, err
	}
	snapshots, _, err := toolchain.ReadSnapshots(c.path("dumps"), result.Stderr)
	if snapshots.Sole() == nil && err == nil {
		err = errors.New("the compiler printed no IR")
	}
	return view{j, snapshots.Sole()}, err
}

// plainerView returns j's view without unswitching, or by the recipe.
func (c *call) plainerView(ctx context.Context, j job) (view, error) {
	if !c.ByRecipe {
		return c.look(ctx, j.withLLVM(toolchain.NoUnswitching))
	}
	unlessSet := slices.DeleteFunc(toolchain.Options{}.PlainLoops(), func(option string) bool {
		name, _, _ := strings.Cut(option, "=")
		return j.hasLLVM(name)
	})
	j = j.without("-vectorize-loops", "-vectorize-slp").withLLVM(unlessSet...)
	text, err := c.emitText(ctx, j)
	return view{j, text}, err
}

// withOptOuts keeps the loops of annotated functions out of their callers.
func (c *call) withOptOuts(ctx context.Context, v view) (view, error) {
	annotations := slices.DeleteFunc(pipeline.Annotations(), func(text string) bool { return !bytes.Contains(v.snapshot, []byte(text)) })
	if len(annotations) == 0 {
		return v, nil
	}
	module, err := ir.Parse(clangsOutput, v.snapshot)
	if err != nil {
		return v, err
	}
	j := v.job
	for _, annotation := range annotations {
		for _, f := range module.Annotated(annotation) {
			j = j.withLLVM("-force-remove-attribute="+f.Name+":alwaysinline", "-force-attribute="+f.Name+":noinline")
		}
	}
	return c.look(ctx, j)
}

// copiedBlock matches the label of a block that unswitching has copied.
var copiedBlock = regexp.MustCompile(`(?m)^\S*\.us[\d.:]`)

// unswitched returns the names of the functions in which LLVM has copied loops for
// a test to choose from, if that may have hidden a nest.
func (v view) unswitched() (names []string) {
	if !v.job.unswitches() {
		return nil
	}
	module, err := ir.Parse(clangsOutput, v.snapshot)
	if err != nil {
		return nil // the optimizer will say what is wrong
	}
	inNest := false
	for _, f := range module.Definitions() {
		if module.MayLoop(f) && copiedBlock.MatchString(module.Text(f)) {
			names, inNest = append(names, f.Name), inNest || hasCopiedNest(module, f)
		}
	}
	if !inNest {
		return nil
	}
	return names
}

// hasCopiedNest reports whether a copied block lies in or before a nest of loops.
func hasCopiedNest(module *ir.Module, g *ir.Global) bool {
	f, err := module.Body(g)
	if err != nil {
		return false
	}
	isCopy := func(b *ir.Block) bool { return copiedBlock.MatchString(b.Name + ":") }
	return slices.ContainsFunc(cfg.FindLoops(f, cfg.Dominators(f)).Top, func(nest *cfg.Loop) bool {
		return len(nest.Children) > 0 && (slices.ContainsFunc(nest.Blocks, isCopy) || slices.ContainsFunc(nest.Header.Preds(), isCopy))
	})
}

// HasLoops errs on the side of yes: the optimizer will say what is wrong with text.
func HasLoops(text []byte) bool {
	module, err := ir.Parse(clangsOutput, text)
	return err != nil || slices.ContainsFunc(module.Definitions(), module.MayLoop)
}
