package ir

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// openCLOps are OpenCL's built-ins, for unsigned, signed and float operands. For mul_hi they are how
// to widen.
var openCLOps = map[string][3]Op{
	"min": {UMin, SMin}, "max": {UMax, SMax}, "add_sat": {UAddSat, SAddSat}, "sub_sat": {USubSat, SSubSat},
	"popcount": {CtPop, CtPop}, "clz": {Ctlz, Ctlz}, "ctz": {Cttz, Cttz}, "rotate": {FShl, FShl}, "abs": {Freeze, Abs},
	"mul_hi": {ZExt, SExt},

	"fabs": {2: FAbs}, "copysign": {2: CopySign}, "fmin": {2: MinNum}, "fmax": {2: MaxNum}, "fmod": {2: FRem},
	"sqrt": {2: Sqrt}, "fma": {2: FMA}, "mad": {2: FMulAdd}, "ldexp": {2: Ldexp},
	"floor": {2: Floor}, "ceil": {2: Ceil}, "trunc": {2: FTrunc}, "rint": {2: Rint}, "round": {2: Round},
	"exp": {2: Exp}, "exp2": {2: Exp2}, "exp10": {2: Exp10}, "log": {2: Log}, "log2": {2: Log2}, "log10": {2: Log10},
	"pow": {2: Pow}, "sin": {2: Sin}, "cos": {2: Cos},
}

var (
	builtinName     = regexp.MustCompile(`^_Z(\d+)(\w+)$`)
	vectorPrefix    = regexp.MustCompile(`^Dv\d+_`)
	builtinVariable = regexp.MustCompile(`^_Z\d+__spirv_BuiltIn(\w+)i$`)
	// builtinVariables are SPIR-V's own names for OpenCL's work-item functions.
	builtinVariables = map[string]Op{
		"LocalInvocationId": LocalID, "WorkgroupId": GroupID, "GlobalInvocationId": GlobalID,
		"WorkgroupSize": LocalSize, "GlobalSize": GlobalSize, "NumWorkgroups": NumGroups,
	}
)

// builtin adds the operations that a call of an OpenCL or SPIR-V built-in stands for.
func (p *parser) builtin(c *call) *Value {
	op := opsByName[c.callee]
	if m := builtinVariable.FindStringSubmatch(c.callee); m != nil {
		op = builtinVariables[m[1]]
	}
	switch {
	case op.Is(HasDim):
		for dim := range uint8(3) {
			if c.startsWith(int64(dim)) {
				return p.b.Emit(&Value{Op: op, Type: c.typ, Dim: dim})
			}
		}
		p.lacks("an id or a size of a variable dimension")
	case op == WorkGroupBarrier, c.callee == "_Z18work_group_barrierj":
		return p.b.Op(WorkGroupBarrier, c.args...)
	case c.among("_Z22__spirv_ControlBarrier") && c.startsWith(workGroupScope) && len(c.args) == 3 && c.args[2].Op == Const:
		const firstMemoryBit = 8
		return p.b.Op(WorkGroupBarrier, ConstOf(I32, int64(c.args[2].Words[0].Lo>>firstMemoryBit&3)))
	case c.callee == "_Z9mem_fencej":
		return p.b.Fence(AcqRel, GroupScope)
	}
	return p.openCL(c)
}

func (p *parser) openCL(c *call) *Value {
	op, args := openCLOp(c.callee), c.args
	switch {
	case op == Const, len(args) == 0, p.dialect == AMDGCN:
		p.lacks("a call of " + c.callee)
	case op.Info().Form == FormCast && len(args) == 2 && 2*c.typ.Bits <= MaxBits && c.typ.IsInt():
		b, bits := p.b, c.typ.Bits
		product := b.Op(Mul, b.Resize(args[0], 2*bits, op), b.Resize(args[1], 2*bits, op))
		return b.Typed(Trunc, c.typ, b.Op(LShr, product, ConstOf(product.Type, int64(bits))))
	case op == FShl:
		args = slices.Insert(args, 0, args[0])
	case op.Info().Scheme == mayPoison: // no operand gives poison
		args = append(args, ConstOf(I1, 0))
	}
	return p.b.Typed(op, c.typ, args...)
}

// openCLOp goes by a built-in's name and the type of its first parameter. It is Const if there is none.
func openCLOp(mangled string) Op {
	m := builtinName.FindStringSubmatch(mangled)
	if m == nil {
		return Const
	}
	n, _ := strconv.Atoi(m[1])
	if n >= len(m[2]) {
		return Const
	}
	switch ops, params := openCLOps[m[2][:n]], vectorPrefix.ReplaceAllString(m[2][n:], ""); {
	case strings.IndexAny(params, "htjm") == 0:
		return ops[0]
	case strings.IndexAny(params, "acsil") == 0:
		return ops[1]
	default:
		return ops[2]
	}
}
