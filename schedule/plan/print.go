package plan

import (
	"fmt"
	"slices"
	"strings"

	"polgo/internal/sym"
	"polgo/scop"
)

// String prints the tree, with the source's names for the positions:
//
//	for i, jam 4
//	  for j, vectors 2 x 8
//	    stage accumulator c_acc[lane1 < 4][lane2 < 16]
//	      fill c_acc
//	      for k
//	        S
//	      drain c_acc
//
// It must be called inside Try.
func (p *Plan) String() string {
	var text strings.Builder
	names := printer{p, map[*Buffer]string{}, map[string]int{}}
	Walk(p.Root, func(n Node, path Path) {
		depth := len(slices.DeleteFunc(slices.Clone(path), func(above Node) bool { _, ok := above.(*Seq); return ok }))
		if line := names.describe(n); line != "" {
			text.WriteString(strings.Repeat("  ", depth) + line + "\n")
		}
	})
	return text.String()
}

type printer struct {
	*Plan
	buffers   map[*Buffer]string
	namesakes map[string]int
}

func (p printer) describe(n Node) string {
	switch n := n.(type) {
	case *Loop:
		return n.describe()
	case *Stage:
		return p.describeStage(n)
	case *Section:
		if n.Cyclic {
			return "cyclic " + n.Kind.String()
		}
		if n.Ordered && n.Kind == Task {
			return "ordered " + n.Kind.String()
		}
		return n.Kind.String()
	case *Leaf:
		return p.describeLeaf(n)
	}
	return ""
}

// PositionName returns what the source calls the variable of one of a statement's
// loops. Without a name, that of the outermost is x1.
func PositionName(stmt *scop.Stmt, depth int) string {
	if name := stmt.Loops[depth].Name; name != "" {
		return name
	}
	return fmt.Sprint("x", depth+1)
}

// namesIn binds the positions of a statement to their names.
func namesIn(stmt *scop.Stmt) sym.Binding {
	names := make([]sym.Poly, stmt.Depth())
	for d := range names {
		// Two loops of a statement may have one name.
		name := PositionName(stmt, d)
		for slices.ContainsFunc(names[:d], func(other sym.Poly) bool { return other.String() == name }) {
			name += "'"
		}
		names[d] = sym.Var(sym.Iterator, name, sym.Unbounded).Poly()
	}
	return sym.BindCounters(names)
}

func (l *Loop) describe() string {
	var values []string
	for _, site := range Sites(l) {
		if value := l.Schedule[site.Source].Subst(namesIn(site.Source)).String(); !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	facts := []string{"for " + strings.Join(values, " | ")}
	add := func(holds bool, format string, args ...any) {
		if holds {
			facts = append(facts, fmt.Sprintf(format, args...))
		}
	}
	add(l.Tile > 0, "tiles of %d", l.Tile)
	if s := l.Lockstep; s != nil {
		add(s.Lanes == 1, "jam %d", s.Copies)
		add(s.Lanes > 1, "vectors %d x %d", s.Copies, s.Lanes)
		add(s.Overlaps, "the last overlapping")
	}
	add(l.Carry != nil, "carrying")
	add(l.Sieve, "sieved")
	add(l.Unroll > 0, "unroll %d", l.Unroll)
	add(l.Prefetch != Prefetch{}, "prefetch")
	for _, ring := range l.Rings {
		facts = append(facts, ring.String())
	}
	return strings.Join(facts, ", ")
}

func (p printer) describeStage(n *Stage) string {
	sites := Sites(n)
	buffers := make([]string, len(n.Buffers))
	for i, b := range n.Buffers {
		name := strings.TrimPrefix(b.Array.Name, "MemRef_")
		if p.namesakes[name]++; p.namesakes[name] > 1 {
			name += fmt.Sprint(p.namesakes[name])
		}
		p.buffers[b], buffers[i] = name, b.Role.String()+" "+name
		user := slices.IndexFunc(sites, func(s Site) bool {
			return slices.ContainsFunc(s.Code.Accesses, func(a *scop.Access) bool { return a.Place().Array == b.Array })
		})
		for _, index := range slices.Backward(b.Layout) {
			if user >= 0 && !index.Extent().Is(1) {
				buffers[i] += "[" + index.describe(namesIn(sites[user].Source)) + "]"
			}
		}
	}
	return "stage " + strings.Join(buffers, ", ")
}

func (i Index) describe(names sym.Binding) string {
	if i.Value.IsZero() {
		return i.Extent().String()
	}
	for _, term := range i.Value.Terms() {
		if folded := i.Value.Sub(term.Poly()); i.Value.Equal(sym.Mod(folded, i.Size)) {
			return fmt.Sprintf("%s mod %d", folded.Subst(names), i.Size)
		}
	}
	return fmt.Sprintf("%s < %s", i.Value.Subst(names), i.Extent())
}

func (p printer) describeLeaf(leaf *Leaf) string {
	if c := leaf.Copy; c != nil && c.Out {
		return "drain " + p.buffers[c.Buffer]
	} else if c != nil {
		return "fill " + p.buffers[c.Buffer]
	}
	name := leaf.Source.Name
	if leaf.Code.Serial != nil {
		name += ", partly in turn"
	}
	if d := leaf.Code.Divergence; d != nil && d.Uniform {
		name += ", with one row for all lanes"
	} else if d != nil {
		name += fmt.Sprintf(", under masks down to %d lanes", d.Few+1)
	}
	if leaf.Code.Flat != nil {
		name += ", along the fields"
	}
	whole := leaf.Source.Domain.IntersectParams(p.Scop.Assumed).Apply(p.Coordinates[leaf.Source].ToPositions)
	if whole.IsSubset(leaf.Instances) {
		return name
	}
	return name + " where " + Condition(p.Scop.Table, leaf.Instances.Gist(whole).Coalesce()).Subst(namesIn(leaf.Source)).String()
}
