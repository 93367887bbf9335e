package amdgcn

import (
	"math/bits"
	"slices"
	"strings"
)

// Bits of inst.indexed. The lowest four are the mode of s_set_gpr_idx_on.
const (
	indexedDst       = 1 << 3
	indexedByAllOfM0 = 1 << 4 // else by its low byte
)

// index adds m0 to the register numbers that the instruction indexes. Out of range, a source
// reads register 0 and a result is dropped.
func (m *Machine) index(in *inst) *inst {
	relocate := func(o *operand) (inRange bool) {
		reg, limit := u32(o.reg)+m.s[regM0], u32(m.p.vgprs)
		if in.indexed&indexedByAllOfM0 == 0 {
			if o.kind != vectorReg {
				return true
			}
			reg &= 0xff
		}
		if o.kind != vectorReg {
			limit = numSGPRs
		}
		if o.reg = 0; reg >= limit || reg+u32(o.n) > limit {
			return false
		}
		o.reg = uint16(reg)
		return true
	}
	m.moved = *in
	for i := range in.sources() {
		if in.indexed>>i&1 != 0 {
			relocate(&m.moved.src[i])
		}
	}
	if in.indexed&indexedDst != 0 && !relocate(&m.moved.dst) {
		m.moved.run, m.moved.dst = doNothing, operand{}
	}
	return &m.moved
}

// decodeIndexOn reads s0, gpr_idx(SRC0,DST). llc turns the mode off again in the same block, so
// the instructions that it covers are known from the text.
func decodeIndexOn(d *decoder, in *inst, args string) {
	texts, _ := d.split(args)
	if len(texts) != 2 {
		d.badOperands(in)
		return
	}
	in.addSource(d.source(in, texts[0], 'i'))
	in.dst, d.indexed = scalars(regM0, 1), 0
	modes, _ := cutWrapper(texts[1], "gpr_idx(", ")")
	for mode := range strings.SplitSeq(modes, ",") {
		i := slices.Index([]string{"SRC0", "SRC1", "SRC2", "DST"}, mode)
		if i < 0 {
			d.badOperands(in)
			return
		}
		d.indexed |= 1 << i
	}
	in.imm = int32(d.indexed)
}

func indexOn(m *Machine, in *inst) {
	m.s[regM0] = m.s[regM0]&^0xf0ff | u32(m.read(&in.src[0]))&0xff | u32(in.imm)<<12
}

func (m *Machine) readLane(in *inst, lane int) {
	m.fromLane = lane & (m.p.wave - 1)
	if o := &in.src[0]; o.kind == vectorReg {
		m.write(&in.dst, uint64(m.v[o.reg][m.fromLane]))
	} else {
		m.write(&in.dst, m.read(o))
	}
}

func writeLane(m *Machine, in *inst) {
	lane := int(m.read(&in.src[1])) & (m.p.wave - 1)
	m.v[in.dst.reg][lane], m.written = u32(m.read(&in.src[0])), 1<<lane
}

// countBelow counts, in each lane, the bits of a mask that stand for lower lanes. The mask's
// lowest bit stands for lane first.
func countBelow(first int) func(*alu) {
	return func(x *alu) {
		for i := range x.d[:x.n] {
			below := u32((uint64(1)<<i - 1) >> first)
			x.d[i] = u32(bits.OnesCount32(x.src[0][i]&below)) + x.src[1][i]
		}
	}
}

func decodeSwap(d *decoder, in *inst, args string) {
	d.operands(in, args)
	in.addSource(in.dst2)
	in.addSource(in.dst)
}

func swap(m *Machine, in *inst) {
	m.written = m.exec()
	for i := range 2 {
		in.src[i].shapeLanes(m.temps[i][:], &m.v[in.src[i].reg])
	}
	in.dst.merge(&m.v[in.dst.reg], &m.temps[0], m.written)
	in.dst2.merge(&m.v[in.dst2.reg], &m.temps[1], m.written)
}

var laneOps = []opcode{
	// With no lane active, the count of 64 wraps to lane 0.
	{names: "v_readfirstlane_b32", shape: "Si", traits: readsOneLane, run: func(m *Machine, in *inst) { m.readLane(in, bits.TrailingZeros64(m.exec())) }},
	{names: "v_readlane_b32", shape: "Sii", traits: readsOneLane, run: func(m *Machine, in *inst) { m.readLane(in, int(m.read(&in.src[1]))) }},
	{names: "v_writelane_b32", shape: "Vii", traits: writesOneLane, run: writeLane},
	{names: "v_mbcnt_lo_u32_b32", shape: "Vii", lanes: countBelow(0)},
	{names: "v_mbcnt_hi_u32_b32", shape: "Vii", lanes: countBelow(32)},
	{names: "v_swap_b32", shape: "VV", run: swap, decode: decodeSwap},
	{names: "v_swap_b16", shape: "HH", run: swap, decode: decodeSwap},
	{names: "s_set_gpr_idx_on", run: indexOn, decode: decodeIndexOn},
	{names: "s_set_gpr_idx_off", run: doNothing, decode: func(d *decoder, _ *inst, _ string) { d.indexed = 0 }},
}
