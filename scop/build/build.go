// Package build models a nest: the domains of its statements, their accesses, and the
// shapes of its arrays.
package build

import (
	"fmt"
	"regexp"
	"slices"

	"polgo/internal/affine"
	"polgo/internal/isl"
	"polgo/internal/scev"
	"polgo/ir"
	"polgo/remark"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/guard"
)

// Limits on one nest. Past them, isl's time grows too fast to be of use.
const (
	maxStmts  = 400
	maxArrays = 200
)

type builder struct {
	region  *detect.Region
	values  *scev.Analysis
	layout  *ir.DataLayout
	table   *affine.Table
	guard   *guard.Builder
	scop    *scop.Scop
	domains guard.Domains
	choices []origin           // the pairs of buffers that selects pick from
	picked  map[string]*choice // by data variable; nil if it is none
	names   map[string]bool

	relations map[question]isl.Map
	folds     map[question]fold
}

// refuse unwinds to Build. Refusals arise deep inside formulas, as isl's errors do.
func refuse(refusal *remark.Refusal) { panic(refusal) }

// Build models a nest in ctx, and must be called inside ctx.Try. It leaves the
// function as it is.
func Build(ctx *isl.Ctx, nest *detect.Nest, opts detect.Options) (model *scop.Scop, refusal *remark.Refusal) {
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
	region, refusal := nest.Region(opts)
	if refusal != nil {
		return nil, refusal
	}
	table := affine.NewTable(ctx)
	domains := guard.Domains{Runs: map[*ir.Block]isl.Set{}, Begins: map[*ir.Block]isl.Set{}}
	b := &builder{
		region: region, values: region.Values, layout: region.Func().Module.Layout, table: table,
		guard: guard.New(region, table, domains), domains: domains, names: map[string]bool{},
		relations: map[question]isl.Map{}, folds: map[question]fold{}, picked: map[string]*choice{},
		scop: &scop.Scop{Func: region.Func(), Region: *region.Region, Table: table, Values: region.Values, UnitSteps: len(region.UnitSteps) > 0},
	}
	b.model(opts)
	return b.scop, nil
}

func (b *builder) model(opts detect.Options) {
	b.guard.AssumeUnitSteps()
	b.guard.AssumeLoopsRun()
	b.assumeMinima()
	b.buildDomains()
	early := b.guard.Assumed()
	b.guard.AssumeNoErrors()
	references := b.buildStatements()
	b.guard.Settle()
	arrays := b.buildArrays(references)
	b.findExchanges(arrays)
	if b.region.IsSteered() {
		b.findPredicates()
	}
	b.findLoadedLoops(opts.HasThreads)
	described := forGuard(references)
	b.guard.PlaceLoads(described)
	var footprints []*guard.Footprint
	for _, a := range arrays {
		own := b.arrayFootprints(a)
		if footprints = append(footprints, own...); b.region.IsSteered() {
			b.allowReadingAhead(a, own)
		}
	}
	b.guard.Separate(footprints, b.scop.Errno != 0)
	b.guard.CheckPreludes(described)
	b.scop.Guard, b.scop.Assumed = b.guard.Finish(), b.guard.Assumed()
	if b.scop.Assumed != early {
		for _, stmt := range b.scop.Stmts {
			stmt.Domain = b.guard.Simplified(stmt.Domain)
		}
	}
	if !slices.ContainsFunc(b.scop.Stmts, func(stmt *scop.Stmt) bool { return !stmt.Domain.IsEmpty() }) {
		refuse(detect.NeverValid(scop.LoopRuns, b.region.Entry.Terminator()))
	}
	b.alignSections()
	b.scop.Measure()
	b.refuseUnsteerable()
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
