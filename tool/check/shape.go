package check

import (
	"cmp"
	"slices"
	"strconv"

	"polgo/internal/sym"
	"polgo/ir"
)

// A shape is what a function expects to find behind a pointer. It is read off
// all of the function's code, since the code around a nest must run too.
type shape struct {
	slots []*slot
	depth int   // the number of pointers on the way here
	align int64 // the most that any access relies on
	// widest is the longest step of any subscript, or 0 if this is one record.
	widest int64
	// exclusive means that the program may rely on nothing else overlapping it.
	exclusive bool
}

// A slot is a field of a record, or with a stride, one of every element.
type slot struct {
	position
	from   int64 // the least offset seen, before reduction by the stride
	typ    *ir.Type
	tbaa   *ir.Metadata
	isFlag bool   // it holds 0 or 1
	target *shape // of a pointer
}

// A position is an offset in bytes, plus any multiple of a stride.
type position struct{ offset, stride int64 }

// deepest bounds chains of pointers, which in a linked list have no end.
const deepest = 4

func (s *shape) isUsed() bool { return len(s.slots) > 0 || s.widest > 0 }

// isNumber reports whether s is a lone value, and no array or record.
func (s *shape) isNumber() bool { return len(s.slots) == 1 && s.slots[0].position == position{} }

// step returns the distance between elements.
func (s *shape) step() int64 {
	var step int64
	for _, slot := range s.slots {
		step = max(step, slot.stride)
	}
	return cmp.Or(step, 8) // the widest of the usual types
}

// mayShare reports whether one array can serve as both s and other, without
// breaking a rule of the language that the compiler relies on.
func (s *shape) mayShare(other *shape) bool {
	if s.exclusive || other.exclusive || s.widest == 0 || other.widest == 0 || len(s.slots) == 0 || len(other.slots) == 0 {
		return false
	}
	first := s.slots[0]
	return !first.typ.IsPointer() && !slices.ContainsFunc(slices.Concat(s.slots, other.slots), func(slot *slot) bool {
		return slot.typ != first.typ || slot.tbaa != first.tbaa
	})
}

// A surveyor follows pointers through a library to the accesses that use them.
type surveyor struct {
	*library
	seen map[visit]position
}

type visit struct {
	pointer ir.Value
	shape   *shape
}

// survey returns the shapes behind f's parameters, and those of the variables.
func (l *library) survey(f *ir.Function, variables []*ir.Global) (params, globals []*shape) {
	s := surveyor{l, map[visit]position{}}
	for _, param := range f.Params {
		params = append(params, &shape{})
		if param.Type().IsPointer() {
			s.followParam(param, params[len(params)-1], position{})
		}
	}
	for range variables {
		globals = append(globals, &shape{exclusive: true})
	}
	for _, g := range l.reach(f.Global) {
		for _, instr := range instructions(l.body(g)) {
			for _, arg := range instr.Args {
				if g, at := s.constantAddress(arg); slices.Contains(variables, g) {
					s.use(instr, arg, globals[slices.Index(variables, g)], at)
				}
			}
		}
	}
	return params, globals
}

func instructions(f *ir.Function) (all []*ir.Instr) {
	if f != nil {
		for _, b := range f.Blocks {
			all = append(all, b.Instrs...)
		}
	}
	return all
}

// constantAddress returns the global that v points into, or nil.
func (s surveyor) constantAddress(v ir.Value) (*ir.Global, position) {
	if c, ok := v.(*ir.Const); ok && c.Kind == ir.ConstExpr {
		g, at := s.constantAddress(c.Expr.Args[0])
		if c.Expr.Op == ir.OpGEP {
			at = s.advance(c.Expr, &shape{}, at)
		}
		return g, at
	}
	g, _ := v.(*ir.Global)
	return g, position{}
}

func (s surveyor) followParam(param *ir.Param, into *shape, at position) {
	into.exclusive = into.exclusive || param.Attrs.Has("noalias")
	if text, ok := param.Attrs.Get("align"); ok {
		align, _ := strconv.ParseInt(text, 10, 64)
		into.align = max(into.align, align)
	}
	s.follow(param, param.Users(), into, at)
}

