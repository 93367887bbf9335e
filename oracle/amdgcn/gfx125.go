package amdgcn

import (
	"math"
	"strings"
)

// What gfx1250 and gfx1251 add to gfx12.

// A flat address of private memory is flatScratchBase, plus the lane's number from bit laneShift on,
// plus the offset in its frame. The bits from apertureShift on tell it from other addresses.
const (
	flatScratchBase = 1<<apertureShift + 0x12_ffff_0000
	laneShift       = 52
	apertureShift   = 58
)

// readWideLiteral reads a constant again where gfx125 has all its 64 bits, which is outside VOP3.
func (d *decoder) readWideLiteral(o *operand, text string, letter byte) {
	mnemonic, _ := cutWord(d.line)
	if !strings.HasPrefix(mnemonic, "s_") && !strings.HasSuffix(mnemonic, "_e32") && !strings.HasSuffix(mnemonic, "k_f64") {
		return
	}
	text, whole := cutWrapper(text, "lit64(", ")")
	if v, ok := parseInteger(text); ok && (letter == 'q' || letter == 'l' || letter == 'd' && (whole || v>>32 != 0)) {
		o.value = v
	}
}

// decodeRelativeJump reads the operand of a long branch: its target, less the label after it.
func decodeRelativeJump(d *decoder, in *inst, args string) {
	target, _, _ := strings.Cut(args, "-")
	d.operands(in, target)
}

// pairwise is the loop of an operation on two 64-bit sources.
func pairwise(f func(a, b uint64) uint64) func(*alu) {
	return func(x *alu) {
		x.wide(func(i int) uint64 { return f(join(x.src[0][i], x.hi[0][i]), join(x.src[1][i], x.hi[1][i])) })
	}
}

// chained applies two operations to three sources, in turn.
func chained(first, second func(a, b u32) u32) func(a, b, c u32) u32 {
	return func(a, b, c u32) u32 { return second(first(a, b), c) }
}

func addSat(a, b u32) u32       { return a + min(b, ^a) }
func addSatSigned(a, b u32) u32 { return clampI32(i32(a) + i32(b)) }

var gfx125Ops = []opcode{
	{names: "v_add_nc_u64", shape: "Wqq", lanes: pairwise(func(a, b uint64) uint64 { return a + b }),
		clamped: pairwise(func(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) })},
	{names: "v_sub_nc_u64", shape: "Wqq", lanes: pairwise(func(a, b uint64) uint64 { return a - b }),
		clamped: pairwise(func(a, b uint64) uint64 { return a - min(a, b) })},
	{names: "v_mul_u64", shape: "Wqq", lanes: pairwise(func(a, b uint64) uint64 { return a * b })},
	{names: "v_min_u64", shape: "Wqq", lanes: pairwise(func(a, b uint64) uint64 { return min(a, b) })},
	{names: "v_max_u64", shape: "Wqq", lanes: pairwise(func(a, b uint64) uint64 { return max(a, b) })},
	{names: "v_min_i64", shape: "Wll", lanes: pairwise(func(a, b uint64) uint64 { return uint64(min(int64(a), int64(b))) })},
	{names: "v_max_i64", shape: "Wll", lanes: pairwise(func(a, b uint64) uint64 { return uint64(max(int64(a), int64(b))) })},
	{names: "v_mad_nc_u64_u32", shape: "Wiiq", lanes: func(x *alu) { multiplyAdd64(x, 0) }},
	{names: "v_mad_nc_i64_i32", shape: "Wiil", lanes: func(x *alu) { multiplyAdd64(x, 1<<31) }},
	{names: "v_mad_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return a*b + c }) }},
	{names: "v_bitop2_b32", shape: "Vii", traits: takesTable, lanes: func(x *alu) { x.src[2] = &noOffsets; truthTable(x) }},

	// The sum saturates.
	{names: "v_add_min_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return min(addSat(a, b), c) }) }},
	{names: "v_add_max_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return max(addSat(a, b), c) }) }},
	{names: "v_add_min_i32", shape: "Viii", lanes: func(x *alu) { x.three(chained(addSatSigned, smin)) }},
	{names: "v_add_max_i32", shape: "Viii", lanes: func(x *alu) { x.three(chained(addSatSigned, smax)) }},
	{names: "v_pk_add_min_u16", shape: "Vppp", lanes: triples(chained(addSatU16, umin16))},
	{names: "v_pk_add_max_u16", shape: "Vppp", lanes: triples(chained(addSatU16, umax16))},
	{names: "v_pk_add_min_i16", shape: "Vppp", lanes: triples(chained(addSatI16, smin16))},
	{names: "v_pk_add_max_i16", shape: "Vppp", lanes: triples(chained(addSatI16, smax16))},
	{names: "v_pk_min3_u16", shape: "Vppp", lanes: triples(chained(umin16, umin16))},
	{names: "v_pk_max3_u16", shape: "Vppp", lanes: triples(chained(umax16, umax16))},
	{names: "v_pk_min3_i16", shape: "Vppp", lanes: triples(chained(smin16, smin16))},
	{names: "v_pk_max3_i16", shape: "Vppp", lanes: triples(chained(smax16, smax16))},

	{names: "s_add_pc_i64", shape: "t", traits: branches | leaves, run: branch, decode: decodeRelativeJump},
}
