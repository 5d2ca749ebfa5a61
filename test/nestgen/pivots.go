package nestgen

import "slices"

// pivots updates a whole matrix from one of its rows and columns at each step, as
// all-pairs shortest paths and Gauss-Jordan elimination do. Some of the extra
// accesses forbid running the pivots first.
func (b *builder) pivots() []*stmt {
	b.elem = pick(b.rng, u32, u32, u64) // real numbers could overflow
	k, i, j, d := b.counter(), b.counter(), b.counter(), b.array(2)
	pivot := pick(b.rng, k, k, k, plus(k, 1), sub(plus(b.n, -1), k))
	stray := func() *expr {
		return pick(b.rng, d.at(pivot, pivot), d.at(pivot, i), d.at(j, pivot), d.at(plus(pivot, 1), j), d.at(literal(0), j), d.at(i, plus(j, 1)))
	}
	var row []*stmt
	factor := d.at(i, pivot)
	if b.sometimes(35, "accumulator") {
		held := b.scalar(b.elem)
		if row, factor = block(assign(held, factor)), held; b.chance(40) {
			row = append(row, assign(d.at(i, pivot), b.coefficient()))
		}
	}
	term := add(factor, d.at(pivot, j))
	if b.chance(20) {
		term = add(term, stray())
	}
	body := block(b.accumulate(d.at(i, j), pick(b.rng, opMin, opMin, opAdd, opXor), term))
	if next := b.array(2); b.chance(20) {
		body = append(body, update(next.at(i, j), opAdd, pick(b.rng, next.at(i, pivot), next.at(pivot, j), d.at(pivot, j))))
	}
	row = append(row, b.over(j, pick(b.rng, literal(0), literal(0), literal(0), k), pick(b.rng, b.n, b.m), body...))
	if b.chance(15) {
		row = append(row, update(d.at(i, pick(b.rng, pivot, pivot, literal(0))), opXor, b.coefficient()))
	}
	if b.chance(25) {
		row = block(&stmt{kind: ifStmt, x: binary(opNotEqual, i, pivot), body: row})
	}
	edge := func() []*stmt {
		if !b.chance(25) {
			return nil
		}
		return block(b.all(j, b.n, update(d.at(pick(b.rng, pivot, pivot, plus(pivot, 1)), j), opAdd, d.at(pivot, pivot))))
	}
	return block(pick(b.rng, b.up, b.up, b.down)(k, literal(0), b.n, slices.Concat(edge(), block(b.all(i, b.n, row...)), edge())...))
}
