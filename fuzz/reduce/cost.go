package reduce

import (
	"math/bits"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// IsCore reports whether an instruction is more than an id, addressing, a load, a store or ret.
func IsCore(v *ir.Value) bool {
	return !v.IsLiteral() && !v.Op.Is(ir.HasDim) && !slices.Contains([]ir.Op{ir.Arg, ir.GEP, ir.Load, ir.Store, ir.Ret}, v.Op)
}

// Size counts the core instructions of f and its callees.
func Size(f *ir.Func) (n int) {
	for v := range f.Module().Values {
		if IsCore(v) {
			n++
		}
	}
	return n
}

// Root is the operation behind f's last result, looking through zext. It is poison if f
// gives none.
func Root(f *ir.Func) *ir.Value {
	root := ir.PoisonOf(ir.Void)
	for v := range f.Values {
		if isOutput(v) || v.Op == ir.Ret && len(v.Args) > 0 {
			root = v.Args[0]
		} else if v.Op == ir.Call && root.Type == ir.Void {
			root = v
		}
	}
	for root.Op == ir.ZExt && IsCore(root.Args[0]) {
		root = root.Args[0]
	}
	return root
}

// cost orders functions, and every edit must lower it. Besides size it prefers one form among
// equals, so that two cases of a cause end up alike: i32 or float, add, eq, and an argument in place of a
// constant. The constants that are left are those that matter.
func cost(entry *ir.Func) (total int) {
	m := entry.Module()
	for _, f := range m.Funcs {
		total += 3*core + bodyCost(f)
	}
	for _, g := range m.Globals {
		total += plumbing + 10*bits.Len(uint(g.Type.Size()))
	}
	return total
}

const core, plumbing, param, constant = 4000, 600, 100, 140

func bodyCost(f *ir.Func) int {
	total := param*attributeCount(f.Attributes) + 10*paramAttributes(f) + min(f.Result.Size(), 1)
	for _, p := range f.Params {
		total += param + typeCost(p.Type)
	}
	for v := range f.Values {
		total += plumbing + typeCost(v.Type) + 20*bits.OnesCount32(uint32(v.Flags))
		if IsCore(v) {
			total += core
			if v.Op != ir.Add && v.Op != ir.FAdd {
				total += 5
			}
			if v.Pred != ir.EQ || v.FPred > ir.Equal {
				total += 5
			}
		}
		if v.Op == ir.Switch || v.Op == ir.CallIndirect { // more than a compare and a branch, or a direct call
			total += 2 * core
		}
		for i, a := range v.Args {
			switch {
			case a.Op == ir.Poison:
				total += 2 * constant
			case a.Op == ir.Const && !v.IsFixed(i):
				total += constant + typeCost(a.Type)
				for _, w := range a.Words {
					if a.Type.IsFloat() && w.Lo == a.Type.FloatBits(1) {
						w.Lo = 1
					}
					total += min(bits.Len64(w.Lo|w.Hi), 2)
				}
			}
		}
		total += 10 * len(v.Blocks)
	}
	return total
}

var widthCosts = map[int]int{0: 0, 1: 0, 32: 0, 16: 8, 8: 12, 64: 16, 128: 30}

func typeCost(t ir.Type) int {
	if t.IsPtr() {
		return 0
	}
	if t.IsAggregate() {
		return typeCost(t.First())
	}
	c, usual := widthCosts[t.Bits]
	if !usual {
		c = 24
	}
	if t.Kind == ir.KindBFloat {
		c += 2
	}
	return c + 10*t.Len
}
