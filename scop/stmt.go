package scop

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Stmt is a piece of code that runs once for each point of its domain. An
// instance does its implicit reads, then Instrs, then its implicit writes.
type Stmt struct {
	Name   string
	Domain isl.Set // one dimension for each of Loops
	Loops  []*Loop // outermost first
	// Block is where the code comes from; nil for code that polgo added.
	Block *ir.Block
	// Blocks is set in a region statement, whose branches and inner loops
	// depend on data. It lists the blocks from Block on, in program order.
	Blocks []*ir.Block
	// When is set if those blocks are all under a test that does not vary in the innermost loop.
	When *Predicate
	// Loaded is set if they have one loop, whose bounds are known when it starts.
	Loaded *LoadedLoop
	// Instrs is the work, without what can be recomputed from counters and
	// parameters. In a region statement it includes the phis and branches.
	Instrs   []*ir.Instr
	Accesses []*Access
	// Final has a bit for each loop in whose last iteration alone it runs, to pass on a private copy.
	Final uint32
	// Interchanged means that the source has one of its outer loops further in.
	Interchanged bool
	// Closed gives the closed form of each phi that recomputing needs.
	Closed map[*ir.Instr]scev.Expr
}

// Placeholder returns a new value for an added statement to read into.
func Placeholder(t *ir.Type) *ir.Instr { return ir.NewInstr(ir.OpFreeze, t, ir.Poison(t)) }

// Depth returns the number of loops around s.
func (s *Stmt) Depth() int { return len(s.Loops) }

// Counters returns the counters of s's first depth loops.
func Counters(depth int) []sym.Poly {
	counters := make([]sym.Poly, depth)
	for d := range counters {
		counters[d] = sym.CounterAt(d).Poly()
	}
	return counters
}

// SharedDepth returns the number of loops that are around both s and other.
func (s *Stmt) SharedDepth(other *Stmt) int {
	d := 0
	for d < min(s.Depth(), other.Depth()) && s.Loops[d] == other.Loops[d] {
		d++
	}
	return d
}

// AccessOf returns the read or the write that instr does in s, or nil.
func (s *Stmt) AccessOf(instr *ir.Instr, write bool) *Access {
	for _, access := range s.Accesses {
		if access.Instr == instr && access.IsWrite() == write {
			return access
		}
	}
	return nil
}

// Remove takes an access out of s.
func (s *Stmt) Remove(access *Access) {
	s.Accesses = slices.DeleteFunc(slices.Clone(s.Accesses), func(a *Access) bool { return a == access })
}

// HasInnerLoop reports whether s is a region statement with a cycle.
func (s *Stmt) HasInnerLoop(region *Region) bool {
	for i, b := range s.Blocks {
		for _, next := range region.Succs[b] {
			if at := slices.Index(s.Blocks, next); at > 0 && at <= i {
				return true
			}
		}
	}
	return false
}

// Operands returns the values that s needs to run instr. An address counts
// only through the data that its closed form mentions.
func (s *Scop) Operands(stmt *Stmt, instr *ir.Instr) []ir.Value {
	var operands []ir.Value
	for i, arg := range instr.Args {
		if instr.Op == ir.OpPhi && !s.Region.Live(instr.Blocks[i], instr.Block) || IsAddress(instr, i) {
			continue
		}
		operands = append(operands, s.Region.Resolve(arg))
	}
	for _, access := range stmt.Accesses {
		if access.Instr == instr {
			for _, v := range access.Place().Data() {
				operands = append(operands, s.Values.DataValue(v))
			}
		}
	}
	return operands
}

// Needs returns the values that some writes of a statement without branches are
// computed from, and the instructions that do those writes.
func (s *Scop) Needs(stmt *Stmt, writes []*Access) map[ir.Value]bool {
	needed := map[ir.Value]bool{}
	for _, write := range writes {
		if write.Instr != nil {
			needed[write.Instr] = true
		}
		for _, incoming := range write.Incoming {
			needed[s.Region.Resolve(incoming.Value)] = true
		}
	}
	for _, instr := range slices.Backward(stmt.Instrs) {
		if needed[instr] {
			for _, v := range s.Operands(stmt, instr) {
				needed[v] = true
			}
		}
	}
	return needed
}

// IsAddress reports whether operand n of instr is an address that it accesses.
func IsAddress(instr *ir.Instr, n int) bool {
	return n == ReadOperand(instr) || n == WriteOperand(instr)
}

// ReadOperand returns the operand that instr reads through, or -1.
func ReadOperand(instr *ir.Instr) int {
	switch name := instr.Intrinsic(); {
	case instr.Op == ir.OpLoad:
		return 0
	case name == "llvm.memcpy" || name == "llvm.memmove":
		return 2
	}
	return -1
}

// WriteOperand returns the operand that instr writes through, or -1.
func WriteOperand(instr *ir.Instr) int {
	if name := instr.Intrinsic(); instr.Op == ir.OpStore || name == "llvm.memcpy" || name == "llvm.memmove" || name == "llvm.memset" {
		return 1
	}
	return -1
}

// IsMemoryIntrinsic reports whether instr is a memset, memcpy or memmove.
func IsMemoryIntrinsic(instr *ir.Instr) bool {
	return instr.Op == ir.OpCall && WriteOperand(instr) >= 0
}

// ByPosition returns an offset with the authors' loop variables in place of the counters.
// In a[i][j] with j from i, the stride of i is then n and not n+1.
func (s *Stmt) ByPosition(offset sym.Poly) sym.Poly {
	for d, loop := range slices.Backward(s.Loops) {
		counter := sym.CounterAt(d)
		offset = offset.Subst(sym.Bind(counter, counter.Poly().Scale(2).Sub(loop.Position)))
	}
	return offset
}
