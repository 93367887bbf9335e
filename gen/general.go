package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// generalShapes and generalFloatShapes are the random code among which every family's shapes sit.
var generalShapes, generalFloatShapes []shape

// Shapes nest through these lists, so no initializer can fill them.
func init() {
	generalFloatShapes = []shape{
		floatArithmetic, floatArithmetic, floatArithmetic, floatChoice, floatChoice, floatUnary, floatExtreme, refloated, fromInteger, anyIntrinsic, multiplyAdded,
	}
	generalShapes = []shape{
		arithmetic, arithmetic, arithmetic, bitwise, bitwise, bitwise, shifted, shifted, shifted,
		choice, choice, extendedCond, resized, resized, minMax, saturating, counted, funnel, quotient, anyOperation, anyIntrinsic,
	}
}

func generalShapesOf(t ir.Type) []shape {
	if t.IsFloat() {
		return generalFloatShapes
	}
	return generalShapes
}

func arithmetic(g *generator, t ir.Type) *ir.Value {
	return g.either(pick(g, ir.Add, ir.Add, ir.Sub, ir.Sub, ir.Mul), g.val(t), g.operand(t))
}

func (g *generator) logicOp() ir.Op { return pick(g, ir.And, ir.Or, ir.Xor) }

func bitwise(g *generator, t ir.Type) *ir.Value { return g.op(g.logicOp(), g.val(t), g.operand(t)) }

func (g *generator) shiftOp() ir.Op { return pick(g, ir.Shl, ir.LShr, ir.AShr) }

func shifted(g *generator, t ir.Type) *ir.Value {
	if g.chance(10) {
		return g.op(g.shiftOp(), g.constant(t), g.below(t, t.Bits))
	}
	return g.op(g.shiftOp(), g.val(t), g.amount(t))
}

func choice(g *generator, t ir.Type) *ir.Value {
	return g.sel(g.cond(pick(g, t, t, t.WithBits(1), ir.I1)), g.operand(t), g.operand(t))
}

// extendedCond adds, subtracts or masks with a bool.
func extendedCond(g *generator, t ir.Type) *ir.Value {
	return g.either(pick(g, ir.Add, ir.Sub, ir.And, ir.Or, ir.Xor), g.val(t), g.cast(g.cond(t), t.Bits))
}

// resized goes to another width and back, with an operation there or without.
func resized(g *generator, t ir.Type) *ir.Value {
	other := g.fit(t.WithBits(pick(g, 16, 8, 32, 64, mostly(g, 16, 24, 4, 48, 33))))
	x := g.cast(g.val(t), other.Bits)
	if g.coin() {
		x = g.binary(g.binaryOp(), x)
	}
	return g.cast(x, t.Bits)
}

func (g *generator) minMaxOp() ir.Op { return pick(g, ir.UMin, ir.UMax, ir.SMin, ir.SMax) }

func minMax(g *generator, t ir.Type) *ir.Value {
	return g.extreme(g.minMaxOp(), g.val(t), g.operand(t))
}

var extremePreds = map[ir.Op][]ir.Pred{
	ir.UMin: {ir.ULT, ir.ULE}, ir.UMax: {ir.UGT, ir.UGE}, ir.SMin: {ir.SLT, ir.SLE}, ir.SMax: {ir.SGT, ir.SGE},
}

// extreme is a minimum or a maximum, as an intrinsic or as a compare and a select.
func (g *generator) extreme(op ir.Op, x, y *ir.Value) *ir.Value {
	if g.chance(25) {
		return g.selectIf(pick(g, extremePreds[op]...), x, y, x, y)
	}
	return g.op(op, x, y)
}

func saturating(g *generator, t ir.Type) *ir.Value {
	return g.binary(g.supported(t, ir.UAddSat, ir.SAddSat, ir.USubSat, ir.SSubSat, ir.UAddSat, ir.SAddSat, ir.USubSat, ir.SSubSat, ir.UShlSat, ir.SShlSat), g.val(t))
}

func counted(g *generator, t ir.Type) *ir.Value {
	return g.apply(g.supported(t, ir.CtPop, ir.Ctlz, ir.Cttz, ir.BitReverse, ir.BSwap, ir.Abs), g.val(t))
}

func funnel(g *generator, t ir.Type) *ir.Value {
	return g.apply(g.supported(t, ir.FShl, ir.FShr), g.val(t))
}

func (g *generator) divideOp() ir.Op { return pick(g, ir.UDiv, ir.SDiv, ir.URem, ir.SRem) }

func quotient(g *generator, t ir.Type) *ir.Value {
	return g.apply(g.supported(t, g.divideOp()), g.val(t))
}

