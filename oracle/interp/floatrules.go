package interp

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

// floatRule gives one element of an operation that takes or returns floats. Integers come and go as
// float64 too. The caller rounds, and sees to NaNs' payloads, denormal modes and fast-math flags.
type floatRule struct {
	// Either eval gives the one result, or choices allows each. With both, eval is a shortcut for ordinary numbers.
	eval    func(op *floatOp, a, b, c float64) float64
	choices func(r *results, a, b, c float64)
	traits  floatTrait
	// approximatedBy is the flags under which the result need only be near.
	approximatedBy ir.Flags
	// Under the contract flag, its result is unrounded as leaves says, and it may skip the roundings in absorbs.
	leaves, absorbs origin
	// addend is the sign of operand 1, if the operation is a sum.
	addend float64
	second *floatRule // for the second field of a result
}

type floatTrait uint8

const (
	bitwise   floatTrait = 1 << iota // it keeps NaNs and denormals as they are
	jumps                            // it is not monotone in each operand on each side of zero
	mayFlush                         // denormals, in any mode
	algebraic                        // reassoc lets it merge with its operands
	unsigned                         // of its integers
	saturates                        // its integer result
	divides                          // which by a power of two is a product
	packs                            // each operand gives one element
)

func unary(traits floatTrait, f func(float64) float64) *floatRule {
	return &floatRule{traits: traits, eval: func(_ *floatOp, a, _, _ float64) float64 { return f(a) }}
}

func binaryRule(traits floatTrait, f func(a, b float64) float64) *floatRule {
	return &floatRule{traits: traits, eval: func(_ *floatOp, a, b, _ float64) float64 { return f(a, b) }}
}

func (r *floatRule) contracting(leaves, absorbs origin) *floatRule {
	r.leaves, r.absorbs = leaves|fromRounding, absorbs
	return r
}

func (r *floatRule) approximable(by ir.Flags) *floatRule {
	r.approximatedBy = by
	return r
}

func sum(addend float64) *floatRule {
	r := binaryRule(algebraic, func(a, b float64) float64 { return a + addend*b })
	r.addend = addend
	return r.contracting(fromProduct|fromIncrement, fromProduct)
}

// elementary is the rule of a function that no target computes exactly.
func elementary(traits floatTrait, choices func(r *results, a, b, c float64)) *floatRule {
	return &floatRule{traits: traits | algebraic, choices: choices, approximatedBy: ir.ApproxFunc}
}

func same(x float64) float64 { return x }

// unchanged is the rule for the fast-math flags of a select, a phi or a call.
var unchanged = unary(bitwise, same)

