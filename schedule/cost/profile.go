package cost

import (
	"cmp"
	"slices"

	"polgo/internal/canon"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/schedule/plan"
	"polgo/scop"
	"polgo/scop/widen"
)

// A Profile is some code, with what it does in each instance.
type Profile struct {
	*plan.Stmt
	Refs []*Ref
	// Varies holds the positions that each value depends on.
	Varies map[ir.Value]plan.Positions
	// SplitsFMA holds the loops that must not move inward: a multiply that may fuse with
	// its add does not vary in them, so LLVM would hoist it, and the bits would change.
	SplitsFMA plan.Positions

	ops []operation
	// tested holds the positions that its predicate depends on.
	tested plan.Positions
	// widens means that it can run on vectors, of lanes up to bits wide.
	widens bool
	bits   int
	calls  bool // of a library, which keeps LLVM from vectorizing
	// In the input, reloads means that each iteration reads or calls again what the guard
	// does once, and addressing is the time of those calls, and the divider's for its subscripts.
	reloads    bool
	addressing float64
	// rotatesRows means that LLVM's test for overlap fails.
	rotatesRows bool
	// unrolled means that the input has loops within it.
	unrolled bool
	// wraps counts the subscripts that LLVM has to test for overflow before it vectorizes.
	wraps int
	// joins means that an address is one of two that branches compute, which hides its stride from LLVM.
	joins bool
	// flat is the code of each vector, if those hold records as they lie.
	flat *Profile
}

// A Ref is an access with its strides.
type Ref struct {
	*scop.Access
	Array *scop.Array
	// Certain means that every instance does it.
	Certain bool
	// The address Varies along some positions; along some of these by less than
	// a cache line, and along some of those by one element.
	Varies, Near, Unit plan.Positions

	index, arrayNumber int
	// fields holds the positions along which it moves by a record of a few elements.
	fields   plan.Positions
	assembly assembly
	// stride holds the size in bytes of each constant stride, and else 0.
	stride [plan.MaxDepth]int64
	// windows lists the positions that share a subscript, as in x+dx.
	windows []plan.Positions
	// base tells apart the accesses to arrays that a loop swaps, and swaps holds the
	// positions that only pick one.
	base  int64
	swaps plan.Positions
	// follows marks, in a large nest, a field that shares its cache line with an earlier access.
	follows bool
	// repeats marks the load of a field that its block has moved before.
	repeats bool
	// latency is the cycles from this read to the statement's last write.
	latency float64
	// stall is what the input adds to that, since a packed load spans several stores.
	stall float64
}

// IsWindow reports whether a subscript is a sum of positions.
func (ref *Ref) IsWindow() bool { return len(ref.windows) > 0 }

// A layout gives the positions that index a buffer, and those that move by one element.
type layout struct{ varies, unit plan.Positions }

// AssumeLayout says how the accesses to a buffer move, which their offsets do not show.
func (m *Model) AssumeLayout(buffer *scop.Array, varies, unit plan.Positions) {
	m.layouts[buffer] = layout{varies, unit}
}

// A profiler builds one profile.
type profiler struct {
	*Profile
	model *Model
	scop  *scop.Scop
}

// Profile analyses some code.
func (m *Model) Profile(code *plan.Stmt) *Profile {
	p := profiler{&Profile{Stmt: code, Varies: map[ir.Value]plan.Positions{}, widens: code.Divergence != nil || !code.HasInnerLoop(&m.scop.Region)}, m, m.scop}
	for _, access := range code.Accesses {
		if access.Instr == nil && !access.IsWrite() {
			p.Varies[access.Value] = p.addRef(access)
		}
	}
	for _, instr := range code.Instrs {
		p.addInstr(instr)
	}
	for _, access := range code.Accesses {
		if access.Instr == nil && access.IsWrite() {
			for _, incoming := range access.Incoming {
				p.variesWith(incoming.Value)
			}
			p.addRef(access)
		}
	}
	latencies := p.latencies()
	for _, ref := range p.Refs {
		if !ref.IsWrite() {
			ref.latency = latencies[ref.Moved()]
			if code.Modes[ref.ID].Fields >= leastPacked {
				ref.stall = forwardingFailure * m.timings.StoreForwarding
			}
		}
	}
	if m.scop.Large {
		p.markFollowers()
	}
	p.addInputWork()
	p.rotatesRows = p.updatesDistantRows()
	if code.Flat != nil {
		p.flat = m.flatProfile(code)
	}
	return p.Profile
}

