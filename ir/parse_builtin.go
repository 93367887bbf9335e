package ir

import "regexp"

var (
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
