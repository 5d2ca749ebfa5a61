package schedule

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/widen"
)

// A statement is a statement in positions, with what the cost model needs to
// know of its work.
type statement struct {
	*scop.Stmt
	source *scop.Stmt // in the model
	refs   []*reference
	ops    []operation
	// varies holds the positions that each value depends on.
	varies map[ir.Value]positions
	// widens means that it can run on vectors, of lanes up to bits wide.
	widens bool
	bits   int
	calls  bool // of a library, which keeps LLVM from vectorizing
	// In the input, reloads means that each iteration reads again what the guard
	// reads once, and addressing is the divider's time for its subscripts.
	reloads    bool
	addressing float64
	// fragile holds the loops that must not move inward: a multiply that may
	// fuse with its add does not vary in them, so LLVM would part the two.
	fragile positions
}

// A reference is an access with its strides.
type reference struct {
	*scop.Access
	array *scop.Array
	// The address varies along some positions; along some of these by less than
	// a cache line, and along some of those by one element.
	varies, near, unit positions
	// fields holds the positions along which it moves by a record of a few elements.
	fields positions
	// stride holds the size in bytes of each constant stride, and else 0.
	stride [maxDepth]int64
	// windows lists the positions that share a subscript, as in x+dx.
	windows []positions
	// buffer tells apart the accesses to swapped buffers, and swaps holds the
	// positions that only pick one.
	buffer int64
	swaps  positions
	// latency is the cycles from this read to the statement's last write.
	latency float64
}

// An operation is the price in cycles of an instruction.
type operation struct {
	varies positions
	// issue is its share of the ordinary units, and divider of the divide unit.
	issue, divider, latency float64
	// perLane means that its vector form is no faster than its scalar one.
	perLane bool
	branch  bool
}

const cacheLine = 64

func (s *search) profile(stmt, source *scop.Stmt) *statement {
	p := &statement{Stmt: stmt, source: source, varies: map[ir.Value]positions{}, widens: !stmt.HasInnerLoop(&s.scop.Region)}
	for _, access := range stmt.Accesses {
		if access.Instr == nil && !access.IsWrite() {
			p.varies[access.Value] = s.addReference(p, access)
		}
	}
	for _, instr := range stmt.Instrs {
		s.addInstr(p, instr)
	}
	for _, access := range stmt.Accesses {
		if access.Instr == nil && access.IsWrite() {
			for _, incoming := range access.Incoming {
				s.variesWith(p, incoming.Value)
			}
			s.addReference(p, access)
		}
	}
	for _, ref := range p.refs {
		if !ref.IsWrite() {
			ref.latency = s.latencyFrom(stmt, ref.Access)
		}
	}
	s.profileInput(p)
	return p
}

// profileInput finds the work that the input does in p's blocks, and the model does not.
func (s *search) profileInput(p *statement) {
	seen := map[*ir.Instr]bool{}
	for work := slices.Clone(p.Instrs); len(work) > 0; work = work[1:] {
		for _, arg := range work[0].Args {
			instr, ok := arg.(*ir.Instr)
			if !ok || seen[instr] || instr.Block != p.Block && !slices.Contains(p.Blocks, instr.Block) || instr.Op == ir.OpPhi {
				continue
			}
			seen[instr], work = true, append(work, instr)
			if _, counted := p.varies[instr]; s.scop.Values.HoistOf(instr) != nil {
				p.reloads = p.reloads || instr.Op == ir.OpLoad && instr.Type().IsPointer()
			} else if !counted {
				p.addressing += priceOf(instr, 1).divider
			}
		}
	}
}

// variesWith returns the positions that v depends on. It counts the work of
// recomputing v if the statement has to.
func (s *search) variesWith(p *statement, v ir.Value) positions {
	v = s.scop.Region.Resolve(v)
	if known, ok := p.varies[v]; ok {
		return known
	}
	instr, inside := s.scop.Region.Defines(v)
	closed, isClosed := p.Closed[instr]
	switch {
	case !inside || s.scop.Values.HoistOf(instr) != nil:
		return 0
	case isClosed:
		p.varies[v] = positionsIn(closed.Poly)
		p.widens = p.widens && (widen.Type(v.Type()) || p.varies[v] == 0)
	case slices.Contains(p.Instrs, instr):
		return below(p.Depth()) // reached round a loop inside the statement
	default:
		s.addInstr(p, instr)
	}
	return p.varies[v]
}

