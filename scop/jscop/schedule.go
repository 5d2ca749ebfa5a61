package jscop

import (
	"errors"
	"fmt"

	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
)

const (
	// maxTimeDims bounds the depth of the generated loops.
	maxTimeDims = 40
	// maxTime leaves room for sums of several times in 64 bits.
	maxTime = 1 << 59
)

// schedule reads the function from a statement's instances to their times.
func (im *importer) schedule(stmt *scop.Stmt, text string) (isl.Map, error) {
	schedule, err := im.parseMap(stmt, text)
	if err != nil {
		return schedule, err
	}
	schedule = schedule.FlattenRange().ResetTupleId(isl.DimOut)
	if schedule.Dim(isl.DimOut) > maxTimeDims {
		return schedule, fmt.Errorf("it has more than the limit of %d dimensions", maxTimeDims)
	}
	times := schedule.IntersectDomain(im.instances(stmt))
	if missed := im.instances(stmt).Subtract(times.Domain()); !missed.IsEmpty() {
		return schedule, fmt.Errorf("it gives no time to %s", example(missed))
	}
	if !times.IsSingleValued() {
		return schedule, errors.New("it gives one iteration several times")
	}
	reached := clamp(times.Range(), isl.DimParam, sym.Limit)
	if !reached.IsSubset(clamp(reached.Space().SetUniverse(), isl.DimSet, maxTime)) {
		return schedule, errors.New("its values may not fit into 64-bit loop counters")
	}
	return schedule, nil
}

// clamp keeps the points whose coordinates of one kind are within ±limit.
func clamp(set isl.Set, kind isl.DimType, limit int64) isl.Set {
	bound := set.Ctx().ValIntFromSi(limit)
	for d := range set.Dim(kind) {
		set = set.LowerBoundVal(kind, d, bound.Neg()).UpperBoundVal(kind, d, bound)
	}
	return set
}

// totalOrder pads the schedules to one length. Instances that share a time
// then keep the order of the program.
func (im *importer) totalOrder(schedules []isl.Map) isl.UnionMap {
	length := 0
	for _, schedule := range schedules {
		length = max(length, schedule.Dim(isl.DimOut))
	}
	given := im.Table.Ctx.UnionMapEmptyCtx()
	completed := given
	for i, original := range im.Schedule() {
		padding := make([]sym.Poly, length-schedules[i].Dim(isl.DimOut))
		schedule := schedules[i].FlatRangeProduct(im.Table.Map(im.Stmts[i].Domain, padding...))
		given, completed = given.AddMap(schedule), completed.AddMap(schedule.FlatRangeProduct(original))
	}
	if given.IntersectParams(im.valid).IsInjective() {
		return given
	}
	return completed
}
