package simplify_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/scop"
)

// A term is the hash of the expression that a value was computed by. Two runs
// that leave the same terms compute the same bits, whatever the data.
type term uint64

func termOf(label string, operands ...term) term {
	h := fnv.New64a()
	_, _ = fmt.Fprint(h, label, operands)
	return term(h.Sum64() >> 8)
}

// An instance is one execution of a statement, as the code generator defines it.
type instance struct {
	*sample
	t        *testing.T
	stmt     *scop.Stmt
	counters []int64
	time     []int64
	memory   map[string]term
	known    map[ir.Value]term
}

// run interprets the model in its original order, and returns what it wrote.
func (at *sample) run(t *testing.T) map[string]term {
	memory := map[string]term{}
	var instances []*instance
	for _, stmt := range at.Stmts {
		time := at.Time(stmt)
		for _, counters := range at.points(stmt.Domain) {
			in := &instance{sample: at, t: t, stmt: stmt, counters: counters, memory: memory, known: map[ir.Value]term{}}
			in.time = in.numbers(time)
			instances = append(instances, in)
		}
	}
	slices.SortFunc(instances, func(a, b *instance) int { return slices.Compare(a.time, b.time) })
	for _, array := range at.Arrays {
		if array.Initial != nil {
			memory[cellName(array, nil)] = outsideTerm(array.Initial)
		}
	}
	for _, in := range instances {
		in.execute()
	}
	for _, array := range at.Arrays {
		for _, result := range array.Results {
			cell := "result " + ir.Ref(result.Value)
			memory[cell], at.initial[cell] = memory[cellName(array, nil)], 0
		}
	}
	return memory
}

func cellName(array *scop.Array, subscripts []int64) string {
	return fmt.Sprint(array.Name, subscripts)
}

func outsideTerm(v ir.Value) term {
	if instr, ok := v.(*ir.Instr); ok {
		return termOf("instruction", term(instr.ID))
	}
	return termOf(ir.Ref(v))
}

func (in *instance) execute() {
	for _, access := range in.stmt.Accesses {
		if access.Instr == nil && !access.IsWrite() {
			in.known[access.Value] = in.read(access)
		}
	}
	var last *ir.Block
	if len(in.stmt.Blocks) > 0 {
		last = in.walk()
	} else {
		in.do(in.stmt.Instrs)
	}
	for _, access := range in.stmt.Accesses {
		for _, incoming := range access.Incoming {
			if incoming.From == nil || incoming.From == last {
				in.write(access, in.value(incoming.Value))
			}
		}
	}
}

// walk takes the path through a region statement that the terms of the
// conditions pick, and returns its last block.
func (in *instance) walk() *ir.Block {
	var from *ir.Block
	for block, steps := in.stmt.Block, term(0); ; steps++ {
		instrs := slices.DeleteFunc(slices.Clone(in.stmt.Instrs), func(instr *ir.Instr) bool { return instr.Block != block })
		var operands []term
		for len(operands) < len(instrs) && instrs[len(operands)].Op == ir.OpPhi {
			operands = append(operands, in.value(instrs[len(operands)].Incoming(from)))
		}
		for i, operand := range operands {
			in.known[instrs[i]] = operand
		}
		in.do(instrs[len(operands) : len(instrs)-1])
		succs := in.Region.Succs[block]
		next := succs[0]
		if len(succs) > 1 {
			next = succs[termOf("branch", in.value(block.Terminator().Args[0]), steps)%term(len(succs))]
		}
		if slices.Index(in.stmt.Blocks, next) <= 0 {
			return block
		}
		from, block = block, next
	}
}

func (in *instance) do(instrs []*ir.Instr) {
	for _, instr := range instrs {
		read, write := in.stmt.AccessOf(instr, false), in.stmt.AccessOf(instr, true)
		switch {
		case instr.Op == ir.OpLoad:
			in.known[instr] = in.read(read)
		case instr.Op == ir.OpStore:
			in.write(write, in.value(instr.Args[0]))
		case read != nil:
			in.write(write, in.read(read))
		case scop.WriteOperand(instr) >= 0:
			in.write(write, in.value(instr.Args[2]))
		default:
			if in.known[instr] = in.compute(instr); alias.Effects(instr).Has(alias.WritesErrno | alias.Writes) {
				in.memory["errno"], in.initial["errno"] = in.memory["errno"]+in.known[instr], 0
			}
		}
	}
}

