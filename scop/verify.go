package scop

import (
	"errors"
	"fmt"
	"slices"

	"polgo/internal/alias"
	"polgo/internal/isl"
	"polgo/ir"
)

// Verify checks that the parts of a model fit together, and that each statement can get
// every value that it uses. It costs none of isl's quota.
func (s *Scop) Verify() error {
	names, ids := map[string]bool{}, map[int]bool{}
	for _, array := range s.Arrays {
		if names[array.Name] {
			return errors.New("two arrays are named " + array.Name)
		}
		names[array.Name] = true
		if err := array.verify(); err != nil {
			return fmt.Errorf("%s %w", array.Name, err)
		}
	}
	for _, stmt := range s.Stmts {
		if s.Stmt(stmt.Name) != stmt {
			return errors.New("two statements are named " + stmt.Name)
		}
		if stmt.Domain.TupleName() != stmt.Name || stmt.Domain.Dim(isl.DimSet) != stmt.Depth() {
			return errors.New(stmt.Name + " has another statement's domain")
		}
		for _, access := range stmt.Accesses {
			if ids[access.ID] {
				return fmt.Errorf("two accesses have the number %d", access.ID)
			}
			ids[access.ID] = true
			if err := s.verifyAccess(stmt, access); err != nil {
				return fmt.Errorf("access %d of %s %w", access.ID, stmt.Name, err)
			}
		}
		if err := s.verifyValues(stmt); err != nil {
			return fmt.Errorf("%s %w", stmt.Name, err)
		}
	}
	return nil
}

func (a *Array) verify() error {
	switch {
	case a.Space.InProgram() != (len(a.Bases) > 0) || a.Space.Rotates() != (len(a.Bases) > 1) || a.IsScalar() != (a.Kind != ArrayMemory):
		return fmt.Errorf("does not belong in the space %s", a.Space)
	case a.IsScalar() && a.LiveOut != (len(a.Results) > 0):
		return errors.New("must be live after the nest just if it has results")
	case a.LiveOut && a.Private > 0:
		return errors.New("is private, yet live after the nest")
	}
	return nil
}

func (s *Scop) verifyAccess(stmt *Stmt, access *Access) error {
	switch place := access.Place(); {
	case access.Stmt != stmt || place.Relation.TupleName(isl.DimIn) != stmt.Name || place.Relation.Dim(isl.DimIn) != stmt.Depth():
		return errors.New("belongs to another statement")
	case !slices.Contains(s.Arrays, place.Array) || place.Relation.TupleName(isl.DimOut) != place.Array.Name:
		return errors.New("goes to no array of the model")
	case access.Instr != nil && !slices.Contains(stmt.Instrs, access.Instr):
		return errors.New("has lost its instruction")
	case access.Instr == nil && access.IsWrite() && len(access.Incoming) == 0:
		return errors.New("has nothing to write")
	}
	return nil
}

// verifyValues follows the statement's operands back to its own work, its reads, counters
// and what is fixed in the region.
func (s *Scop) verifyValues(stmt *Stmt) error {
	var used []ir.Value
	has := map[ir.Value]bool{}
	for _, instr := range stmt.Instrs {
		if ReadOperand(instr) >= 0 && stmt.AccessOf(instr, false) == nil || WriteOperand(instr) >= 0 && stmt.AccessOf(instr, true) == nil {
			return fmt.Errorf("has no access for %s", instr)
		}
		has[instr], used = true, append(used, s.Operands(stmt, instr)...)
	}
	for _, access := range stmt.Accesses {
		if access.Instr == nil && !access.IsWrite() {
			has[access.Value] = true
		}
		for _, incoming := range access.Incoming {
			used = append(used, incoming.Value)
		}
	}
	for ; len(used) > 0; used = used[1:] {
		instr, inside := s.Region.Defines(s.Region.Resolve(used[0]))
		if !inside || has[instr] || s.Values.HoistOf(instr) != nil {
			continue
		}
		has[instr] = true
		if _, closed := stmt.Closed[instr]; closed {
			continue
		}
		if instr.Op == ir.OpPhi || alias.Effects(instr) != 0 {
			return fmt.Errorf("has no way to get %s", ir.Ref(instr))
		}
		used = append(used, instr.Args...)
	}
	return nil
}
