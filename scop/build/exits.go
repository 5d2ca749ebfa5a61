package build

import (
	"slices"

	"polgo/internal/marker"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/guard"
)

// addExit gives the mark of an early exit a write, which keeps its statement alive and
// orders nothing.
func (s *statements) addExit(stmt *scop.Stmt, instr *ir.Instr) {
	if !marker.IsExit(instr) {
		return
	}
	taken := &scop.Array{Name: s.name("MemRef_exit"), Label: "the exit", Space: scop.Control, Elem: ir.I1, LiveOut: true}
	s.scop.Arrays, s.scop.Exits = append(s.scop.Arrays, taken), append(s.scop.Exits, instr)
	s.scop.AddAccess(&scop.Access{Stmt: stmt, Type: scop.MayWrite, Instr: instr, Size: 1, Original: s.scop.PlaceAt(stmt, taken, scop.Counters(stmt.Depth())...)})
}

// allowReadingAhead prepares the guard of a steered nest, whose model has instances that
// the input may never get to. The guard reads whole tables of rows, so it probes them
// first. It measures the arrays for the plans that access more than the input does.
func (b *builder) allowReadingAhead(a *array, footprints []*guard.Footprint) {
	if at := slices.IndexFunc(a.refs, func(ref *reference) bool { return marker.IsSkipped(ref.instr) }); at >= 0 {
		refuse(detect.NeverValid(scop.Executed, a.refs[at].instr))
	}
	for _, f := range footprints {
		if f.Hoisted {
			b.guard.Probe(f.Extent)
		} else {
			a.Extents = append(a.Extents, f.Measured().Extent)
		}
	}
}

// refuseUnsteerable turns away a steered nest that is too large for exact dependences, or whose
// guard would follow the input's way through its data, which may end early.
func (b *builder) refuseUnsteerable() {
	if b.scop.Large && (b.region.IsSteered() || b.scop.HasBarriers()) {
		refuse(&remark.Refusal{Reason: remark.TooLarge, Detail: "the nest has too many accesses for data to steer it", Hint: "split it into smaller nests"})
	}
	if b.region.IsSteered() && (len(b.scop.Guard.RowLengths) > 0 || slices.ContainsFunc(b.scop.Guard.Hoists, func(h scop.Hoist) bool { return h.Rows != nil })) {
		refuse(&remark.Refusal{
			Reason: remark.DataDependentExit, Hint: "keep the sizes in local variables",
			Detail: "the guard would read rows that data may keep the loop from",
		})
	}
}
