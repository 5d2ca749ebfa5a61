package term

import (
	"math/bits"
	"slices"
)

type wrapping struct {
	term  *Term
	width int
}

func extend(n int64, width int) int64 { return n << (64 - width) >> (64 - width) }

// Wrap returns the normal form of the terms that equal x modulo 2^width.
func (a *Algebra) Wrap(x *Term, width int) *Term {
	if width >= 64 || x.Kind == Leaf || x.Kind == Applied {
		return x
	}
	result := a.wrapped[wrapping{x, width}]
	if result == nil {
		a.wrapped[wrapping{x, width}] = x // a fact may lead back here
		result = a.wrap(x, width)
		a.wrapped[wrapping{x, width}] = result
	}
	return result
}

func (a *Algebra) wrap(x *Term, width int) *Term {
	operands := func() []*Term { return each(x.Args, func(arg *Term) *Term { return a.Wrap(arg, width) }) }
	switch x.Kind {
	case Sum:
		atoms := make([]*Term, len(x.Args))
		for n, atom := range x.Args { // an even coefficient hides an atom's top bits
			atoms[n] = a.Wrap(atom, max(1, width-bits.TrailingZeros64(uint64(x.Coeffs[n]))))
		}
		return a.wrapCoeffs(a.linear(x.N, atoms, x.Coeffs), width)
	case Product:
		return a.wrapCoeffs(a.multiplyAll(operands()), width)
	case Low, Extended:
		if int(x.N) >= width {
			return a.Wrap(x.Args[0], width)
		}
	case Shifted:
		if k := int(x.N); k+width <= 64 {
			multiple, rest := a.splitMultiple(a.Wrap(x.Args[0], k+width), k)
			return a.wrapCoeffs(a.Add(a.Wrap(multiple, width), a.Shift(rest, k)), width)
		}
	case Choice:
		return a.If(a.holds(x.Args[0]), a.Wrap(x.Args[1], width), a.Wrap(x.Args[2], width))
	case And, Or, Xor:
		return a.Combine(x.Kind, operands()...)
	}
	return x
}

func each(terms []*Term, change func(*Term) *Term) []*Term {
	changed := make([]*Term, len(terms))
	for n, t := range terms {
		changed[n] = change(t)
	}
	return changed
}

func (a *Algebra) wrapCoeffs(x *Term, width int) *Term {
	constant, atoms, coeffs := x.Summands()
	coeffs = slices.Clone(coeffs)
	for n := range coeffs {
		coeffs[n] = extend(coeffs[n], width)
	}
	return a.linear(extend(constant, width), atoms, coeffs)
}

// splitMultiple writes x as 2^k*multiple + rest.
func (a *Algebra) splitMultiple(x *Term, k int) (multiple, rest *Term) {
	constant, atoms, coeffs := x.Summands()
	quotients, remainders := make([]int64, len(coeffs)), slices.Clone(coeffs)
	for n, coeff := range coeffs {
		if bits.TrailingZeros64(uint64(coeff)) >= k {
			quotients[n], remainders[n] = coeff>>k, 0
		}
	}
	return a.linear(constant>>k, atoms, quotients), a.linear(constant&(1<<k-1), atoms, remainders)
}

// commonZeros counts the low bits that are clear in all coefficients of x.
func commonZeros(x *Term) int {
	_, _, coeffs := x.Summands()
	var all int64
	for _, coeff := range coeffs {
		all |= coeff
	}
	return bits.TrailingZeros64(uint64(all))
}

// Unsigned reads the low bits of x as an unsigned number.
func (a *Algebra) Unsigned(x *Term, width int) *Term { return a.read(Low, x, width) }

// Signed reads them as a signed one.
func (a *Algebra) Signed(x *Term, width int) *Term { return a.read(Extended, x, width) }

func (a *Algebra) read(kind Kind, x *Term, width int) *Term {
	if width >= 64 {
		return x
	} else if width == 0 {
		return a.Const(0)
	}
	x = a.Wrap(x, width)
	if inRange := a.fit(kind, x, a.Range(x), width); inRange != nil {
		return inRange
	}
	if k := commonZeros(x); 0 < k && k < width {
		multiple, rest := a.splitMultiple(x, k)
		return a.AddScaled(rest, 1<<k, a.read(kind, multiple, width-k))
	}
	if whole, k := a.roundedDown(x); whole != nil && k < width {
		return a.Add(a.read(kind, whole, width), a.Sub(x, whole))
	}
	if known := a.readByFacts(kind, x, width); known != nil {
		return known
	}
	if kind == Low && width >= minSigned && !x.Data && a.Range(a.intern(Term{Kind: Extended, N: int64(width), Args: []*Term{x}})).Lo >= 0 {
		kind = Extended
	}
	return a.make(Term{Kind: kind, N: int64(width), Args: []*Term{x}})
}

// fit adds the multiple of 2^width that brings all values of x into range, if one does.
func (a *Algebra) fit(kind Kind, x *Term, values Interval, width int) *Term {
	lo := extend(values.Lo, width)
	top := SignedRange(width).Hi
	if kind == Low {
		top = unsignedRange(width).Hi
		lo &= top
	}
	if uint64(values.Hi-values.Lo) > uint64(top-lo) {
		return nil
	}
	return a.Plus(x, lo-values.Lo)
}

// roundedDown recognizes whole with its k low bits cleared: whole - low(whole, k).
func (a *Algebra) roundedDown(x *Term) (whole *Term, k int) {
	if x.Kind != Sum {
		return nil, 0
	}
	for n, atom := range x.Args {
		if atom.Kind == Low && x.Coeffs[n] == -1 && len(x.Args) > 1 {
			if whole, k = a.Add(x, atom), int(atom.N); a.Wrap(a.Sub(whole, atom), k).Is(0) {
				return whole, k
			}
		}
	}
	return nil, 0
}

