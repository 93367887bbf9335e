package amdgcn

import (
	"fmt"
	"maps"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// The rules of the kernel descriptor and of the calling conventions, as LLVM's AMDGPUUsage has them.

// breach is the fault of code that may compute the right values here, and yet fail on a GPU.
func breach(rule, detail string) *ir.HaltError { return ir.Fault.Because("breach: " + rule).At(detail) }

func (m *Machine) breach(rule, detail string) { m.halt(ir.Fault, "breach: "+rule, detail) }

// checkRegisters holds some code to the registers that its descriptor declares.
func (p *Program) checkRegisters(code []inst) *ir.HaltError {
	desc := &p.desc
	if !desc.present {
		return nil
	}
	total := desc.or(fieldVGPRs, numVectors)
	vgprs, agprs, sgprs := total, total, desc.or(fieldSGPRs, numSGPRs)
	if desc.known[fieldFirstAGPR] { // the two share one file
		vgprs, agprs = min(desc.value[fieldFirstAGPR], total), total-desc.value[fieldFirstAGPR]
	}
	lacksVCC := p.module.cpu.Major < 10 && desc.or(fieldReserveVCC, 1) == 0
	for i := range code {
		in := &code[i]
		for _, o := range [...]*operand{&in.dst, &in.dst2, &in.src[0], &in.src[1], &in.src[2], &in.src[3]} {
			switch end := int(o.reg) + int(o.n); {
			case !o.isReg() || in.text == "":
			case o.kind == vectorReg && (o.reg < regAGPR && end > vgprs || o.reg >= regAGPR && o.reg < regShadow && end-regAGPR > agprs):
				return breach("a VGPR beyond those that the descriptor declares", in.text)
			case o.kind == scalarReg && (o.reg < numSGPRs && end > sgprs || lacksVCC && o.overlaps(&vccRegister)):
				return breach("an SGPR beyond those that the descriptor declares", in.text)
			}
		}
	}
	return nil
}

// ownCode is the number of instructions before the first callee's.
func (p *Program) ownCode() int {
	return slices.Min(slices.AppendSeq([]int{len(p.code)}, maps.Keys(p.calleeBreaches)))
}

// isCallee reports whether the launch's function must keep to a calling convention. A fragment
// of assembly that declares no function need not.
func (m *Machine) isCallee() bool {
	return m.p.declared && m.sig.Conv != ir.Kernel && !m.sig.IsShader()
}

// keepsSGPR reports whether a function preserves a scalar register in every release of LLVM. The
// stack, frame and base pointers are among them.
func keepsSGPR(conv ir.Conv, reg int) bool {
	if conv == ir.Graphics {
		return reg == regStack || reg == regStack+1 || reg >= 64
	}
	return reg >= regStack && (reg&8 == 0 || reg >= 96)
}

func keepsVGPR(reg int) bool { return reg >= 40 && reg&8 != 0 }

// checkReturn holds the state at a function's return to what its caller relies on.
func (m *Machine) checkReturn(in *inst) {
	spoiled := func(what string, o operand) {
		m.breach("a function returns with "+what+" changed", m.lastWriter(o)+in.text)
	}
	if m.exec() != m.place.Mask() {
		spoiled("exec", execRegister)
	}
	if m.mode != m.entryMode {
		m.breach("a function returns with the mode register changed", fmt.Sprintf("%s, with %#x for %#x", in.text, m.mode, m.entryMode))
	}
	if m.s[regStack] != m.entrySGPRs[regStack] {
		spoiled("the stack pointer", scalars(regStack, 1))
	}
	if m.sig.Linkage != "" { // its callers may all be known, and save what it uses
		return
	}
	for reg := regStack; reg < numSGPRs; reg++ {
		if m.s[reg] != m.entrySGPRs[reg] && keepsSGPR(m.sig.Conv, reg) {
			spoiled("a callee-saved SGPR", scalars(reg, 1))
		}
	}
	for reg := range m.p.vgprs {
		first, what := m.place.Lanes, "inactive lanes of a VGPR"
		if keepsVGPR(reg) {
			first, what = 0, "a callee-saved VGPR"
		}
		if !slices.Equal(m.v[reg][first:m.p.wave], m.initialVGPR(reg)[first:m.p.wave]) {
			spoiled(what, operand{kind: vectorReg, reg: uint16(reg), n: 1})
		}
	}
}

// lastWriter names a register, and the last instruction in the text that writes it.
func (m *Machine) lastWriter(o operand) string {
	for _, in := range slices.Backward(m.p.code) {
		if in.writes(&o) {
			return fmt.Sprintf("%s, by %s, before ", o.name(), in.text)
		}
	}
	return o.name() + ", at "
}