// floatRules follows the LangRef, and for amdgcn's intrinsics the instructions that they are named for.
var floatRules = [ir.NumOps]*floatRule{
	ir.FAdd:    sum(1),
	ir.FSub:    sum(-1),
	ir.FMul:    binaryRule(algebraic, func(a, b float64) float64 { return a * b }).contracting(fromProduct, fromIncrement),
	ir.FDiv:    binaryRule(algebraic|divides, func(a, b float64) float64 { return a / b }).contracting(fromProduct, fromRoot).approximable(ir.ApproxFunc | ir.AllowReciprocal),
	ir.FRem:    binaryRule(algebraic|jumps, remainder).approximable(ir.ApproxFunc | ir.AllowReciprocal),
	ir.Sqrt:    unary(algebraic, math.Sqrt).contracting(fromRoot, 0).approximable(ir.ApproxFunc),
	ir.FMA:     (&floatRule{traits: algebraic, eval: func(op *floatOp, a, b, c float64) float64 { return op.out.fma(a, b, c) }}).contracting(0, 0),
	ir.FMulAdd: (&floatRule{traits: algebraic, choices: fusedOrNot}).contracting(0, fromProduct),

	ir.FNeg:         unary(bitwise, negated),
	ir.FAbs:         unary(bitwise, math.Abs),
	ir.CopySign:     binaryRule(bitwise, math.Copysign),
	ir.Canonicalize: {choices: canonicalize},
	ir.FCmp:         {traits: unsigned, eval: compareFloats},
	ir.IsFPClass:    {traits: unsigned | bitwise | jumps, eval: isInClass},

	ir.FPTrunc:   unary(0, same).contracting(fromNarrowing, fromRounding).approximable(ir.ApproxFunc),
	ir.FPExt:     {eval: unchanged.eval, absorbs: fromNarrowing},
	ir.UIToFP:    unary(unsigned, same),
	ir.SIToFP:    unary(0, same),
	ir.FPToUI:    unary(unsigned, math.Trunc),
	ir.FPToSI:    unary(0, math.Trunc),
	ir.FPToUISat: unary(unsigned|saturates, math.Trunc),
	ir.FPToSISat: unary(saturates, math.Trunc),

	ir.Floor:     unary(0, math.Floor),
	ir.Ceil:      unary(0, math.Ceil),
	ir.FTrunc:    unary(0, math.Trunc),
	ir.Rint:      unary(0, math.RoundToEven),
	ir.NearbyInt: unary(0, math.RoundToEven),
	ir.RoundEven: unary(0, math.RoundToEven),
	ir.Round:     unary(0, math.Round).contracting(0, fromProduct), // it subtracts the integer part
	ir.LRint:     unary(0, math.RoundToEven),
	ir.LLRint:    unary(0, math.RoundToEven),
	ir.LRound:    unary(0, math.Round),
	ir.LLRound:   unary(0, math.Round),

	ir.MinNum:     numberOrNaN(lesser),
	ir.MaxNum:     numberOrNaN(greater),
	ir.Minimum:    binaryRule(0, lesser),
	ir.Maximum:    binaryRule(0, greater),
	ir.MinimumNum: binaryRule(0, preferNumber(lesser)),
	ir.MaximumNum: binaryRule(0, preferNumber(greater)),

	ir.Ldexp: binaryRule(algebraic, func(a, n float64) float64 { return math.Ldexp(a, int(min(max(n, -5000), 5000))) }),
	// The exponent of an infinity or a NaN is unspecified.
	ir.Frexp: {traits: jumps, eval: mantissa, second: unary(jumps, func(a float64) float64 { return exponent(a) + (a - a) })},

	ir.Exp:   elementary(0, exponential(math.Log2E)),
	ir.Exp2:  elementary(0, exponential(1)),
	ir.Exp10: elementary(0, exponential(math.Ln10*math.Log2E)),
	ir.Log:   elementary(0, logarithm(math.Ln2)),
	ir.Log2:  elementary(0, logarithm(1)),
	ir.Log10: elementary(0, logarithm(math.Ln2/math.Ln10)),
	ir.Pow:   elementary(jumps, power),
	ir.PowI:  elementary(jumps, power),
	ir.Sin:   elementary(jumps, periodic(math.Sin, 1)),
	ir.Cos:   elementary(jumps, periodic(math.Cos, 1)),

	ir.Rcp:     elementary(mayFlush, func(r *results, a, _, _ float64) { r.near(1/a, 0, 0) }),
	ir.Rsq:     elementary(mayFlush, func(r *results, a, _, _ float64) { r.near(1/math.Sqrt(a), 0, 0) }),
	ir.AMDSqrt: elementary(mayFlush, func(r *results, a, _, _ float64) { r.near(math.Sqrt(a), 0, 0) }),
	ir.AMDExp2: elementary(mayFlush, exponential(1)),
	ir.AMDLog2: elementary(mayFlush, logarithm(1)),
	ir.AMDSin:  elementary(mayFlush|jumps, periodic(math.Sin, 2*math.Pi)),
	ir.AMDCos:  elementary(mayFlush|jumps, periodic(math.Cos, 2*math.Pi)),

	ir.FMed3:     {choices: median},
	ir.Fract:     {traits: jumps, eval: func(op *floatOp, a, _, _ float64) float64 { return min(a-math.Floor(a), op.out.below(1)) }},
	ir.AMDClass:  {traits: unsigned | bitwise | jumps, eval: isInClass},
	ir.FrexpMant: {traits: jumps, eval: mantissa},
	ir.FrexpExp:  unary(jumps, exponent),
	ir.FMulLegacy: binaryRule(jumps|algebraic, func(a, b float64) float64 {
		if a == 0 || b == 0 {
			return 0
		}
		return a * b
	}).contracting(fromProduct, 0),
	ir.FMALegacy:    {traits: jumps | algebraic, choices: legacyFMA},
	ir.FMadFTZ:      {traits: mayFlush | algebraic, choices: fusedOrNot},
	ir.CvtPkRTZ:     unary(packs, half.roundTowardZero),
	ir.CvtPkNormI16: unary(packs, normalized(-1, math.MaxInt16)),
	ir.CvtPkNormU16: unary(packs|unsigned, normalized(0, math.MaxUint16)),
}

func lesser(a, b float64) float64  { return min(a, b) }
func greater(a, b float64) float64 { return max(a, b) }

func remainder(a, b float64) float64 { return math.Copysign(math.Mod(a, b), a) }

func preferNumber(choose func(a, b float64) float64) func(a, b float64) float64 {
	return func(a, b float64) float64 {
		switch {
		case isNaN(a):
			return b
		case isNaN(b):
			return a
		}
		return choose(a, b)
	}
}

