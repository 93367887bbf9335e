package amdgcn

import (
	"slices"
	"strings"
)

var (
	execRegister = scalars(regExec, 2)
	vccRegister  = scalars(regVCC, 2)
	m0Register   = scalars(regM0, 1)
)

func (in *inst) writes(o *operand) bool { return in.dst.overlaps(o) || in.dst2.overlaps(o) }

func (in *inst) reads(o *operand) bool {
	return in.src[0].overlaps(o) || in.src[1].overlaps(o) || in.src[2].overlaps(o) || in.src[3].overlaps(o)
}

func (o *operand) isScalar() bool { return o.kind == scalarReg && o.reg < regSCC }

func writesScalar(in *inst) bool { return in.dst.isScalar() || in.dst2.isScalar() }
func writesVector(in *inst) bool { return in.dst.kind == vectorReg }

func writing(o *operand) func(*inst) bool { return func(in *inst) bool { return in.writes(o) } }

func readsScalarResult(first, second *inst) bool {
	return first.dst.isScalar() && second.reads(&first.dst) || first.dst2.isScalar() && second.reads(&first.dst2)
}

func readsResult(first, second *inst) bool { return second.reads(&first.dst) }

// readsSameHalf is readsResult where the halves of a register count apart.
func readsSameHalf(first, second *inst) bool {
	return slices.ContainsFunc(second.src[:], func(o operand) bool {
		return o.overlaps(&first.dst) && (o.part == first.dst.part || o.part == whole || first.dst.part == whole)
	})
}

func overwritesScalarSource(first, second *inst) bool {
	return readsScalarResult(second, first)
}

func touchesOneLane(_, in *inst) bool { return in.op.traits&(readsOneLane|writesOneLane) != 0 }

func setsMode(in *inst) bool { return in.op.shape == "i" && in.uses&usesMode != 0 }

// isWideStore reports whether a store still reads its data after it has issued.
func isWideStore(in *inst) bool {
	a := &in.op.access
	return a.store && in.src[srcData].n > 2 && (a.space != spaceBuffer || !in.src[srcOffset].isReg())
}

func overwritesData(store, in *inst) bool { return in.writes(&store.src[srcData]) }

// replayConflicts reports whether two neighbouring accesses could not be run again after a page fault.
func replayConflicts(first, second *inst) bool {
	return first.reads(&first.dst) || first.reads(&second.dst) || second.reads(&second.dst) || second.op.access.store
}

func isLoad(in *inst) bool { return !in.op.access.store }

// until makes a hazard last up to an instruction that ends it.
func until(ends func(*inst) bool) func(*inst) int {
	return func(in *inst) int { return forever * int(bit(ends(in))) }
}

func isAnyMemory(in *inst) bool { return in.unit&(smem|vmem|lds|cacheControl) != 0 }

