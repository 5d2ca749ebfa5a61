package memssa

import (
	"fmt"
	"io"
	"strings"

	"polgo/ir"
)

// A Listing is a graph as plain data.
type Listing struct {
	Function string   `json:"function"`
	Accesses []Record `json:"accesses"` // in the order of the text
}

// A Record describes one access. It names versions by their ID, or "liveOnEntry".
type Record struct {
	Kind        string     `json:"kind"`
	ID          int        `json:"id,omitempty"`
	Block       string     `json:"block"`
	Instruction string     `json:"instruction,omitempty"`
	Defining    string     `json:"defining,omitempty"`
	Clobber     string     `json:"clobber,omitempty"`
	Alias       string     `json:"alias,omitempty"` // with the clobber
	Incoming    []Incoming `json:"incoming,omitempty"`
}

// An Incoming is the version that a phi takes from a block.
type Incoming struct {
	Block   string `json:"block"`
	Version string `json:"version"`
}

// Listing returns the graph and its clobbers as plain data.
func (g *Graph) Listing() Listing {
	walker := NewWalker(g)
	listing := Listing{Function: g.fn.Global.Name, Accesses: []Record{}}
	for _, b := range g.fn.Blocks {
		if phi := g.PhiOf(b); phi != nil {
			listing.Accesses = append(listing.Accesses, phiRecord(phi))
		}
		for _, i := range b.Instrs {
			if a := g.Of(i); a != nil {
				clobber := walker.Clobber(a)
				listing.Accesses = append(listing.Accesses, Record{
					Kind: a.Kind.String(), ID: a.ID, Block: b.Label(), Instruction: i.String(),
					Defining: a.Defining.name(), Clobber: clobber.Access.name(), Alias: clobber.Alias.String(),
				})
			}
		}
	}
	return listing
}

func phiRecord(phi *Access) Record {
	r := Record{Kind: phi.Kind.String(), ID: phi.ID, Block: phi.Block.Label()}
	for n, pred := range phi.Block.Preds() {
		r.Incoming = append(r.Incoming, Incoming{pred.Label(), phi.Incoming[n].name()})
	}
	return r
}

// Print writes the function with a comment above each access, in the form of
// LLVM's print<memoryssa>. As there, a use names its clobber.
func (g *Graph) Print(w io.Writer) error {
	var out strings.Builder
	fmt.Fprintf(&out, "MemorySSA for function: %s\n%s {\n", g.fn.Global.Name, signature(g.fn))
	walker := NewWalker(g)
	for n, b := range g.fn.Blocks {
		if n > 0 {
			out.WriteString("\n")
		}
		if n > 0 || b.Name != "" {
			out.WriteString(b.Label() + ":\n")
		}
		if phi := g.PhiOf(b); phi != nil {
			out.WriteString(phiComment(phi))
		}
		for _, i := range b.Instrs {
			if a := g.Of(i); a != nil && a.Kind == Def {
				fmt.Fprintf(&out, "; %d = MemoryDef(%s)\n", a.ID, a.Defining.name())
			} else if a != nil {
				fmt.Fprintf(&out, "; MemoryUse(%s)\n", walker.Clobber(a).Access.name())
			}
			fmt.Fprintf(&out, "  %s\n", i)
		}
	}
	_, err := io.WriteString(w, out.String()+"}\n")
	return err
}

func signature(f *ir.Function) string {
	params := make([]string, len(f.Params))
	for n, p := range f.Params {
		params[n] = p.Type().String() + " " + ir.Ref(p)
	}
	return fmt.Sprintf("define %s %s(%s)", f.Global.ValueType.Elem, ir.Ref(f.Global), strings.Join(params, ", "))
}

func phiComment(phi *Access) string {
	entries := make([]string, len(phi.Incoming))
	for n, pred := range phi.Block.Preds() {
		label := pred.Label()
		if pred.Name == "" {
			label = "%" + label
		}
		entries[n] = "{" + label + "," + phi.Incoming[n].name() + "}"
	}
	return fmt.Sprintf("; %d = MemoryPhi(%s)\n", phi.ID, strings.Join(entries, ","))
}
