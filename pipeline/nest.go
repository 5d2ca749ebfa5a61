package pipeline

import (
	"polgo/astgen"
	"polgo/internal/graft"
	"polgo/internal/isl"
	"polgo/parallel"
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
	Identity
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
	counter    *parallel.Counter // with Options.Profile
	hardness   int
	ctx        *isl.Ctx
	source     string // the JSCoP file that was imported, if any
	unthreaded string // why threads are ruled out, if they were asked for
}
