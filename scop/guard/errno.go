package guard

import (
	"slices"

	"polgo/internal/alias"
	"polgo/internal/libc"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// separateErrno makes the guard check that errno, which the nest's calls write, is in
// none of the footprints.
func (b *Builder) separateErrno(footprints []*Footprint) {
	module := b.region.Func().Module
	address := scop.Placeholder(module.PointerTo(ir.I32))
	address.Name = "errno"
	errno := &Footprint{Extent: &scop.Extent{
		Name: "errno", Start: scop.Pointer{Base: address}, Hi: sym.Int(libc.ErrnoBytes), Written: true, Bounded: true,
	}}
	for _, f := range footprints {
		base := f.Start.Base
		if !slices.ContainsFunc(f.Instrs, alias.MayAccessErrno) || f.Rows == nil && (!alias.MayHoldErrno(base) || base.Type().AddrSpace != 0) {
			continue
		}
		b.guard.Errno, errno.Instrs = address, f.Instrs
		switch {
		case libc.IsErrno(module, alias.Underlying(base)):
			refuse(&remark.Refusal{
				Reason: remark.SideEffect, Pos: f.Instrs[0].Pos(), Detail: "the loop uses errno between calls that set it",
				Hint: "test errno after the loop",
			})
		case libc.ErrnoLocation(module) == "" || f.Rows != nil && !f.Measured().Bounded:
			refuse(&remark.Refusal{
				Reason: remark.SideEffect, Pos: f.Instrs[0].Pos(),
				Detail: "the loop's calls set errno, and the guard cannot tell that from " + scop.Accessed(f.Instrs[0]),
				Hint:   "compile with -fno-math-errno",
			})
		case f.Measured().Bounded:
			b.keepApart(f, errno)
		default:
			// Whatever its subscripts, an access stays in the object that its base points into, or just past.
			own, start := b.values.AddressOf(address), b.values.AddressOf(base)
			outside := sym.Or(sym.LT(start, own), sym.LT(own.Plus(libc.ErrnoBytes), start))
			b.Check(scop.NoOverlap, outside)
		}
	}
}