func (s *search) addInstr(p *statement, instr *ir.Instr) {
	var varies positions
	for _, v := range s.scop.Operands(p.Stmt, instr) {
		if !instr.Op.IsTerminator() || len(s.scop.Region.Succs[instr.Block]) > 1 {
			varies |= s.variesWith(p, v)
		}
	}
	for _, access := range p.Accesses {
		if access.Instr == instr {
			varies |= s.addReference(p, access)
		}
	}
	if instr.Op == ir.OpPhi {
		varies = below(p.Depth())
	}
	p.varies[instr] = varies
	if _, _, libm := scop.Libm(instr); libm || instr.Op == ir.OpCall && instr.Intrinsic() == "" {
		p.calls = true
	}
	if varies != 0 || slices.Contains(p.Instrs, instr) {
		p.widens = p.widens && widen.Instr(instr)
	}
	if varies != 0 && instr.Type().IsFloat() || instr.Type().IsInt() && instr.Type().Bits <= 32 {
		p.bits = max(p.bits, instr.Type().Bits)
	}
	if instr.Op == ir.OpFMul && instr.Flags&ir.Contract != 0 && p.Depth() > 0 && varies.has(p.Depth()-1) {
		p.fragile |= below(p.Depth()) &^ varies
	}
	op := priceOf(instr, len(s.scop.Region.Succs[instr.Block]))
	op.varies = varies
	p.ops = append(p.ops, op)
}

// addReference returns the positions that an access's address depends on.
func (s *search) addReference(p *statement, access *scop.Access) positions {
	place := access.Place()
	if place.Array.IsInput() {
		return 0
	}
	ref := &reference{Access: access, array: place.Array, varies: below(place.Array.Private)}
	if place.Array.IsScalar() {
		ref.near, ref.unit = ref.varies, ref.varies
	}
	var irregular positions
	place.Offset.EachVar(func(v *sym.Atom) {
		if v.IsData() {
			irregular |= s.variesWith(p, s.scop.Values.DataValue(v))
		}
	})
	irregular |= positionsIn(place.Row)
	ref.varies |= irregular | positionsIn(place.Offset)
	for d := range (positionsIn(place.Offset) &^ irregular).each {
		stride, constant := slope(place.Offset, d)
		if _, ok := widen.RecordOf(access, stride, s.machine); ok && constant && place.Exact && isCertain(access) {
			ref.fields |= only(d)
		}
		if stride = max(stride, -stride); constant && stride == access.Size {
			ref.unit |= only(d)
		}
		if constant {
			ref.stride[d] = stride
		}
		if constant && stride < cacheLine || !constant && isLastSubscript(place, d) {
			ref.near |= only(d)
		}
	}
	for _, subscript := range place.Subscripts {
		if shared := positionsIn(subscript); shared.size() > 1 && !place.Array.IsScalar() {
			ref.windows = append(ref.windows, shared)
		}
	}
	if base, entry := place.Picks(); len(place.Array.Bases) > 1 {
		ref.buffer = base.Subst(sym.BindCounters(make([]sym.Poly, p.Depth()))).ConstTerm()
		ref.swaps = positionsIn(base) &^ positionsIn(entry) &^ positionsIn(place.Offset)
	}
	if l, copied := s.layouts[place.Array]; copied {
		ref.varies, ref.near, ref.unit = l.varies, l.unit, l.unit
	}
	if moved := access.Moved(); moved != nil || len(access.Incoming) > 0 {
		if moved == nil {
			moved = access.Incoming[0].Value
		}
		p.bits = max(p.bits, moved.Type().Bits)
		p.widens = p.widens && (widen.Type(moved.Type()) || ref.varies == 0 && !access.IsWrite())
	}
	if bases := place.Array.Bases; len(bases) > 0 && bases[0].Base.Type().AddrSpace != 0 || access.Type == scop.MayWrite && access.Moved() == nil {
		p.widens = false
	}
	p.refs = append(p.refs, ref)
	return ref.varies
}

