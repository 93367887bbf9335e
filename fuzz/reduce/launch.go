package reduce

import (
	"bytes"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// maxLaunchTries bounds the work on a launch. A try is one run of the interpreter and the simulator.
const maxLaunchTries = 600

// Launch shrinks a launch of f: to the failing work-item's inputs in every one, to a smaller grid, and
// to zeros where the bytes do not matter. item is the failing one.
func Launch(f *ir.Func, l ir.Launch, item int, fails func(*ir.Launch) bool) ir.Launch {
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
			if data := next.Args[i]; row > 0 && (item+1)*row <= len(data) {
				next.Args[i] = bytes.Repeat(data[item*row:][:row], len(data)/row+1)[:len(data)]
			}
		}
	})
	for slices.ContainsFunc(smallerGrids(&l, ir.MaxLanes), func(smaller ir.Launch) bool { return try(func(next *ir.Launch) { *next = smaller }) }) {
	}
	for n := 1; n < min(l.Local.Size(0), 2*ir.MaxLanes+2); n++ {
		try(func(next *ir.Launch) { next.Local[0] = n })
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

// smallerGrids are launches like l with fewer work-groups or smaller ones, the smallest first.
func smallerGrids(l *ir.Launch, wave int) (smaller []ir.Launch) {
	add := func(local, groups ir.Dim) {
		next := l.Clone()
		if next.Local, next.Groups = local, groups; next.Items() < l.Items() {
			smaller = append(smaller, *next)
		}
	}
	add(ir.Dim{min(l.Local.Size(0), wave)}, ir.Dim{})
	add(l.Local, ir.Dim{})
	for axis := range l.Local {
		local, groups := l.Local, l.Groups
		local[axis], groups[axis] = (local.Size(axis)+1)/2, (groups.Size(axis)+1)/2
		add(l.Local, groups)
		add(local, l.Groups)
	}
	return smaller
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
