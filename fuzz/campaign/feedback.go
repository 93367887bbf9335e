package campaign

import "slices"

type lesson struct {
	origin  string
	failed  bool
	refused bool
}

type yield struct{ kernels, wasted float64 }

func (y *yield) add(l lesson) {
	const fade = 1 - 1.0/2000
	y.kernels, y.wasted = y.kernels*fade+1, y.wasted*fade
	if l.failed {
		y.wasted++
	} else if l.refused {
		y.wasted += 0.1
	}
}

type feedback struct{ yields map[string]*yield }

func (f *feedback) scale(name string) float64 {
	y := f.yields[name]
	if y == nil {
		return 1
	}
	const prior = 200 // kernels of average luck, so that one batch decides nothing
	return max(1/(1+8*y.wasted/(y.kernels+prior)), 0.2)
}

func (f *feedback) learn(b *batch) {
	for _, l := range b.lessons {
		for _, name := range append(slices.Clip(b.options), backendOf(b.target)+l.origin) {
			if f.yields[name] == nil {
				f.yields[name] = &yield{}
			}
			f.yields[name].add(l)
		}
	}
}
