package nestgen

import "slices"

// Shrink returns as small a program as it can find for which stillFails holds,
// given that it holds for program. Every candidate is a defined C program.
// Kernels keep their names.
func Shrink(program Program, stillFails func(Program) bool) Program {
	with := func(kernels []Kernel) Program { return Program{program.Seed, kernels} }
	kernels := minimize(program.Kernels, parts, func(k []Kernel) bool { return stillFails(with(k)) })
	kernels = slices.Clone(kernels)
	for i := range kernels {
		kernels[i] = minimize(kernels[i], smallerKernels, func(k Kernel) bool {
			return stillFails(with(replaced(kernels, i, k)))
		})
	}
	return with(kernels)
}

// minimize takes smaller candidates that still fail until there are none. After
// a success it goes on where it was, since what came before has just been tried.
func minimize[T any](value T, smaller func(T) []T, fails func(T) bool) T {
	for progress := true; progress; {
		progress = false
		for i, candidates := 0, smaller(value); i < len(candidates); {
			if fails(candidates[i]) {
				value, progress = candidates[i], true
				candidates = smaller(value)
			} else {
				i++
			}
		}
	}
	return value
}

// parts returns a list's halves, then the list without each item.
func parts[T any](list []T) [][]T {
	if len(list) < 2 {
		return nil
	}
	shorter := [][]T{list[:len(list)/2], list[len(list)/2:]}
	for i := range list {
		shorter = append(shorter, replaced(list, i))
	}
	return shorter
}

// replaced returns a copy of a list with other items in place of one.
func replaced[T any](list []T, i int, items ...T) []T {
	return slices.Concat(list[:i], items, list[i+1:])
}

func smallerKernels(k Kernel) []Kernel {
	var kernels []Kernel
	with := func(calls []call, body []*stmt) {
		smaller := k
		smaller.calls, smaller.body, smaller.traces = calls, body, nil
		kernels = append(kernels, smaller)
	}
	for _, calls := range parts(k.calls) {
		with(calls, k.body)
	}
	for _, body := range smallerBlocks(k.body) {
		with(k.calls, body)
	}
	for i, c := range k.calls {
		for _, smaller := range smallerCalls(c) {
			with(replaced(k.calls, i, smaller), k.body)
		}
	}
	return kernels
}

func smallerCalls(c call) []call {
	var calls []call
	if c.overlapping {
		apart := c
		apart.overlapping = false
		calls = append(calls, apart)
	}
	for i, size := range c.sizes {
		for _, less := range slices.Compact([]int64{size / 2, size - 1 - size/8}) {
			if 0 < less && less < size {
				smaller := c
				smaller.sizes[i] = less
				calls = append(calls, smaller)
			}
		}
	}
	return calls
}

func smallerBlocks(stmts []*stmt) [][]*stmt {
	var blocks [][]*stmt
	for i, s := range stmts {
		blocks = append(blocks, replaced(stmts, i))
		for _, inside := range unwrapped(s) {
			blocks = append(blocks, replaced(stmts, i, inside...))
		}
		for _, smaller := range smallerStmts(s) {
			blocks = append(blocks, replaced(stmts, i, smaller))
		}
	}
	return blocks
}

// unwrapped returns the branches of an if, or the first iteration of a loop.
func unwrapped(s *stmt) [][]*stmt {
	if s.kind == ifStmt {
		return [][]*stmt{s.body, s.orElse}
	}
	if s.kind == loopStmt && !slices.ContainsFunc(s.body, func(s *stmt) bool { return s.kind == breakStmt }) {
		return [][]*stmt{substituteIn(s.body, s.counter, s.x)}
	}
	return nil
}

func smallerStmts(s *stmt) []*stmt {
	var stmts []*stmt
	edit := func(change func(*stmt)) {
		smaller := *s
		change(&smaller)
		stmts = append(stmts, &smaller)
	}
	for _, body := range smallerBlocks(s.body) {
		edit(func(s *stmt) { s.body = body })
	}
	for _, orElse := range smallerBlocks(s.orElse) {
		edit(func(s *stmt) { s.orElse = orElse })
	}
	if s.kind == loopStmt && (s.form != upBelow || s.step != 1 || s.final != nil || s.stride != nil || s.shifted) {
		edit(func(s *stmt) { s.form, s.step, s.final, s.stride, s.shifted = upBelow, 1, nil, nil, false })
	}
	for _, x := range smallerExprs(s.x) {
		edit(func(s *stmt) { s.x = x })
	}
	for _, y := range smallerExprs(s.y) {
		edit(func(s *stmt) { s.y = y })
	}
	return stmts
}

// smallerExprs keeps conditions conditions, data data, and targets assignable.
func smallerExprs(e *expr) []*expr {
	if e == nil {
		return nil
	}
	var exprs []*expr
	for i, arg := range e.args {
		sameKind := (arg.typ == control) == (e.typ == control) && !e.op.isComparison()
		if e.op.isLogical() || sameKind && (e.op != opChoose || i > 0) {
			exprs = append(exprs, arg)
		}
	}
	for i, arg := range e.args {
		for _, smallerArg := range smallerExprs(arg) {
			smaller := *e
			smaller.args = replaced(e.args, i, smallerArg)
			exprs = append(exprs, &smaller)
		}
	}
	return exprs
}

func substituteIn(stmts []*stmt, v *variable, value *expr) []*stmt {
	var result []*stmt
	for _, s := range stmts {
		copied := *s
		copied.x, copied.y = substitute(s.x, v, value), substitute(s.y, v, value)
		copied.body, copied.orElse = substituteIn(s.body, v, value), substituteIn(s.orElse, v, value)
		result = append(result, &copied)
	}
	return result
}

func substitute(e *expr, v *variable, value *expr) *expr {
	if e == nil {
		return nil
	}
	if e.variable == v {
		return value
	}
	copied := *e
	copied.args = nil
	for _, arg := range e.args {
		copied.args = append(copied.args, substitute(arg, v, value))
	}
	return &copied
}