// hazards has the rules as LLVM's hazard recognizer states them. So they catch a pass that undoes
// its work, or a path that it overlooks, but no rule that it lacks.
var hazards = []hazard{
	{rule: "a memory access reads an SGPR too soon after the VALU wrote it", source: "checkVMEMHazards", cpus: gfx8And9,
		first: valu, starts: writesScalar, second: vmem, conflicts: readsScalarResult, states: 5},
	{rule: "DPP reads a VGPR too soon after it was written", source: "checkDPPHazards", cpus: gfx8And9,
		first: valu, starts: writesVector, second: valu, states: 2,
		conflicts: func(first, in *inst) bool { return in.dpp != nil && readsResult(first, in) }},
	{rule: "DPP comes too soon after the VALU wrote exec", source: "checkDPPHazards", cpus: gfx8And9,
		first: valu, starts: writing(&execRegister), second: valu, states: 5,
		conflicts: func(_, in *inst) bool { return in.dpp != nil }},
	{rule: "v_div_fmas comes too soon after the VALU wrote vcc", source: "checkDivFMasHazards", cpus: noInterlocks,
		first: valu, starts: writing(&vccRegister), second: valu, states: 4,
		conflicts: func(_, in *inst) bool { return in.op.shape != "" && in.op.shape[len(in.op.shape)-1] == 'v' }},
	{rule: "a lane is selected by an SGPR too soon after the VALU wrote it", source: "checkRWLaneHazards", cpus: noInterlocks,
		first: valu, starts: writesScalar, second: valu, states: 4,
		conflicts: func(first, in *inst) bool { return touchesOneLane(first, in) && first.writes(&in.src[1]) }},
	{rule: "the mode register is used too soon after s_setreg", source: "checkGetRegHazards, checkSetRegHazards", cpus: gfx8And9,
		first: salu, starts: setsMode, second: salu, states: 2,
		conflicts: func(_, in *inst) bool { return in.uses&usesMode != 0 }},
	{rule: "s_movrel comes too soon after m0 was written", source: "checkReadM0Hazards", cpus: gfx9Only,
		first: salu, starts: writing(&m0Register), second: salu, states: 1,
		conflicts: func(_, in *inst) bool { return in.indexed != 0 }},
	{rule: "the data of a wide store is overwritten too soon", source: "checkVALUHazardsHelper", cpus: gfx8And9,
		first: vmem, starts: isWideStore, second: valu, conflicts: overwritesData, states: 1},
	{rule: "a clause of scalar loads overwrites its own address under XNACK", source: "checkSoftClauseHazards", cpus: replays,
		first: smem, second: smem, conflicts: replayConflicts, states: 1},
	{rule: "a clause of memory accesses cannot be replayed under XNACK", source: "checkSoftClauseHazards", cpus: replays,
		first: vmem, starts: isLoad, second: vmem, conflicts: replayConflicts, states: 1},
	{rule: "the result of a dot product is read too soon", source: "checkMAIVALUHazards", cpus: lateDots,
		first: dotProduct, second: valu | vmem | lds, states: 3,
		conflicts: func(first, in *inst) bool { return in.op != first.op && readsResult(first, in) }},

	{rule: "the data of a wide store is overwritten too soon", source: "checkVALUHazardsHelper", cpus: coexecutes,
		first: vmem, starts: isWideStore, second: valu, conflicts: overwritesData, states: 2},
	{rule: "a transcendental result is read too soon", source: "checkVALUHazards", cpus: coexecutes,
		first: transcendental, second: valu, states: 1,
		conflicts: func(first, in *inst) bool { return in.unit&transcendental == 0 && readsResult(first, in) }},
	{rule: "a result in a part of a VGPR is read too soon", source: "checkVALUHazards", cpus: coexecutes,
		first: valu, second: valu, conflicts: readsResult, states: 1,
		starts: func(in *inst) bool {
			return in.enc == sdwaEncoding && in.dst.part != whole || in.dst.part == highHalf && in.op.traits&writesHigh == 0
		}},
	{rule: "the VALU reads an SGPR too soon after it wrote it", source: "checkVALUHazards", cpus: coexecutes,
		first: valu, starts: writesScalar, second: valu, conflicts: readsScalarResult, states: 2},
	{rule: "a lane is read too soon after its VGPR was written", source: "checkVALUHazards", cpus: coexecutes,
		first: valu, starts: writesVector, second: valu, states: 1,
		conflicts: func(first, in *inst) bool { return in.op.traits&readsOneLane != 0 && readsResult(first, in) }},
	{rule: "a lane is read or written too soon after the VALU wrote exec", source: "checkVALUHazards", cpus: coexecutes,
		first: valu, starts: writing(&execRegister), second: valu, conflicts: touchesOneLane, states: 4},

	{rule: "an SGPR is overwritten while a memory access still reads it", source: "fixVMEMtoScalarWriteHazards", cpus: firstRDNA,
		first: vmem | lds, second: salu | smem,
		conflicts: func(first, in *inst) bool { return overwritesScalarSource(first, in) || in.writes(&execRegister) },
		lasts:     until(func(in *inst) bool { return in.unit&valu != 0 || in.waitsOn(memorySource) || in.waitsForAll() })},
	{rule: "the VALU overwrites an SGPR while a scalar load still reads it", source: "fixSMEMtoVectorWriteHazards", cpus: firstRDNA,
		first: smem, second: valu, conflicts: overwritesScalarSource,
		lasts: until(func(in *inst) bool { return in.unit&salu != 0 && in.hash != 0 || in.drains(scalarLoads) })},
	{rule: "the VALU writes exec while the SALU still reads it", source: "fixVcmpxExecWARHazard", cpus: firstRDNA,
		first: salu, starts: func(in *inst) bool { return in.reads(&execRegister) }, second: valu,
		conflicts: func(_, in *inst) bool { return in.writes(&execRegister) },
		lasts: until(func(in *inst) bool {
			return in.unit&valu != 0 && in.op.shape != "" && strings.ContainsAny(in.op.shape, "MS") || in.waitsOn(scalarWrites)
		})},
	{rule: "v_permlane follows v_cmpx with no VALU instruction between", source: "fixVcmpxPermlaneHazards", cpus: firstRDNA | lateTranscendentals,
		first: valu, starts: func(in *inst) bool { return in.op.traits&writesExec != 0 }, second: valu,
		conflicts: func(_, in *inst) bool { return in.op.name == "v_permlane16_b32" || in.op.name == "v_permlanex16_b32" },
		lasts:     until(func(in *inst) bool { return in.unit&valu != 0 && in.op.name != "v_nop" })},

	{rule: "a transcendental result is read too soon", source: "fixVALUTransUseHazard", cpus: lateTranscendentals,
		first: transcendental, second: valu, conflicts: readsSameHalf, states: 6,
		lasts: func(in *inst) int { // it passes after six VALU instructions, or two transcendental ones
			if in.unit&(vmem|lds|cacheControl) != 0 || in.waitsOn(vectorWrites) {
				return forever
			}
			return int(bit(in.unit&valu != 0) + 2*bit(in.unit&transcendental != 0))
		}},

	{rule: "the VALU reads an SGPR that the SALU rewrote, without s_wait_alu", source: "AMDGPUWaitSGPRHazards", cpus: scalarRewrites,
		first: rewritesRead, starts: func(in *inst) bool { return in.unit&salu != 0 }, second: valu, conflicts: readsScalarResult,
		lasts: until(func(in *inst) bool {
			return isAnyMemory(in) || in.waitsOn(scalarWrites) || in.unit&valu != 0 && writesScalar(in)
		})},
	{rule: "the VALU reads an SGPR that it rewrote, without s_wait_alu", source: "AMDGPUWaitSGPRHazards", cpus: scalarRewrites,
		first: rewritesRead, starts: func(in *inst) bool { return in.unit&valu != 0 && (!in.dst.isScalar() || !in.dst2.isScalar()) },
		second: valu, conflicts: readsScalarResult,
		lasts: until(func(in *inst) bool {
			return isAnyMemory(in) || in.waitsOn(maskWrites) || in.waitsOn(vccWrites) || in.unit&salu != 0 && (in.hash != 0 || in.op.traits&branches != 0)
		})},
}
