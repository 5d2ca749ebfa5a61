package pipeline

import (
	"errors"
	"slices"

	"polgo/astgen"
	"polgo/internal/isl"
	"polgo/schedule/verify"
)

// variantQuota is for checking one variant of a plan and building its loops.
const variantQuota = 1_000_000

// buildVariants checks the variants of a nest's plan, and builds their loops. It drops
// those that take too long, or need what the target lacks.
func (w *worker) buildVariants(nest *Nest) (err error) {
	for _, variant := range nest.Plan.Variants {
		failure := nest.ctx.Try(variantQuota, func() {
			var verified *verify.Verified
			if verified, err = verify.Plan(variant, nest.Deps); err != nil {
				return
			}
			if tree := astgen.Build(verified); missingLibrary(w.f, tree) == nil {
				nest.Tree.Variants = append(slices.Clip(nest.Tree.Variants), tree)
			}
		})
		switch {
		case err != nil:
			return fault{err}
		case failure != nil && !errors.Is(failure, isl.ErrQuota):
			return failure
		}
	}
	return nil
}
