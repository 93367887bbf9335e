package amdgcn

// The operands of inline assembly that ir.MarkAssembly has marked go to and from their parameters'
// buffers a dword at a time, through the shadow register. No rule of the machine counts these steps.

import (
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// passed are the parameters that the code gets as arguments.
func (m *Machine) passed(sig *ir.Signature) []ir.Param {
	return sig.Params[:len(sig.Params)-m.p.module.target.AssemblyParams]
}

var (
	assemblyLoad  = newSpelling(&opcode{access: access{space: spaceGlobal, size: 4}}, "inline_assembly")
	assemblyStore = newSpelling(&opcode{access: access{space: spaceGlobal, size: 4, store: true}}, "inline_assembly")
)

func (d *decoder) assemblyOperand() {
	role, rest := cutWord(strings.TrimPrefix(d.line, ir.AssemblyMark))
	name, rest := cutWord(rest)
	registers, file := cutWord(rest)
	tuple, ok := parseRegister(registers)
	if !ok {
		d.unsupported("an operand of inline assembly")
	} else if file == "s" && tuple.kind != scalarReg {
		d.unsupported("inline assembly that asks for an SGPR and gets a VGPR")
	}
	shadow := operand{kind: vectorReg, reg: regShadow, n: 1}
	for dword := range uint16(tuple.n) {
		reg := operand{kind: tuple.kind, reg: tuple.reg + dword, n: 1}
		access := inst{op: assemblyLoad, dst: shadow, imm: 4 * int32(dword), run: func(m *Machine, in *inst) { m.accessOperand(in, name, tuple) }}
		switch {
		case role == "use":
			access.op, access.dst, access.src[srcData] = assemblyStore, operand{}, shadow
			d.p.code = append(d.p.code, d.move("v_mov_b32", shadow, reg), access)
		case tuple.kind == scalarReg:
			d.p.code = append(d.p.code, access, d.move("v_readfirstlane_b32", reg, shadow))
		default:
			d.p.code = append(d.p.code, access, d.move("v_mov_b32", reg, shadow))
		}
	}
}

// move is a step that the text does not spell out.
func (d *decoder) move(mnemonic string, dst, src operand) inst {
	op := spellings[mnemonic]
	in := inst{op: op, text: d.line, run: op.run, lanes: op.lanes, dst: dst}
	if in.addSource(src); in.run == nil {
		in.run = runLanes
	}
	return in
}

func (m *Machine) accessOperand(in *inst, name string, tuple operand) {
	i := slices.IndexFunc(m.sig.Params, func(p ir.Param) bool { return p.Name == name })
	if m.written = 0; i < 0 { // the IR leaves this input unobserved
		return
	}
	m.written = m.exec() & m.place.Mask()
	for lane := range m.place.Lanes {
		at := m.launch.Start(m.sig, i, lane)
		if !m.sig.PerLane(i) && tuple.kind == vectorReg {
			at += m.launch.Local.ID(m.place.Local + lane)[0] * 4 * int(tuple.n)
		}
		m.addr[lane] = m.regions[regionBuffers+i].base + uint64(at) + uint64(in.imm)
	}
	m.transfer(in, regShadow)
}
