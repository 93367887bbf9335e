package oracle

import (
	"math"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Where a calling convention converts 16-bit floats to singles and back, it quiets signalling NaNs.
// That is no fault of the function that is called.

func widensHalves(p Program) bool {
	code, ok := p.(*amdgcn.Program)
	return ok && code.WidensHalves()
}

// quiet sets the quiet bit of each 16-bit NaN in some values of type t. If undefined is not nil,
// it marks that bit there instead.
func quiet(values, undefined []byte, t ir.Type) {
	for offset, leaf := range t.Leaves() {
		if !leaf.IsFloat() || leaf.Bits != 16 {
			continue
		}
		bit := leaf.FractionBits() - 1
		for start := offset; start < len(values); start += t.Size() {
			for at := start; at < start+leaf.Size(); at += 2 {
				switch {
				case !math.IsNaN(leaf.Elem().FloatValue(uint64(values[at]) | uint64(values[at+1])<<8)):
				case undefined != nil:
					undefined[at+bit/8] |= 1 << (bit % 8)
				default:
					values[at+bit/8] |= 1 << (bit % 8)
				}
			}
		}
	}
}

// withQuietArguments is a launch as a caller could pass it.
func withQuietArguments(sig *ir.Signature, l *ir.Launch) *ir.Launch {
	l = l.Clone()
	for i, p := range sig.Params {
		if !p.Type.IsPtr() {
			l.Args[i] = slices.Clone(l.Args[i])
			quiet(l.Args[i], nil, p.Type)
		}
	}
	return l
}

func allowQuietResult(sig *ir.Signature, e *interp.Expected) {
	quiet(e.Result.Bytes, e.Result.Undefined, sig.Result)
}
