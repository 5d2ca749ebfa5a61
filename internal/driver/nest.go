package driver

import (
	"polgo/scop"
)

// A Stage is a step in the work on one nest.
type Stage string

// The stages, in order.
const (
	Model    Stage = "model"
	Simplify Stage = "simplify"
	Import   Stage = "import"
	Deps     Stage = "deps"
	Schedule Stage = "schedule"
	Legal    Stage = "legal"
	AST      Stage = "ast"
)

// A Nest holds what the stages have found out so far.
type Nest struct {
	Key  NestKey
	Loop string // the label of the first loop's header
	Scop *scop.Scop
}
