package runner

import (
	"github.com/wavefuzz/wavefuzz/ir"
)

// Fits reports whether a launch from a file suits f's parameters and the wave.
func Fits(l *ir.Launch, f *ir.Func, wave int) bool {
	if l.CheckGrid(f.Conv, wave) != nil || len(l.Args) != len(f.Params) {
		return false
	}
	for i, p := range f.Params {
		size := p.Type.Size()
		if f.PerLane(i) {
			size *= ir.MaxLanes
		}
		if !p.Type.IsPtr() && len(l.Args[i]) != size {
			return false
		}
	}
	return true
}
