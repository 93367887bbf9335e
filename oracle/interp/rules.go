package interp

import (
	"math/bits"

	"github.com/wavefuzz/wavefuzz/ir"
)

// rule gives one element of an operation's result, and whether that is poison although no operand
// is. w is the first operand's width. The caller truncates the result.
type rule func(w *width, a, b, c word) (result word, poison bool)

// test is a fact about two operands.
type test func(w *width, a, b word) bool

func pick(first bool, a, b word) word {
	if first {
		return a
	}
	return b
}

// rules follows the LangRef, and for amdgcn's intrinsics the instructions that they are named for.
var rules = [ir.NumOps]rule{
	ir.Add:  func(_ *width, a, b, _ word) (word, bool) { return a.add(b), false },
	ir.Sub:  func(_ *width, a, b, _ word) (word, bool) { return a.sub(b), false },
	ir.Mul:  func(_ *width, a, b, _ word) (word, bool) { return a.mul(b), false },
	ir.And:  func(_ *width, a, b, _ word) (word, bool) { return a.and(b), false },
	ir.Or:   func(_ *width, a, b, _ word) (word, bool) { return a.or(b), false },
	ir.Xor:  func(_ *width, a, b, _ word) (word, bool) { return a.xor(b), false },
	ir.Shl:  func(w *width, a, b, _ word) (word, bool) { return a.shl(b.lo), !b.below(w.bits) },
	ir.LShr: func(w *width, a, b, _ word) (word, bool) { return a.shr(b.lo), !b.below(w.bits) },
	ir.AShr: func(w *width, a, b, _ word) (word, bool) { return w.ashr(a, b.lo), !b.below(w.bits) },
	ir.UDiv: func(_ *width, a, b, _ word) (word, bool) { q, _ := a.divMod(b); return q, false },
	ir.URem: func(_ *width, a, b, _ word) (word, bool) { _, r := a.divMod(b); return r, false },
	ir.SDiv: func(w *width, a, b, _ word) (word, bool) {
		q, _ := w.magnitude(a).divMod(w.magnitude(b))
		return w.negateIf(w.negative(a.xor(b)), q), false
	},
	ir.SRem: func(w *width, a, b, _ word) (word, bool) {
		_, r := w.magnitude(a).divMod(w.magnitude(b))
		return w.negateIf(w.negative(a), r), false
	},

	ir.Trunc: func(_ *width, a, _, _ word) (word, bool) { return a, false },
	ir.ZExt:  func(_ *width, a, _, _ word) (word, bool) { return a, false },
	ir.SExt:  func(w *width, a, _, _ word) (word, bool) { return w.signExtend(a), false },

	ir.SMin: func(w *width, a, b, _ word) (word, bool) { return pick(w.signedLess(a, b), a, b), false },
	ir.SMax: func(w *width, a, b, _ word) (word, bool) { return pick(w.signedLess(a, b), b, a), false },
	ir.UMin: func(_ *width, a, b, _ word) (word, bool) { return pick(a.less(b), a, b), false },
	ir.UMax: func(_ *width, a, b, _ word) (word, bool) { return pick(a.less(b), b, a), false },
	ir.Abs:  func(w *width, a, b, _ word) (word, bool) { return w.magnitude(a), a == w.sign && !b.isZero() },
	ir.SCmp: func(w *width, a, b, _ word) (word, bool) {
		return truth(w.signedLess(b, a)).sub(truth(w.signedLess(a, b))), false
	},
	ir.UCmp: func(_ *width, a, b, _ word) (word, bool) { return truth(b.less(a)).sub(truth(a.less(b))), false },

	ir.UAddSat: func(w *width, a, b, _ word) (word, bool) { return pick(addWraps(w, a, b), w.mask, a.add(b)), false },
	ir.USubSat: func(_ *width, a, b, _ word) (word, bool) { return pick(a.less(b), word{}, a.sub(b)), false },
	ir.SAddSat: func(w *width, a, b, _ word) (word, bool) {
		return pick(addOverflows(w, a, b), w.limit(w.negative(a)), a.add(b)), false
	},
	ir.SSubSat: func(w *width, a, b, _ word) (word, bool) {
		return pick(subOverflows(w, a, b), w.limit(w.negative(a)), a.sub(b)), false
	},
	ir.UShlSat: func(w *width, a, b, _ word) (word, bool) {
		return pick(shlWraps(w, a, b), w.mask, a.shl(b.lo)), !b.below(w.bits)
	},
	ir.SShlSat: func(w *width, a, b, _ word) (word, bool) {
		return pick(shlOverflows(w, a, b), w.limit(w.negative(a)), a.shl(b.lo)), !b.below(w.bits)
	},

	ir.CtPop: func(_ *width, a, _, _ word) (word, bool) {
		return small(uint64(bits.OnesCount64(a.lo) + bits.OnesCount64(a.hi))), false
	},
	ir.Ctlz: func(w *width, a, b, _ word) (word, bool) {
		return small(uint64(w.bits - a.bitLen())), a.isZero() && !b.isZero()
	},
	ir.Cttz: func(w *width, a, b, _ word) (word, bool) {
		return small(uint64(w.wrap(a.not().and(a.sub(small(1)))).bitLen())), a.isZero() && !b.isZero()
	},
	ir.BSwap: func(w *width, a, _, _ word) (word, bool) {
		return word{bits.ReverseBytes64(a.hi), bits.ReverseBytes64(a.lo)}.shr(uint64(128 - w.bits)), false
	},
	ir.BitReverse: func(w *width, a, _, _ word) (word, bool) {
		return word{bits.Reverse64(a.hi), bits.Reverse64(a.lo)}.shr(uint64(128 - w.bits)), false
	},
	ir.FShl: func(w *width, a, b, c word) (word, bool) {
		_, n := c.divMod(small(uint64(w.bits)))
		return a.shl(n.lo).or(b.shr(uint64(w.bits) - n.lo)), false
	},
	ir.FShr: func(w *width, a, b, c word) (word, bool) {
		_, n := c.divMod(small(uint64(w.bits)))
		return b.shr(n.lo).or(a.shl(uint64(w.bits) - n.lo)), false
	},

	// These stand for v_bfe, which takes offset and width modulo 32 and shifts in zeros or the sign.
	// InstCombine and the DAG combiner fold them so, and llc may use s_bfe only where that agrees.
	ir.UBFE: func(_ *width, a, b, c word) (word, bool) {
		return small(a.lo >> (b.lo & 31) & (1<<(c.lo&31) - 1)), false
	},
	ir.SBFE: func(_ *width, a, b, c word) (word, bool) {
		return small(uint64(signed(uint64(signed(a.lo, 32)>>(b.lo&31)), c.lo&31))), false
	},
	ir.SFFBH: func(w *width, a, _, _ word) (word, bool) {
		plain := pick(w.negative(a), w.wrap(a.not()), a)
		return pick(plain.isZero(), w.mask, small(uint64(32-plain.bitLen()))), false
	},
	ir.Perm: func(_ *width, a, b, c word) (word, bool) { return small(permute(a.lo<<32|b.lo, c.lo)), false },
	// Generations differ in how many bits of the amount they read.
	ir.AlignByte: func(_ *width, a, b, c word) (word, bool) {
		return small((a.lo<<32 | b.lo) >> (c.lo & 3 * 8)), c.lo&0x1c != 0
	},
	ir.MulU24:   func(_ *width, a, b, _ word) (word, bool) { return small(mulU24(a, b)), false },
	ir.MulI24:   func(_ *width, a, b, _ word) (word, bool) { return small(mulI24(a, b)), false },
	ir.MulHiU24: func(_ *width, a, b, _ word) (word, bool) { return small(mulU24(a, b) >> 32), false },
	ir.MulHiI24: func(_ *width, a, b, _ word) (word, bool) { return small(mulI24(a, b) >> 32), false },
	ir.SadU8:    func(_ *width, a, b, c word) (word, bool) { return small(c.lo + distance(a.lo, b.lo, 8)), false },
	ir.SadU16:   func(_ *width, a, b, c word) (word, bool) { return small(c.lo + distance(a.lo, b.lo, 16)), false },
	ir.SadHiU8:  func(_ *width, a, b, c word) (word, bool) { return small(c.lo + distance(a.lo, b.lo, 8)<<16), false },
	ir.Lerp: func(_ *width, a, b, c word) (r word, _ bool) {
		for at := 0; at < 32; at += 8 {
			r.lo |= (a.lo>>at&0xff + b.lo>>at&0xff + c.lo>>at&1) >> 1 << at
		}
		return r, false
	},
}

