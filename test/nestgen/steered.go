package nestgen

import "slices"

// This file has the nests that data steer: by an exit, or by the choice of a pivot.

// exitAt returns a statement that marks a step in an array, and one that leaves a loop
// at the mark. The step is the first, one in the middle, the last, or none.
func (b *builder) exitAt(step *expr) (mark, exit *stmt) {
	b.tag("early-exit")
	marks, large := b.arrayOf(f64, b.shape(1, flat)), constant(f64, 100, 0)
	at := pick(b.rng, literal(0), binary(opDiv, b.n, literal(2)), binary(opDiv, b.p, literal(2)), plus(b.n, -1), b.n)
	mark = &stmt{kind: ifStmt, x: binary(opLess, literal(0), b.n), body: block(assign(marks.at(at), constant(f64, 200, 0)))}
	return mark, &stmt{kind: breakStmt, x: binary(opLess, large, marks.at(step))}
}

// stopping puts such an exit somewhere into the steps of a factorization, a solve or a product.
func (b *builder) stopping() []*stmt {
	nests := slices.Clone(pick(b.rng, b.factorization, b.factorization, b.triangularSolve, b.contraction, b.stencil)())
	at := slices.IndexFunc(nests, func(s *stmt) bool { return s.kind == loopStmt })
	if at < 0 {
		return nests
	}
	steps := *nests[at]
	mark, exit := b.exitAt(&expr{op: opVariable, variable: steps.counter})
	steps.body, nests[at] = slices.Insert(slices.Clone(steps.body), b.rng.IntN(len(steps.body)+1), exit), &steps
	return append(block(mark), nests...)
}

// partialPivoting is an LU factorization that searches for its pivots. Some of its
// variations forbid delaying the updates past an exchange.
func (b *builder) partialPivoting() []*stmt {
	b.useFloats()
	k, i, j, a, transposed := b.counter(), b.counter(), b.counter(), b.array(2), b.chance(30)
	at := func(row, column *expr) *expr {
		if transposed {
			return a.at(column, row)
		}
		return a.at(row, column)
	}
	size := func(x *expr) *expr { return &expr{op: opMagnitude, typ: b.elem, args: []*expr{x}} }
	best, most, held := b.scalar(b.index), b.scalar(b.elem), b.scalar(b.elem)
	pivot := &expr{op: opChosen, args: []*expr{best, plus(b.n, -1)}}
	better := &stmt{kind: ifStmt, x: binary(opLess, most, size(at(i, k))), body: block(assign(most, size(at(i, k))), assign(best, i))}
	search := block(assign(best, k), assign(most, size(at(k, k))), b.up(i, plus(k, 1), b.n, better))

	columns := pick(b.rng, b.n, b.n, b.m)
	swap := b.up(j, pick(b.rng, literal(0), literal(0), literal(0), k), columns, assign(held, at(k, j)), assign(at(k, j), at(pivot, j)), assign(at(pivot, j), held))
	if b.chance(50) {
		swap = &stmt{kind: ifStmt, x: binary(opNotEqual, best, k), body: block(swap)}
	}
	term := mul(at(i, k), at(k, j))
	if b.chance(15) {
		term = mul(term, b.array(1).at(pick(b.rng, i, j, k)))
	}
	barriers, before := block(swap), []*stmt(nil)
	if b.chance(70) {
		mark, exit := b.exitAt(k)
		barriers, before = slices.Insert(barriers, b.rng.IntN(2), exit), block(mark)
	}
	scale := update(at(i, k), opDiv, add(size(at(k, k)), constant(b.elem, 1, 0)))
	eliminate := b.up(i, plus(k, 1), b.n, scale, b.over(j, plus(k, 1), columns, update(at(i, j), opSub, term)))
	return append(before, b.up(k, literal(0), b.n, slices.Concat(search, barriers, block(eliminate))...))
}
