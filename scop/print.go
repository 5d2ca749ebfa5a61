package scop

import (
	"fmt"
	"strings"
)

// String lays a model out as Polly's -polly-print-scops does.
func (l Listing) String() string {
	var p printer
	p.line(1, "Function: "+l.Function)
	p.line(1, "Region: "+l.Region)
	p.line(1, fmt.Sprint("Max Loop Depth:  ", l.MaxLoopDepth))
	p.hoists(l.InvariantAccesses)
	p.line(1, "Context:")
	p.line(1, l.Context)
	p.line(1, "Assumed Context:")
	p.line(1, l.AssumedContext)
	p.line(1, "Run-time Checks {")
	for _, check := range l.Checks {
		p.line(2, check.Kind+": "+check.Holds)
	}
	p.line(1, "}")
	for _, param := range l.Parameters {
		p.line(1, param.Name+": "+param.Value)
	}
	p.arrays(l.Arrays)
	p.aliasGroups(l.AliasGroups)
	p.line(1, "Statements {")
	for _, stmt := range l.Statements {
		p.stmt(stmt)
	}
	p.line(1, "}")
	return p.String()
}

type printer struct{ strings.Builder }

func (p *printer) line(depth int, text string) {
	p.WriteString(strings.Repeat("    ", depth) + text + "\n")
}

func (p *printer) hoists(hoists []HoistListing) {
	p.line(1, "Invariant Accesses: {")
	for _, hoist := range hoists {
		for _, instr := range hoist.Instructions {
			p.line(2, instr)
		}
		p.line(3, "Execution Context: "+hoist.ExecutionContext)
	}
	p.line(1, "}")
}

func (p *printer) arrays(arrays []ArrayListing) {
	p.line(1, "Arrays {")
	for _, a := range arrays {
		text := a.Type + " " + a.Name
		if len(a.Sizes) > 0 {
			text += "[" + strings.Join(a.Sizes, "][") + "]"
		}
		text += fmt.Sprintf("; // Element size %d", a.ElementSize)
		if len(a.Strides) > 1 {
			text += ", strides in bytes [" + strings.Join(a.Strides, ", ") + "]"
		}
		p.line(2, text)
	}
	p.line(1, "}")
}

func (p *printer) aliasGroups(groups [][]ExtentListing) {
	p.line(1, fmt.Sprintf("Alias Groups (%d):", len(groups)))
	if len(groups) == 0 {
		p.line(2, "n/a")
	}
	for _, group := range groups {
		p.line(2, "[[")
		for _, e := range group {
			use := "read"
			if e.Written {
				use = "written"
			}
			p.line(3, fmt.Sprintf("<%s, %s, bytes %s to %s>", e.Name, use, e.From, e.To))
		}
		p.line(2, "]]")
	}
}

func (p *printer) stmt(stmt StmtListing) {
	p.line(2, stmt.Name)
	p.line(3, "Domain :=")
	p.line(4, stmt.Domain+";")
	p.line(3, "Schedule :=")
	p.line(4, stmt.Schedule+";")
	for _, a := range stmt.Accesses {
		scalar := 1
		if a.Kind == ArrayMemory.String() {
			scalar = 0
		}
		p.line(3, fmt.Sprintf("%sAccess := [Reduction Type: %s] [Scalar: %d] [Kind: %s]", a.Type, a.Reduction, scalar, a.Kind))
		p.line(4, a.Relation+";")
		if a.New != "" {
			p.line(2, "   new: "+a.New+";")
		}
	}
	p.line(3, "Instructions {")
	for _, instr := range stmt.Instructions {
		p.line(4, instr)
	}
	p.line(3, "}")
}
