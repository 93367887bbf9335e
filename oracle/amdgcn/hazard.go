package amdgcn

import (
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// unit is a set of the classes of instruction that hazards name.
type unit uint16

const (
	valu unit = 1 << iota
	salu
	smem
	vmem
	lds
	cacheControl // an invalidation or a write-back, which ends hazards as a memory access does
	transcendental
	dotProduct
	// rewritesRead marks an instruction that writes a scalar register which the vector ALU has read.
	// It is set only in code that has an s_wait_alu, since a compiler may be older than that hazard.
	rewritesRead
)

// unitOf gives the classes of all instructions with this opcode.
func unitOf(op *opcode, name string) unit {
	switch {
	case op.access.space == spaceScalar:
		return smem
	case strings.HasPrefix(name, "ds_"):
		return lds
	case op.access.space != noSpace:
		return vmem
	case strings.HasPrefix(name, "buffer_"), strings.HasPrefix(name, "global_"):
		return cacheControl
	case strings.HasPrefix(name, "s_"):
		return salu
	case !strings.HasPrefix(name, "v_"):
		return 0
	case op.doubts&approximate != 0:
		return valu | transcendental
	case strings.HasPrefix(name, "v_dot"):
		return valu | dotProduct
	}
	return valu
}

// hazard is a pair of instructions that the hardware does not keep apart by itself.
type hazard struct {
	rule   string
	source string // the function or pass of LLVM that states it
	cpus   quirk
	// After an instruction of the first unit for which starts holds, one of the second unit for
	// which conflicts holds must not come within so many wait states, or if that is 0, at all.
	first, second unit
	starts        func(first *inst) bool
	conflicts     func(first, second *inst) bool
	states        int
	// lasts gives the wait states that an instruction in between counts for, where it is not the
	// usual number. It is forever for one that ends the hazard.
	lasts func(between *inst) int
}

const forever = 1 << 10

func (in *inst) waitStates() int {
	if in.op.name == "s_nop" {
		return int(in.src[0].value) + 1
	}
	return 1
}

// checkHazards follows each path through the text, whether or not a launch would take it.
func (p *Program) checkHazards() *ir.HaltError {
	var active []*hazard
	var firsts unit
	for i := range hazards {
		if h := &hazards[i]; h.cpus&p.module.quirks() != 0 {
			active, firsts = append(active, h), firsts|h.first
		}
	}
	if p.module.cpu.quirks&scalarRewrites != 0 {
		p.markRewrites()
	}
	w := hazardWalk{code: p.code}
	for i := range p.code {
		in := &p.code[i]
		if in.unit&firsts == 0 {
			continue
		}
		for _, h := range active {
			if in.unit&h.first == 0 || h.starts != nil && !h.starts(in) {
				continue
			}
			w.hazard, w.first, w.seen = h, in, w.seen[:0]
			if second := w.follow(i+1, 0, sameLanes); second != nil {
				return breach(h.rule, second.text+", after "+in.text+"; see LLVM's "+h.source)
			}
		}
	}
	return nil
}

type hazardWalk struct {
	*hazard
	code  []inst
	first *inst
	seen  []int32 // the targets of the branches that it has followed
}

// maxBranches bounds a walk, which keeps the check linear.
const maxBranches = 8

// activeLanes is what a path knows of exec.
type activeLanes uint8

const (
	sameLanes activeLanes = iota // as the first instruction had
	otherLanes
	noLanes
)

// needsLanes reports whether an instruction does nothing while no lane is active.
func (in *inst) needsLanes() bool {
	return in.unit&(valu|vmem|lds) != 0 && !writesScalar(in) && !touchesOneLane(nil, in)
}

// follow finds an instruction that conflicts with the first, from pc on.
func (w *hazardWalk) follow(pc, elapsed int, lanes activeLanes) *inst {
	limit := w.states
	if limit == 0 {
		limit = forever
	}
	for ; pc < len(w.code) && elapsed < limit; pc++ {
		in := &w.code[pc]
		// The halves of a dual issue run together, and what the decoder added does not run.
		if in.unit&w.second != 0 && in.text != "" && (in.uses&usesDual == 0 || w.first != &w.code[pc-1]) &&
			w.conflicts(w.first, in) && (lanes != noLanes || !in.needsLanes()) {
			return in
		}
		if w.lasts == nil {
			elapsed += in.waitStates()
		} else {
			elapsed += w.lasts(in)
		}
		if in.writes(&execRegister) || strings.Contains(in.op.name, "exec_b") { // s_and_saveexec_b64 and its like
			lanes = otherLanes
		}
		taken := lanes
		if in.op.name == "s_cbranch_execz" {
			taken = noLanes
		}
		firstDidNothing := lanes == sameLanes && taken == noLanes && w.first.needsLanes()
		if in.op.traits&branches != 0 && !firstDidNothing && len(w.seen) < maxBranches {
			w.seen = append(w.seen, in.imm)
			if second := w.follow(int(in.imm), elapsed, taken); second != nil {
				return second
			}
		}
		if in.op.traits&leaves != 0 {
			break
		}
	}
	return nil
}

func (p *Program) markRewrites() {
	if !strings.Contains(p.body, "s_wait_alu") {
		return
	}
	var read [numScalars]bool
	for i := range p.code {
		in := &p.code[i]
		for j := range in.sources() {
			if o := &in.src[j]; in.unit&valu != 0 && o.kind == scalarReg && o.reg < regTTMP {
				read[o.reg] = true
			}
		}
		for _, o := range [...]*operand{&in.dst, &in.dst2} {
			if o.kind == scalarReg && read[o.reg] {
				in.unit |= rewritesRead
			}
		}
		if in.op.traits&leaves != 0 {
			clear(read[:])
		}
	}
}

// Fields of the immediate of s_waitcnt_depctr and s_wait_alu. It waits on those that are 0.
const (
	scalarWrites = 1 << 0   // sa_sdst
	vccWrites    = 1 << 1   // va_vcc
	memorySource = 7 << 2   // vm_vsrc
	maskWrites   = 7 << 9   // va_sdst
	vectorWrites = 15 << 12 // va_vdst
)

var dependencyFields = map[string]int32{
	"sa_sdst": scalarWrites, "va_vcc": vccWrites, "vm_vsrc": memorySource, "va_sdst": maskWrites, "va_vdst": vectorWrites,
}

func decodeDependencies(_ *decoder, in *inst, args string) {
	n, isNumber := parseInteger(args)
	if in.imm = int32(n); isNumber {
		return
	}
	in.imm = -1
	for name, field := range dependencyFields {
		if strings.Contains(args, name+"(0)") {
			in.imm &^= field
		}
	}
}

func (in *inst) waitsOn(field int32) bool { return in.op.traits&waitsForALU != 0 && in.imm&field == 0 }
