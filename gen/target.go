package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Target is what a kernel may rely on.
type Target struct {
	SPIRV      bool
	Wave       int         // 32 or 64
	Lacks      ir.Features // of the llc
	Dot        bool        // it has udot2, sdot2, udot4 and sdot4
	Generation int         // 9 for gfx90a
	GlobalISel bool
}

var spirvLengths = []int{0, 2, 3, 4, 8, 16}

// has reports whether the target has the operation at all.
func (t Target) has(op ir.Op) bool { return t.hasAt(op, ir.I32) }

func (t Target) hasAt(op ir.Op, typ ir.Type) bool {
	switch {
	case op.Needs(typ)&t.Lacks != 0, op.Is(ir.FewCPUs), t.SPIRV && op.Is(ir.AMDGCNOnly), !t.SPIRV && op.Is(ir.SPIRVOnly):
		return false
	case op.Is(ir.NeedsDot):
		return t.Dot
	case op == ir.PermLane16, op == ir.PermLaneX16:
		return t.Generation >= 10
	case op == ir.PermLane64:
		return t.Generation >= 11 && t.Wave == 64
	}
	return true
}

// itemID is how kernels number their work-items.
func (t Target) itemID() ir.Op {
	if t.SPIRV {
		return ir.GlobalID
	}
	return ir.LocalID
}

// holds reports whether the target has values of a type.
func (t Target) holds(typ ir.Type) bool {
	for _, leaf := range typ.Leaves() {
		if t.SPIRV && (leaf.Bits > 64 || leaf.Kind == ir.KindBFloat || !slices.Contains(spirvLengths, leaf.Len)) {
			return false
		}
	}
	return true
}

// crosses reports whether readfirstlane, readlane and writelane take a type.
func (t Target) crosses(typ ir.Type) bool {
	if t.SPIRV {
		return typ == ir.I32 || typ == ir.I64
	}
	return typ == ir.I32 || t.Lacks&ir.AnyLaneTypes == 0 && typ.Bits >= 16 && ordinary(typ) && typ.Bits <= 64 && (typ.TotalBits() == 16 && !typ.IsVec() || typ.TotalBits()%32 == 0)
}

// ordinary reports whether t's elements are 8, 16, 32, 64 or 128 bits wide.
func ordinary(t ir.Type) bool { return t.Bits == container(t.Bits) }

// Fits reports whether f and its callees, made for any target, can be compiled for t.
func Fits(f *ir.Func, t Target) bool {
	if t.SPIRV && f.Conv != ir.Kernel && f.Conv != ir.Callable || slices.ContainsFunc(f.Params, func(p ir.Param) bool { return !t.holds(p.Type) }) {
		return false
	}
	for v := range f.Module().Values {
		if !t.takes(v) {
			return false
		}
	}
	return true
}

func (t Target) takes(v *ir.Value) bool {
	if !t.hasAt(v.Op, v.Type) || !t.holds(v.Type) || v.Flags&^v.Op.FlagsWithout(t.Lacks) != 0 ||
		slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !t.holds(a.Type) }) {
		return false
	}
	if v.RMW >= ir.RMWUSubCond && t.Lacks&ir.NewAtomics != 0 {
		return false
	}
	switch s, mask := v.Op.Info().Scheme, v.Operand(ir.LaneMask); {
	case v.Op.Is(ir.HasDim):
		return t.SPIRV || v.Type == ir.I32
	case mask != nil:
		return mask.Type.Bits == t.Wave
	case s != nil && s.Result.Role&ir.LaneMask != 0:
		return v.Type == ir.Int(t.Wave) || t.SPIRV && v.Type.IsVec()
	case v.Op.Needs(v.Type)&ir.AnyLaneTypes != 0:
		return t.crosses(v.Type)
	case v.Op == ir.Bitcast:
		return !t.SPIRV || ordinary(v.Type) && ordinary(v.Args[0].Type)
	}
	return true
}

// refuses reports whether llc 22 gives up on an operation at a type, or spends very long on it.
func (t Target) refuses(op ir.Op, typ ir.Type) bool {
	switch op {
	case ir.And, ir.Or, ir.Xor, ir.Add, ir.Sub, ir.ReduceXor:
		return false
	case ir.UDiv, ir.SDiv, ir.URem, ir.SRem:
		return typ.Bits > 64
	case ir.FShl, ir.FShr:
		return typ.Bits > 64 && !ordinary(typ)
	case ir.UShlSat, ir.SShlSat, ir.SAddO, ir.SSubO, ir.BitReverse, ir.Canonicalize, ir.MinimumNum, ir.MaximumNum, ir.Ldexp, ir.Frexp, ir.Exp10:
		return t.SPIRV
	case ir.SCmp, ir.UCmp, ir.FPToSISat, ir.FPToUISat, ir.NearbyInt, ir.StackRestore:
		return t.GlobalISel && !t.SPIRV
	case ir.UMulO, ir.SMulO:
		return t.GlobalISel && !t.SPIRV && typ.Bits > 32 && (op == ir.SMulO || !ordinary(typ))
	}
	return t.SPIRV && typ.Bits == 1
}
