package alias

import (
	"fmt"
	"slices"
	"strings"

	"polgo/ir"
)

// maxTypeDepth bounds walks through type descriptors, which could form a cycle.
const maxTypeDepth = 64

// A typedPlace is an offset into a type of the !tbaa graph. A type descriptor is
// a name and pairs of member type and offset; a scalar's one member is its parent.
type typedPlace struct {
	typ    *ir.Metadata
	offset int64
}

// TypesDisjoint reports whether the source language's type rules, as given by
// !tbaa tags, keep the two accesses apart.
func TypesDisjoint(a, b *ir.Instr) bool {
	x, y := accessPath(a.Meta("tbaa")), accessPath(b.Meta("tbaa"))
	if x == nil || y == nil || x[len(x)-1].typ != y[len(y)-1].typ {
		return false // no tag, or types of different languages
	}
	return !passesThrough(x, y[0]) && !passesThrough(y, x[0])
}

// passesThrough reports whether an access along path may be one to place.
func passesThrough(path []typedPlace, place typedPlace) bool { return slices.Contains(path, place) }

// accessPath leads from the tag's outermost struct through the accessed scalar
// to the root. It is nil for tags of other forms, such as accesses to aggregates.
func accessPath(tag *ir.Metadata) []typedPlace {
	ops := tag.Operands()
	if len(ops) < 3 || !isScalarType(ops[1]) {
		return nil
	}
	offset, ok := ops[2].Int()
	path := []typedPlace{{ops[0], offset}}
	for ok && len(path) < maxTypeDepth {
		place := path[len(path)-1]
		descriptor := place.typ.Operands()
		if len(descriptor) == 0 || len(descriptor[0].Operands()) > 0 {
			return nil // the newer format, which starts with the parent
		}
		if len(descriptor) == 1 {
			if !passesThrough(path, typedPlace{ops[1], 0}) {
				return nil
			}
			return path
		}
		place, ok = member(descriptor, place.offset)
		path = append(path, place)
	}
	return nil
}

func isScalarType(t *ir.Metadata) bool { return len(t.Operands()) <= 3 }

// member returns the place in the last member that starts at or before offset.
func member(descriptor []*ir.Metadata, offset int64) (place typedPlace, found bool) {
	if len(descriptor) == 2 {
		return typedPlace{descriptor[1], offset}, true
	}
	for n := 1; n+1 < len(descriptor); n += 2 {
		if start, ok := descriptor[n+1].Int(); ok && start <= offset {
			place, found = typedPlace{descriptor[n], offset - start}, true
		}
	}
	return place, found
}

// flangName returns the name of the type that a tag of flang's accesses, or "".
func flangName(tag *ir.Metadata) string {
	path := accessPath(tag)
	if path == nil || !strings.HasPrefix(path[len(path)-1].typ.Operands()[0].Str(), "Flang") {
		return ""
	}
	return path[0].typ.Operands()[0].Str()
}

// HoldsWithinCall reports whether a tag tells apart the arguments of one call, as flang's do.
// Another call may pass the same memory for other arguments.
func HoldsWithinCall(tag *ir.Metadata) bool {
	name := flangName(tag)
	return name != "" && !strings.HasPrefix(name, "global data")
}

// CommonMember returns the bytes of a COMMON block that belong to the variable which i accesses.
func CommonMember(i *ir.Instr) (start, end int64, ok bool) {
	_, bytes, _ := strings.Cut(flangName(i.Meta("tbaa")), "/bytes_")
	_, err := fmt.Sscanf(bytes, "%d_to_%d", &start, &end)
	return start, end + 1, err == nil
}
