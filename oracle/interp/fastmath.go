package interp

import (
	"math"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// This file has the flags that let the compiler rewrite an expression: contract, afn, arcp and reassoc.

// origin is a set of the operations whose rounding a later one may skip, if both have the contract flag.
type origin uint8

const (
	fromProduct   origin = 1 << iota // a*b + c
	fromIncrement                    // (a+1) * b
	fromRoot                         // 1 / sqrt(a)
	fromNarrowing                    // fpext(fptrunc(a))
	fromRounding                     // fptrunc(a+b)
)

// unrounded tells a float's users what it was before it was rounded. It goes wherever the float goes,
// since the compiler can see through vectors, selects and memory.
type unrounded struct {
	from      origin
	precision *format
	// factors are those of each product that it may be. If there are too many, products says so.
	factors  [2][2]float64
	products uint8
}

func (u *unrounded) addProduct(f *format, a, b float64) {
	u.from, u.precision = u.from|fromProduct, f
	if int(u.products) < len(u.factors) {
		u.factors[u.products] = [2]float64{a, b}
	}
	u.products = min(u.products+1, manyProducts)
}

const manyProducts = 3

// fusesExactly reports whether the operation tries each product that v may be, and needs no bounds.
func (op *floatOp) fusesExactly(v *floatValue) bool {
	return op.addend != 0 && v.products < manyProducts && !v.isRange
}

func (op *floatOp) absorbsFrom(v *floatValue) bool {
	return op.flags&ir.Contract != 0 && op.absorbs&v.from != 0
}

// contracted is what an operand may be to the operation: anything up to its neighbours, if its rounding can be skipped.
func (op *floatOp) contracted(v *floatValue) Allowed {
	a := v.Allowed
	if !op.absorbsFrom(v) || op.fusesExactly(v) {
		return a
	}
	if a.fillGaps(); a.isRange {
		a.add(v.precision.below(a.value(0)))
		a.add(v.precision.above(a.value(1)))
	}
	return a
}

// contract adds the results of fusing a product into a sum, and notes what the result's users may fuse.
func (s *floatScratch) contract() {
	r, op := &s.results, s.results.op
	if op.out == nil {
		return
	}
	for i, sign := range [2]float64{1, op.addend} {
		v := &s.operands[i]
		if !op.absorbsFrom(v) || !op.fusesExactly(v) {
			continue
		}
		for _, p := range v.factors[:v.products] {
			for _, other := range s.samples[1-i].all() {
				r.given = nansLike(other)
				r.allow(op.out.fma(sign*p[0], p[1], op.addend*sign*other))
			}
		}
	}
	if op.traits&divides != 0 && op.flags&ir.Contract != 0 && op.isApproximated() {
		v := &s.operands[1]
		r.unknown = r.unknown || slices.ContainsFunc(s.samples[1].all(), s.isPoorDivisor)
		for _, p := range v.factors[:min(int(v.products), len(v.factors))] {
			r.unknown = r.unknown || slices.ContainsFunc(p[:], s.isPoorDivisor)
		}
	}
	if op.flags&ir.Contract != 0 && op.leaves != 0 {
		s.noteRounding()
	}
	for i := range op.operands {
		if op.floatRule != unchanged || i == 0 {
			r.inherit(&s.operands[i])
		}
	}
}

// isPoorDivisor reports whether a shortcut may leave the normal range. A quotient may divide by each factor
// of a product in turn, and get a root's reciprocal from its square.
func (s *floatScratch) isPoorDivisor(b float64) bool {
	f := s.results.op.out
	return !isOrdinary(f, b) || !isOrdinary(f, min(b*b, 1)) || slices.ContainsFunc(s.samples[0].all(), func(a float64) bool { return !isOrdinary(f, a/b) })
}

func (s *floatScratch) noteRounding() {
	r, op := &s.results, s.results.op
	r.from, r.precision = op.leaves&^(fromProduct|fromIncrement), op.out
	for _, a := range s.samples[0].all() {
		for _, b := range s.samples[1].all() {
			switch {
			case op.addend != 0 && a == op.addend*b: // a+a is 2*a
				r.noteProduct(a, 2)
			case op.traits&divides != 0:
				if fraction, _ := math.Frexp(b); math.Abs(fraction) == 0.5 {
					r.noteProduct(a, 1/b)
				}
			case op.addend == 0 && op.leaves&fromProduct != 0:
				r.noteProduct(a, b)
			}
			if op.addend != 0 && (math.Abs(a) == 1 || math.Abs(b) == 1) {
				r.from |= fromIncrement
			}
		}
	}
	if r.ranged && op.leaves&fromProduct != 0 {
		r.from, r.products = r.from|fromProduct, manyProducts
	}
}

func (r *results) noteProduct(a, b float64) {
	f := r.op.out
	if a == 0 || b == 0 || !isFinite(a) || !isFinite(b) {
		return
	}
	// What a product of doubles loses can be too small to show. An exact one still matters to isPoorDivisor.
	if rounded := f.round(a * b); math.FMA(a, b, -rounded) != 0 || math.Abs(rounded) < 0x1p-900 || !isOrdinary(f, min(a*a, b*b, 1)) {
		r.addProduct(f, a, b)
	}
}

// inherit passes on an operand's past if the operation did not change its magnitude, and so may be folded away.
func (r *results) inherit(v *floatValue) {
	if v.from == 0 || v.n == 0 || !r.has(v.value(0)) && !r.has(-v.value(0)) {
		return
	}
	if r.from |= v.from; r.precision == nil || v.precision.fraction < r.precision.fraction {
		r.precision = v.precision
	}
	for _, p := range v.factors[:min(int(v.products), len(v.factors))] {
		for _, sign := range [2]float64{1, -1} {
			if r.has(sign * v.value(0)) {
				r.addProduct(r.precision, sign*p[0], p[1])
			}
		}
	}
	if v.products == manyProducts {
		r.products = manyProducts
	}
}

// isApproximated reports whether the flags let the operation be only near its exact result.
func (op *floatOp) isApproximated() bool { return op.flags&op.approximatedBy != 0 }

func isOrdinary(f *format, x float64) bool { return f.isNormal(x/4) && f.isNormal(x*4) }

// approximate knows the result only where nothing is near an end of the format, where shortcuts break.
func (r *results) approximate(a, b, c float64) {
	op := r.op
	for i, x := range []float64{a, b, c}[:len(op.operands)] {
		if f := op.operands[i].format; f != nil && !isOrdinary(f, x) {
			r.unknown = true
		}
	}
	if op.eval == nil {
		op.choices(r, a, b, c)
		return
	}
	x := op.eval(op, a, b, c)
	r.unknown = r.unknown || op.traits&jumps != 0
	r.near(x, 0, 0)
}

// near allows all that is not grossly different from x. Further errors are in units of the format's
// epsilon: one that is relative to x, and one that is not.
func (r *results) near(x, relative, absolute float64) {
	f := r.op.out
	if r.unknown = r.unknown || r.op.isApproximated() && !isOrdinary(f, x); isNaN(x) {
		r.allow(x)
		return
	}
	relative = max(0x1p-10, 8*f.epsilon) + relative*f.epsilon
	size, slack := math.Abs(x), absolute*f.epsilon
	least, most := min(size, f.largest)*(1-relative)-slack, size*(1+relative)+slack
	if least < f.normal { // it may be flushed
		least, most = min(least, 0), max(most, f.normal)
	}
	if math.Signbit(x) {
		least, most = -least, -most
	}
	r.allow(least)
	r.allow(most)
	r.ranged, r.unknown = true, r.unknown || !(relative < 0.5 && slack < 0.5)
}

// reassociates reports whether v may be evaluated in another order along with its operands.
func (m *Machine) reassociates(v *ir.Value, rule *floatRule) bool {
	if v.Flags&ir.Reassoc == 0 || rule.traits&algebraic == 0 {
		return false
	}
	return len(v.Args) == 3 || v.Op.Info().Form == ir.FormReduce || slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !m.isInput(a, 0) })
}

