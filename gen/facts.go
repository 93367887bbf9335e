package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/ir/analysis"
)

// A fact is what holds for a value by construction, in every element and on every launch.
type fact struct {
	analysis.Bits
	uniform bool
	// A loose value comes from floating-point arithmetic, where LLVM may have a choice of results.
	// No branch, address or divisor may depend on one, so only float shapes use them.
	loose bool
	input bool
	used  bool
}

func unknown(t ir.Type) fact { return fact{Bits: analysis.Unknown(t)} }

func (g *generator) fact(v *ir.Value) fact {
	if !v.IsLiteral() {
		return g.facts[v.ID]
	}
	known, _ := analysis.KnownBits(v, nil)
	return fact{Bits: known, uniform: true}
}

// derive works out an instruction's fact from its operands', and the flags that it may carry.
func (g *generator) derive(v *ir.Value) (fact, ir.Flags) {
	known, flags := analysis.KnownBits(v, func(a *ir.Value) analysis.Bits { return g.fact(a).Bits })
	uniform := v.Op != ir.Phi && !analysis.Diverges(v, func(a *ir.Value) bool { return !g.facts[a.ID].uniform })
	return fact{Bits: known, uniform: uniform, loose: g.isLoose(v)}, flags
}

func (g *generator) isLoose(v *ir.Value) bool {
	return v.Type.IsFloat() && v.Op != ir.Load || v.Op.Is(ir.Partial) || slices.ContainsFunc(v.Args, func(a *ir.Value) bool {
		return !a.IsLiteral() && g.facts[a.ID].loose || a.Type.IsFloat() && (g.fast != 0 || g.b.Func.DenormalsOf(a.Type) != ir.DenormalMode{})
	})
}
