package reduce

import (
	"bytes"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// maxLaunchTries bounds the work on a launch. A try is one run of the interpreter and the simulator.
const maxLaunchTries = 600

// Launch shrinks a launch of f: to fewer lanes, to the failing lane's inputs in every lane, and to
// zeros where the bytes do not matter. lane is the failing one.
func Launch(f *ir.Func, l ir.Launch, lane int, fails func(*ir.Launch) bool) ir.Launch {
	tries := 0
	try := func(change func(*ir.Launch)) bool {
		next := *l.Clone()
		change(&next)
		if tries++; tries > maxLaunchTries || !fails(&next) {
			return false
		}
		l = next
		return true
	}
	rows := rowSizes(f, &l)
	try(func(next *ir.Launch) {
		for i, row := range rows {
			if data := next.Args[i]; row > 0 && (lane+1)*row <= len(data) {
				next.Args[i] = bytes.Repeat(data[lane*row:][:row], len(data)/row+1)[:len(data)]
			}
		}
	})
	for n := 1; n < l.Items(); n++ {
		try(func(next *ir.Launch) { next.Local = ir.Dim{n} })
	}
	var zero func(arg, from, to int)
	zero = func(arg, from, to int) {
		if part := l.Args[arg][from:to]; bytes.Count(part, []byte{0}) == len(part) || tries > maxLaunchTries {
			return
		}
		done := try(func(next *ir.Launch) {
			next.Args[arg] = slices.Clone(next.Args[arg])
			clear(next.Args[arg][from:to])
		})
		if middle := (from + to) / 2; !done && middle > from {
			zero(arg, middle, to)
			zero(arg, from, middle)
		}
	}
	for i := range l.Args {
		zero(i, 0, len(l.Args[i]))
	}
	return l
}

// rowSizes gives, for each parameter, the bytes between two lanes' data, or 0 if they share it.
func rowSizes(f *ir.Func, l *ir.Launch) []int {
	rows := make([]int, len(f.Args))
	for i := range rows {
		if f.PerLane(i) {
			rows[i] = len(l.Args[i]) / ir.MaxLanes
		}
	}
	for v := range f.Values {
		if v.Op == ir.GEP && v.Args[0].Op == ir.Arg && !v.Args[1].IsLiteral() && f.Conv == ir.Kernel {
			rows[v.Args[0].Index] = v.Stride
		}
	}
	return rows
}
