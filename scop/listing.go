package scop

import (
	"slices"
	"strconv"

	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
)

// A Listing is a model as plain data. Sets and relations are in isl's syntax.
type Listing struct {
	Function          string            `json:"function"`
	Region            string            `json:"region"`
	MaxLoopDepth      int               `json:"maxLoopDepth"`
	InvariantAccesses []HoistListing    `json:"invariantAccesses"`
	Context           string            `json:"context"`
	AssumedContext    string            `json:"assumedContext"`
	Checks            []CheckListing    `json:"checks"`
	Parameters        []ParamListing    `json:"parameters"`
	Arrays            []ArrayListing    `json:"arrays"`
	AliasGroups       [][]ExtentListing `json:"aliasGroups"`
	Statements        []StmtListing     `json:"statements"`
}

// A HoistListing is a class of instructions that the guard does once.
type HoistListing struct {
	Instructions     []string `json:"instructions"`
	ExecutionContext string   `json:"executionContext"`
}

// A CheckListing is one test of the guard.
type CheckListing struct {
	Kind  string `json:"kind"`
	Holds string `json:"holds"`
}

// A ParamListing says what a parameter stands for.
type ParamListing struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An ArrayListing describes an array. A size is "*" if it is not known.
type ArrayListing struct {
	Name        string   `json:"name"`
	Kind        string   `json:"kind"`
	Space       string   `json:"space"`
	LiveOut     bool     `json:"liveOut"`
	Type        string   `json:"type"`
	ElementSize int64    `json:"elementSize"`
	Sizes       []string `json:"sizes"`
	Strides     []string `json:"strides"` // in bytes
}

// An ExtentListing is a range of bytes, from the start of an array.
type ExtentListing struct {
	Name    string `json:"name"`
	From    string `json:"from"`
	To      string `json:"to"`
	Written bool   `json:"written"`
}

// A StmtListing describes a statement.
type StmtListing struct {
	Name         string          `json:"name"`
	Domain       string          `json:"domain"`
	Schedule     string          `json:"schedule"`
	Accesses     []AccessListing `json:"accesses"`
	Instructions []string        `json:"instructions"`
}

// An AccessListing describes an access.
type AccessListing struct {
	ID          int      `json:"id"`
	Type        string   `json:"type"`
	Kind        string   `json:"kind"`
	Reduction   string   `json:"reduction"`
	Instruction string   `json:"instruction,omitempty"`
	Size        int64    `json:"size"`
	Subscripts  []string `json:"subscripts"`
	Relation    string   `json:"relation"`
	New         string   `json:"new,omitempty"`
	// Stride is "zero", "one" or "other": how far the access moves from one
	// iteration of its innermost loop to the next.
	Stride string `json:"stride"`
}

// Name returns the region's first block and the block after it.
func (r *Region) Name() string { return "%" + r.Entry.Label() + "---%" + r.Exit.Label() }

// Context returns the values that the parameters' types allow.
func (s *Scop) Context() isl.Set {
	context := s.Table.AnyParams()
	for _, param := range s.Values.Params() {
		name, values := param.Var.String(), param.Var.Range
		if !s.Table.Knows(name) {
			continue
		}
		last := context.Dim(isl.DimParam)
		context = context.AddDims(isl.DimParam, 1).SetDimId(isl.DimParam, last, s.Table.Ctx.ID(name))
		// The range of a wide parameter is only what the guard makes it.
		if values.Bounded() && values.Hi != sym.Limit {
			context = context.LowerBoundVal(isl.DimParam, last, s.Table.Ctx.ValIntFromSi(values.Lo)).
				UpperBoundVal(isl.DimParam, last, s.Table.Ctx.ValIntFromSi(values.Hi))
		}
	}
	return context
}

