package oracle

import (
	"cmp"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// relaxingFlags are llc's flags that stand for fast-math flags on every instruction.
var relaxingFlags = map[string]ir.Flags{
	"fp-contract=fast":               ir.Contract,
	"enable-unsafe-fp-math":          ir.FastMath &^ (ir.NoNaNs | ir.NoInfs),
	"enable-no-nans-fp-math":         ir.NoNaNs,
	"enable-no-infs-fp-math":         ir.NoInfs,
	"enable-no-signed-zeros-fp-math": ir.NoSignedZeros,
	"enable-approx-func-fp-math":     ir.ApproxFunc,
}

var denormalFlags = map[string]ir.Denormal{"preserve-sign": ir.DenormalPreserveSign, "positive-zero": ir.DenormalPositiveZero, "dynamic": ir.DenormalDynamic}

// Relax is f as llc reads it under these flags. Unless one of them loosens the rules for floats, that is f itself.
func Relax(f *ir.Func, llcFlags []string) *ir.Func {
	var fast ir.Flags
	var all, f32 ir.Denormal
	for _, flag := range llcFlags {
		flag = strings.TrimLeft(strings.TrimPrefix(flag, "-opt="), "-") // opt writes them into the functions' attributes
		switch name, value, _ := strings.Cut(flag, "="); {
		case name == "denormal-fp-math":
			all = denormalFlags[value]
		case name == "denormal-fp-math-f32":
			f32 = denormalFlags[value]
		case value == "1" || strings.EqualFold(value, "true"):
			fast |= relaxingFlags[name]
		default:
			fast |= relaxingFlags[flag]
		}
	}
	if f32 = cmp.Or(f32, all); fast == 0 && f32 == ir.DenormalIEEE {
		return f
	}
	f = f.Clone()
	for _, g := range f.Module().Funcs {
		g.Denormals = cmp.Or(g.Denormals, ir.DenormalMode{Output: all, Input: all})
		g.DenormalsF32 = cmp.Or(g.DenormalsF32, ir.DenormalMode{Output: f32, Input: f32})
		g.FastMath |= fast
		for v := range g.Values {
			v.Flags |= fast & v.AllowedFlags()
		}
	}
	return f
}
