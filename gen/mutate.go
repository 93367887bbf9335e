package gen

import "github.com/wavefuzz/wavefuzz/ir"

// Mutate returns a changed copy of f.
func Mutate(src *Source, f *ir.Func, t Target) *ir.Func {
	g := f.Clone()
	for v := range g.Values {
		if v.Op == ir.ICmp && !isCounter(v.Args[0]) && src.coin() {
			v.Pred = ir.Pred(src.intn(int(ir.NumPreds)))
		}
	}
	return g
}