// numberOrNaN allows what any release's LangRef has allowed minnum: either zero, and a NaN for a signalling one.
func numberOrNaN(choose func(a, b float64) float64) *floatRule {
	number, rule := preferNumber(choose), binaryRule(0, choose)
	rule.choices = func(r *results, a, b, _ float64) {
		if r.allow(number(a, b)); a == b {
			r.allow(a)
			r.allow(b)
		}
		if r.given == allNaNs {
			r.allow(quietNaN)
		}
	}
	return rule
}

// median is open where an operand is a NaN: generations, modes and LLVM's folds all differ on it.
func median(r *results, a, b, c float64) {
	middle := max(min(a, b), min(max(a, b), c))
	for _, x := range [...]float64{a, b, c} {
		if x == middle || isNaN(middle) {
			r.allow(x)
		}
	}
}

func fusedOrNot(r *results, a, b, c float64) {
	f := r.op.out
	r.allow(f.fma(a, b, c))
	product := f.round(a * b)
	r.allow(product + c)
	r.op.flush.each(f, product, func(zero float64) { r.allow(zero + c) })
	r.unknown = r.unknown || r.op.forbids(product)
}

func legacyFMA(r *results, a, b, c float64) {
	if a != 0 && b != 0 {
		r.allow(r.op.out.fma(a, b, c))
		return
	}
	// The manuals give c, and LLVM's folds +0 + c.
	if r.allow(c); c == 0 {
		r.allow(0)
	}
}

func canonicalize(r *results, a, _, _ float64) {
	// A computed NaN may be taken to be quiet already.
	if r.op.quiets && !r.computedNaN {
		r.given = quietNaNs
	}
	if r.op.canonical && r.op.out.isDenormal(a) {
		a = math.Copysign(0, a)
	}
	r.allow(a)
}

func compareFloats(op *floatOp, a, b, _ float64) float64 {
	outcome := ir.Unordered
	switch {
	case a < b:
		outcome = ir.Less
	case a > b:
		outcome = ir.Greater
	case a == b:
		outcome = ir.Equal
	}
	return float64(truth(op.pred&outcome != 0).lo)
}

func isInClass(op *floatOp, a, classes, _ float64) float64 {
	return float64(truth(int(classes)&op.in.class(a) != 0).lo)
}

func mantissa(_ *floatOp, a, _, _ float64) float64 {
	fraction, _ := math.Frexp(a)
	return fraction
}

func exponent(a float64) float64 {
	_, n := math.Frexp(a)
	return float64(n)
}

// normalized scales to an integer range. The manuals do not say how a near tie rounds, so that is unknown.
func normalized(least, scale float64) func(float64) float64 {
	return func(a float64) float64 {
		if isNaN(a) {
			return 0
		}
		x := float64(min(max(a, least), 1) * scale)
		if math.Abs(x-math.Round(x)) > 0.49 {
			return quietNaN
		}
		return math.Round(x)
	}
}

// growth is how many epsilons exp2(n) is off for a few in n. Past the format's range that no longer shows.
func growth(f *format, n float64) float64 { return 2 * min(math.Abs(n), float64(f.bias+f.fraction)) }

func exponential(log2Base float64) func(r *results, a, _, _ float64) {
	return func(r *results, a, _, _ float64) { r.near(math.Exp2(a*log2Base), growth(r.op.out, a*log2Base), 0) }
}

func logarithm(ofTwo float64) func(r *results, a, _, _ float64) {
	return func(r *results, a, _, _ float64) { r.near(math.Log2(a)*ofTwo, 0, 4) }
}

// periodic allows for an error in reducing the angle, which grows with it.
func periodic(f func(float64) float64, radians float64) func(r *results, a, _, _ float64) {
	return func(r *results, a, _, _ float64) {
		r.near(f(a*radians), 0, 16+4*math.Abs(a*radians))
		r.unknown = r.unknown || isFinite(a) && math.Abs(a) > 256
	}
}

func power(r *results, a, b, _ float64) {
	f, x := r.op.out, math.Pow(a, b)
	if double.isDenormal(a) { // on which Go's logarithm, and so its Pow, is wrong for amd64
		x = math.Pow(a*0x1p64, b) * math.Exp2(-64*b)
	}
	if r.given == allNaNs {
		r.allow(quietNaN)
	}
	slack := growth(f, math.Log2(math.Abs(x)))
	if r.op.operands[1].format == nil { // a chain of products, and perhaps the reciprocal of a denormal
		slack += math.Abs(b)
		r.unknown = r.unknown || b < 0 && math.Abs(x) > 1/f.normal
	}
	r.near(x, slack, 0)
	// The usual approximation, exp2(b * log2(a)), has no answer for a negative a.
	r.unknown = r.unknown || r.op.isApproximated() && a < 0
}
