package jscop

import (
	"cmp"
	"regexp"
	"slices"

	"polgo/scop"
)

// numbered matches the name of an array whose value the input does not have. The number
// counts polgo's own instructions, so it differs from release to release.
var numbered = regexp.MustCompile(`\bMemRef_new_\d+\w*`)

// renumber gives such arrays the names that they have in s, going by the first access to each.
func (f *file) renumber(s *scop.Scop) {
	names := map[string]string{}
	var taken []string
	for _, entry := range f.Statements {
		stmt := s.Stmt(entry.Name)
		if stmt == nil || len(stmt.Accesses) != len(entry.Accesses) {
			continue
		}
		for i, a := range stmt.Accesses {
			theirs, ours := numbered.FindString(entry.Accesses[i].Relation), a.Place().Array.Name
			if theirs != "" && names[theirs] == "" && numbered.MatchString(ours) && !slices.Contains(taken, ours) {
				names[theirs], taken = ours, append(taken, ours)
			}
		}
	}
	rename := func(text *string) {
		*text = numbered.ReplaceAllStringFunc(*text, func(name string) string { return cmp.Or(names[name], name) })
	}
	for i := range f.Arrays {
		rename(&f.Arrays[i].Name)
	}
	for _, entry := range f.Statements {
		for i := range entry.Accesses {
			rename(&entry.Accesses[i].Relation)
		}
	}
}
