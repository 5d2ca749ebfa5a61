package build

import (
	"slices"

	"polgo/internal/scev"
	"polgo/ir"
	"polgo/scop"
)

type scalarKey struct {
	value ir.Value
	kind  scop.MemoryKind
}

// connect gives the statements the scalar accesses through which values pass
// between them, and out of the region.
func (s *statements) connect() {
	s.region.EachInstr(func(instr *ir.Instr) {
		stmt := s.home[instr]
		switch {
		case stmt == nil:
		case instr.Op == ir.OpPhi && instr.Block == stmt.Block:
			array := s.scalar(instr, scop.PHIMemory)
			s.addImplicit(stmt, array, scop.Read).Value = instr
			s.writeIncoming(instr, array)
		default:
			for _, v := range s.operands(instr) {
				s.use(stmt, v)
			}
		}
	})
	for _, phi := range s.region.Exit.Phis() {
		array := s.scalar(phi, scop.ExitPHIMemory)
		array.AddResults(scop.Result{Value: phi, ExitPHI: true})
		s.writeIncoming(phi, array)
	}
	for _, instr := range s.escaping {
		array := s.scalar(instr, scop.ValueMemory)
		array.AddResults(scop.Result{Value: instr})
		if s.region.Same[instr] != nil || s.recomputable(instr, nil) {
			s.write(s.final, array, scop.Incoming{Value: instr})
		} else {
			s.storeValue(instr)
		}
	}
}

func (s *statements) scalar(v ir.Value, kind scop.MemoryKind) *scop.Array {
	key := scalarKey{v, kind}
	if s.scalars[key] == nil {
		suffix := ""
		if kind == scop.PHIMemory {
			suffix = "__phi"
		}
		s.scalars[key] = &scop.Array{Name: s.memRefName(v, suffix), Label: scop.Describe(v), Space: scop.Scalar, Kind: kind, Elem: v.Type(), Value: v}
		s.scop.Arrays = append(s.scop.Arrays, s.scalars[key])
	}
	return s.scalars[key]
}

// addImplicit returns stmt's read or write of a scalar, which it adds if need be.
func (s *statements) addImplicit(stmt *scop.Stmt, array *scop.Array, accessType scop.AccessType) *scop.Access {
	for _, access := range stmt.Accesses {
		if access.Original.Array == array && access.Type == accessType {
			return access
		}
	}
	access := &scop.Access{
		Stmt: stmt, Type: accessType, Kind: array.Kind, Size: s.layout.StoreSize(array.Elem),
		Original: scop.Place{Array: array},
	}
	stmt.Accesses = append(stmt.Accesses, access)
	return access
}

func (s *statements) write(stmt *scop.Stmt, array *scop.Array, incoming scop.Incoming) {
	incoming.Value = s.region.Resolve(incoming.Value)
	access := s.addImplicit(stmt, array, scop.MustWrite)
	if !slices.ContainsFunc(access.Incoming, func(other scop.Incoming) bool { return other.From == incoming.From }) {
		access.Incoming = append(access.Incoming, incoming)
		s.use(stmt, incoming.Value)
	}
}

// writeIncoming makes each predecessor of phi's block write its operand.
func (s *statements) writeIncoming(phi *ir.Instr, array *scop.Array) {
	for i, from := range phi.Blocks {
		v := s.region.Resolve(phi.Args[i])
		switch {
		case !s.region.Live(from, phi.Block):
		case from == s.region.Preheader:
			array.Initial = v
		default:
			stmt := s.lastOf(from)
			// A write must not come before the read of the phi in the same block.
			if home := s.home[phi]; home != nil && home.Block == stmt.Block {
				stmt = home
			} else if instr, ok := s.region.Defines(v); ok && s.home[instr] != nil && s.home[instr].Block == stmt.Block {
				stmt = s.home[instr]
			}
			incoming := scop.Incoming{Value: v}
			if len(stmt.Blocks) > 0 {
				incoming.From = from
			}
			s.write(stmt, array, incoming)
		}
	}
}

func (s *statements) lastOf(block *ir.Block) *scop.Stmt {
	stmts := s.byBlock[block]
	return stmts[len(stmts)-1]
}

// use makes v available in stmt.
func (s *statements) use(stmt *scop.Stmt, v ir.Value) {
	instr, inside := s.region.Defines(v)
	switch _, constant := v.(*ir.Const); {
	case !inside && (constant || scev.Tracks(v.Type())):
	case !inside:
		array := s.scalar(v, scop.ValueMemory)
		array.Initial = v
		s.addImplicit(stmt, array, scop.Read).Value = v
	case s.home[instr] == stmt:
	case s.recomputable(instr, stmt.Block):
		s.recomputeIn(stmt, instr)
	default:
		s.addImplicit(stmt, s.storeValue(instr), scop.Read).Value = instr
	}
}

// recomputeIn records what stmt needs to recompute instr.
func (s *statements) recomputeIn(stmt *scop.Stmt, instr *ir.Instr) {
	if s.recomputed[recomputation{stmt, instr}] || s.values.HoistOf(instr) != nil {
		return
	}
	s.recomputed[recomputation{stmt, instr}] = true
	if instr.Op == ir.OpPhi {
		stmt.Closed[instr] = s.values.Of(instr, stmt.Block)
		s.guard.Need(stmt.Closed[instr].Needs, stmt.Block)
		return
	}
	for _, arg := range instr.Args {
		s.use(stmt, s.region.Resolve(arg))
	}
}

type recomputation struct {
	stmt  *scop.Stmt
	instr *ir.Instr
}

// storeValue makes the statement that defines instr write it.
func (s *statements) storeValue(instr *ir.Instr) *scop.Array {
	array, home := s.scalar(instr, scop.ValueMemory), s.home[instr]
	if home == nil {
		home = s.lastOf(instr.Block)
	}
	s.write(home, array, scop.Incoming{Value: instr})
	return array
}

// addErrno orders the calls that set errno, unless all can only set one value.
func (s *statements) addErrno(stmt *scop.Stmt, instr *ir.Instr) {
	if s.errnoOf(instr) == 0 {
		return
	}
	if s.scop.Errno == 0 {
		s.region.EachInstr(func(other *ir.Instr) { s.scop.Errno |= s.errnoOf(other) })
	}
	if !s.scop.OrdersErrno() {
		return
	}
	if s.errno == nil {
		s.errno = &scop.Array{Name: s.name("MemRef_errno"), Label: "errno", Space: scop.Errno, Elem: ir.I32, LiveOut: true}
		s.scop.Arrays = append(s.scop.Arrays, s.errno)
	}
	s.scop.AddAccess(&scop.Access{Stmt: stmt, Type: scop.MayWrite, Instr: instr, Size: 4, Original: s.scop.PlaceAt(stmt, s.errno)})
}