// addInputWork finds the work that the input does in the code's blocks, and the model does not.
func (p profiler) addInputWork() {
	if p.isCollapsed() {
		p.addressing += p.model.timings.IntegerDivide.Divider
	}
	p.joins = p.Has(func(ref *Ref) bool {
		instr := ref.Instr
		return instr != nil && ref.Size > 0 && ref.Varies != 0 &&
			(canon.WasMerged(instr) || p.isJoined(instr.Args[max(scop.ReadOperand(instr), scop.WriteOperand(instr))]))
	})
	seen := map[*ir.Instr]bool{}
	for work := slices.Clone(p.Instrs); len(work) > 0; work = work[1:] {
		for _, arg := range work[0].Args {
			instr, ok := arg.(*ir.Instr)
			if !ok || seen[instr] || instr.Block != p.Block && !slices.Contains(p.Blocks, instr.Block) || instr.Op == ir.OpPhi {
				continue
			}
			seen[instr], work = true, append(work, instr)
			if extendsWrapped(instr) {
				p.wraps++
			}
			if p.scop.Values.HoistOf(instr) != nil {
				_, _, libm := scop.Libm(instr)
				if p.reloads = p.reloads || libm || instr.Op == ir.OpLoad && instr.Type().IsPointer(); libm {
					call := p.model.priceOf(instr, 1)
					p.addressing += max(call.Issue, call.Divider)
				}
			} else if _, counted := p.Varies[instr]; !counted {
				p.addressing += p.model.priceOf(instr, 1).Divider
			}
		}
	}
}

// isJoined reports whether an address or its subscript is a phi of the statement that starts no loop.
func (p *Profile) isJoined(v ir.Value) bool {
	instr, ok := v.(*ir.Instr)
	switch {
	case !ok || instr.Block != p.Block && !slices.Contains(p.Blocks, instr.Block):
		return false
	case canon.WasMerged(instr):
		return true
	case instr.Op == ir.OpPhi:
		return !slices.ContainsFunc(p.Loops, func(l *scop.Loop) bool { return l.Header == instr.Block })
	}
	return (instr.Op == ir.OpGEP || instr.Op == ir.OpSExt || instr.Op == ir.OpZExt) && slices.ContainsFunc(instr.Args, p.isJoined)
}

// isCollapsed reports whether the input divides in each instance, for want of the innermost loop.
func (p *Profile) isCollapsed() bool { return p.Depth() > 0 && p.Loops[p.Depth()-1].Collapsed }

// extendsWrapped reports whether instr widens to a subscript a sum that may have overflowed.
func extendsWrapped(instr *ir.Instr) bool {
	if instr.Op != ir.OpSExt && instr.Op != ir.OpZExt || instr.Type() != ir.I64 {
		return false
	}
	sum, ok := instr.Args[0].(*ir.Instr)
	return ok && (sum.Op == ir.OpAdd || sum.Op == ir.OpSub) && (sum.Flags&(ir.NSW|ir.NUW) == 0 || slices.ContainsFunc(sum.Args, func(v ir.Value) bool {
		term, ok := v.(*ir.Instr)
		return ok && term.Op == ir.OpAdd && term.Flags&(ir.NSW|ir.NUW) == 0
	}))
}

// variesWith returns the positions that v depends on. It counts the work of
// recomputing v if the statement has to.
func (p profiler) variesWith(v ir.Value) plan.Positions {
	v = p.scop.Region.Resolve(v)
	if known, ok := p.Varies[v]; ok {
		return known
	}
	instr, inside := p.scop.Region.Defines(v)
	closed, isClosed := p.Closed[instr]
	switch {
	case !inside || p.scop.Values.HoistOf(instr) != nil:
		return 0
	case isClosed:
		p.Varies[v] = plan.In(closed.Poly)
		p.widens = p.widens && (widen.Type(v.Type()) || p.Varies[v] == 0)
	case slices.Contains(p.Instrs, instr):
		return plan.Below(p.Depth()) // reached round a loop inside the statement
	default:
		p.addInstr(instr)
	}
	return p.Varies[v]
}

