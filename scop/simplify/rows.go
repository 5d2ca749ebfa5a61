package simplify

import (
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

// LoopOverRows gives each statement that copies or fills several whole rows at once a
// loop over them, so that it can be tiled with its neighbours. It must be called
// inside Try, after [Run].
func LoopOverRows(s *scop.Scop) {
	for _, stmt := range s.Stmts {
		if rows := rowsOf(stmt); rows != nil {
			addRowLoop(s, stmt, rows.Count)
		}
	}
}

// rowsOf returns the rows that all accesses of stmt cover, if it is one memory intrinsic.
func rowsOf(stmt *scop.Stmt) *scop.WholeRows {
	if len(stmt.Instrs) != 1 || len(stmt.Blocks) > 0 {
		return nil
	}
	instr := stmt.Instrs[0]
	write, read := stmt.AccessOf(instr, true), stmt.AccessOf(instr, false)
	switch name := instr.Intrinsic(); {
	case name != "llvm.memcpy" && name != "llvm.memset" && name != "llvm.memmove", write == nil || write.Rows == nil:
		return nil
	case name == "llvm.memmove" && read.Place().Array == write.Place().Array:
		return nil
	}
	if slices.ContainsFunc(stmt.Accesses, func(a *scop.Access) bool {
		return !a.Place().Array.IsInput() && (a.Rows == nil || a.New != nil || !a.Only.IsNil() || !a.Original.Exact ||
			!a.Rows.Count.Equal(write.Rows.Count) || !a.Rows.Bytes.Equal(write.Rows.Bytes))
	}) {
		return nil
	}
	return write.Rows
}

func addRowLoop(s *scop.Scop, stmt *scop.Stmt, count sym.Poly) {
	depth := stmt.Depth()
	row := sym.CounterAt(depth).Poly()
	stmt.Loops = append(slices.Clip(stmt.Loops), &scop.Loop{Header: stmt.Block, Position: row})
	deeper := stmt.Domain.AddDims(isl.DimSet, 1).SetTupleName(stmt.Name)
	stmt.Domain = s.Table.Where(deeper.LowerBoundSi(isl.DimSet, depth, 0), sym.LT(row, count))
	for _, access := range stmt.Accesses {
		place := &access.Original
		place.Relation = place.Relation.AddDims(isl.DimIn, 1).SetTupleName(isl.DimIn, stmt.Name)
		if access.Rows == nil {
			continue
		}
		rows := access.Rows
		place.Offset, place.Subscripts = place.Offset.Add(row.Mul(rows.Bytes)), slices.Clone(place.Subscripts)
		place.Subscripts[rows.Dim] = place.Subscripts[rows.Dim].Add(row)
		own := s.Table.Map(deeper.Space().SetUniverse(), place.Subscripts[:rows.Dim+1]...).AddDims(isl.DimOut, len(place.Subscripts)-rows.Dim-1)
		place.Relation = place.Relation.Intersect(own.SetTupleName(isl.DimOut, place.Array.Name))
		access.Size, access.Rows = 0, &scop.WholeRows{Dim: rows.Dim, Count: sym.Int(1), Bytes: rows.Bytes}
	}
}
