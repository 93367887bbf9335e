package inputs

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// A Role is a set of uses of an input that most values would make undefined, endless or dull.
type Role uint8

// The roles.
const (
	Counts  Role = 1 << iota // it feeds an address, an index or a loop bound
	Shifts                   // it feeds a shift amount
	Divides                  // it feeds a divisor
	Wraps                    // it feeds an address through at most 16 bits, for all of which the buffer may have room
	Splits                   // it is compared with the lane's number
	Spaces                   // it is an address's offset in bytes, as it stands
)

// rolesOf passes roles from the instructions that need tame operands back to the inputs.
func rolesOf(f *ir.Func) []Role {
	roles := make([]Role, f.NumValues())
	var give func(v *ir.Value, r Role)
	give = func(v *ir.Value, r Role) {
		if v.IsLiteral() || !v.Type.IsInt() || roles[v.ID]&r != 0 {
			return
		}
		roles[v.ID] |= r
		if v.Op == ir.Load || Guards(v, r) {
			return
		}
		if r == Counts && narrows(v) {
			r = Wraps
		}
		for _, a := range v.Args {
			give(a, r)
		}
	}
	for v := range f.Values {
		if v.Op == ir.ICmp && (IsCounter(v.Args[0]) || IsCounter(v.Args[1])) {
			give(v.Args[0], Counts)
			give(v.Args[1], Counts)
		}
		for i, a := range v.Args {
			if r := RoleOf(v, i); r != 0 {
				give(a, r)
			}
			if v.Role(i)&ir.Offset != 0 && (v.Stride == 1 && v.Op == ir.GEP || v.Op.IsBufferAddress() && slices.Contains(v.BufferOffsets(), a)) {
				if a.Op == ir.ZExt || a.Op == ir.SExt {
					a = a.Args[0]
				}
				if a.Op == ir.Arg || a.Op == ir.Load {
					give(a, Spaces)
				}
			}
			if v.Op == ir.ICmp && isLane(v.Args[i]) {
				give(v.Args[1-i], Splits)
			}
		}
	}
	return roles
}

// RoleOf is what the role of operand i in v's row asks of the inputs behind it.
func RoleOf(v *ir.Value, i int) Role {
	switch r := v.Role(i); {
	case r&ir.ShiftAmount != 0:
		return Shifts
	case r&ir.Divisor != 0:
		return Divides
	case r&(ir.Offset|ir.ElementIndex|ir.LaneIndex) != 0:
		return Counts
	}
	return 0
}

// Guards reports whether v suits a role whatever its variable operands are.
func Guards(v *ir.Value, r Role) bool {
	if len(v.Args) < 2 {
		return false
	}
	k, constant := splat(v.Args[1])
	if r == Divides {
		return constant && k != 0 && (v.Op == ir.Or || v.Op == ir.UMax || v.Op == ir.Select) ||
			v.Op == ir.Select && v.Args[2].Op == ir.Const
	}
	return constant && k < 256 && (v.Op == ir.And || v.Op == ir.UMin || v.Op == ir.URem)
}

func narrows(v *ir.Value) bool {
	if v.Op == ir.And {
		k, constant := splat(v.Args[1])
		return constant && k <= widestIndex
	}
	return (v.Op == ir.ZExt || v.Op == ir.SExt) && v.Args[0].Type.Bits <= 16
}

// isLane reports whether v is the lane's number, perhaps resized or with an offset.
func isLane(v *ir.Value) bool {
	for range 3 {
		switch v.Op {
		case ir.ZExt, ir.SExt, ir.Trunc:
			v = v.Args[0]
		case ir.Add:
			if v.Args[1].IsItemID() {
				return true
			}
			v = v.Args[0]
		}
	}
	return v.IsItemID()
}

// IsCounter reports whether v is a phi that steps by a constant, or its next value.
func IsCounter(v *ir.Value) bool {
	steps := func(s, phi *ir.Value) bool {
		return (s.Op == ir.Add || s.Op == ir.Sub) && s.Args[0] == phi && s.Args[1].Op == ir.Const
	}
	if len(v.Args) > 0 && steps(v, v.Args[0]) {
		v = v.Args[0]
	}
	return v.Op == ir.Phi && slices.ContainsFunc(v.Args, func(a *ir.Value) bool {
		return steps(a, v) || a.Op == ir.Phi && slices.ContainsFunc(a.Args, func(b *ir.Value) bool { return steps(b, v) })
	})
}