// signed reads the low n bits of x as a signed number. No bits are 0.
func signed(x, n uint64) int64 { return int64(x<<(64-n)) >> (64 - n) }

func mulU24(a, b word) uint64 { return (a.lo & 0xffffff) * (b.lo & 0xffffff) }
func mulI24(a, b word) uint64 { return uint64(signed(a.lo, 24) * signed(b.lo, 24)) }

func distance(a, b uint64, n int) (sum uint64) {
	for at := 0; at < 32; at += n {
		x, y := a>>at&(1<<n-1), b>>at&(1<<n-1)
		sum += max(x, y) - min(x, y)
	}
	return sum
}

func permute(data, selectors uint64) (r uint64) {
	for at := 0; at < 32; at += 8 {
		switch s := selectors >> at & 0xff; {
		case s < 8:
			r |= data >> (8 * s) & 0xff << at
		case s < 12:
			r |= data >> (16*(s-8) + 15) & 1 * 0xff << at
		case s > 12:
			r |= 0xff << at
		}
	}
	return r
}

// dots gives the element width and the signedness of each dot product.
var dots = map[ir.Op]struct {
	bits   uint64
	signed bool
}{ir.UDot2: {16, false}, ir.SDot2: {16, true}, ir.UDot4: {8, false}, ir.SDot4: {8, true}}

