// Package shapes times small kernels over many shapes, built by polgo cc and by plain
// clang, to show where polgo loses and how well it predicts its gains.
package shapes

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Kernel is some loops for one element type, in one spelling.
type Kernel struct {
	Name string
	// HeldOut keeps it out of the fitting of the cost model.
	HeldOut bool

	family
	element  element
	spelling spelling
}

// A family is the loops that several kernels share.
type family struct {
	name     string
	elements []element
	arrays   []array
	body     string
	// repeats lists the sizes that bound more than one loop, once for each further loop.
	repeats string
}

type array struct {
	name    string
	element element // if it has its own
	extents []string
}

// An element is the key of a type in elements.
type element string

var elements = map[element]struct {
	c     string
	bytes int
	// fill tells the harness how to make values: floats, doubles, long doubles or integers.
	fill byte
}{
	"float": {"float", 4, 'f'}, "double": {"double", 8, 'd'}, "longdouble": {"long double", 16, 'l'},
	"complexfloat": {"float _Complex", 8, 'f'}, "complex": {"double _Complex", 16, 'd'},
	"int": {"int", 4, 'i'}, "short": {"short", 2, 'i'}, "schar": {"signed char", 1, 'i'}, "uchar": {"unsigned char", 1, 'i'},
}

// A spelling is a way to pass and index arrays.
type spelling string

const (
	flat       spelling = "flat"
	restricted spelling = "restrict" // flat, with long counters
	variable   spelling = "vla"
	rowTable   spelling = "rows"
)

//go:embed kernels.txt
var written string

var (
	arraySyntax = regexp.MustCompile(`^(\w+)(?::(\w+))?\[(.*)\]$`)
	repeatWords = map[string]string{"square": "n", "cubic": "nn", "squarewindow": "w"}
)

func writtenFamilies() (all []family) {
	for _, section := range strings.Split(written, "\n== ")[1:] {
		heading, body, _ := strings.Cut(section, "\n")
		words := strings.Fields(heading)
		f := family{name: words[0], body: body}
		for _, word := range words[1:] {
			if m := arraySyntax.FindStringSubmatch(word); m != nil {
				f.arrays = append(f.arrays, array{m[1], element(m[2]), strings.Split(m[3], "][")})
			} else if repeats, ok := repeatWords[word]; ok {
				f.repeats = repeats
			} else {
				f.elements = append(f.elements, element(word))
			}
		}
		all = append(all, f)
	}
	return all
}

// Kernels returns all kernels. Every third family is held out.
func Kernels() (all []Kernel) {
	spellings := []spelling{flat, variable, restricted, flat, rowTable, restricted, variable}
	for n, f := range append(writtenFamilies(), randomFamilies()...) {
		for i, e := range f.elements {
			s := spellings[(n+2*i)%len(spellings)]
			if s == rowTable && slices.ContainsFunc(f.arrays, func(a array) bool { return len(a.extents) > 2 }) {
				s = flat
			}
			all = append(all, Kernel{fmt.Sprintf("%s.%s.%s", f.name, e, s), n%3 == 2, f, e, s})
		}
	}
	return all
}

func (k Kernel) elementOf(a array) element {
	if a.element != "" {
		return a.element
	}
	return k.element
}

func (k Kernel) hasRowTable(a array) bool { return k.spelling == rowTable && len(a.extents) == 2 }

// Source returns the C for a function called kernel, which takes the sizes and then the arrays.
func (k Kernel) Source() string {
	counter, qualifier := "int", ""
	if k.spelling == restricted {
		counter, qualifier = "long", "restrict "
	}
	text := fmt.Sprintf(`#include <math.h>
#include <stdlib.h>
typedef %s T;
#define RANGE(i, from, to) for (%s i = (from); i < (to); i++)
#define FOR(i, to) RANGE(i, 0, to)
#define ROOT(x) _Generic(x, float: sqrtf, default: sqrt)(x)
#define MAGNITUDE(x) _Generic(x, float: fabsf, default: fabs)(x)
`, elements[k.element].c, counter)
	params := strings.ReplaceAll("# m, # n, # k, # w", "#", counter)
	for _, a := range k.arrays {
		t, subscripts := elements[k.elementOf(a)].c, []string{"x", "y", "z"}[:len(a.extents)]
		param, index := fmt.Sprintf("%s *%s%s", t, qualifier, a.name), "(x)"
		for d := 1; d < len(a.extents); d++ {
			index = fmt.Sprintf("(%s * (%s) + (%s))", index, a.extents[d], subscripts[d])
		}
		if k.hasRowTable(a) {
			param, index = t+" **"+a.name, "x][y"
		} else if k.spelling == variable {
			param, index = fmt.Sprintf("%s %s[%s]", t, a.name, strings.Join(a.extents, "][")), strings.Join(subscripts, "][")
		}
		params += ", " + param
		text += fmt.Sprintf("#define %s(%s) %[1]s[%[3]s]\n", a.name, strings.Join(subscripts, ", "), index)
	}
	return fmt.Sprintf("%svoid kernel(%s) {\n%s\n}\n", text, params, k.body)
}
