package search

import (
	"polgo/schedule/cost"
	"polgo/schedule/plan"
	"polgo/scop"
)

// A staging collects the buffers of a stage, with their copies.
type staging struct {
	buffers []*plan.Buffer
	in, out []plan.Node
}

// add takes a buffer with the nodes that fill and drain it. The last may be nil.
func (s *staging) add(buffer *plan.Buffer, in, out plan.Node) {
	s.buffers, s.in = append(s.buffers, buffer), append(s.in, in)
	if out != nil {
		s.out = append(s.out, out)
	}
}

func (s *staging) around(body plan.Node) plan.Node { return plan.Staged(s.buffers, s.in, body, s.out) }

// An update is the read and the write of one element by a member.
type update struct{ read, write *cost.Ref }

// has reports whether an access is one of the two, and still goes to their array.
func (u update) has(access *scop.Access) bool {
	return (access.ID == u.read.ID || access.ID == u.write.ID) && access.Place().Array == u.write.Array
}

// newBuffer returns a buffer for the element.
func (u update) newBuffer(role plan.Role, suffix string, layout plan.Layout) *plan.Buffer {
	return plan.NewBuffer(role, plan.Element(u.write.Array, suffix, u.write.Moved().Type(), u.write.Size), layout)
}

// isWhole reports whether each instance moves one value through ref.
func isWhole(ref *cost.Ref) bool {
	return ref.Moved() != nil && ref.Only.IsNil() && ref.Type != scop.MayWrite && (ref.Instr == nil || len(ref.Stmt.Blocks) == 0)
}