// dotRule is the rule of a dot product on packed 32-bit operands.
func dotRule(op ir.Op, clamp bool) rule {
	dot := dots[op]
	read, least, most := func(x, n uint64) int64 { return int64(x & (1<<n - 1)) }, int64(0), int64(1<<32-1)
	if dot.signed {
		read, least, most = signed, -1<<31, 1<<31-1
	}
	return func(_ *width, a, b, c word) (word, bool) {
		sum := read(c.lo, 32)
		for at := uint64(0); at < 32; at += dot.bits {
			sum += read(a.lo>>at, dot.bits) * read(b.lo>>at, dot.bits)
		}
		if clamp {
			sum = min(max(sum, least), most)
		}
		return small(uint64(sum)), false
	}
}

// To wrap is to overflow as unsigned numbers.

func addWraps(w *width, a, b word) bool     { return w.wrap(a.add(b)).less(a) }
func subWraps(_ *width, a, b word) bool     { return a.less(b) }
func mulWraps(w *width, a, b word) bool     { return a.mulWraps(b) || w.mask.less(a.mul(b)) }
func shlWraps(w *width, a, b word) bool     { return w.wrap(a.shl(b.lo)).shr(b.lo) != a }
func addOverflows(w *width, a, b word) bool { return w.negative(a.xor(b).not().and(a.xor(a.add(b)))) }
func subOverflows(w *width, a, b word) bool { return w.negative(a.xor(b).and(a.xor(a.sub(b)))) }
func shlOverflows(w *width, a, b word) bool { return w.ashr(w.wrap(a.shl(b.lo)), b.lo) != a }
func dropsBits(_ *width, a, b word) bool    { return a.shr(b.lo).shl(b.lo) != a }

func mulOverflows(w *width, a, b word) bool {
	x, y := w.magnitude(a), w.magnitude(b)
	return x.mulWraps(y) || w.limit(w.negative(a.xor(b))).less(x.mul(y))
}

func leavesRemainder(rem ir.Op) test {
	return func(w *width, a, b word) bool {
		r, _ := rules[rem](w, a, b, word{})
		return !r.isZero()
	}
}

type flagged struct {
	op   ir.Op
	flag ir.Flags
}