// Shift divides x, read as signed, by 2^k, and rounds down.
func (a *Algebra) Shift(x *Term, k int) *Term {
	switch {
	case k == 0:
		return x
	case x.IsConst():
		return a.Const(x.N >> k)
	case x.Kind == Shifted:
		return a.Shift(x.Args[0], min(63, k+int(x.N)))
	}
	multiple, rest := a.splitMultiple(x, k)
	if rest.IsConst() {
		return a.Signed(a.Plus(multiple, rest.N>>k), 64-k)
	}
	scaled, exact := a.Range(multiple).times(only(1 << k))
	if _, fits := scaled.plus(a.Range(rest)); exact && fits && k < 63 && !multiple.Is(0) {
		return a.Add(multiple, a.Shift(rest, k))
	}
	return a.make(Term{Kind: Shifted, N: int64(k), Args: []*Term{x}})
}

// Unshift multiplies out the quotients in a sum: 16 * (x >> 4) is x - (x & 15).
func (a *Algebra) Unshift(x *Term) *Term {
	constant, atoms, coeffs := x.Summands()
	result := a.Const(constant)
	for n, atom := range atoms {
		coeff, k := coeffs[n], int(atom.N)
		switch zeros := bits.TrailingZeros64(uint64(coeff)); {
		case atom.Kind == Low && k+zeros >= 64:
			result = a.Add(result, a.Unshift(a.Scale(atom.Args[0], coeff)))
		case atom.Kind == Shifted && zeros >= k:
			result = a.Add(result, a.Unshift(a.Scale(a.Sub(atom.Args[0], a.Unsigned(atom.Args[0], k)), coeff>>k)))
		default:
			result = a.AddScaled(result, coeff, atom)
		}
	}
	return result
}

// mask returns x & n, as a sum over the runs of ones in n.
func (a *Algebra) mask(x *Term, n int64) *Term {
	result := a.Const(0)
	for rest := uint64(n); rest != 0; {
		lo := bits.TrailingZeros64(rest)
		hi := lo + bits.TrailingZeros64(^(rest >> lo))
		result = a.Add(result, a.Sub(a.Unsigned(x, hi), a.Unsigned(x, lo)))
		rest = rest >> hi << hi
	}
	return result
}

// Combine applies one of the operations on sets.
func (a *Algebra) Combine(kind Kind, terms ...*Term) *Term {
	operands := flatten(kind, terms)
	if kind == And || kind == Or || kind == Xor {
		return a.bitwise(kind, operands)
	}
	isNegative := func(t *Term) bool { return a.Range(t).Lo < 0 }
	if kind >= UMin && !slices.ContainsFunc(operands, isNegative) {
		return a.Combine(kind-UMin+Min, operands...)
	}
	// Whatever cannot beat the operand with the best bound is left out.
	ordered := func(t *Term) Interval {
		r := a.Range(t)
		if kind >= UMin && r.Lo < 0 && r.Hi >= 0 {
			r = Any
		} else if kind >= UMin {
			r = Interval{r.Lo + Any.Lo, r.Hi + Any.Lo}
		}
		if kind == Max || kind == UMax {
			r = Interval{^r.Hi, ^r.Lo}
		}
		return r
	}
	best := operands[0]
	for _, t := range operands {
		if r, s := ordered(t), ordered(best); r.Hi < s.Hi || r.Hi == s.Hi && r.Lo < s.Lo {
			best = t
		}
	}
	operands = slices.DeleteFunc(slices.Compact(operands), func(t *Term) bool { return t != best && ordered(t).Lo >= ordered(best).Hi })
	if len(operands) == 2 && !operands[0].Data && !operands[1].Data {
		compare := a.Less
		if kind >= UMin {
			compare = a.Below
		}
		if less := compare(operands[0], operands[1]); less.IsConst() && less.Is(1) == (kind == Min || kind == UMin) {
			return operands[0]
		} else if less.IsConst() {
			return operands[1]
		}
		// The first may be known only to be at most the second.
		if isOrdered := kind < UMin && a.Less(operands[1], operands[0]).Is(0); isOrdered && kind == Min {
			return operands[0]
		} else if isOrdered {
			return operands[1]
		}
	}
	return a.set(kind, operands)
}

func (a *Algebra) set(kind Kind, operands []*Term) *Term {
	if len(operands) == 1 {
		return operands[0]
	}
	return a.make(Term{Kind: kind, Args: operands})
}

// bitwise takes the constants out, since x | n is x + n - (x & n).
func (a *Algebra) bitwise(kind Kind, operands []*Term) *Term {
	var constant int64
	if kind == And {
		constant = -1
	}
	var rest []*Term
	for _, t := range operands {
		repeated := len(rest) > 0 && rest[len(rest)-1] == t
		switch {
		case t.IsConst() && kind == And:
			constant &= t.N
		case t.IsConst() && kind == Or:
			constant |= t.N
		case t.IsConst():
			constant ^= t.N
		case !repeated:
			rest = append(rest, t)
		case kind == Xor:
			rest = rest[:len(rest)-1]
		}
	}
	if len(rest) == 0 {
		return a.Const(constant)
	}
	x := a.set(kind, rest)
	switch common := a.mask(x, constant); kind {
	case And:
		return common
	case Or:
		return a.Sub(a.Plus(x, constant), common)
	default:
		return a.AddScaled(a.Plus(x, constant), -2, common)
	}
}
