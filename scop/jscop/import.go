package jscop

import (
	"errors"
	"fmt"
	"slices"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

type importer struct {
	*scop.Scop
	// valid holds the parameter values for which the new code may run.
	valid isl.Set
	// room holds the elements that new accesses may go to, and written the
	// arrays that they may write.
	room    map[*scop.Array]isl.Set
	written map[*scop.Array]bool
}

// Import applies a file to s: its context, new arrays, access relations and
// schedules. It must be called inside Try, and leaves s unusable if it fails.
//
// It checks that the result can be generated and stays within memory. Whether
// the schedule is legal depends on the new accesses, and is for the caller to
// check; whether these compute the same is for the file's author to know.
func Import(s *scop.Scop, data []byte) error {
	f, err := decode(data)
	if err != nil {
		return err
	}
	f.renumber(s)
	im := &importer{Scop: s, room: map[*scop.Array]isl.Set{}, written: map[*scop.Array]bool{}}
	im.boundParameters()
	if err := im.context(f.Context); err != nil {
		return within("context", err)
	}
	im.measureArrays()
	for i, a := range f.Arrays {
		if err := im.array(a); err != nil {
			return within(fmt.Sprintf("arrays[%d]", i), err)
		}
	}
	return im.statements(f.Statements)
}

// within puts a field in front of the one that err names, if it names any.
func within(field string, err error) error {
	switch err := err.(type) {
	case nil:
		return nil
	case *FieldError:
		return &FieldError{field + "." + err.Field, err.Problem}
	}
	return &FieldError{field, err.Error()}
}

// boundParameters makes the guard keep every parameter that a file can mention
// within the range that its variable claims.
func (im *importer) boundParameters() {
	var checks []scop.Check
	for _, param := range im.Values.Params() {
		if p := param.Var.Poly(); !param.Bounded && param.Var.Range.Hi == sym.Limit && im.Table.Knows(param.Var.String()) {
			for _, side := range []sym.Poly{p, p.Neg()} {
				checks = append(checks, scop.Check{Kind: scop.Magnitude, Holds: sym.Cond{Op: sym.NonNegative, P: side.Plus(sym.Limit)}})
			}
		}
	}
	im.Guard.Checks = append(checks, im.Guard.Checks...)
}

// context makes the guard check what the file takes for granted.
func (im *importer) context(text string) error {
	context, err := im.parseSet(text)
	if err != nil {
		return err
	}
	if !context.IsParams() {
		return errors.New("want a set of parameter values, such as [n] -> { : n > 0 }")
	}
	known := im.Context().Intersect(im.Assumed)
	if im.valid = known.Intersect(context).Coalesce(); im.valid.IsEmpty() {
		return fmt.Errorf("it never holds together with what the model assumes, %s", known)
	}
	if !known.IsSubset(context) {
		im.Guard.Checks = append(im.Guard.Checks, scop.Check{Kind: scop.Requested, Holds: im.Table.Cond(context, known)})
		im.Assumed = im.Assumed.Intersect(context.GistParams(known)).Coalesce()
	}
	return nil
}

func (im *importer) statements(entries []statement) error {
	schedules := make([]isl.Map, len(im.Stmts))
	for i, entry := range entries {
		field := fmt.Sprintf("statements[%d]", i)
		at := slices.Index(im.Stmts, im.Stmt(entry.Name))
		switch {
		case entry.Name == "":
			return within(field+".name", errMissing)
		case at < 0:
			return &FieldError{field + ".name", fmt.Sprintf("the nest has no statement %q; export it again, with the same flags", entry.Name)}
		case !schedules[at].IsNil():
			return &FieldError{field + ".name", entry.Name + " is listed twice"}
		}
		var err error
		if schedules[at], err = im.statement(im.Stmts[at], entry); err != nil {
			return within(field, err)
		}
	}
	if at := slices.IndexFunc(schedules, isl.Map.IsNil); at >= 0 {
		return &FieldError{"statements", im.Stmts[at].Name + " is missing"}
	}
	im.Imported = im.totalOrder(schedules)
	return nil
}

// statement applies an entry's accesses, and returns its schedule.
func (im *importer) statement(stmt *scop.Stmt, entry statement) (isl.Map, error) {
	if err := im.sameDomain(stmt, entry.Domain); err != nil {
		return isl.Map{}, within("domain", err)
	}
	if len(entry.Accesses) != len(stmt.Accesses) {
		return isl.Map{}, &FieldError{"accesses", fmt.Sprintf("%s has %d accesses, not %d", stmt.Name, len(stmt.Accesses), len(entry.Accesses))}
	}
	for i, a := range stmt.Accesses {
		field := fmt.Sprintf("accesses[%d]", i)
		if kind := entry.Accesses[i].Kind; kind != kindOf(a) {
			return isl.Map{}, &FieldError{field + ".kind", fmt.Sprintf("want %q, found %q", kindOf(a), kind)}
		}
		if err := im.access(a, entry.Accesses[i].Relation); err != nil {
			return isl.Map{}, within(field+".relation", err)
		}
	}
	schedule, err := im.schedule(stmt, entry.Schedule)
	return schedule, within("schedule", err)
}

// instances returns those that the new code may run.
func (im *importer) instances(stmt *scop.Stmt) isl.Set { return stmt.Domain.IntersectParams(im.valid) }

func (im *importer) sameDomain(stmt *scop.Stmt, text string) error {
	if text == "" {
		return nil
	}
	domain, err := im.parseSet(text)
	if err == nil && (!isSpaceOf(stmt, domain) || !domain.IntersectParams(im.valid).IsEqual(im.instances(stmt))) {
		err = fmt.Errorf("it cannot be changed from %s", stmt.Domain)
	}
	return err
}
