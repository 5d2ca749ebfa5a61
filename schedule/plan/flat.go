package plan

import (
	"slices"

	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A loop that treats all fields of its records alike, as LLVM leaves
//
//	for (i...) for (m = 0; m < 5; m++) r[i][m] += w[i] * u[i][m];
//
// needs no transposition. The records of a block lie in five whole vectors, and the code
// of the first field does for each of those.

// A Flat is a statement's part in such a loop.
type Flat struct {
	Fields int
	// Kept holds its instructions that serve the first field, and Steps, by ID, the bytes
	// that their accesses move on from one field to the next.
	Kept  map[ir.Value]bool
	Steps map[int]int64
}

// maxFlatFields bounds the copies of the code.
const maxFlatFields = 32

// Field is the variable for the field that a lane holds.
var Field = sym.Var(sym.Iterator, "field", sym.Interval{Hi: maxFlatFields - 1})

// Flattened returns the code that a statement with a Flat runs for some field.
func (s *Stmt) Flattened(field sym.Poly) *Stmt {
	own := s.Clone()
	own.Flat = nil
	own.Instrs = slices.DeleteFunc(slices.Clone(s.Instrs), func(instr *ir.Instr) bool { return !s.Flat.Kept[instr] })
	own.Accesses = slices.DeleteFunc(own.Accesses, func(a *scop.Access) bool { return a.Instr != nil && !s.Flat.Kept[a.Instr] })
	for _, access := range own.Accesses {
		place := *access.Place()
		place.Offset = place.Offset.Add(field.Scale(s.Flat.Steps[access.ID]))
		place.Exact = place.Exact && s.Flat.Steps[access.ID] == 0 // the subscripts are those of the first field
		access.New, own.Modes[access.ID] = &place, Mode{}
	}
	return own
}

// Flatten returns a Flat for each statement of a parallel innermost loop, or nil if they do
// not treat whole records alike. They must run in the same iterations, without gaps.
func Flatten(model *scop.Scop, codes []*Stmt) []*Flat {
	f := &flattener{Scop: model, codes: codes, along: Position(codes[0].Depth() - 1).Atom()}
	records := f.writtenRecords()
	if records == nil {
		return nil
	}
	for _, code := range codes {
		if slices.ContainsFunc(code.Accesses, func(a *scop.Access) bool { return a.Instr == nil && f.writes(a.Place().Array) }) {
			return nil
		}
		f.flats = append(f.flats, &Flat{Fields: len(records[0]), Kept: map[ir.Value]bool{}, Steps: map[int]int64{}})
	}
	for f.field = 1; f.field < len(records[0]); f.field++ {
		f.twins = map[placed]placed{}
		for _, stores := range records {
			if !f.match(stores[0], stores[f.field]) {
				return nil
			}
		}
		if !f.keepsOrder() {
			return nil
		}
	}
	return f.flats
}

// A placed is a value, as the statement with some index has it.
type placed struct {
	stmt  int
	value ir.Value
}

type flattener struct {
	*scop.Scop
	codes []*Stmt
	along *sym.Atom
	flats []*Flat
	// twins gives, for the values of the first field, those of the field at hand.
	field int
	twins map[placed]placed
}

func (f *flattener) accessOf(p placed) *scop.Access {
	instr, ok := p.value.(*ir.Instr)
	if !ok {
		return nil
	}
	return f.codes[p.stmt].AccessOf(instr, instr.Op == ir.OpStore)
}

// recordBytes returns by how much an access moves in each iteration, or 0.
func (f *flattener) recordBytes(a *scop.Access) int64 {
	_, stride := Classify(a.Place().Offset, f.along, a.Place().Row.Has(f.along.Is), a.Size)
	return stride
}

// gap returns the bytes from one access to another.
func gap(from, to *scop.Access) (bytes int64, constant bool) {
	a, b := from.Place(), to.Place()
	bytes, constant = b.Offset.Sub(a.Offset).Const()
	return bytes, constant && a.Array == b.Array && a.Row.Equal(b.Row) && from.Size == to.Size
}

// writtenRecords returns the stores to each record by field, if each field has just one.
func (f *flattener) writtenRecords() (records [][]placed) {
	for n, code := range f.codes {
		if len(code.Blocks) > 0 {
			return nil
		}
		for _, a := range code.Accesses {
			if !a.IsWrite() {
				continue
			}
			if a.Instr == nil || a.Instr.Op != ir.OpStore || !code.IsCertain(a) || !a.Place().Array.Space.InProgram() {
				return nil
			}
			at := slices.IndexFunc(records, func(stores []placed) bool {
				bytes, constant := gap(f.accessOf(stores[0]), a)
				return constant && max(bytes, -bytes) < f.recordBytes(a)
			})
			if at < 0 {
				at, records = len(records), append(records, nil)
			}
			records[at] = append(records[at], placed{n, a.Instr})
		}
	}
	for _, stores := range records {
		slices.SortFunc(stores, func(a, b placed) int { return int(offsetOf(f.accessOf(a)) - offsetOf(f.accessOf(b))) })
		if n := len(stores); n < 2 || n > maxFlatFields || n != len(records[0]) {
			return nil
		}
	}
	return records
}

// match reports whether b is to the field at hand what a is to the first.
func (f *flattener) match(a, b placed) bool {
	a.value, b.value = f.Region.Resolve(a.value), f.Region.Resolve(b.value)
	x, isComputed := f.Region.Defines(a.value)
	y, isAlsoComputed := f.Region.Defines(b.value)
	switch {
	case !isComputed || !isAlsoComputed:
		return ir.Same(a.value, b.value)
	case f.Values.HoistOf(x) != nil || f.Values.HoistOf(y) != nil:
		return f.Values.HoistOf(x) == f.Values.HoistOf(y)
	case x.Op == ir.OpPhi || f.isPassedIn(a) || f.isPassedIn(b):
		return x == y && f.isPassedIn(a) == f.isPassedIn(b)
	case f.twins[a].value != nil:
		return f.twins[a].value == b.value || x.Op == ir.OpLoad && f.matchAccesses(a, b) && !f.isWritten(a)
	case !isSameOperation(x, y):
		return false
	}
	f.twins[a], f.flats[a.stmt].Kept[x] = b, true
	operands := func(m, n int) bool { return f.match(placed{a.stmt, x.Args[m]}, placed{b.stmt, y.Args[n]}) }
	if x.Op == ir.OpLoad || x.Op == ir.OpStore {
		return f.matchAccesses(a, b) && (x.Op == ir.OpLoad || operands(0, 0))
	}
	for n := range x.Args {
		if !operands(n, n) {
			return false
		}
	}
	return true
}

// isPassedIn reports whether a statement has a value from one outside the loop.
func (f *flattener) isPassedIn(p placed) bool {
	return slices.ContainsFunc(f.codes[p.stmt].Accesses, func(a *scop.Access) bool { return a.Instr == nil && a.Value == p.value })
}

func isSameOperation(x, y *ir.Instr) bool {
	// Whether LLVM fuses a product with a sum depends on its other uses.
	mayFuse := x.Op == ir.OpFMul && x.Flags&ir.Contract != 0 && (len(x.Users()) > 1 || len(y.Users()) > 1)
	return x.Op == y.Op && x.Type() == y.Type() && x.Flags == y.Flags && x.Pred == y.Pred && len(x.Args) == len(y.Args) && x.Speculated == y.Speculated &&
		!mayFuse && x.Op != ir.OpExtractValue && x.Op != ir.OpGEP && !scop.IsMemoryIntrinsic(x)
}

func (f *flattener) isWritten(p placed) bool { return f.writes(f.accessOf(p).Place().Array) }

func (f *flattener) writes(array *scop.Array) bool {
	return slices.ContainsFunc(f.codes, func(code *Stmt) bool {
		return slices.ContainsFunc(code.Accesses, func(a *scop.Access) bool { return a.IsWrite() && a.Place().Array == array })
	})
}

// matchAccesses accepts the fields of whole records, and one element for all fields of an
// array that is only read.
func (f *flattener) matchAccesses(a, b placed) bool {
	first, other := f.accessOf(a), f.accessOf(b)
	if first == nil || other == nil || !first.Place().Array.Space.InProgram() || len(first.Place().Data()) > 0 {
		return false
	}
	flat := f.flats[a.stmt]
	bytes, constant := gap(first, other)
	step := bytes / int64(f.field)
	if known, ok := flat.Steps[first.ID]; !constant || step*int64(f.field) != bytes || ok && known != step {
		return false
	}
	flat.Steps[first.ID] = step
	isDense := step == first.Size && f.recordBytes(first) == step*int64(flat.Fields)
	return isDense || !f.isWritten(a) && (step == 0 || !first.Place().Offset.Has(f.along.Is))
}

// keepsOrder reports whether the field at hand does its accesses to each written array in the
// order of the first. Different fields never meet: the records of the next iteration would too.
func (f *flattener) keepsOrder() bool {
	precedes := func(a, b placed) bool {
		instrs := f.codes[a.stmt].Instrs
		return a.stmt < b.stmt || a.stmt == b.stmt && slices.Index(instrs, a.value.(*ir.Instr)) < slices.Index(instrs, b.value.(*ir.Instr))
	}
	for store, itsTwin := range f.twins {
		if store.value.(*ir.Instr).Op != ir.OpStore {
			continue
		}
		for other, twin := range f.twins {
			if a := f.accessOf(other); a != nil && a.Place().Array == f.accessOf(store).Place().Array && precedes(store, other) != precedes(itsTwin, twin) {
				return false
			}
		}
	}
	return true
}