// maxExpression is how deep an expression is followed.
const maxExpression = 5

// isInput reports whether no float arithmetic has gone into v.
func (m *Machine) isInput(v *ir.Value, depth int) bool {
	switch v.Op {
	case ir.Arg:
		return slices.Contains(m.entry().Args, v)
	case ir.Load:
		i := slices.Index(m.entry().Args, root(v.Args[0]))
		return i >= 0 && !m.objects[firstParam+i].written
	case ir.SIToFP, ir.UIToFP:
		return true
	case ir.FNeg, ir.FAbs, ir.FPExt, ir.Bitcast, ir.ExtractElement, ir.InsertElement, ir.Shuffle, ir.ReadFirstLane:
		return depth < maxExpression && !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !m.isInput(a, depth+1) })
	}
	return v.IsLiteral()
}

// keepIfExact makes a reassociated result unknown, unless it is made of whole numbers so small that no
// order rounds. Then magnitude is a bound on every partial result.
func (w *wave) keepIfExact(f *format, dst *register, magnitude func(lane int) float64) {
	for lane := range (w.active &^ dst.poison).each {
		if magnitude(lane)*f.epsilon > 1 {
			dst.poison, dst.uniform = dst.poison|1<<lane, false
		}
	}
}

// magnitude evaluates an expression of sums and products on its inputs' magnitudes. The registers of
// its instructions still hold what it was computed from, since each dominates its user.
func (w *wave) magnitude(in *instruction, e, lane, depth int) float64 {
	operand := func(i int) float64 {
		if a := in.Args[i]; !w.m.isInput(a, 0) {
			return w.magnitude(&w.frame.code[a.ID], e, lane, depth+1)
		}
		return inputMagnitude(in.float.in, in.operand(i, e).at(lane))
	}
	switch op := in.Op; {
	case depth > maxExpression:
	case op == ir.FNeg:
		return operand(0)
	case op == ir.FAdd, op == ir.FSub:
		return operand(0) + operand(1)
	case op == ir.FMul:
		return operand(0) * operand(1)
	case op == ir.FMA, op == ir.FMulAdd:
		return operand(0)*operand(1) + operand(2)
	}
	return infinity
}

func (w *wave) reducedMagnitude(in *instruction, lane int) float64 {
	if !w.m.isInput(in.Args[0], 0) || !w.m.isInput(in.Args[1], 0) {
		return infinity
	}
	op := in.float
	total := inputMagnitude(op.in, in.operand(0, 0).at(lane))
	for e := range in.args[1] {
		total = op.eval(op, total, inputMagnitude(op.in, in.operand(1, e).at(lane)), 0)
	}
	return total
}

// inputMagnitude takes 0 for 1, since the factors beside it may be multiplied first.
func inputMagnitude(f *format, x word) float64 {
	if size := math.Abs(f.decode(x.lo)); x.hi == exact && size == math.Trunc(size) {
		return max(size, 1)
	}
	return infinity
}