func (p profiler) addInstr(instr *ir.Instr) {
	var varies plan.Positions
	successors := len(p.scop.Region.Succs[instr.Block])
	for _, v := range p.scop.Operands(p.Stmt.Stmt, instr) {
		if !instr.Op.IsTerminator() || successors > 1 {
			varies |= p.variesWith(v)
		}
	}
	for _, access := range p.Accesses {
		if access.Instr == instr {
			varies |= p.addRef(access)
		}
	}
	loop := p.Divergence.Innermost(instr.Block)
	if loop != nil && loop.Counters[instr] != nil {
		varies = p.variesWith(loop.Counters[instr])
	} else if instr.Op == ir.OpPhi {
		varies = plan.Below(p.Depth())
	}
	p.Varies[instr], p.unrolled = varies, p.unrolled || instr.Unrolled
	if _, _, libm := scop.Libm(instr); libm || instr.Op == ir.OpCall && instr.Intrinsic() == "" {
		p.calls = true
	}
	if (varies != 0 || slices.Contains(p.Instrs, instr)) && !p.Serial.Has(instr) {
		p.widens = p.widens && (widen.Instr(instr) || widen.ByLane(instr))
	}
	// Wider integers are mostly subscripts, which stay scalar.
	if varies != 0 && instr.Type().IsFloat() || instr.Type().IsInt() && (instr.Type().Bits <= 32 || loop != nil && varies != 0) {
		p.bits = max(p.bits, instr.Type().Bits)
	}
	if instr.Op == ir.OpFMul && instr.Flags&ir.Contract != 0 && p.Depth() > 0 && varies.Has(p.Depth()-1) {
		p.SplitsFMA |= plan.Below(p.Depth()) &^ varies
	}
	op := p.model.priceOf(instr, successors)
	op.varies, op.packed, op.repeats, op.bits = varies, p.model.packedShare(instr), loop != nil, floatBits(instr)
	if op.reciprocal = p.Reciprocals[instr]; op.reciprocal {
		op.divisor = p.variesWith(instr.Args[1])
	}
	if p.Serial != nil && (p.Serial.Has(instr) || op.branch && len(p.Serial.Accesses) > 0) {
		op.varies, op.perLane, op.serial = plan.Below(p.Depth()), true, true
	}
	if p.When != nil && instr == p.Block.Terminator() {
		p.tested, op.branch, p.widens = varies, false, p.widens && p.HasPredicate()
	}
	p.ops = append(p.ops, op)
}

// addRef returns the positions that an access's address depends on.
func (p profiler) addRef(access *scop.Access) plan.Positions {
	place := access.Place()
	if place.Array.IsInput() {
		return 0
	}
	if _, known := p.model.numbers[place.Array]; !known {
		p.model.numbers[place.Array] = len(p.model.numbers)
	}
	ref := &Ref{Access: access, Array: place.Array, Certain: p.IsCertain(access), arrayNumber: p.model.numbers[place.Array]}
	p.findStrides(ref)
	p.findAssembly(ref)
	if l, isBuffer := p.model.layouts[place.Array]; isBuffer {
		ref.Varies, ref.Near, ref.Unit = l.varies, l.unit, l.unit
	}
	moved := access.Moved()
	if moved == nil && len(access.Incoming) > 0 {
		moved = access.Incoming[0].Value
	}
	if moved != nil {
		p.bits = max(p.bits, moved.Type().Bits)
		p.widens = p.widens && (widen.Type(moved.Type()) || ref.Varies == 0 && !access.IsWrite())
	}
	isOpaque := access.Type == scop.MayWrite && access.Moved() == nil && place.Array.Space != scop.Errno
	if bases := place.Array.Bases; len(bases) > 0 && bases[0].Base.Type().AddrSpace != 0 || isOpaque {
		p.widens = false
	}
	ref.repeats = !access.IsWrite() && p.Modes[access.ID].Fields > 1 && p.Has(func(earlier *Ref) bool {
		at := earlier.Place()
		return earlier.Instr != nil && earlier.Instr.Block == access.Instr.Block && at.Array == place.Array && at.Offset.Equal(place.Offset) && at.Row.Equal(place.Row)
	})
	ref.index, p.Refs = len(p.Refs), append(p.Refs, ref)
	return ref.Varies
}

