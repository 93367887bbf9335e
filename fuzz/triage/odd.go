package triage

// SPIR-V has no type for a width such as i7. Its backend handles those one operation at a time, so
// each operation is a cause of its own, and one kernel can show many.

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
)

func isOdd(t ir.Type) bool { return t.Bits > 1 && (t.Bits < 8 || t.Bits&(t.Bits-1) != 0) }

// bitwise are the operations that only pass on the high bits which a trunc has failed to clear.
var bitwise = []ir.Op{ir.Trunc, ir.ZExt, ir.And, ir.Or, ir.Xor, ir.ICmp, ir.Select, ir.Freeze, ir.ExtractValue}

// oddOperation names the most telling operation on an odd width, or is "".
func oddOperation(values []*ir.Value) (name string) {
	best := 0
	for _, v := range values {
		if !isOdd(v.Type) && !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return isOdd(a.Type) }) {
			continue
		}
		rank, own := 3, v.Op.String()
		switch {
		case v.Op == ir.ICmp && v.Pred.Signed():
			own = "a signed compare"
		case slices.Contains(bitwise, v.Op):
			rank, own = 1, "trunc"
		case !reduce.IsCore(v):
			rank, own = 2, "a load or store"
		}
		if rank > best {
			best, name = rank, own+" at odd widths"
		}
	}
	return name
}

// oddSuspect takes one operation on an odd width for a suspect, whether its bug is known or not.
// The caller holds the lock.
func (d *Desk) oddSuspect(c *Case, v *ir.Value) (s culprit, ok bool) {
	inner := []*ir.Value{v}
	if v.Op == ir.ExtractValue {
		inner = append(inner, v.Args[0])
	}
	name := oddOperation(inner)
	if scope(c.Setup) != spirvTag || name == "" || v.Op == ir.Phi || v.Op == ir.ZExt || !reduce.IsCore(v) {
		return s, false
	}
	bug := d.lookup(bugKey{spirvTag + wrongCode + name, c.Fixed})
	return culprit{bug: bug, root: v, cover: cover{inner, inner[len(inner)-1].Args}, odd: true}, true
}

// isOneOddOperation reports whether a case is one such operation with the casts around it. To
// simplify that further would only lead to the bug of the casts.
func isOneOddOperation(c *Case) bool {
	const withCasts = 6
	return scope(c.Setup) == spirvTag && c.Result.Verdict == oracle.WrongValue &&
		reduce.Size(c.Func) <= withCasts && oddOperation(slices.Collect(c.Func.Values)) != ""
}
