package alias

import "polgo/ir"

// A Result says whether two accesses touch the same memory.
type Result uint8

// The results, from weakest to strongest overlap.
const (
	No   Result = iota
	May         // unknown, or a partial overlap
	Must        // exactly the same bytes
)

// String returns LLVM's name for r.
func (r Result) String() string { return [...]string{"NoAlias", "MayAlias", "MustAlias"}[r] }

// A location is size bytes from ptr on.
type location struct {
	ptr  ir.Value
	size int64
}

// anySize stands for any part of the object, before the pointer or after it.
const anySize = -1

// Query reports whether the memory that a touches overlaps what b touches.
// Accesses that order others, volatile and atomic ones, may overlap everything.
//
// A value that both addresses use is taken to be the same in both. Where a loop
// may have redefined it between them, use [QueryAcrossIterations].
func Query(layout *ir.DataLayout, a, b *ir.Instr) Result {
	return query(layout, a, b, func(ir.Value) bool { return true })
}

// QueryAcrossIterations is like [Query], but takes only the values that stable
// accepts to be the same at both instructions.
func QueryAcrossIterations(layout *ir.DataLayout, a, b *ir.Instr, stable func(ir.Value) bool) Result {
	return query(layout, a, b, stable)
}

func query(layout *ir.DataLayout, a, b *ir.Instr, stable func(ir.Value) bool) Result {
	const touches = Reads | Writes | WritesErrno | Hidden
	if !Effects(a).Has(touches) || !Effects(b).Has(touches) {
		return No
	}
	xs, xKnown := footprint(layout, a)
	ys, yKnown := footprint(layout, b)
	switch {
	case !xKnown && !yKnown:
		return May
	case !xKnown:
		return queryOpaque(a, ys)
	case !yKnown:
		return queryOpaque(b, xs)
	}
	result := No
	for _, x := range xs {
		for _, y := range ys {
			result = max(result, overlap(layout, x, y, stable))
		}
	}
	switch {
	case result == May && TypesDisjoint(a, b):
		return No
	case len(xs) > 1 || len(ys) > 1:
		return min(result, May)
	}
	return result
}

// footprint returns all that i can touch, if it is known.
func footprint(layout *ir.DataLayout, i *ir.Instr) ([]location, bool) {
	if Effects(i).Has(Hidden | WritesErrno) {
		return nil, false
	}
	switch i.Op {
	case ir.OpLoad:
		return []location{{i.Args[0], sizeOf(layout, i.Type())}}, true
	case ir.OpStore:
		return []location{{i.Args[1], sizeOf(layout, i.Args[0].Type())}}, true
	}
	size := int64(anySize)
	if IsMemoryTransfer(i) {
		if n, ok := ir.IntValue(i.CallArgs()[2]); ok && n >= 0 && isModest(n) {
			size = n
		}
	} else if _, known := intrinsics[i.Intrinsic()]; !known {
		if a := declaredAccess(i); a.other|a.errno != 0 {
			return nil, false
		}
	}
	var locations []location
	for _, arg := range i.CallArgs() {
		if arg.Type().Scalar().IsPointer() {
			locations = append(locations, location{arg, size})
		}
	}
	return locations, true
}

func sizeOf(layout *ir.DataLayout, t *ir.Type) int64 {
	if size := layout.StoreSize(t); !t.Scalable && size > 0 && isModest(size) {
		return size
	}
	return anySize
}

// queryOpaque compares an instruction without a known footprint with locations.
// Even an unknown callee cannot reach a stack slot whose address stays private.
func queryOpaque(i *ir.Instr, locations []location) Result {
	onlyErrno := Effects(i) == WritesErrno
	for _, l := range locations {
		slot, _ := Underlying(l.ptr).(*ir.Instr)
		if slot == nil || slot.Op != ir.OpAlloca || !onlyErrno && (i.HasFnAttr("returns_twice") || changesStack(i) || escapes(slot)) {
			return May
		}
	}
	return No
}

func changesStack(i *ir.Instr) bool { return i.Intrinsic() == "llvm.stackrestore" }

func overlap(layout *ir.DataLayout, x, y location, stable func(ir.Value) bool) Result {
	xBase, xStart := ConstantOffset(layout, x.ptr)
	yBase, yStart := ConstantOffset(layout, y.ptr)
	switch {
	case !ir.Same(xBase, yBase):
		if Apart(xBase, yBase) {
			return No
		}
	case !stable(xBase) || x.size == anySize || y.size == anySize:
	case xStart+x.size <= yStart || yStart+y.size <= xStart:
		return No
	case xStart == yStart && x.size == y.size:
		return Must
	}
	return May
}
