// Package deps finds the pairs of statement instances whose order matters.
package deps

import (
	"slices"

	"polgo/internal/isl"
	"polgo/scop"
)

// A Mode is a kind of dependence analysis. The first two allow the same orders.
type Mode uint8

const (
	// Value relates two accesses only if no must-write of their element lies
	// between them (Feautrier, "Dataflow analysis of array and scalar
	// references", 1991). An array with many subscripts that involve remainders
	// is analysed as by Memory.
	Value Mode = iota
	// Memory relates all accesses to an element, of which one is a write.
	Memory
	// Clustered is Memory for a large nest. It takes the reads of an array in a statement
	// together, and the writes, and may add fields of records that they leave out.
	Clustered
)

// Dependences map statement instances to later ones, never to themselves. For
//
//	for (i = 0; i < n; i++) S: A[i+1] = A[i];
//
// RAW is
//
//	[n] -> { S[i] -> S[i+1] : 0 <= i < n-1 }
//
// They are exact if the accesses are, and hold only parameter values that the
// model assumes. Any order that respects RAW, WAR and WAW is right.
type Dependences struct {
	RAW, WAR, WAW isl.UnionMap
	// OnlyErrno is those of WAW that meet in nothing but errno, or nil. Tasks that are
	// numbered in their order may run them at the same time.
	OnlyErrno  isl.UnionMap
	Reductions []Reduction
}

// A Reduction is an update whose instances may run in any order, though not at
// the same time on the same memory.
type Reduction struct {
	Read, Write *scop.Access
	// Pairs maps each instance to all later ones that add to the same result.
	// It is transitive, so it stays meaningful when the order is changed. The
	// updates of another statement with the same operator are a Reduction of
	// their own, whose pairs lead from that statement to this one.
	Pairs isl.Map
}

// Validity returns the pairs that every schedule must keep in order.
func (d *Dependences) Validity() isl.UnionMap { return d.RAW.Union(d.WAR).Union(d.WAW).Coalesce() }

// Compute finds the dependences of s. It must be called inside Try.
func Compute(s *scop.Scop, mode Mode) *Dependences {
	none := s.Table.Ctx.UnionMapEmptyCtx()
	d := &Dependences{RAW: none, WAR: none, WAW: none}
	errno := *d
	for _, accesses := range WrittenArrays(s) {
		if accesses[0].Place().Array.Space == scop.Errno {
			newFlow(s, accesses, mode).addTo(&errno)
		} else {
			newFlow(s, accesses, mode).addTo(d)
		}
	}
	if errno.WAW.NMap() > 0 {
		d.OnlyErrno, d.WAW = errno.WAW.Subtract(d.Validity()).Coalesce(), d.WAW.Union(errno.WAW)
	}
	d.RAW, d.WAR, d.WAW = d.RAW.Coalesce(), d.WAR.Coalesce(), d.WAW.Coalesce()
	return d
}

// WrittenArrays returns the accesses to each array that has a write, apart from those of an exchange.
func WrittenArrays(s *scop.Scop) [][]*scop.Access {
	var groups [][]*scop.Access
	index := map[*scop.Array]int{}
	for _, stmt := range s.Stmts {
		for _, access := range stmt.Accesses {
			if s.Exchanges(access) {
				continue
			}
			array := access.Place().Array
			if _, seen := index[array]; !seen {
				index[array], groups = len(groups), append(groups, nil)
			}
			groups[index[array]] = append(groups[index[array]], access)
		}
	}
	return slices.DeleteFunc(groups, func(group []*scop.Access) bool {
		return !slices.ContainsFunc(group, (*scop.Access).IsWrite)
	})
}
