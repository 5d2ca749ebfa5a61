package verify

import (
	"fmt"
	"strings"

	"polgo/internal/isl"
)

// A Violation is a dependence that a schedule does not respect.
type Violation struct {
	// First must run before Second. Both are written like Stmt_body[0, 1].
	First, Second string
	// Params gives the parameter values of the example, if there are any.
	Params string
}

func (v *Violation) Error() string {
	text := fmt.Sprintf("%s must run before %s, but does not", v.First, v.Second)
	if v.Params != "" {
		text += " (for " + v.Params + ")"
	}
	return text
}

func exampleOf(relation isl.Map) *Violation {
	point := relation.Wrap().SamplePoint()
	coordinates := func(kind isl.DimType, first, n int, name func(int) string) string {
		values := make([]string, n)
		for i := range values {
			values[i] = name(i) + point.CoordinateVal(kind, first+i).String()
		}
		return strings.Join(values, ", ")
	}
	unnamed := func(int) string { return "" }
	in := relation.Dim(isl.DimIn)
	return &Violation{
		First:  relation.TupleName(isl.DimIn) + "[" + coordinates(isl.DimSet, 0, in, unnamed) + "]",
		Second: relation.TupleName(isl.DimOut) + "[" + coordinates(isl.DimSet, in, relation.Dim(isl.DimOut), unnamed) + "]",
		Params: coordinates(isl.DimParam, 0, relation.Dim(isl.DimParam), func(i int) string { return relation.DimName(isl.DimParam, i) + " = " }),
	}
}