// broken tells when the promise of a flag is broken, which gives poison.
// For a trunc, b is the result's mask.
var broken = map[flagged]test{
	{ir.Add, ir.NUW}:    addWraps,
	{ir.Add, ir.NSW}:    addOverflows,
	{ir.Sub, ir.NUW}:    subWraps,
	{ir.Sub, ir.NSW}:    subOverflows,
	{ir.Mul, ir.NUW}:    mulWraps,
	{ir.Mul, ir.NSW}:    mulOverflows,
	{ir.Shl, ir.NUW}:    shlWraps,
	{ir.Shl, ir.NSW}:    shlOverflows,
	{ir.LShr, ir.Exact}: dropsBits,
	{ir.AShr, ir.Exact}: dropsBits,
	{ir.UDiv, ir.Exact}: leavesRemainder(ir.URem),
	{ir.SDiv, ir.Exact}: leavesRemainder(ir.SRem),
	{ir.Trunc, ir.NUW}:  func(_ *width, a, b word) bool { return b.less(a) },
	{ir.Trunc, ir.NSW}:  func(w *width, a, b word) bool { return w.wrap(widths[b.bitLen()].signExtend(a.and(b))) != a },

	{ir.Or, ir.Disjoint}:   func(_ *width, a, b word) bool { return !a.and(b).isZero() },
	{ir.ZExt, ir.NonNeg}:   func(w *width, a, _ word) bool { return w.negative(a) },
	{ir.ICmp, ir.SameSign}: func(w *width, a, b word) bool { return w.negative(a.xor(b)) },
}

// overflows splits each overflow intrinsic into its arithmetic and the flag that it reports on.
var overflows = map[ir.Op]flagged{
	ir.UAddO: {ir.Add, ir.NUW}, ir.SAddO: {ir.Add, ir.NSW},
	ir.USubO: {ir.Sub, ir.NUW}, ir.SSubO: {ir.Sub, ir.NSW},
	ir.UMulO: {ir.Mul, ir.NUW}, ir.SMulO: {ir.Mul, ir.NSW},
}

// folds gives the operation that each reduction, over a vector or over the wave, repeats.
var folds = map[ir.Op]ir.Op{
	ir.ReduceAdd: ir.Add, ir.ReduceMul: ir.Mul, ir.ReduceAnd: ir.And, ir.ReduceOr: ir.Or, ir.ReduceXor: ir.Xor,
	ir.ReduceSMin: ir.SMin, ir.ReduceSMax: ir.SMax, ir.ReduceUMin: ir.UMin, ir.ReduceUMax: ir.UMax,
	ir.WaveAdd: ir.Add, ir.WaveAnd: ir.And, ir.WaveOr: ir.Or, ir.WaveXor: ir.Xor,
	ir.WaveSMin: ir.SMin, ir.WaveSMax: ir.SMax, ir.WaveUMin: ir.UMin, ir.WaveUMax: ir.UMax,
	ir.ReduceFAdd: ir.FAdd, ir.ReduceFMul: ir.FMul, ir.ReduceFMin: ir.MinNum, ir.ReduceFMax: ir.MaxNum,
	ir.ReduceFMinimum: ir.Minimum, ir.ReduceFMaximum: ir.Maximum,
}

// outcomes gives, for each predicate, its answer when the first operand is less, equal and greater.
var outcomes = [ir.NumPreds][3]uint64{
	ir.EQ: {0, 1, 0}, ir.NE: {1, 0, 1},
	ir.ULT: {1, 0, 0}, ir.ULE: {1, 1, 0}, ir.UGT: {0, 0, 1}, ir.UGE: {0, 1, 1},
	ir.SLT: {1, 0, 0}, ir.SLE: {1, 1, 0}, ir.SGT: {0, 0, 1}, ir.SGE: {0, 1, 1},
}

func compareRule(p ir.Pred) rule {
	order := rules[ir.UCmp]
	if p.Signed() {
		order = rules[ir.SCmp]
	}
	return func(w *width, a, b, c word) (word, bool) {
		sign, _ := order(w, a, b, c)
		return small(outcomes[p][sign.lo+1]), false
	}
}
