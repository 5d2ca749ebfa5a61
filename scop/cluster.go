package scop

import (
	"cmp"
	"slices"
	"strings"

	"polgo/internal/isl"
	"polgo/internal/sym"
)

// largePairs is the number of pairs of a write and an access to its array from which a nest is
// large. Exact dependences, and most rules of the search, take time for each.
const largePairs = 800

// Measure sets Large, for a model as it was built.
func (s *Scop) Measure() {
	writes, accesses, pairs := map[*Array]int{}, map[*Array]int{}, 0
	for _, stmt := range s.Stmts {
		for _, access := range stmt.Accesses {
			if accesses[access.Original.Array]++; access.IsWrite() {
				writes[access.Original.Array]++
			}
		}
	}
	for array, count := range writes {
		if array.Space.InProgram() {
			pairs += count * accesses[array]
		}
	}
	s.Large = pairs >= largePairs
}

// A Box is some fields of a record: the elements whose subscripts lie between two corners
// that differ by constants.
type Box struct{ First, Last []sym.Poly }

// A Cluster is the reads, or the writes, with which a statement goes to the fields of one
// record, such as u[k][j][i][0..4] or a[5*i .. 5*i+4]. Any other access is a cluster of its own.
type Cluster struct {
	Accesses []*Access
	// Boxes holds just the elements that they access. It is nil if only a relation describes those.
	Boxes []Box
}

// Clusters sorts accesses into clusters, in the order of their first members.
func Clusters(accesses []*Access) []*Cluster {
	type key struct {
		stmt   *Stmt
		array  *Array
		kind   AccessType
		record string
	}
	var all []*Cluster
	known := map[key]*Cluster{}
	for _, access := range accesses {
		place := access.Place()
		if !access.IsOneElement() || !access.Only.IsNil() {
			all = append(all, &Cluster{Accesses: []*Access{access}})
			continue
		}
		at := key{access.Stmt, place.Array, access.Type, recordOf(place.Subscripts)}
		if known[at] == nil {
			known[at] = &Cluster{}
			all = append(all, known[at])
		}
		known[at].Accesses = append(known[at].Accesses, access)
		known[at].Boxes = append(known[at].Boxes, Box{place.Subscripts, place.Subscripts})
	}
	for _, c := range all {
		if c.Boxes != nil {
			c.Boxes = JoinBoxes(c.Boxes)
		}
	}
	return all
}

// IsOneElement reports whether a's subscripts name just the one element that it accesses.
func (a *Access) IsOneElement() bool {
	place := a.Place()
	strides := place.Array.Strides
	return place.Exact && len(strides) > 0 && strides[len(strides)-1].Is(a.Size)
}

// recordOf spells what the subscripts of all fields of a record have in common.
func recordOf(subscripts []sym.Poly) string {
	var text strings.Builder
	for _, p := range subscripts {
		moving := p.Plus(-p.ConstTerm())
		if step := moving.Content(); step != 0 {
			moving = moving.Add(sym.FloorDiv(sym.Int(p.ConstTerm()), step).Scale(step))
		}
		text.WriteString(moving.String() + ",")
	}
	return text.String()
}

// JoinBoxes merges the boxes of one record where they touch, from the last dimension to the first.
func JoinBoxes(boxes []Box) []Box {
	for along := len(boxes[0].First) - 1; along >= 0; along-- {
		across := func(a, b Box) (order int) {
			for d := range a.First {
				if d != along {
					order = cmp.Or(order, cmp.Compare(a.First[d].ConstTerm(), b.First[d].ConstTerm()), cmp.Compare(a.Last[d].ConstTerm(), b.Last[d].ConstTerm()))
				}
			}
			return order
		}
		slices.SortFunc(boxes, func(a, b Box) int {
			return cmp.Or(across(a, b), cmp.Compare(a.First[along].ConstTerm(), b.First[along].ConstTerm()))
		})
		joined := boxes[:1]
		for _, box := range boxes[1:] {
			if last := &joined[len(joined)-1]; across(*last, box) == 0 && box.First[along].ConstTerm() <= last.Last[along].ConstTerm()+1 {
				*last = last.hull(box)
			} else {
				joined = append(joined, box)
			}
		}
		boxes = joined
	}
	return boxes
}

func (b Box) hull(other Box) Box {
	both := Box{slices.Clone(b.First), slices.Clone(b.Last)}
	for d := range both.First {
		if other.First[d].ConstTerm() < both.First[d].ConstTerm() {
			both.First[d] = other.First[d]
		}
		if other.Last[d].ConstTerm() > both.Last[d].ConstTerm() {
			both.Last[d] = other.Last[d]
		}
	}
	return both
}

// Hull returns the least box around those of a cluster that has some.
func (c *Cluster) Hull() Box {
	hull := c.Boxes[0]
	for _, box := range c.Boxes[1:] {
		hull = hull.hull(box)
	}
	return hull
}

// Elements maps the instances that do the accesses of a cluster to just what they access.
func (s *Scop) Elements(c *Cluster) isl.Map {
	if len(c.Accesses) == 1 {
		return c.Accesses[0].Relation()
	}
	all := s.boxRelation(c.Accesses[0], c.Boxes[0])
	for _, box := range c.Boxes[1:] {
		all = all.Union(s.boxRelation(c.Accesses[0], box))
	}
	return all
}

// fewBoxes is the most that Enclosure keeps apart.
const fewBoxes = 2

// Enclosure is like Elements, but may add fields to keep the relation simple.
func (s *Scop) Enclosure(c *Cluster) isl.Map {
	if len(c.Boxes) <= fewBoxes {
		return s.Elements(c)
	}
	return s.boxRelation(c.Accesses[0], c.Hull())
}

func (s *Scop) boxRelation(like *Access, box Box) isl.Map {
	array := like.Place().Array
	return s.Table.Box(like.Stmt.Domain, box.First, box.Last).SetTupleName(isl.DimOut, array.Name)
}