func (p profiler) findStrides(ref *Ref) {
	place := ref.Place()
	if ref.Array.IsScalar() {
		ref.Near, ref.Unit = plan.Below(ref.Array.Private), plan.Below(ref.Array.Private)
	}
	irregular := plan.In(place.Row)
	for _, v := range place.Data() {
		irregular |= p.variesWith(p.scop.Values.DataValue(v))
	}
	ref.Varies = plan.Below(ref.Array.Private) | irregular | plan.In(place.Offset)
	for d := range (plan.In(place.Offset) &^ irregular).All {
		pattern, stride := plan.Classify(place.Offset, plan.Position(d).Atom(), false, ref.Size)
		if _, ok := p.RecordOf(ref.Access, stride, p.model.machine); ok && ref.Certain {
			ref.fields |= plan.Only(d)
		}
		if pattern.IsContiguous() {
			ref.Unit |= plan.Only(d)
		}
		ref.stride[d] = max(stride, -stride)
		if pattern != plan.Scattered && float64(ref.stride[d]) < p.model.line() || pattern == plan.Scattered && isLastSubscript(place, d) {
			ref.Near |= plan.Only(d)
		}
	}
	ref.Near |= p.model.presumed.near[ref.ID]
	for _, subscript := range place.Subscripts {
		if shared := plan.In(subscript); shared.Count() > 1 && !ref.Array.IsScalar() {
			ref.windows = append(ref.windows, shared)
		}
	}
	if ref.Array.Space.Rotates() {
		base, entry := place.Picks()
		ref.base = base.Subst(sym.BindCounters(make([]sym.Poly, p.Depth()))).ConstTerm()
		ref.swaps = plan.In(base) &^ plan.In(entry) &^ plan.In(place.Offset)
	}
}

// isLastSubscript reports whether a position occurs only in the last subscript.
func isLastSubscript(place *scop.Place, depth int) bool {
	last := len(place.Subscripts) - 1
	first := slices.IndexFunc(place.Subscripts, func(p sym.Poly) bool { return plan.In(p).Has(depth) })
	return last >= 0 && first == last && place.Subscripts[last].Degree() == 1
}

// latencies returns the longest chain of operations from each value on.
func (p profiler) latencies() map[ir.Value]float64 {
	longest := map[ir.Value]float64{}
	for _, instr := range slices.Backward(p.Instrs) {
		through := longest[instr] + p.model.priceOf(instr, 1).Latency
		for _, arg := range instr.Args {
			arg = p.scop.Region.Resolve(arg)
			longest[arg] = max(longest[arg], through)
		}
	}
	return longest
}

func (p profiler) markFollowers() {
	type line struct {
		array  *scop.Array
		record string
		number int64
	}
	met := map[line]bool{}
	for _, ref := range p.Refs {
		place := ref.Place()
		field := place.Offset.ConstTerm()
		own := line{ref.Array, place.Row.String() + "," + place.Offset.Plus(-field).String(), field / int64(p.model.line())}
		ref.follows, met[own] = met[own], true
	}
}

// Has reports whether some access matches.
func (p *Profile) Has(match func(*Ref) bool) bool { return slices.ContainsFunc(p.Refs, match) }

// Touches reports whether the code accesses an array.
func (p *Profile) Touches(array *scop.Array) bool {
	return p.Has(func(ref *Ref) bool { return ref.Array == array })
}

func (p *Profile) writes(array *scop.Array) bool {
	return p.Has(func(ref *Ref) bool { return ref.Array == array && ref.IsWrite() })
}

// Updates returns the write that goes to the same place as a read, or nil.
func (p *Profile) Updates(read *Ref) *Ref {
	for _, write := range p.Refs {
		if a, b := read.Place(), write.Place(); write.IsWrite() && a.Array == b.Array && a.Exact && b.Exact &&
			a.Offset.Equal(b.Offset) && a.Row.Equal(b.Row) && read.Size == write.Size {
			return write
		}
	}
	return nil
}

// IsContiguous reports whether every access that moves along a position does so by one element.
func (p *Profile) IsContiguous(depth int) bool {
	return !p.Has(func(ref *Ref) bool { return (ref.Varies &^ ref.Unit).Has(depth) })
}

// compareNeighbours orders two accesses whose subscripts differ by constants.
func compareNeighbours(a, b *Ref) (order int, ok bool) {
	x, y := a.Place(), b.Place()
	if a.Array != b.Array || !x.Exact || !y.Exact || len(x.Subscripts) != len(y.Subscripts) {
		return 0, false
	}
	for d := range x.Subscripts {
		gap, constant := x.Subscripts[d].Sub(y.Subscripts[d]).Const()
		if !constant {
			return 0, false
		}
		order = cmp.Or(order, cmp.Compare(gap, 0))
	}
	return order, true
}