// Listing describes s. It must be called inside Try.
func (s *Scop) Listing() Listing {
	context := s.Context()
	l := Listing{
		Function: s.Func.Global.Name, Region: s.Region.Name(),
		InvariantAccesses: each(s.Guard.Hoists, listHoist),
		Context:           context.String(), AssumedContext: s.Assumed.GistParams(context).String(),
		Checks:      each(s.Guard.Checks, func(c Check) CheckListing { return CheckListing{c.Kind.String(), c.Holds.String()} }),
		Parameters:  each(s.Values.Params(), listParam),
		Arrays:      each(s.Arrays, s.ListArray),
		AliasGroups: each(s.Guard.AliasGroups, func(group []*Extent) []ExtentListing { return each(group, listExtent) }),
	}
	for _, product := range s.Table.Products() {
		if term := product.Terms()[0]; len(term.Factors) > 0 {
			l.Parameters = append(l.Parameters, ParamListing{s.Table.Param(term.Factors...).Name(), product.String()})
		}
	}
	for i, schedule := range s.Schedule() {
		stmt := s.Stmts[i]
		if !s.Imported.IsNil() {
			if own := s.Imported.IntersectDomain(stmt.Domain.Space().SetUniverse().UnionSetFromSet()).Maps(); len(own) > 0 {
				schedule = own[0].GistDomain(stmt.Domain)
			}
		}
		l.MaxLoopDepth = max(l.MaxLoopDepth, stmt.Depth())
		l.Statements = append(l.Statements, StmtListing{
			Name: stmt.Name, Domain: stmt.Domain.String(), Schedule: schedule.String(),
			Accesses: each(stmt.Accesses, s.listAccess), Instructions: each(stmt.Instrs, (*ir.Instr).String),
		})
	}
	return l
}

// each maps a slice. The result is never nil, which JSON would spell null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func listHoist(h Hoist) HoistListing {
	return HoistListing{each(h.Class.Members, (*ir.Instr).String), h.When.String()}
}

func listParam(p *scev.Param) ParamListing {
	value := ir.Ref(p.Value)
	if p.Minus != nil {
		value += " - " + ir.Ref(p.Minus)
	}
	return ParamListing{p.Var.String(), value}
}

func listExtent(e *Extent) ExtentListing {
	return ExtentListing{e.Name, e.Lo.String(), e.Hi.String(), e.Written}
}

// ListArray describes one of s.Arrays.
func (s *Scop) ListArray(a *Array) ArrayListing {
	l := ArrayListing{
		Name: a.Name, Kind: a.Kind.String(), Space: a.Space.String(), LiveOut: a.LiveOut,
		Type: a.Elem.String(), ElementSize: s.Func.Module.Layout.StoreSize(a.Elem),
		Sizes: slices.Repeat([]string{"*"}, a.Private), Strides: each(a.Strides, sym.Poly.String),
	}
	if a.Space.Rotates() {
		l.Sizes = append(l.Sizes, strconv.Itoa(len(a.Bases)))
	}
	if a.Space.HasRowTable() {
		l.Sizes = append(l.Sizes, "*")
	}
	for d, stride := range a.Strides {
		size, known := a.Size(d)
		if d == 0 && a.Bytes > 0 {
			size, known = sym.Int(a.Bytes/stride.ConstTerm()), true
		}
		if l.Sizes = append(l.Sizes, "*"); known {
			l.Sizes[len(l.Sizes)-1] = size.String()
		}
	}
	return l
}

func (s *Scop) listAccess(a *Access) AccessListing {
	l := AccessListing{
		ID: a.ID, Type: a.Type.String(), Kind: a.Kind.String(), Reduction: a.Reduction.String(), Size: a.Size,
		Subscripts: each(a.Place().Subscripts, sym.Poly.String), Relation: a.Original.Relation.String(), Stride: "other",
	}
	if a.Instr != nil {
		l.Instruction = a.Instr.String()
	}
	if a.New != nil || !a.Only.IsNil() {
		l.New = a.PartialRelation().String()
	}
	switch loops := s.Table.Map(a.Stmt.Domain.Space().SetUniverse(), Counters(a.Stmt.Depth())...); {
	case a.Stmt.Depth() == 0 || a.HasStride(loops, 0):
		l.Stride = "zero"
	case a.HasStride(loops, 1):
		l.Stride = "one"
	}
	return l
}

// PartialRelation is Relation without the constraints that the statement's
// domain implies.
func (a *Access) PartialRelation() isl.Map {
	if a.Only.IsNil() {
		return a.Place().Relation
	}
	return a.Place().Relation.IntersectDomain(a.Only.Gist(a.Stmt.Domain))
}
