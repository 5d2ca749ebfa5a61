package pipeline

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"polgo/astgen"
	"polgo/internal/graft"
	"polgo/internal/isl"
	"polgo/schedule/plan"
	"polgo/schedule/search"
	"polgo/schedule/verify"
	"polgo/scop"
	"polgo/scop/deps"
	"polgo/scop/detect"
	"polgo/scop/simplify"
)

// A Stage names a step in the work on a function, or on one of its nests.
type Stage string

// The stages of a nest, in order.
const (
	Model    Stage = "model"
	Simplify Stage = "simplify"
	Import   Stage = "import"
	Deps     Stage = "deps"
	Schedule Stage = "schedule"
	Legal    Stage = "legal"
	AST      Stage = "ast"
	Emit     Stage = "emit"
)

// A Nest holds what the stages have found out so far.
type Nest struct {
	Key    NestKey
	Loop   string // the label of the first loop's header
	Scop   *scop.Scop
	Counts simplify.Counts
	Deps   *deps.Dependences
	Plan   *plan.Plan
	Report *search.Report
	Tree   *astgen.Tree

	verified   *verify.Verified
	candidate  *detect.Nest
	modelling  detect.Options
	site       *graft.Site
	siteless   error // why there is no site
	effects    effect
	hardness   int
	ctx        *isl.Ctx
	source     string // the JSCoP file that was imported, if any
	unthreaded string // why threads are ruled out, if they were asked for
}

// fingerprint digests the shape of a model. It leaves out all names, which
// shift when code is added before the nest, or with -g.
func fingerprint(s *scop.Scop) string {
	digest := sha256.New()
	for i, stmt := range s.Stmts {
		text := fmt.Sprintln(stmt.Depth(), stmt.SharedDepth(s.Stmts[max(i-1, 0)]), anonymous(stmt.Domain.MapFromDomain()))
		for _, access := range stmt.Accesses {
			text += fmt.Sprintln(access.Type, slices.Index(s.Arrays, access.Original.Array), access.Size, anonymous(access.Original.Relation))
		}
		for _, instr := range stmt.Instrs {
			text += fmt.Sprintln(instr.Op, instr.Type().Bits)
		}
		digest.Write([]byte(text))
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:8])
}

// anonymous spells m with numbered parameters, and without the names of tuples.
func anonymous(m isl.Map) string {
	for d := range m.Dim(isl.DimParam) {
		m = m.SetDimName(isl.DimParam, d, fmt.Sprint("param", d))
	}
	return m.ResetTupleId(isl.DimIn).ResetTupleId(isl.DimOut).String()
}
