package jscop

import (
	"bytes"
	"encoding/json"
	"fmt"

	"polgo/isl"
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
			listing := s.ListArray(a)
			f.Arrays = append(f.Arrays, array{Name: a.Name, Sizes: listing.Sizes, Type: listing.Type})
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

func kindOf(a *scop.Access) string {
	if a.IsWrite() {
		return "write"
	}
	return "read"
}
