package amdgcn

import (
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Code has addresses only so that calls and long branches can compute them: each instruction counts as
// instBytes. The code straddles a 4 GiB line.
const (
	instBytes     = 4
	codeBase      = 0x3000_ffff_ff00
	returnAddress = 0x2000_1234_5678
)

func branch(m *Machine, in *inst) { m.pc = int(in.imm) }

func branchIf(taken func(m *Machine) bool) func(*Machine, *inst) {
	return func(m *Machine, in *inst) {
		if taken(m) {
			m.pc = int(in.imm)
		}
	}
}

func setPC(m *Machine, in *inst) {
	address := m.read(&in.src[0])
	switch offset := address - codeBase; {
	case address == returnAddress:
		if m.isCallee() && m.checkArrived(in) {
			m.checkReturn(in)
		}
		m.end()
	case offset%instBytes == 0 && offset/instBytes <= uint64(len(m.p.code)):
		m.pc = int(offset / instBytes)
		if breach := m.p.calleeBreaches[m.pc]; breach != nil {
			m.halt(breach.Halt, breach.Reason, breach.Detail)
		}
	default:
		m.halt(ir.Fault, "jump outside the code", in.text)
	}
}

func swapPC(m *Machine, in *inst) {
	next := codeBase + uint64(m.pc)*instBytes
	setPC(m, in)
	m.write(&in.dst, next)
}

func trap(m *Machine, in *inst) { m.halt(ir.Fault, "trap", in.text) }

func doNothing(*Machine, *inst) {}

func ignoreOperands(*decoder, *inst, string) {}

// only accepts an instruction whose operands start in one of the given ways.
func only(prefixes ...string) func(*decoder, *inst, string) {
	return func(d *decoder, in *inst, args string) {
		if !slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(args, p) }) {
			d.badOperands(in)
		}
	}
}

var controlOps = []opcode{
	{names: "s_branch", shape: "t", traits: branches | leaves, run: branch},
	{names: "s_cbranch_scc0", shape: "t", traits: branches, run: branchIf(func(m *Machine) bool { return m.s[regSCC] == 0 })},
	{names: "s_cbranch_scc1", shape: "t", traits: branches, run: branchIf(func(m *Machine) bool { return m.s[regSCC] != 0 })},
	{names: "s_cbranch_vccz", shape: "tv", traits: branches, run: branchIf(func(m *Machine) bool { return m.pair(regVCC)&m.waveMask == 0 })},
	{names: "s_cbranch_vccnz", shape: "tv", traits: branches, run: branchIf(func(m *Machine) bool { return m.pair(regVCC)&m.waveMask != 0 })},
	{names: "s_cbranch_execz", shape: "t", traits: branches, run: branchIf(func(m *Machine) bool { return m.exec() == 0 })},
	{names: "s_cbranch_execnz", shape: "t", traits: branches, run: branchIf(func(m *Machine) bool { return m.exec() != 0 })},
	{names: "s_getpc_b64 s_get_pc_i64", shape: "D", run: func(m *Machine, in *inst) { m.write(&in.dst, codeBase+uint64(m.pc)*instBytes) }},
	{names: "s_setpc_b64 s_set_pc_i64", shape: "q", run: setPC, traits: leaves},
	{names: "s_swappc_b64 s_swap_pc_i64", shape: "Dq", run: swapPC, traits: leaves},
	{names: "s_endpgm", traits: leaves, run: func(m *Machine, _ *inst) { m.end() }},
	{names: "s_trap s_sethalt", shape: "u", run: trap},
	{names: "s_sendmsg_rtn_b32", run: trap, decode: func(d *decoder, in *inst, args string) { // gfx11 follows s_trap with it
		if !strings.Contains(args, "MSG_RTN_GET_DOORBELL") {
			d.badOperands(in)
		}
	}},

	{names: "s_nop", shape: "u", run: doNothing},
	{names: "s_waitcnt_depctr s_wait_alu", run: doNothing, decode: decodeDependencies, traits: waitsForALU},

	// These steer timing, or set up what the simulator does not have.
	{names: "v_nop s_clause s_delay_alu s_setprio s_inst_prefetch " +
		"s_set_inst_prefetch_distance s_waitcnt_vscnt s_wait_storecnt s_wait_expcnt s_wait_samplecnt s_wait_bvhcnt " +
		"s_wait_xcnt s_sleep global_wb global_wbinv s_dcache_inv s_dcache_wb",
		run: doNothing, decode: ignoreOperands},
	{names: "s_sendmsg", run: doNothing, decode: only("sendmsg(MSG_DEALLOC_VGPRS)", "sendmsg(MSG_INTERRUPT)")},
	{names: "exp export", run: doNothing, decode: only("null off, off, off, off", "mrt0 off, off, off, off")},
}
