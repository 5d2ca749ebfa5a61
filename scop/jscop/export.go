package jscop

import (
	"bytes"
	"encoding/json"
	"fmt"

	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
)

// Export returns the file for s, with one schedule for each of its statements.
// It must be called inside Try.
func Export(s *scop.Scop, schedules []isl.Map) ([]byte, error) {
	f := file{Arrays: []array{}, Context: s.Context().Intersect(s.Assumed).String(), Name: s.Region.Name()}
	if pos := s.Pos(); pos.Line > 0 {
		f.Location = fmt.Sprintf("%s:%d", pos.File, pos.Line)
	}
	for _, a := range s.Arrays {
		if len(a.Strides) > 0 && !a.IsScalar() {
			f.Arrays = append(f.Arrays, exportArray(s, a))
		}
	}
	for i, stmt := range s.Stmts {
		accesses := make([]access, len(stmt.Accesses))
		for n, a := range stmt.Accesses {
			accesses[n] = access{Kind: kindOf(a), Relation: a.PartialRelation().String()}
		}
		f.Statements = append(f.Statements, statement{
			Accesses: accesses, Domain: stmt.Domain.String(), Name: stmt.Name, Schedule: schedules[i].String(),
		})
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "   ")
	err := encoder.Encode(f)
	return text.Bytes(), err
}

// exportArray spells a size that is a parameter as Polly does, by its IR name.
func exportArray(s *scop.Scop, a *scop.Array) array {
	listing := s.ListArray(a)
	for _, param := range s.Values.Params() {
		for d, size := range listing.Sizes {
			if size == param.Var.String() && param.Minus == nil {
				listing.Sizes[d] = ir.Ref(param.Value)
			}
		}
	}
	return array{Name: a.Name, Sizes: listing.Sizes, Type: listing.Type}
}

func kindOf(a *scop.Access) string {
	if a.IsWrite() {
		return "write"
	}
	return "read"
}