// elementwise are the operations that apply takes.
var elementwise = []ir.Op{
	ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor, ir.Shl, ir.LShr, ir.AShr, ir.SMin, ir.SMax, ir.UMin, ir.UMax,
	ir.UDiv, ir.SDiv, ir.URem, ir.SRem, ir.Freeze, ir.Abs, ir.UAddSat, ir.SAddSat, ir.USubSat, ir.SSubSat,
	ir.UShlSat, ir.SShlSat, ir.UAddO, ir.SAddO, ir.USubO, ir.SSubO, ir.UMulO, ir.SMulO,
	ir.CtPop, ir.Ctlz, ir.Cttz, ir.BSwap, ir.BitReverse, ir.FShl, ir.FShr, ir.SCmp, ir.UCmp,
}

// binaryOp is one of the cheap operations on two values.
func (g *generator) binaryOp() ir.Op { return pick(g, elementwise[:13]...) }

func anyOperation(g *generator, t ir.Type) *ir.Value {
	return g.apply(g.supported(t, elementwise...), g.val(t))
}

// supported is one of the operations, or Xor if the target does not have the pick at this type.
func (g *generator) supported(t ir.Type, ops ...ir.Op) ir.Op {
	op := pick(g, ops...)
	if !g.offers(op, t) {
		return ir.Xor
	}
	return op
}

// secondIs reports whether an operation's second operand has a role.
func secondIs(op ir.Op, r ir.Role) bool { return op.Info().Operands[1].Role == r }

// simpleIntrinsics are those that take any operands and do nothing but compute. They come from the op
// table, so a new row is generated without a shape of its own.
var simpleIntrinsics = func() (simple []ir.Op) {
	for op := range ir.NumOps {
		if info := op.Info(); op.IsIntrinsic() && info.Form == ir.FormCall && info.U == nil && !op.Is(ir.Effect|ir.CrossLane|ir.Dispatch|ir.Approximate) &&
			!slices.ContainsFunc(info.Operands, func(s ir.Slot) bool { return s.Role != 0 || s.Type(ir.I32, ir.I32).IsPtr() }) {
			simple = append(simple, op)
		}
	}
	return simple
}()

// anyIntrinsic calls a simple intrinsic whose first operand is, like t, an integer or a float.
func anyIntrinsic(g *generator, t ir.Type) *ir.Value {
	for range 8 {
		op := pick(g, simpleIntrinsics...)
		slots := op.Info().Operands
		if !g.offers(op, t) || slots[0].Type(t, ir.Void).IsFloat() != t.IsFloat() {
			continue
		}
		args := []*ir.Value{g.val(slots[0].Type(t, ir.Void))}
		for _, s := range slots[1:] {
			args = append(args, g.operand(s.Type(t, ir.Void)))
		}
		return g.op(op, args...)
	}
	return g.op(ir.Freeze, g.val(t))
}

// binary applies an operation to x and any second operand that is safe.
func (g *generator) binary(op ir.Op, x *ir.Value) *ir.Value {
	t := x.Type
	switch {
	case secondIs(op, ir.ShiftAmount):
		return g.op(op, x, g.amount(t))
	case !secondIs(op, ir.Divisor):
		return g.op(op, x, g.operand(t))
	case t.Bits > 64 || t.TotalBits() > 128 || g.chance(60):
		return g.divide(op, x, g.constant(t))
	}
	return g.divide(op, x, g.val(t))
}

// apply applies an elementwise operation to x and whatever else it needs. The result has x's type.
func (g *generator) apply(op ir.Op, x *ir.Value) *ir.Value {
	t := x.Type
	switch op {
	case ir.Freeze, ir.CtPop, ir.BSwap, ir.BitReverse:
		return g.op(op, x)
	case ir.Abs:
		return g.op(op, x, boolean(g.fact(x).Signs > 1 && g.coin()))
	case ir.Ctlz, ir.Cttz:
		if g.chance(25) {
			return g.op(op, g.op(ir.Or, x, g.mask(t, g.position(t.Bits), 1)), boolean(true))
		}
		return g.op(op, x, boolean(false))
	case ir.FShl, ir.FShr:
		y := x
		if g.chance(70) {
			y = g.operand(t)
		}
		if g.chance(15) {
			x, y = y, x
		}
		if g.chance(40) {
			return g.op(op, x, y, g.operand(t))
		}
		return g.op(op, x, y, g.amount(t))
	case ir.SCmp, ir.UCmp:
		return g.note(g.b.Typed(op, t, x, g.operand(t)))
	}
	if op.Info().Form == ir.FormOverflow {
		value, _ := g.overflow(op, x, g.operand(t))
		return value
	}
	return g.binary(op, x)
}
