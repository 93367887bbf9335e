package triage

import (
	"regexp"
	"slices"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/ir"
)

// subject is a kind of code that a title can name. The reducer leaves only what a failure needs, so
// the rarest kind that is left describes it, whatever glue is around it.
type subject struct {
	name string
	// A function has the subject if some instruction passes has, and its assembly matches code, if set.
	has  func(f *ir.Func, v *ir.Value) bool
	code string
	// typed says that the backend has separate paths for it by type, which the title then names.
	typed bool
	// named says that the operation's own name and type say it better.
	named bool
}

func ops(some ...ir.Op) func(*ir.Func, *ir.Value) bool {
	return func(_ *ir.Func, v *ir.Value) bool { return slices.Contains(some, v.Op) }
}

func between(first, last ir.Op) func(*ir.Func, *ir.Value) bool {
	return func(_ *ir.Func, v *ir.Value) bool { return first <= v.Op && v.Op <= last }
}

func anything(_ *ir.Func, v *ir.Value) bool { return reduce.IsCore(v) }

func isWide(_ *ir.Func, v *ir.Value) bool { return reduce.IsCore(v) && v.Type.First().Bits > 32 }

func over64Bits(some ...ir.Op) func(*ir.Func, *ir.Value) bool {
	return func(_ *ir.Func, v *ir.Value) bool { return slices.Contains(some, v.Op) && v.Type.First().Bits > 64 }
}

func reducesConstant(f *ir.Func, v *ir.Value) bool {
	return between(ir.WaveUMin, ir.WaveXor)(f, v) && v.Args[0].Op == ir.Const
}

func closesLoop(f *ir.Func, v *ir.Value) bool {
	if v.Op != ir.Br && v.Op != ir.CondBr {
		return false
	}
	order := f.Flow().Order
	from := slices.IndexFunc(order, func(id int) bool { return f.Blocks[id].Terminator() == v })
	return slices.ContainsFunc(v.Blocks, func(to *ir.Block) bool { return slices.Index(order, to.ID) <= from })
}