// follow visits the users of a pointer. One that is met at two offsets, as in a
// loop that bumps it, has their difference as a stride.
func (s surveyor) follow(pointer ir.Value, users []*ir.Instr, into *shape, at position) {
	if before, ok := s.seen[visit{pointer, into}]; ok {
		at = position{before.offset, sym.GCD(sym.GCD(before.stride, at.stride), max(at.offset-before.offset, before.offset-at.offset))}
		if at == before {
			return
		}
	}
	s.seen[visit{pointer, into}] = at
	into.widest = max(into.widest, at.stride)
	for _, user := range users {
		s.use(user, pointer, into, at)
	}
}

func (s surveyor) use(user *ir.Instr, pointer ir.Value, into *shape, at position) {
	switch user.Op {
	case ir.OpGEP:
		s.follow(user, user.Users(), into, s.advance(user, into, at))
	case ir.OpBitCast, ir.OpPhi, ir.OpSelect, ir.OpFreeze:
		s.follow(user, user.Users(), into, at)
	case ir.OpLoad:
		if slot := s.access(user, user.Type(), into, at); slot.target != nil && into.depth < deepest {
			s.follow(user, user.Users(), slot.target, position{})
		}
	case ir.OpStore:
		if ir.Same(user.Args[1], pointer) {
			s.access(user, user.Args[0].Type(), into, at)
		}
	case ir.OpCall, ir.OpInvoke:
		s.passed(user, pointer, into, at)
	}
}

// passed follows a pointer into a callee. One without a body may take it for an
// array, and as memcpy does, for one that overlaps no other.
func (s surveyor) passed(call *ir.Instr, pointer ir.Value, into *shape, at position) {
	callee := s.body(call.Callee())
	for i, arg := range call.CallArgs() {
		switch {
		case !ir.Same(arg, pointer):
		case callee != nil && i < len(callee.Params):
			s.followParam(callee.Params[i], into, at)
		case call.Intrinsic() == "llvm.memset":
			into.widest = max(into.widest, 1)
		default:
			into.widest, into.exclusive = max(into.widest, 1), true
		}
	}
}

// advance returns the position that a getelementptr leads to.
func (s surveyor) advance(gep *ir.Instr, into *shape, at position) position {
	layout, t := s.module.Layout, ir.ArrayOf(0, gep.ElemType)
	for _, index := range gep.Args[1:] {
		n, constant := ir.IntValue(index)
		if t.Kind == ir.StructKind {
			at.offset, t = at.offset+layout.FieldOffset(t, int(n)), t.Fields[n]
			continue
		}
		t = t.Elem
		if size := layout.SizeOf(t); constant {
			at.offset += n * size
		} else {
			at.stride, into.widest = sym.GCD(at.stride, size), max(into.widest, size)
		}
	}
	return at
}

// access returns the slot that a load or a store uses.
func (s surveyor) access(instr *ir.Instr, t *ir.Type, into *shape, at position) *slot {
	into.align = max(into.align, int64(instr.Align))
	into.exclusive = into.exclusive || instr.Meta("alias.scope") != nil || instr.Meta("noalias") != nil
	from := at.offset
	if at.stride > 0 {
		at.stride = max(at.stride, s.module.Layout.SizeOf(t.Scalar()))
		at.offset = (at.offset%at.stride + at.stride) % at.stride
	}
	for _, known := range into.slots {
		if known.position == at && known.typ == t.Scalar() {
			known.from = min(known.from, from)
			into.exclusive = into.exclusive || known.tbaa != instr.Meta("tbaa")
			return known
		}
	}
	added := &slot{position: at, from: from, typ: t.Scalar(), tbaa: instr.Meta("tbaa"), isFlag: t == ir.I1 || t == ir.I8 && instr.Meta("range") != nil}
	if t.IsPointer() {
		added.target = &shape{depth: into.depth + 1}
	}
	into.slots = append(into.slots, added)
	return added
}