// isLastSubscript reports whether a position occurs only in the last subscript.
func isLastSubscript(place *scop.Place, depth int) bool {
	n := len(place.Subscripts)
	return n > 0 && positionsIn(place.Subscripts[n-1]).has(depth) && slices.IndexFunc(place.Subscripts, func(p sym.Poly) bool {
		return positionsIn(p).has(depth)
	}) == n-1 && place.Subscripts[n-1].Degree() == 1
}

// latencyFrom returns the longest chain of operations from a read to a write.
func (s *search) latencyFrom(stmt *scop.Stmt, read *scop.Access) float64 {
	start := read.Moved()
	if start == nil {
		return 0
	}
	ready, longest := map[ir.Value]float64{start: 0}, 0.0
	for _, instr := range stmt.Instrs {
		for _, arg := range instr.Args {
			if at, ok := ready[s.scop.Region.Resolve(arg)]; ok {
				ready[instr] = max(ready[instr], at+priceOf(instr, 1).latency)
				longest = max(longest, ready[instr])
			}
		}
	}
	return longest
}

// priceOf returns figures typical of the large cores of the last ten years.
func priceOf(instr *ir.Instr, successors int) operation {
	scale := 1.0
	if instr.Type() == ir.Float {
		scale = 0.7
	}
	switch op := instr.Op; {
	case widen.IsComplexProduct(instr) || widen.ComplexProductOf(instr) != nil:
		return operation{}
	case op == ir.OpFAdd || op == ir.OpFSub || op == ir.OpFMul:
		return operation{issue: 0.5, latency: 3.5}
	case op == ir.OpFDiv:
		return operation{issue: 0.5, divider: 4.5 * scale, latency: 14 * scale}
	case op == ir.OpSDiv || op == ir.OpUDiv || op == ir.OpSRem || op == ir.OpURem:
		if _, constant := ir.IntValue(instr.Args[1]); constant {
			return operation{issue: 1.5, latency: 6}
		}
		return operation{issue: 1, divider: 7, latency: 14, perLane: true}
	case op == ir.OpMul:
		return operation{issue: 0.7, latency: 3}
	case op == ir.OpCall && scop.WriteOperand(instr) < 0 || op == ir.OpFRem:
		return priceOfCall(instr, scale)
	case op.IsTerminator():
		seldom := slices.ContainsFunc(instr.Blocks, func(to *ir.Block) bool { return slices.ContainsFunc(to.Instrs, widen.IsComplexProduct) })
		return operation{issue: 0.5 * float64(successors-1), branch: successors > 1 && !seldom}
	case op == ir.OpLoad || op == ir.OpStore || op == ir.OpCall || op == ir.OpPhi || op == ir.OpFreeze || op == ir.OpBitCast:
		return operation{}
	case op == ir.OpFNeg || op == ir.OpSExt || op == ir.OpZExt || op == ir.OpTrunc:
		return operation{issue: 0.1}
	case instr.Type().IsFloat() || op == ir.OpFCmp:
		return operation{issue: 0.5, latency: 2}
	}
	return operation{issue: 0.3, latency: 1}
}

func priceOfCall(call *ir.Instr, scale float64) operation {
	switch name := widen.Intrinsic(call); {
	case name == "llvm.sqrt":
		return operation{issue: 1, divider: 8 * scale, latency: 20 * scale}
	case name == "llvm.fmuladd" || name == "llvm.fma":
		return operation{issue: 0.5, latency: 4}
	case name != "" && call.Type().IsFloat():
		return operation{issue: 0.5, latency: 2}
	case name != "":
		return operation{issue: 0.4, latency: 1}
	}
	return operation{issue: 20, latency: 40, perLane: true}
}
