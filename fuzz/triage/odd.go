package triage

// SPIR-V has no type for a width such as i7. Its backend takes the next wider one with no masks or
// sign extensions. That one bug shows in nearly every operation, so it is cut out by type, not by shape.

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/passes"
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

// hasOddWidths reports whether a case is wrong code for SPIR-V in a function with such a type.
func hasOddWidths(c *Case) bool {
	return c.Pipeline.Flags.SPIRV() && c.Pipeline.Pass == nil && isWrongCode(c.Result) && oddOperation(slices.Collect(c.Func.Values)) != ""
}

// withoutOddWidths is the same computation at ordinary widths, if the Go pass can make that.
func withoutOddWidths(c *Case) reduce.Candidate {
	widen, _ := passes.Named("widen")
	widened := c.with(c.Func.Clone(), c.Result)
	if widen.IR(widened.Func) == 0 {
		return reduce.Candidate{}
	}
	return widened.candidate()
}

// isOneOddOperation reports whether a case is one such operation with the casts around it. To
// simplify that further would only lead to the casts.
func isOneOddOperation(c *Case) bool {
	const withCasts = 6
	return hasOddWidths(c) && reduce.Size(c.Func) <= withCasts
}
