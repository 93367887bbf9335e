package passes

import (
	"math/bits"
	"slices"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// SPIR-V has integers of 8, 16, 32 and 64 bits. A narrow value, one of any other width but 1, goes
// into the next of those. The high bits of that container are dirty: whoever reads them cleans
// them first, from the width that the value had.
var widen = Pass{
	Name:    "widen",
	Change:  "LLVM PR 203661",
	Summary: "puts narrow integers into containers, and extends them where the high bits are read",
	Family:  "subpow2",
	IR:      func(f *ir.Func) int { return widenWith(f, widenRules) },
	stage: func(c Config) (string, error) {
		if !c.SPIRV {
			return "", errors.New("needs SPIR-V")
		}
		return "", nil
	},
}

// A rule emits the code for an instruction on containers, and returns its result. The
// instruction itself is either that result or no part of the code.
type rule func(w *widener, v *ir.Value, x []boxed) *ir.Value

// widenRules has the operations that read high bits. Any other only changes its type.
var widenRules = map[ir.Op]rule{
	ir.Shl:  reads(dirty, unsigned),
	ir.LShr: reads(unsigned, unsigned), ir.AShr: reads(signed, unsigned),
	ir.UDiv: reads(unsigned, unsigned), ir.SDiv: reads(signed, signed),
	ir.URem: reads(unsigned, unsigned), ir.SRem: reads(signed, signed),
	ir.UMin: reads(unsigned, unsigned), ir.SMin: reads(signed, signed),
	ir.UMax: reads(unsigned, unsigned), ir.SMax: reads(signed, signed),
	ir.CtPop: reads(unsigned), ir.Abs: reads(signed),
	ir.ReduceUMin: reads(unsigned), ir.ReduceSMin: reads(signed),
	ir.ReduceUMax: reads(unsigned), ir.ReduceSMax: reads(signed),
	ir.WaveUMin: reads(unsigned), ir.WaveSMin: reads(signed),
	ir.WaveUMax: reads(unsigned), ir.WaveSMax: reads(signed),

	ir.ExtractElement: reads(dirty, unsigned),
	ir.InsertElement:  reads(dirty, dirty, unsigned),
	ir.GEP:            reads(dirty, signed),
	ir.Switch:         reads(unsigned),

	ir.ICmp: widenICmp,
	ir.UCmp: order(unsigned), ir.SCmp: order(signed),
	ir.UIToFP: reads(unsigned), ir.SIToFP: reads(signed),
	ir.Trunc: cast(dirty), ir.ZExt: cast(unsigned), ir.SExt: cast(signed),

	ir.UAddSat: saturate(ir.Add, unsigned), ir.SAddSat: saturate(ir.Add, signed),
	ir.USubSat: saturate(ir.Sub, unsigned), ir.SSubSat: saturate(ir.Sub, signed),
	ir.UShlSat: saturate(ir.Shl, unsigned), ir.SShlSat: saturate(ir.Shl, signed),
	ir.UAddO: overflow(ir.Add, unsigned), ir.SAddO: overflow(ir.Add, signed),
	ir.USubO: overflow(ir.Sub, unsigned), ir.SSubO: overflow(ir.Sub, signed),
	ir.UMulO: overflow(ir.Mul, unsigned), ir.SMulO: overflow(ir.Mul, signed),
	ir.ExtractValue: widenField,

	ir.Ctlz: widenCtlz, ir.Cttz: widenCttz,
	ir.BSwap: reverse(8), ir.BitReverse: reverse(1),
	ir.FShl: widenFunnel, ir.FShr: widenFunnel,

	ir.Bitcast: widenBitcast,
	ir.Load:    widenLoad, ir.Store: widenStore, ir.Ret: widenRet,
}

// boxed is a value in its container, with the type that it had before.
type boxed struct {
	*ir.Value
	was ir.Type
}

// extension says what the high bits of a container must hold.
type extension uint8

const (
	dirty extension = iota
	unsigned
	signed
)

type widener struct {
	ir.Builder
	was     []ir.Type               // by ID
	instead map[*ir.Value]*ir.Value // for the values that a rule did away with
}

func isNarrow(t ir.Type) bool {
	for _, leaf := range t.Leaves() {
		if leaf.IsInt() && container(leaf.Bits) != leaf.Bits {
			return true
		}
	}
	return false
}

func container(width int) int {
	if width == 1 {
		return 1
	}
	return max(8, 1<<bits.Len(uint(width-1)))
}

// containerOf makes an integer of a pair too: see overflow.
func containerOf(t ir.Type) ir.Type {
	if !isNarrow(t) {
		return t
	}
	return t.First().WithBits(container(t.First().Bits))
}

// widenWith rewrites a module whole or not at all, since a call must fit its callee.
func widenWith(entry *ir.Func, rules map[ir.Op]rule) (rewrites int) {
	m := entry.Module()
	for v := range m.Values {
		if !hasRule(v) {
			return 0
		}
	}
	for _, f := range m.Funcs {
		rewrites += widenFunc(f, rules)
	}
	return rewrites
}

// hasRule is false where narrow integers meet floats other than in a plain conversion, or lie in an
// aggregate other than an overflow intrinsic's.
func hasRule(v *ir.Value) bool {
	var narrow, float bool
	for _, a := range append([]*ir.Value{v}, v.Args...) {
		t := a.Type
		if t.IsAggregate() && isNarrow(t) &&
			(t != ir.Struct(t.First(), t.First().WithBits(1)) || a.Op == ir.Const || v.Op == ir.InsertValue || v.Operand(ir.Address) != nil) {
			return false
		}
		narrow, float = narrow || isNarrow(t), float || t.IsFloat()
	}
	return !narrow || !float || v.Op != ir.Bitcast && !v.Op.IsIntrinsic()
}

func widenFunc(f *ir.Func, rules map[ir.Op]rule) int {
	w := &widener{Builder: ir.Builder{Func: f}, was: make([]ir.Type, f.Number()), instead: map[*ir.Value]*ir.Value{}}

	// One scan records every width before any is lost, since a use may come before its definition.
	for _, v := range slices.AppendSeq(slices.Clone(f.Args), f.Values) {
		w.was[v.ID], v.Type = v.Type, containerOf(v.Type)
	}
	rewrites := widenSignature(&f.Signature)
	for _, b := range f.Blocks {
		values := b.Values
		w.Block, b.Values = b, nil
		for _, v := range values {
			if w.rewrite(v, rules) {
				rewrites++
			}
		}
	}
	for v := range f.Values {
		for i := range v.Args {
			v.Args[i] = w.resolve(v.Args[i])
		}
	}
	f.Number()
	return rewrites
}

// widenSignature passes parameters and results in their containers, as llc itself does. So the code
// is called as before: with the launches, and the Signature, of the function that was cloned.
func widenSignature(s *ir.Signature) (rewrites int) {
	types := []*ir.Type{&s.Result}
	for i := range s.Params {
		types = append(types, &s.Params[i].Type)
	}
	for _, t := range types {
		if isNarrow(*t) {
			*t = containerOf(*t)
			rewrites++
		}
	}
	return rewrites
}

// rewrite emits an instruction or what stands for it, and reports whether it had a narrow type.
func (w *widener) rewrite(v *ir.Value, rules map[ir.Op]rule) bool {
	narrow := isNarrow(w.was[v.ID])
	x := make([]boxed, len(v.Args))
	for i, a := range v.Args {
		x[i] = w.box(a)
		v.Args[i], narrow = x[i].Value, narrow || isNarrow(x[i].was)
	}
	if !narrow {
		w.Emit(v)
		return false
	}
	// What nuw and its like promise of a value does not hold for dirty bits.
	v.Flags &= ir.Volatile | ir.InBounds | ir.FastMath
	if rule := rules[v.Op]; rule == nil {
		w.Emit(v)
	} else if result := rule(w, v, x); result != v {
		w.instead[v] = result
	}
	return true
}

func (w *widener) box(v *ir.Value) boxed {
	if v.IsLiteral() {
		return boxed{&ir.Value{Op: v.Op, Type: containerOf(v.Type), Words: v.Words, Global: v.Global}, v.Type}
	}
	return boxed{v, w.was[v.ID]}
}

// resolve follows replacements. Only unreachable code could make them go round in a circle.
func (w *widener) resolve(v *ir.Value) *ir.Value {
	for range len(w.instead) + 1 {
		if w.instead[v] == nil {
			return v
		}
		v = w.instead[v]
	}
	return ir.PoisonOf(v.Type)
}

// extend cleans the high bits, in the register.
func (w *widener) extend(x boxed, e extension) *ir.Value {
	switch {
	case !isNarrow(x.was), e == dirty, e == unsigned && x.Op == ir.Const:
		return x.Value
	case e == unsigned:
		return w.Op(ir.And, x.Value, lowBits(x.Type, x.was.Bits))
	}
	return w.by(ir.AShr, w.by(ir.Shl, x.Value, x.spare()), x.spare())
}

// spare is the number of high bits.
func (x boxed) spare() int { return x.Type.Bits - x.was.Bits }

// by is an operation with a constant on the right.
func (w *widener) by(op ir.Op, x *ir.Value, n int) *ir.Value {
	return w.Op(op, x, ir.ConstOf(x.Type, int64(n)))
}

// lowBits is the constant with bits 0 to n-1 set.
func lowBits(t ir.Type, n int) *ir.Value {
	return ir.ConstWords(t, ir.ConstOf(t.WithBits(n), -1).Words...)
}

// highBits is the constant with all bits from n up set.
func highBits(t ir.Type, n int) *ir.Value {
	low := lowBits(t, n).Words[0]
	return ir.ConstWords(t, slices.Repeat([]ir.Word{{Lo: ^low.Lo, Hi: ^low.Hi}}, t.Elems())...)
}

// reads is the rule that keeps an instruction, and extends its first operands.
func reads(extensions ...extension) rule {
	return func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		for i, e := range extensions {
			v.Args[i] = w.extend(x[i], e)
		}
		return w.Emit(v)
	}
}

func widenICmp(w *widener, v *ir.Value, x []boxed) *ir.Value {
	if v.Pred.Signed() {
		return reads(signed, signed)(w, v, x)
	}
	return reads(unsigned, unsigned)(w, v, x)
}

func cast(e extension) rule {
	op := ir.ZExt
	if e == signed {
		op = ir.SExt
	}
	return func(w *widener, v *ir.Value, x []boxed) *ir.Value {
		return w.Resize(w.extend(x[0], e), v.Type.Bits, op)
	}
}

func widenRet(w *widener, v *ir.Value, x []boxed) *ir.Value {
	promised := map[ir.Ext]extension{ir.ZeroExt: unsigned, ir.SignExt: signed}
	return reads(promised[w.Func.ResultExt])(w, v, x)
}
