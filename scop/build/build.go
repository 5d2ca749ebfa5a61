package build

import (
	"fmt"
	"regexp"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/cfg"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/internal/sym"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
)

// Options steer the modelling of a nest.
type Options struct {
	// HideLoops accepts a counted loop under a branch on data, as part of a
	// region statement. Otherwise that loop is better modelled on its own.
	HideLoops bool
	// Available, if set, reports whether new code can have a value from before the nest.
	Available func(ir.Value) bool
}

type builder struct {
	fn      *Function
	forest  *cfg.Forest
	layout  *ir.DataLayout
	region  *region
	values  *scev.Analysis
	table   *affine.Table
	scop    *scop.Scop
	assumed isl.Set
	guard   scop.Guard
	demands []demand
	// control holds the settled demands that the domains rest on.
	control []demand
	choices []origin // the pairs of buffers that selects pick from

	// domains holds the iterations in which each block runs; firstVisit the
	// same, but before the loops around it were given their ends.
	domains, firstVisit map[*ir.Block]isl.Set
	bounds              map[extremesKey][2]sym.Poly
	ranges              map[extremesKey]isl.Set
	resolutions         map[extremesKey]sym.Poly
	names               map[string]bool
}

// refuse unwinds to Build. Refusals arise deep inside formulas, as isl's errors do.
func refuse(refusal *remark.Refusal) { panic(refusal) }

// Build models a nest in ctx, and must be called inside ctx.Try. It leaves the
// function as it is.
func Build(ctx *isl.Ctx, nest *Nest, opts Options) (model *scop.Scop, refusal *remark.Refusal) {
	if nest.obstacle != nil {
		return nil, nest.obstacle
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *remark.Refusal:
			model, refusal = nil, r
		default:
			panic(r)
		}
		if refusal != nil && refusal.Pos.Line == 0 {
			refusal.Pos = scop.BlockPos(nest.Header())
		}
	}()
	region := newRegion(nest)
	region.available = opts.Available
	region.assumeLoopsRun()
	if refusal := region.severedLoop(); refusal != nil {
		return nil, refusal
	}
	hidden, refusal := region.boxDynamicFlow()
	if refusal != nil {
		return nil, refusal
	}
	if hidden != nil && !opts.HideLoops {
		return nil, &remark.Refusal{
			Reason: remark.DataDependentIf, Pos: scop.BlockPos(hidden.Header),
			Detail: "data decide whether an inner loop runs, so that loop is taken on its own",
			Hint:   "move the test into the innermost loop",
		}
	}
	table := affine.NewTable(ctx)
	b := &builder{
		fn: nest.fn, forest: nest.fn.forest, layout: nest.fn.f.Module.Layout, region: region,
		values: region.analysis(), table: table, assumed: table.AnyParams(),
		domains: map[*ir.Block]isl.Set{}, firstVisit: map[*ir.Block]isl.Set{},
		bounds: map[extremesKey][2]sym.Poly{}, ranges: map[extremesKey]isl.Set{},
		resolutions: map[extremesKey]sym.Poly{}, names: map[string]bool{},
	}
	b.scop = &scop.Scop{Func: nest.fn.f, Region: *region.Region, Table: table, Values: b.values}
	b.model()
	return b.scop, nil
}

func (b *builder) model() {
	b.checkConditions()
	b.buildDomains()
	early := b.assumed
	b.assumeNoErrors()
	b.control = append(b.control, b.settleDemands()...)
	references := b.buildStatements()
	b.settleDemands()
	arrays := b.buildArrays(references)
	b.placeHoists()
	b.separate(arrays, b.placeRowLengths())
	b.pruneChecks()
	b.boundParameters()
	if b.assumed != early {
		for _, stmt := range b.scop.Stmts {
			stmt.Domain = b.simplified(stmt.Domain)
		}
	}
	if !slices.ContainsFunc(b.scop.Stmts, func(stmt *scop.Stmt) bool { return !stmt.Domain.IsEmpty() }) {
		refuse(neverValid(scop.LoopRuns, b.region.Entry.Terminator()))
	}
	b.alignSections()
	b.scop.Assumed, b.scop.Guard = b.assumed, b.guard
}

// checkConditions evaluates the branches that the domains come from.
func (b *builder) checkConditions() {
	for _, block := range b.region.Blocks {
		if b.region.boxes[block] == nil && !b.region.isStatic(b.values, block) {
			refuse(dynamicExit(block))
		}
		if b.region.boxes[block] == nil && len(b.region.Succs[block]) > 1 {
			b.checkFactors(block)
		}
	}
	if len(b.values.Params()) > maxParams {
		refuse(tooLarge(b.region.Entry, "sizes and other parameters", maxParams))
	}
}

var notInNames = regexp.MustCompile(`[^A-Za-z0-9_]`)

// name returns a new isl identifier, as close to the given one as it can be.
func (b *builder) name(want string) string {
	want = notInNames.ReplaceAllString(want, "_")
	name := want
	for n := 1; b.names[name]; n++ {
		name = fmt.Sprintf("%s_%d", want, n)
	}
	b.names[name] = true
	return name
}

// memRefName returns the name for the array that belongs to v.
func (b *builder) memRefName(v ir.Value, suffix string) string {
	name := scev.SourceName(v)
	if name == "" {
		name = ir.Ref(v)
		if _, constant := v.(*ir.Const); !constant {
			name = name[1:]
		}
	}
	const longest = 40
	return b.name("MemRef_" + name[:min(len(name), longest)] + suffix)
}
