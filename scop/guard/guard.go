// Package guard collects what the model of a nest takes for granted, and turns it into
// the checks and loads that run before the new code. It also answers the questions about
// ranges whose answers rest on those assumptions.
//
// Where no guard could do, its methods panic with a *remark.Refusal, as isl's do with
// their errors: both arise deep inside formulas.
package guard

import (
	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
)

// Domains give the iterations in which each block of a region runs. The model fills them in.
type Domains struct {
	Runs map[*ir.Block]isl.Set
	// Begins is Runs before the loops around the block were given their ends.
	Begins map[*ir.Block]isl.Set
}

// A Builder makes the guard of one region.
type Builder struct {
	region  *detect.Region
	values  *scev.Analysis
	layout  *ir.DataLayout
	table   *affine.Table
	domains Domains

	guard   scop.Guard
	assumed isl.Set
	// pending holds the assumptions that are not yet checks, and control the settled
	// ones that the domains rest on.
	pending, control []assumption
	settled          []assumption
	lengths          []*Footprint // what the scans of row lengths read
	refs             []*Reference
	scans            map[*ir.Instr]*scop.IndexScan // by the loads that they cover
	ranged           []*scop.Stmt                  // those whose loaded loops may be scanned
	comparisons      []comparison
	// loadedAt holds the parameter values at which the guard does each hoist.
	loadedAt map[*scev.Hoist]isl.Set
	// preludes holds the instances that come before a hoist, and spared those of a write
	// that have been checked to miss one.
	preludes, spared map[encounter]isl.Set

	bounds      map[extremesKey][2]sym.Poly
	ranges      map[extremesKey]isl.Set
	resolutions map[extremesKey]sym.Poly
}

// New returns a builder that assumes nothing yet.
func New(region *detect.Region, table *affine.Table, domains Domains) *Builder {
	return &Builder{
		region: region, values: region.Values, layout: region.Func().Module.Layout, table: table, domains: domains, assumed: table.AnyParams(),
		bounds: map[extremesKey][2]sym.Poly{}, ranges: map[extremesKey]isl.Set{}, resolutions: map[extremesKey]sym.Poly{},
		loadedAt: map[*scev.Hoist]isl.Set{}, preludes: map[encounter]isl.Set{}, spared: map[encounter]isl.Set{},
		scans: map[*ir.Instr]*scop.IndexScan{},
	}
}

func refuse(refusal *remark.Refusal) { panic(refusal) }

// Assumed returns the parameter values that the model may rely on so far.
func (b *Builder) Assumed() isl.Set { return b.assumed }

// Check adds a test, of which the model learns nothing.
func (b *Builder) Check(kind scop.AssumptionKind, holds sym.Cond) {
	b.guard.Checks = append(b.guard.Checks, scop.Check{Kind: kind, Holds: holds})
}

// Probe makes the guard ask the system for some memory before it reads that.
func (b *Builder) Probe(table *scop.Extent) { b.guard.Probes = append(b.guard.Probes, table) }

// Settle turns the needs so far into checks. The domains must be final.
func (b *Builder) Settle() { b.settle() }

// PlaceLoads decides when the guard may do each load that the closed forms so far rely on.
func (b *Builder) PlaceLoads(refs []*Reference) {
	b.refs = refs
	b.placeHoists(refs)
	b.lengths = b.placeRowLengths(refs)
}

// Finish returns the guard.
func (b *Builder) Finish() scop.Guard {
	b.pruneChecks()
	b.boundParameters()
	return b.guard
}
