package plan

import (
	"polgo/internal/sym"
	"polgo/internal/target"
	"polgo/ir"
	"polgo/scop"
)

// Some reads are not contiguous, but a vector can be assembled from a few loads that are.

// ChosenCases returns the offsets that flags choose from, as in a[flow[i] > 0 ? i-1 : i], if
// each is contiguous or the same in all lanes. Each then is a load under a mask, since the
// source does not read the others, unless its mode allows them all.
func (s *Stmt) ChosenCases(read *scop.Access, offset sym.Poly, lane *sym.Atom, machine target.Machine) (flags []*sym.Atom, cases []sym.Case) {
	if read.IsWrite() || !s.Modes[read.ID].AllCases && !machine.MaskRegisters && (!machine.MaskedMemory || read.Size < 4) {
		return nil, nil
	}
	flags, cases = offset.Cases()
	for _, c := range cases {
		if pattern, _ := Classify(c.Value, lane, c.Value.Has((*sym.Atom).IsData), read.Size); pattern != Ascending && pattern != Uniform {
			return nil, nil
		}
	}
	return flags, cases
}

// A Flip is a walk through elements that lie backward in each word, as bytes[i ^ 3] is.
type Flip struct {
	PerWord int64
	// Index is the number of the element, less some whole words.
	Index sym.Poly
}

// FlipOf recognizes such a walk, whose offset is 2*word*floor(Index/PerWord) - size*Index plus
// what all lanes share. Whole words can be loaded for it: their bytes lie between those that
// the first and the last lanes read. No thread may be writing them, though.
func FlipOf(s *scop.Scop, read *scop.Access, offset sym.Poly, lane *sym.Atom) (Flip, bool) {
	const widestWord = 8
	if read.Moved() == nil || !read.Moved().Type().IsInt() || s.Func.Module.Layout.BigEndian || offset.Has((*sym.Atom).IsData) {
		return Flip{}, false
	}
	for _, term := range offset.Terms() {
		if len(term.Factors) != 1 || term.Factors[0].Kind != sym.Quotient {
			continue
		}
		flip := Flip{term.Factors[0].Divisor, term.Factors[0].A}
		word := flip.PerWord * read.Size
		index, _ := Classify(flip.Index, lane, false, 1)
		rest, _ := Classify(offset.Sub(term.Poly()), lane, false, read.Size)
		if term.Coeff == 2*word && word <= widestWord && word&(word-1) == 0 && index == Ascending && rest == Descending {
			return flip, !s.Writes(read.Place().Array)
		}
	}
	return Flip{}, false
}

// TabledColumn returns the subscript of a read such as a[y][left[x]], whose table serves all
// rows. It usually is one of neighbours, which follow each other except at the border.
func (s *Stmt) TabledColumn(model *scop.Scop, read *scop.Access) ir.Value {
	offset := read.Place().Offset
	for _, term := range offset.Terms() {
		if len(term.Factors) != 1 || !term.Factors[0].IsData() || term.Coeff != read.Size || offset.Sub(term.Poly()).Has((*sym.Atom).IsData) {
			continue
		}
		load := model.Values.DataValue(term.Factors[0]).(*ir.Instr)
		if entry := s.AccessOf(load, false); entry != nil && In(entry.Place().Offset).Count() == 1 && In(offset.Add(read.Place().Row))&^In(entry.Place().Offset) != 0 {
			return load
		}
	}
	return nil
}
