package gen

import (
	"math"

	"github.com/wavefuzz/wavefuzz/ir"
)

var floatCompareFamily = family{
	name:  "fcompare",
	about: "float compares and class tests, logic on them, and selects of what was compared",
	shapes: []shape{
		testedFloat, testedFloat, classLogic, classLogic, classLogic, selectedCompared, selectedCompared, sharedBound, comparedResult, comparedResult, floatChoice,
	},
	types: floatTypes,
}

// classes is a set for is.fpclass: one that a compare can test, nearly such a one, or any.
func (g *generator) classes() int {
	const (
		nan, inf  = ir.ClassSNaN | ir.ClassQNaN, ir.ClassNegInf | ir.ClassPosInf
		zero, sub = ir.ClassNegZero | ir.ClassPosZero, ir.ClassNegSubnormal | ir.ClassPosSubnormal
		normal    = ir.ClassNegNormal | ir.ClassPosNormal
		positive  = ir.ClassPosZero | ir.ClassPosSubnormal | ir.ClassPosNormal | ir.ClassPosInf
	)
	set := pick(g, nan, inf, zero, sub, normal, zero|sub, nan|inf, nan|zero, nan|zero|sub, 1<<g.intn(10), g.intn(ir.AllClasses))
	return set&pick(g, ir.AllClasses, ir.AllClasses, positive|nan, ^positive) ^ pick(g, 0, 0, ir.AllClasses)
}

// classTest asks what kind of float x is, in one of many spellings.
func (g *generator) classTest(x *ir.Value) *ir.Value {
	t := x.Type
	switch way := g.intn(8); {
	case way < 3 && g.offers(ir.IsFPClass, t):
		return g.op(ir.IsFPClass, g.modified(x), i32(g.classes()))
	case way == 3 && g.offers(ir.AMDClass, t):
		return g.op(ir.AMDClass, g.modified(x), g.nearly(i32(g.classes()), g.val(ir.I32)))
	case way == 4:
		return g.fcmp(pick(g, ir.Unordered, ir.NumFPreds-1-ir.Unordered), x, g.oneOf(x, g.real(t, 0), g.floatOperand(t)))
	case way > 5:
		x = g.nearly(g.op(ir.FAbs, x), g.signed(x))
	}
	leastNormal := math.Ldexp(1, 1-t.MaxExponent())
	return g.fcmp(g.fpred(), x, g.real(t, pick(g, math.Inf(1), math.Inf(1), math.Inf(-1), 0, leastNormal)))
}

// floatDecide makes a loose bool observable.
func (g *generator) floatDecide(c *ir.Value, t ir.Type) *ir.Value {
	switch t = t.WithLen(c.Type.Len); g.intn(4) {
	case 1:
		return g.sel(c, g.floatOperand(t), g.floatOperand(t))
	case 2:
		return g.toFloat(c, t)
	case 3:
		if !t.IsVec() && g.chance(40) {
			return g.ballot(c)
		}
	}
	return c
}

func testedFloat(g *generator, t ir.Type) *ir.Value { return g.floatDecide(g.classTest(g.float(t)), t) }

// classLogic joins tests of one value, which may become a single class instruction.
func classLogic(g *generator, t ir.Type) *ir.Value {
	x := g.float(t)
	c := g.classTest(x)
	for range pick(g, 1, 1, 2) {
		if c = g.either(pick(g, ir.And, ir.And, ir.Or, ir.Or, ir.Xor), c, g.classTest(g.nearly(x, g.float(t)))); g.chance(15) {
			c = g.not(c)
		}
	}
	return g.floatDecide(c, t)
}

// selectedCompared selects a constant where a value equals it, so that the value may stand in.
func selectedCompared(g *generator, t ir.Type) *ir.Value {
	x, k := g.float(t), pick(g, g.constant, g.constant, g.float)(t)
	p := mostly(g, pick(g, ir.Equal, ir.Less|ir.Greater)|pick(g, 0, ir.Unordered), g.fpred())
	arms, first := [2]*ir.Value{mostly(g, k, x, g.constant(t)), g.oneOf(g.floatOperand(t), x, g.fneg(x))}, g.intn(2)
	return g.floatSelectIf(p, x, k, arms[first], arms[1-first])
}

// sharedBound compares two values with a third, which may become one compare of their minimum.
func sharedBound(g *generator, t ir.Type) *ir.Value {
	bound, p := g.floatOperand(t), g.fpred()
	test := func() *ir.Value {
		if x := g.maybeQuiet(t); g.chance(75) {
			return g.fcmp(mostly(g, p, g.fpred()), x, bound)
		}
		return g.fcmp(g.fpred(), bound, g.float(t))
	}
	return g.floatDecide(g.op(pick(g, ir.And, ir.Or), test(), test()), t)
}

// comparedResult compares what a conversion, a select or an operation gave with a constant.
func comparedResult(g *generator, t ir.Type) *ir.Value {
	x := g.convert(pick(g, (*generator).maybeQuiet, refloated, fromInteger, floatChoice, floatExtreme, copiedSign, scaled)(g, t), t)
	if g.coin() {
		return g.floatDecide(g.classTest(x), t)
	}
	return g.floatDecide(g.fcmp(g.fpred(), g.modified(x), g.floatOperand(t)), t)
}
