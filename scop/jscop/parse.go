package jscop

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"polgo/internal/isl"
	"polgo/scop"
)

// Limits on one set or relation. isl's parser recurses, and computes powers.
const (
	maxLength  = 16 << 10
	maxNesting = 64
)

var (
	errMissing = errors.New("it is missing")
	oneObject  = regexp.MustCompile(`^[^{}]*\{[^{}]*\}\s*$`)
	foreign    = regexp.MustCompile(`[^\w\s\[\](){}<>=:;,.+*/%'!&|\\-]`)
)

func checkText(text string) error {
	depth, deepest := 0, 0
	for _, c := range text {
		switch c {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		deepest = max(deepest, depth)
	}
	switch {
	case strings.TrimSpace(text) == "":
		return errMissing
	case len(text) > maxLength:
		return fmt.Errorf("it is longer than the limit of %d bytes", maxLength)
	case deepest > maxNesting:
		return fmt.Errorf("its brackets nest deeper than the limit of %d levels", maxNesting)
	case foreign.MatchString(text):
		return fmt.Errorf("the character %q has no place in it", foreign.FindString(text))
	case !oneObject.MatchString(text):
		return errors.New("want one pair of braces, and nothing after them")
	}
	return nil
}

// parse runs read, which returns the space of what it read from text.
func (im *importer) parse(text, what string, read func() isl.Space) error {
	if err := checkText(text); err != nil {
		return err
	}
	var space isl.Space
	if err := im.Table.Ctx.Try(0, func() { space = read() }); err != nil {
		if _, malformed := errors.AsType[*isl.Error](err); malformed {
			return fmt.Errorf("%q is not %s in isl's syntax", text, what)
		}
		return err
	}
	for d := range space.Dim(isl.DimParam) {
		if name := space.DimName(isl.DimParam, d); !im.Table.Knows(name) {
			return fmt.Errorf("the nest has no parameter %q", name)
		}
	}
	return nil
}

func (im *importer) parseSet(text string) (set isl.Set, err error) {
	err = im.parse(text, "a set", func() isl.Space {
		set = im.Table.Ctx.SetReadFromStr(text)
		return set.Space()
	})
	return set, err
}

// parseMap reads a relation from the instances of stmt.
func (im *importer) parseMap(stmt *scop.Stmt, text string) (m isl.Map, err error) {
	err = im.parse(text, "a relation", func() isl.Space {
		m = im.Table.Ctx.MapReadFromStr(text)
		return m.Space()
	})
	if err == nil && (m.Space().IsSet() || m.Space().IsParams() || !isSpaceOf(stmt, m.Domain())) {
		err = fmt.Errorf("want a relation from %s", stmt.Domain.Space())
	}
	return m, err
}

func isSpaceOf(stmt *scop.Stmt, set isl.Set) bool {
	return !set.IsParams() && set.Space().HasEqualTuples(stmt.Domain.Space())
}

// example spells one point of a set that is not empty.
func example(set isl.Set) string { return set.SamplePoint().String() }
