package cargo

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"polgo/internal/toolchain"
	"polgo/ir"
	"polgo/tool/cc"
)

// A unit is a codegen unit: one module, and one object file.
type unit struct {
	name string
	// own is the snapshot from the build that was asked for. Under fat LTO there is none.
	own []byte
	// plain is the snapshot from a run that copies and vectorizes no loops, if there was one.
	plain []byte

	// seen is the snapshot that the optimizer read last, and the others what it answered.
	seen, optimized, messages []byte
}

func (u *unit) isRewritten() bool { return !bytes.Equal(u.seen, u.optimized) }

// improve replaces the outputs of rustc's build, if the optimizer rewrites something.
func (c *crate) improve(ctx context.Context) error {
	units, err := c.printedUnits()
	if err != nil || len(units) == 0 && !c.args.hasFatLTO() {
		return err
	}
	if c.backEnd, err = newBackEnd(c.Rustc, c.args.level()); err != nil {
		return err
	}
	defer func() {
		for _, u := range units {
			_, _ = c.Stderr.Write(u.messages)
		}
	}()
	// Most dependencies have nothing to gain, and are not worth a second look.
	if c.args.isDependency() && !c.args.hasFatLTO() {
		if rewritten, err := c.optimizeAll(ctx, units); !rewritten || err != nil {
			return err
		}
	}
	if units, err = c.withPlainViews(ctx, units); err != nil {
		return err
	}
	if rewritten, err := c.optimizeAll(ctx, units); !rewritten || err != nil {
		return err
	}
	return c.rebuild(ctx, units)
}

// printedUnits returns the units of rustc's last run that have loops.
func (c *crate) printedUnits() (units []*unit, err error) {
	snapshots, _, err := toolchain.ReadSnapshots(c.dumps, nil)
	for _, name := range slices.Sorted(maps.Keys(snapshots)) {
		if cc.HasLoops(snapshots[name]) && !isStandardLibrary(name) {
			units = append(units, &unit{name: name, own: snapshots[name]})
		}
	}
	return units, err
}

// isStandardLibrary knows the larger units that ThinLTO takes from rustc's own archives.
func isStandardLibrary(unit string) bool {
	name, _, _ := strings.Cut(unit, "-")
	return slices.Contains([]string{"std", "core", "alloc", "test", "gimli", "addr2line", "rustc_demangle"}, name)
}

// withPlainViews compiles the crate again, where LLVM's pipeline may have hidden a nest.
func (c *crate) withPlainViews(ctx context.Context, units []*unit) ([]*unit, error) {
	plainLoops := toolchain.Options{}.ScalarLoopFlags(toolchain.Rust)
	if c.args.hasFatLTO() {
		if _, err := c.again(ctx, append(plainLoops, c.printingAfter("cg-profile"))...); err != nil {
			return nil, err
		}
		units, err := c.printedUnits()
		for _, u := range units {
			u.own, u.plain = nil, u.own
		}
		return units, err
	}
	if c.args.level() != "3" { // the others do not unswitch
		return units, nil
	}
	if _, err := c.again(ctx, plainLoops...); err != nil {
		return units, err
	}
	snapshots, _, err := toolchain.ReadSnapshots(c.dumps, nil)
	for _, u := range units {
		u.plain = snapshots[u.name]
	}
	return units, err
}

// optimizeAll gives the optimizer the best view of each unit.
func (c *crate) optimizeAll(ctx context.Context, units []*unit) (rewritten bool, err error) {
	for _, u := range units {
		view := u.plain
		if view == nil {
			view = u.own
		}
		if err := c.optimize(ctx, u, view); err != nil {
			return false, err
		}
	}
	return slices.ContainsFunc(units, (*unit).isRewritten), nil
}

func (c *crate) optimize(ctx context.Context, u *unit, snapshot []byte) (err error) {
	if c.backEnd.newer {
		if snapshot, err = c.backEnd.spell(ctx, snapshot, targetOf(snapshot)); err != nil {
			return err
		}
	}
	if bytes.Equal(snapshot, u.seen) {
		return nil
	}
	u.seen = snapshot
	u.optimized, u.messages, err = c.Optimize(ctx, cc.Request{
		Module: snapshot, NoVectors: !isOff(c.args.codegen("no-vectorize-loops")), Stem: c.output("." + u.tail()), Quiet: c.args.isDependency(),
	})
	return err
}

// tail is the end of the unit's name. rustc cuts the names of long files at their start.
func (u *unit) tail() string {
	const distinctive = len("0123456789abcdef-cgu.00.rcgu.o")
	return u.name[max(0, len(u.name)-distinctive):]
}

var errMisfit = errors.New("the rewritten functions do not fit rustc's code")

// replace makes a unit's object file again, with the optimizer's changes.
func (c *crate) replace(ctx context.Context, u *unit) (object string, err error) {
	bitcode, err := c.savedFile(u.tail() + ".rcgu.bc")
	if err != nil {
		return "", err
	}
	if object, err = c.savedFile(u.tail() + ".rcgu.o"); err != nil {
		return "", err
	}
	host, err := c.readHost(ctx, bitcode, targetOf(u.seen))
	if err != nil {
		return "", err
	}
	module, err := c.transplant(ctx, u, host)
	if errors.Is(err, errMisfit) && u.own != nil {
		u.plain = nil
		if err = c.optimize(ctx, u, u.own); err != nil || !u.isRewritten() {
			return object, err
		}
		module, err = c.transplant(ctx, u, host)
	}
	if err != nil {
		return "", err
	}
	code, err := c.backEnd.object(ctx, module)
	if err != nil {
		return "", err
	}
	return object, os.WriteFile(object, code, 0o666)
}

func (c *crate) savedFile(ending string) (string, error) {
	files, err := os.ReadDir(c.dir)
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !strings.HasSuffix(file.Name(), ending) })
	if len(files) != 1 {
		return "", errors.Join(err, fmt.Errorf("rustc has left %d files *%s", len(files), ending))
	}
	return filepath.Join(c.dir, files[0].Name()), nil
}

func (c *crate) readHost(ctx context.Context, path, target string) (*ir.Module, error) {
	bitcode, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := c.backEnd.spell(ctx, bitcode, target)
	if err != nil {
		return nil, err
	}
	return ir.Parse(path, text)
}

// transplant returns the host, with the functions that the optimizer has changed.
func (c *crate) transplant(ctx context.Context, u *unit, host *ir.Module) ([]byte, error) {
	before, err := ir.Parse("<rustc's output>", u.seen)
	if err != nil {
		return nil, err
	}
	after, err := ir.Parse("<polgo's output>", u.optimized)
	if err != nil {
		return nil, err
	}
	transplant, err := ir.NewTransplant(before, after)
	if err != nil {
		return nil, err
	}
	isPlain := u.plain != nil && !bytes.Equal(u.plain, u.own)
	if isPlain && (!transplant.Fits(host) || !transplant.Links(host)) {
		return nil, errMisfit
	}
	// What LLVM has not unswitched gets the whole pipeline.
	donor, err := c.backEnd.optimize(ctx, transplant.Isolate(host, func(*ir.Global) bool { return !isPlain }))
	if err != nil {
		return nil, err
	}
	return transplant.Apply(host, donor)
}
