package check

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"polgo/internal/scev"
	"polgo/ir"
)

// A kernel is a function that the harness can call.
type kernel struct {
	*ir.Function
	profile
	number    int // in the harness's table
	variables []*ir.Global
	// The shapes behind the parameters, and of the variables.
	paramShapes, variableShapes []*shape
}

// newKernel returns why f cannot be driven, if it cannot.
func (l *library) newKernel(f *ir.Global, variables []*ir.Global, p profile) (*kernel, error) {
	body := l.body(f)
	if body == nil {
		return nil, errors.New("polgo cannot read its code")
	}
	if f.ValueType.Variadic {
		return nil, errors.New("it takes a varying number of arguments")
	}
	if result := f.ValueType.Elem; result != ir.Void && l.module.Layout.SizeOf(result) > wordSize {
		return nil, fmt.Errorf("it returns the type %s", result)
	}
	k := &kernel{Function: body, profile: p, variables: variables}
	for i, param := range body.Params {
		if t := param.Type(); !t.IsPointer() && !isPlainNumber(t) {
			return nil, fmt.Errorf("%s has the type %s", k.paramName(i), t)
		}
		if slices.ContainsFunc(param.Users(), func(user *ir.Instr) bool { return user.Op == ir.OpCall && user.Args[0] == ir.Value(param) }) {
			return nil, fmt.Errorf("%s is a function", k.paramName(i))
		}
	}
	k.paramShapes, k.variableShapes = l.survey(body, variables)
	return k, nil
}

func isPlainNumber(t *ir.Type) bool {
	return t == ir.Float || t == ir.Double || t.IsInt() && t.Bits <= 64
}

func (k *kernel) paramName(i int) string {
	if name := scev.SourceName(k.Params[i]); name != "" {
		return name
	}
	return fmt.Sprint("argument ", i+1)
}

// A recipe is the outline of one call's inputs.
type recipe struct {
	size    int64 // the largest
	equal   bool  // all sizes are that one
	overlap bool  // arrays share memory where they may
	short   int   // if not 0, the size that is drawn in this place is small
}

// recipes go from the empty loop to a few cache tiles, mostly by odd sizes. The
// last ones are for guards that ask for more: they trade one loop's length for
// that of the others.
func (k *kernel) recipes() []recipe {
	largest := k.largestSize(k.depth, 3e5)
	var recipes []recipe
	for _, size := range []int64{0, 1, 2, 3, 5, 8, 13, 17, 31, 33, 67, 131, 1031, math.MaxInt64} {
		size = min(size, largest)
		recipes = append(recipes, recipe{size: size, equal: true}, recipe{size: size}, recipe{size: size, equal: size%3 == 1, overlap: true})
		if size == largest {
			break
		}
	}
	for short := 1; short <= k.depth+1; short++ {
		recipes = append(recipes, recipe{size: k.largestSize(max(1, k.depth-1), 2e6), equal: true, short: short})
	}
	return recipes
}

// largestSize keeps a call quick, and subscripts within arrays of a fixed size.
func (k *kernel) largestSize(depth int, mostElements float64) int64 {
	const mostIterations = 3e7
	largest := int64(min(math.Pow(mostIterations, 1/float64(depth)), math.Pow(mostElements, 1/float64(k.rank)))) | 1
	for i, g := range k.variables {
		const shortest = 8 // a shorter dimension has a loop of constant length
		for t := g.ValueType; t.Kind == ir.ArrayKind && k.variableShapes[i].widest > 0; t = t.Elem {
			if t.Len >= shortest {
				largest = min(largest, t.Len-1)
			}
		}
	}
	return largest
}