// subjects has the rarest first.
var subjects = []subject{
	{name: "whole-wave code", has: ops(ir.SetInactive)},
	{name: "a compare-and-swap", has: ops(ir.CmpXchg), typed: true},
	{name: "an atomic update", has: ops(ir.AtomicRMW), typed: true},
	{name: "a dynamic alloca", has: ops(ir.DynAlloca)},
	{name: "a buffer pointer", has: ops(ir.MakeBufferRsrc)},
	{name: "a memcpy or a memmove", has: func(_ *ir.Func, v *ir.Value) bool { return v.IsCopied() }},
	{name: "a barrier", has: ops(ir.Barrier, ir.WorkGroupBarrier)},
	{name: "an indirect call", has: ops(ir.CallIndirect)},
	{name: "a tail call", has: func(_ *ir.Func, v *ir.Value) bool { return v.Flags&ir.Tail != 0 }},
	{name: "a choice of addresses", has: func(_ *ir.Func, v *ir.Value) bool { return v.Op == ir.Select && v.Type.IsPtr() }},
	{name: "the LDS", has: func(_ *ir.Func, v *ir.Value) bool {
		return v.Operand(ir.Address) != nil && v.Operand(ir.Address).Type.Space == ir.Local
	}},
	{name: "a loop", has: closesLoop},
	{name: "a DPP move", has: ops(ir.UpdateDPP)},
	{name: "a wave reduction of a constant", has: reducesConstant},
	{name: "a wave reduction", has: between(ir.WaveUMin, ir.WaveXor)},
	{name: "a switch", has: ops(ir.Switch)},
	{name: "a phi", has: ops(ir.Phi)},
	{name: "a ballot", has: ops(ir.Ballot)},
	{name: "an inverse ballot", has: ops(ir.InverseBallot)},
	{name: "a read or write of one lane", has: ops(ir.ReadFirstLane, ir.ReadLane, ir.WriteLane)},
	{name: "a private array", has: ops(ir.Alloca)},

	{name: "a call", has: ops(ir.Call)},
	{name: "a cast of a pointer", has: func(_ *ir.Func, v *ir.Value) bool { return v.Op == ir.Bitcast && v.Type.IsPtr() || v.Op == ir.PtrToInt }},
	{name: "an indexed load", has: func(_ *ir.Func, v *ir.Value) bool { return isComputedLoad(v) }},

	{name: "an amdgcn float intrinsic", has: between(ir.FMed3, ir.CvtPkNormU16), named: true},
	{name: "a float function", has: between(ir.Floor, ir.ReduceFMaximum), named: true},
	{name: "a float remainder", has: ops(ir.FRem), typed: true},
	{name: "a float division or root", has: ops(ir.FDiv, ir.Sqrt), typed: true},
	{name: "a float minimum or maximum", has: between(ir.MinNum, ir.MaximumNum), named: true},
	{name: "a float's sign or class", has: between(ir.CopySign, ir.IsFPClass), named: true},
	{name: "a fused multiply-add", has: ops(ir.FMA, ir.FMulAdd), typed: true},
	{name: "a float compare", has: ops(ir.FCmp), typed: true},
	{name: "a float conversion", has: between(ir.FPTrunc, ir.SIToFP), named: true},
	{name: "float arithmetic", has: between(ir.FAdd, ir.FMul), named: true},
	{name: "a float's negation or magnitude", has: ops(ir.FNeg, ir.FAbs), typed: true},

	{name: "a dot intrinsic", has: between(ir.UDot2, ir.SDot4)},
	{name: "multiply-adds selected as v_dot", has: anything, code: `v_dot`, typed: true},
	{name: "logic selected as v_bitop3", has: anything, code: `v_bitop3`},
	{name: "clamps selected as v_ashr_pk", has: anything, code: `v_ashr_pk`},
	{name: "signed division done in floats", has: ops(ir.SDiv, ir.SRem), code: `_cmp_ge_f32`},
	{name: "unsigned division done in floats", has: ops(ir.UDiv, ir.URem), code: `_cmp_ge_f32`},
	{name: "a byte swap", has: ops(ir.BSwap)},
	{name: "a perm or alignbyte intrinsic", has: ops(ir.Perm, ir.AlignByte)},
	{name: "a bit-field intrinsic", has: ops(ir.UBFE, ir.SBFE)},
	{name: "a 24-bit multiply intrinsic", has: between(ir.MulU24, ir.MulHiI24)},
	{name: "a sad or lerp intrinsic", has: between(ir.SadU8, ir.Lerp)},
	{name: "mbcnt", has: ops(ir.MbcntLo, ir.MbcntHi)},
	{name: "an addition over 64 bits", has: over64Bits(ir.Add, ir.UAddO)},
	{name: "a subtraction over 64 bits", has: over64Bits(ir.Sub, ir.USubO)},
	{name: "a 64-bit sign extension selected as a bit-field extract", has: isWide, code: `v_bfe_i32|s_bfe_i64`},
	{name: "division", has: between(ir.UDiv, ir.SRem), typed: true},
	{name: "a multiply with overflow", has: ops(ir.UMulO, ir.SMulO)},
	{name: "a carry", has: between(ir.UAddO, ir.SSubO)},
	{name: "a bit count", has: ops(ir.CtPop, ir.Ctlz, ir.Cttz, ir.SFFBH), typed: true},
	{name: "a bit reversal", has: ops(ir.BitReverse)},
	{name: "saturating arithmetic", has: between(ir.UAddSat, ir.SShlSat), typed: true},
	{name: "16-bit halves packed in a scalar register", has: anything, code: `s_pack_`},
	{name: "a vector reduction", has: between(ir.ReduceAdd, ir.ReduceUMax)},
	{name: "bytes shuffled by v_perm", has: anything, code: `v_perm_b32`},
	{name: "a shuffle", has: ops(ir.Shuffle)},
	{name: "a funnel shift", has: ops(ir.FShl, ir.FShr)},
	{name: "a clamp selected as v_med3", has: anything, code: `v_med3`},
	{name: "a branch", has: ops(ir.CondBr, ir.Br)},
	{name: "a three-way compare", has: ops(ir.SCmp, ir.UCmp), typed: true},
	{name: "a multiply", has: ops(ir.Mul), typed: true},
	{name: "min, max or abs", has: between(ir.SMin, ir.Abs), typed: true},
	{name: "a shift", has: between(ir.Shl, ir.AShr), typed: true},
	{name: "a vector element", has: ops(ir.ExtractElement, ir.InsertElement)},
	{name: "a 16-bit load into half a register", has: ops(ir.Load), code: `load_\w*d16`},
	{name: "a select", has: ops(ir.Select), typed: true},
	{name: "a subtraction", has: ops(ir.Sub), typed: true},
	{name: "logic", has: between(ir.And, ir.Xor), typed: true},
	{name: "a compare", has: ops(ir.ICmp), typed: true},
	{name: "an addition", has: ops(ir.Add), typed: true},
	{name: "a freeze", has: ops(ir.Freeze)},
	{name: "a cast", has: between(ir.Trunc, ir.Bitcast), typed: true},
}

// subjectOf names what a reduced function is about, and the types if they may matter.
func subjectOf(f *ir.Func, assembly string, spirv bool) (name, types string) {
	module := f.Module()
	if name := oddOperation(slices.Collect(module.Values)); spirv && name != "" {
		return name, ""
	}
	for _, s := range subjects {
		var last *ir.Value // the type that counts is the nearest to the result
		for _, g := range module.Funcs {
			for v := range g.Values {
				if s.has(g, v) {
					last = v
				}
			}
		}
		switch {
		case last == nil || !regexp.MustCompile(s.code).MatchString(assembly):
		case s.named:
			return last.Op.String(), " on " + floatTypeOf(last).String()
		default:
			return s.name, s.types(last)
		}
	}
	return "loads and stores", ""
}

func floatTypeOf(v *ir.Value) ir.Type {
	if v.Type.IsFloat() || len(v.Args) == 0 {
		return v.Type
	}
	return v.Args[0].Type
}

func (s subject) types(v *ir.Value) string {
	t := v.Type.First()
	if v.Op == ir.ICmp || v.Op == ir.SCmp || v.Op == ir.UCmp || v.Op == ir.ZExt || v.Op == ir.SExt {
		t = v.Args[0].Type
	}
	switch {
	case !s.typed:
	case floatTypeOf(v).IsFloat():
		return " on " + floatTypeOf(v).String()
	case t.Bits == 1:
		return " on i1"
	case t.Len > 0:
		return " on vectors"
	case t.Bits <= 16:
		return " up to 16 bits"
	case t.Bits > 32:
		return " over 32 bits"
	}
	return ""
}
