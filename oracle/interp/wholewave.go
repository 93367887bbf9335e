package interp

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var errWholeWave = ir.Unsupported.Because("IR: whole-wave code other than arithmetic, DPP and readlane from set.inactive to strict.wwm in one block")

// wholeWaveValues marks, by ID, what is computed in all lanes of the wave: all that leads from
// set.inactive to strict.wwm. Whatever else it uses must be the same in all of them.
func wholeWaveValues(f *ir.Func) (marks []bool, halt *ir.HaltError) {
	var mark func(v *ir.Value, b *ir.Block) bool
	mark = func(v *ir.Value, b *ir.Block) bool {
		switch {
		case v.IsLiteral(), v.Op == ir.Arg && f.Conv == ir.Kernel, marks[v.ID]:
			return true
		case !slices.Contains(b.Values, v):
			return false
		case v.Op == ir.SetInactive:
			marks[v.ID] = true
			return v.Args[1].IsLiteral()
		case v.Op == ir.Phi, v.Op.Is(ir.Effect | ir.Reads | ir.Dispatch), v.Operand(ir.Divisor) != nil, !v.Type.IsInt(),
			v.Op.Is(ir.CrossLane) && v.Op != ir.ReadLane && v.Op != ir.UpdateDPP:
			return false
		}
		marks[v.ID] = true
		return !slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !mark(a, b) })
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Op != ir.StrictWWM {
				continue
			}
			if marks == nil {
				marks = make([]bool, f.NumValues())
			}
			if !mark(v.Args[0], b) {
				return nil, errWholeWave
			}
		}
	}
	for v := range f.Values {
		if marks != nil && !marks[v.ID] && v.Op != ir.StrictWWM && slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !a.IsLiteral() && marks[a.ID] }) {
			return nil, errWholeWave
		}
	}
	return marks, nil
}

// inWholeWave runs an instruction in all lanes, those that the launch leaves empty too.
func (w *wave) inWholeWave(in *instruction) *ir.HaltError {
	count, active := w.Lanes, w.active
	defer func() { w.Lanes, w.active = count, active }()
	w.Lanes = w.m.waveSize
	w.active = w.all()
	if in.Op != ir.SetInactive {
		return in.run(w, in, in.result)
	}
	w.assign(in.result, in.args[1], w.all())
	w.assign(in.result, in.args[0], active)
	return nil
}
