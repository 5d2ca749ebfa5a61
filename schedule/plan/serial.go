package plan

import (
	"slices"

	"polgo/ir"
	"polgo/scop"
)

// A Serial is the part of a statement that passes values between the iterations of a
// vector loop. In
//
//	r = a[i] / b[i]; sum += r * r; c[i] = r;
//
// it is the update of sum. The rest runs in lanes first, and this part then runs for one
// lane after another, so a sum keeps its order and its bits.
type Serial struct {
	// Values holds its instructions, and what its implicit reads define.
	Values   map[ir.Value]bool
	Accesses map[int]bool // by ID
}

// Has reports whether an instruction is in the part, which may be nil.
func (p *Serial) Has(v ir.Value) bool { return p != nil && p.Values[v] }

// Does reports whether an access is in the part, which may be nil.
func (p *Serial) Does(a *scop.Access) bool { return p != nil && p.Accesses[a.ID] }

// Settles reports whether the part only chooses between values for some scalars, as a running
// minimum does. It then seldom changes them, and all lanes can ask at once whether they would.
func (p *Serial) Settles(code *Stmt) bool {
	chooses := func(instr *ir.Instr) bool {
		switch instr.Op {
		case ir.OpICmp, ir.OpFCmp:
			return true
		case ir.OpSelect: // a NaN that is chosen in error must not raise a flag later
			test, ok := instr.Args[0].(*ir.Instr)
			return ok && slices.Contains(test.Args, instr.Args[1]) && slices.Contains(test.Args, instr.Args[2]) || !slices.ContainsFunc(instr.Users(), func(user *ir.Instr) bool { return p.Has(user) })
		}
		return slices.Contains([]string{"llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax", "llvm.minnum", "llvm.maxnum"}, instr.Intrinsic())
	}
	return len(code.Blocks) == 0 && !slices.ContainsFunc(code.Instrs, func(instr *ir.Instr) bool { return p.Has(instr) && !chooses(instr) }) &&
		!slices.ContainsFunc(code.Accesses, func(a *scop.Access) bool {
			t := a.Place().Array.Elem
			return p.Does(a) && (!a.Place().Array.IsScalar() || !a.Only.IsNil() || t != ir.Float && t != ir.Double && !t.IsInt())
		})
}

// Updaters returns the blocks of a statement with branches in which the part does its work. An
// instance that enters none of them leaves all as it was. It returns nil if there are no such blocks.
func (p *Serial) Updaters(code *Stmt) (blocks []*ir.Block) {
	for _, instr := range code.Instrs {
		switch {
		case !p.Has(instr) || instr.Op == ir.OpPhi:
		case instr.Op.IsTerminator() || len(code.Blocks) == 0 || instr.Block == code.Blocks[0]:
			return nil
		case !slices.Contains(blocks, instr.Block):
			blocks = append(blocks, instr.Block)
		}
	}
	var isKept func(v ir.Value, place *scop.Place) bool
	isKept = func(v ir.Value, place *scop.Place) bool {
		if at := slices.IndexFunc(code.Accesses, func(a *scop.Access) bool { return a.Instr == nil && !a.IsWrite() && a.Value == v }); at >= 0 {
			read := code.Accesses[at].Place()
			return read.Array == place.Array && read.Offset.Equal(place.Offset) && read.Row.Equal(place.Row)
		}
		instr, ok := v.(*ir.Instr)
		return ok && p.Has(instr) && (instr.Op != ir.OpPhi || !slices.ContainsFunc(instr.Args, func(arg ir.Value) bool { return !isKept(arg, place) }))
	}
	for _, write := range code.Accesses {
		if p.Does(write) && slices.ContainsFunc(write.Incoming, func(in scop.Incoming) bool { return !isKept(in.Value, write.Place()) }) {
			return nil
		}
	}
	return blocks
}

// SerialPart returns the least part of a statement without loops that has some accesses,
// and that the rest can run ahead of.
func SerialPart(model *scop.Scop, code *Stmt, carried []*scop.Access) *Serial {
	p := &Serial{Values: map[ir.Value]bool{}, Accesses: map[int]bool{}}
	for _, access := range carried {
		p.add(access)
	}
	for size := -1; size < len(p.Values)+len(p.Accesses); {
		size = len(p.Values) + len(p.Accesses)
		p.addAccesses(code, p.addInstrs(model, code))
	}
	return p
}

func (p *Serial) add(access *scop.Access) {
	p.Accesses[access.ID] = true
	if access.Instr != nil {
		p.Values[access.Instr] = true
	} else if !access.IsWrite() {
		p.Values[access.Value] = true
	}
}

// addInstrs adds the users of the part, and all that follows a branch on it. It reports
// whether there is such a branch.
func (p *Serial) addInstrs(model *scop.Scop, code *Stmt) (steers bool) {
	for _, instr := range code.Instrs {
		operands := model.Operands(code.Stmt, instr)
		if !steers && !p.Has(instr) && !slices.ContainsFunc(operands, p.Has) {
			continue
		}
		p.Values[instr], steers = true, steers || instr.Op.IsTerminator()
		for _, v := range operands {
			if operand, ok := v.(*ir.Instr); ok && p.isTiedTo(operand, instr) && slices.Contains(code.Instrs, operand) {
				p.Values[operand] = true
			}
		}
	}
	return steers
}

// isTiedTo reports whether an operand must stay with a user in the part: a product that
// may fuse with it, or work that is done only if the part selects it.
func (p *Serial) isTiedTo(operand, user *ir.Instr) bool {
	isProduct := operand.Op == ir.OpFMul || operand.Op == ir.OpFNeg
	fuses := isProduct && operand.Flags&user.Flags&ir.Contract != 0 && (user.Op == ir.OpFAdd || user.Op == ir.OpFSub || user.Op == ir.OpFNeg)
	return fuses || operand.Speculated && (user.Op != ir.OpSelect || p.Has(user.Args[0]))
}

// addAccesses adds those that the part's instructions do, the writes of its values, and
// those that could otherwise overtake one of its own.
func (p *Serial) addAccesses(code *Stmt, steers bool) {
	for i, access := range code.Accesses {
		follows := slices.ContainsFunc(code.Accesses[:i], func(earlier *scop.Access) bool {
			return p.Does(earlier) && earlier.Place().Array == access.Place().Array && (earlier.IsWrite() || access.IsWrite())
		})
		writesValue := slices.ContainsFunc(access.Incoming, func(in scop.Incoming) bool { return steers || p.Has(in.Value) })
		if follows || writesValue || access.Instr != nil && p.Has(access.Instr) {
			p.add(access)
		}
	}
}