func (in *instance) compute(instr *ir.Instr) term {
	operands := []term{term(instr.ID)}
	for _, arg := range instr.Args {
		operands = append(operands, in.value(arg))
	}
	return termOf("operation", operands...)
}

func (in *instance) value(v ir.Value) term {
	v = in.Region.Resolve(v)
	if known, ok := in.known[v]; ok {
		return known
	}
	instr, inside := in.Region.Defines(v)
	if !inside || in.Values.HoistOf(instr) != nil {
		return outsideTerm(v)
	}
	if closed, ok := in.stmt.Closed[instr]; ok {
		return termOf("number", term(in.number(closed.Poly)))
	}
	if instr.Op == ir.OpPhi || alias.Effects(instr) != 0 || slices.Contains(in.stmt.Instrs, instr) {
		in.t.Errorf("%s: %s does not have %s", in.Func.Global.Name, in.stmt.Name, instr)
		in.known[v] = 0
		return 0
	}
	return in.compute(instr)
}

func (in *instance) number(p sym.Poly) int64 {
	return p.Subst(func(atom *sym.Atom) (sym.Poly, bool) {
		switch {
		case atom.IsCounter():
			return sym.Int(in.counters[atom.Index]), true
		case atom.IsData():
			return sym.Int(min(int64(in.value(in.Values.DataValue(atom))%3), atom.Range.Hi)), true
		}
		return in.bindParam(atom)
	}).ConstTerm()
}

func (in *instance) numbers(polys []sym.Poly) []int64 {
	var numbers []int64
	for _, p := range polys {
		numbers = append(numbers, in.number(p))
	}
	return numbers
}

func (in *instance) itself() isl.Set {
	set := in.stmt.Domain
	for d, counter := range in.counters {
		set = set.FixSi(isl.DimSet, d, int(counter))
	}
	return set
}

func isIntrinsic(access *scop.Access) bool {
	return access.Instr.Op == ir.OpCall && access.Original.Array.Space.InProgram()
}

// cells names the elements that an access touches.
func (in *instance) cells(access *scop.Access) []string {
	place := access.Place()
	elements := [][]int64{in.numbers(place.Subscripts)}
	if !place.Array.Space.InProgram() {
		return []string{cellName(place.Array, elements[0])}
	}
	if access.Instr != nil && isIntrinsic(access) {
		elements = in.points(in.itself().Apply(place.Relation))
	} else {
		for range access.Size/place.Array.Strides[len(place.Array.Strides)-1].ConstTerm() - 1 {
			next := slices.Clone(elements[len(elements)-1])
			next[len(next)-1]++
			elements = append(elements, next)
		}
	}
	var cells []string
	for _, element := range elements {
		cell := cellName(place.Array, element)
		if _, known := in.initial[cell]; !known {
			in.initial[cell] = in.initialTerm(place.Array, element)
		}
		cells = append(cells, cell)
	}
	return cells
}

// initialTerm takes an element to hold what the code before the region last
// loaded from it or stored in it, if it did.
func (in *instance) initialTerm(array *scop.Array, element []int64) term {
	offset := in.number(array.Bases[0].Offset)
	for d, stride := range array.Strides {
		offset += in.number(stride) * element[d]
	}
	for block := in.Region.Preheader; block != nil && !array.Indirect(); block = in.dom.Idom(block) {
		for _, instr := range slices.Backward(block.Instrs) {
			if instr.Op != ir.OpLoad && instr.Op != ir.OpStore {
				continue
			}
			address := in.Values.Address(instr.Args[len(instr.Args)-1], instr)
			if address.Base != array.Bases[0].Base || in.number(address.Poly) != offset {
				continue
			}
			if instr.Op == ir.OpLoad {
				return outsideTerm(instr)
			}
			return outsideTerm(instr.Args[0])
		}
	}
	return termOf(cellName(array, element))
}

func (in *instance) read(access *scop.Access) term {
	var parts []term
	for _, cell := range in.cells(access) {
		parts = append(parts, valueOr(in.memory, cell, in.initial[cell]))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return termOf("parts", parts...)
}

func (in *instance) write(access *scop.Access, v term) {
	if !access.Only.IsNil() && in.fix(in.itself().Intersect(access.Only)).IsEmpty() {
		return
	}
	for i, cell := range in.cells(access) {
		in.memory[cell] = v + term(i)
	}
}
