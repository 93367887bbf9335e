package amdgcn

import "github.com/wavefuzz/wavefuzz/ir"

// workItemFunction is one of OpenCL's, which clang leaves undefined without a device library.
type workItemFunction struct {
	value  func(l *ir.Launch, group, local ir.Dim, axis int) int
	beyond int // its value for an axis past the third
}

var workItemFunctions = map[string]workItemFunction{
	"_Z12get_local_idj": {value: func(_ *ir.Launch, _, local ir.Dim, axis int) int { return local[axis] }},
	"_Z12get_group_idj": {value: func(_ *ir.Launch, group, _ ir.Dim, axis int) int { return group[axis] }},
	"_Z13get_global_idj": {value: func(l *ir.Launch, group, local ir.Dim, axis int) int {
		return group[axis]*l.Local.Size(axis) + local[axis]
	}},
	"_Z17get_global_offsetj": {value: func(*ir.Launch, ir.Dim, ir.Dim, int) int { return 0 }},
	"_Z14get_local_sizej":    {func(l *ir.Launch, _, _ ir.Dim, axis int) int { return l.Local.Size(axis) }, 1},
	"_Z14get_num_groupsj":    {func(l *ir.Launch, _, _ ir.Dim, axis int) int { return l.Groups.Size(axis) }, 1},
	"_Z15get_global_sizej":   {func(l *ir.Launch, _, _ ir.Dim, axis int) int { return l.Groups.Size(axis) * l.Local.Size(axis) }, 1},
}

const openCLBarrier = "_Z7barrierj"

// library appends the code of an OpenCL function, if it knows that one.
func (d *decoder) library(symbol string) bool {
	var run func(*Machine, *inst)
	results, operands := 2, 1
	if c, known := d.mathCall(symbol); known {
		run, results, operands = c.run, c.registers(c.operands[0]), c.registers(c.operands...)
	} else if f, known := workItemFunctions[symbol]; !known && symbol != openCLBarrier || d.p.module.system != hsa {
		return false
	} else if known {
		run = f.run
	}
	d.read("s_waitcnt vmcnt(0) lgkmcnt(0)")
	if run != nil {
		in := inst{op: spellings["v_mov_b64"], run: run, dst: operand{kind: vectorReg, n: uint8(results)}}
		in.addSource(operand{kind: vectorReg, n: uint8(operands)})
		d.p.code = append(d.p.code, in)
	} else {
		d.read("s_barrier")
	}
	d.read("s_setpc_b64 s[30:31]")
	return true
}

// run takes the axis in v0, and returns 64 bits.
func (f workItemFunction) run(m *Machine, _ *inst) {
	m.written = m.exec()
	eachLane(m.written, func(lane int) {
		value := f.beyond
		if axis := m.v[0][lane]; axis < 3 {
			value = f.value(m.launch, m.place.Group, m.launch.Local.ID(m.place.Local+lane), int(axis))
		}
		m.v[0][lane], m.v[1][lane] = u32(value), 0
	})
}
