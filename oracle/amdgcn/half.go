package amdgcn

import "math"

// The 16-bit operations ignore the high half of each source, and leave that of the result zero.

func u16(a u32) int64 { return int64(uint16(a)) }
func i16(a u32) int64 { return int64(int16(a)) }

func clampU16(v int64) u32 { return u32(min(max(v, 0), math.MaxUint16)) }
func clampI16(v int64) u32 { return u32(uint16(min(max(v, math.MinInt16), math.MaxInt16))) }
func clampU8(v int64) u32  { return u32(min(max(v, 0), math.MaxUint8)) }
func clampI8(v int64) u32  { return u32(uint8(min(max(v, math.MinInt8), math.MaxInt8))) }

func add16(a, b u32) u32     { return (a + b) & 0xffff }
func sub16(a, b u32) u32     { return (a - b) & 0xffff }
func mul16(a, b u32) u32     { return a * b & 0xffff }
func mad16(a, b, c u32) u32  { return (a*b + c) & 0xffff }
func addSatU16(a, b u32) u32 { return clampU16(u16(a) + u16(b)) }
func subSatU16(a, b u32) u32 { return clampU16(u16(a) - u16(b)) }
func addSatI16(a, b u32) u32 { return clampI16(i16(a) + i16(b)) }
func subSatI16(a, b u32) u32 { return clampI16(i16(a) - i16(b)) }
func shlRev16(n, a u32) u32  { return a << (n & 15) & 0xffff }
func lshrRev16(n, a u32) u32 { return a & 0xffff >> (n & 15) }
func ashrRev16(n, a u32) u32 { return u32(uint16(int16(a) >> (n & 15))) }
func umin16(a, b u32) u32    { return min(a&0xffff, b&0xffff) }
func umax16(a, b u32) u32    { return max(a&0xffff, b&0xffff) }
func smin16(a, b u32) u32    { return u32(min(i16(a), i16(b))) & 0xffff }
func smax16(a, b u32) u32    { return u32(max(i16(a), i16(b))) & 0xffff }

func madSatU16(a, b, c u32) u32 { return clampU16(u16(a)*u16(b) + u16(c)) }
func madSatI16(a, b, c u32) u32 { return clampI16(i16(a)*i16(b) + i16(c)) }

func multiplyAdd16(x *alu) { x.three(mad16) }

var halfOps = []opcode{
	{names: "v_add_u16 v_add_nc_u16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(add16) }, clamped: func(x *alu) { x.two(addSatU16) }},
	{names: "v_sub_u16 v_sub_nc_u16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(sub16) }, clamped: func(x *alu) { x.two(subSatU16) }},
	{names: "v_subrev_u16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.reversed().two(sub16) }, clamped: func(x *alu) { x.reversed().two(subSatU16) }},
	{names: "v_mul_lo_u16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(mul16) }},
	{names: "v_mad_legacy_u16", shape: "Hhhh", traits: zeroesHigh, lanes: multiplyAdd16, clamped: func(x *alu) { x.three(madSatU16) }},
	{names: "v_mad_legacy_i16", shape: "Hhhh", traits: zeroesHigh, lanes: multiplyAdd16, clamped: func(x *alu) { x.three(madSatI16) }},
	{names: "v_lshlrev_b16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(shlRev16) }},
	{names: "v_lshrrev_b16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(lshrRev16) }},
	{names: "v_ashrrev_i16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(ashrRev16) }},
	{names: "v_min_u16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(umin16) }},
	{names: "v_max_u16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(umax16) }},
	{names: "v_min_i16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(smin16) }},
	{names: "v_max_i16", shape: "Hhh", traits: zeroesHigh, lanes: func(x *alu) { x.two(smax16) }},
	{names: "v_sat_pk_u8_i16", shape: "Hi", traits: zeroesHigh, lanes: func(x *alu) { x.one(func(a u32) u32 { return clampU8(i16(a)) | clampU8(i16(a>>16))<<8 }) }},

	// These came with gfx9 or later, and keep the other half on every generation.
	{names: "v_add_i16 v_add_nc_i16", shape: "Hhh", lanes: func(x *alu) { x.two(add16) }, clamped: func(x *alu) { x.two(addSatI16) }},
	{names: "v_sub_i16 v_sub_nc_i16", shape: "Hhh", lanes: func(x *alu) { x.two(sub16) }, clamped: func(x *alu) { x.two(subSatI16) }},
	{names: "v_mad_u16", shape: "Hhhh", lanes: multiplyAdd16, clamped: func(x *alu) { x.three(madSatU16) }},
	{names: "v_mad_i16", shape: "Hhhh", lanes: multiplyAdd16, clamped: func(x *alu) { x.three(madSatI16) }},
	{names: "v_min3_u16", shape: "Hhhh", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return umin16(umin16(a, b), c) }) }},
	{names: "v_max3_u16", shape: "Hhhh", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return umax16(umax16(a, b), c) }) }},
	{names: "v_min3_i16", shape: "Hhhh", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return smin16(smin16(a, b), c) }) }},
	{names: "v_max3_i16", shape: "Hhhh", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return smax16(smax16(a, b), c) }) }},
	{names: "v_med3_u16", shape: "Hhhh", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(median(uint16(a), uint16(b), uint16(c))) }) }},
	{names: "v_med3_i16", shape: "Hhhh", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(median(int16(a), int16(b), int16(c))) }) }},
	{names: "v_mov_b16", shape: "He", lanes: move},
	{names: "v_cndmask_b16", shape: "Heem", lanes: conditional},
	{names: "v_not_b16", shape: "Hh", lanes: func(x *alu) { x.one(func(a u32) u32 { return ^a }) }},
	{names: "v_and_b16", shape: "Hhh", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a & b }) }},
	{names: "v_or_b16", shape: "Hhh", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a | b }) }},
	{names: "v_xor_b16", shape: "Hhh", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a ^ b }) }},
	{names: "v_bitop3_b16", shape: "Hhhh", lanes: truthTable, traits: takesTable},
	{names: "v_ashr_pk_i8_i32", shape: "Hiii", lanes: func(x *alu) {
		x.three(func(a, b, n u32) u32 { return clampI8(i32(ashr(a, n))) | clampI8(i32(ashr(b, n)))<<8 })
	}},
	{names: "v_ashr_pk_u8_i32", shape: "Hiii", lanes: func(x *alu) {
		x.three(func(a, b, n u32) u32 { return clampU8(i32(ashr(a, n))) | clampU8(i32(ashr(b, n)))<<8 })
	}},

	{names: "v_cvt_u32_u16", shape: "Vh", lanes: func(x *alu) { x.one(func(a u32) u32 { return u32(u16(a)) }) }},
	{names: "v_cvt_i32_i16", shape: "Vh", lanes: func(x *alu) { x.one(func(a u32) u32 { return u32(i16(a)) }) }},
	{names: "v_cvt_pk_u16_u32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return min(a, 0xffff) | min(b, 0xffff)<<16 }) }},
	{names: "v_cvt_pk_i16_i32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return clampI16(i32(a)) | clampI16(i32(b))<<16 }) }},
	{names: "v_pack_b32_f16", shape: "Vxx", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a&0xffff | b<<16 }) }},
}

// both runs a 16-bit operation on both halves.
func both(f func(a, b u32) u32, a, b u32) u32 { return f(a, b) | f(a>>16, b>>16)<<16 }

func triples(f func(a, b, c u32) u32) func(*alu) {
	return func(x *alu) { x.three(func(a, b, c u32) u32 { return f(a, b, c) | f(a>>16, b>>16, c>>16)<<16 }) }
}

var packedOps = []opcode{
	{names: "v_pk_add_u16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(add16, a, b) }) },
		clamped: func(x *alu) { x.two(func(a, b u32) u32 { return both(addSatU16, a, b) }) }},
	{names: "v_pk_sub_u16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(sub16, a, b) }) },
		clamped: func(x *alu) { x.two(func(a, b u32) u32 { return both(subSatU16, a, b) }) }},
	{names: "v_pk_add_i16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(add16, a, b) }) },
		clamped: func(x *alu) { x.two(func(a, b u32) u32 { return both(addSatI16, a, b) }) }},
	{names: "v_pk_sub_i16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(sub16, a, b) }) },
		clamped: func(x *alu) { x.two(func(a, b u32) u32 { return both(subSatI16, a, b) }) }},
	{names: "v_pk_mul_lo_u16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(mul16, a, b) }) }},
	{names: "v_pk_mad_u16", shape: "Vppp", lanes: triples(mad16), clamped: triples(madSatU16)},
	{names: "v_pk_mad_i16", shape: "Vppp", lanes: triples(mad16), clamped: triples(madSatI16)},
	{names: "v_pk_lshlrev_b16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(shlRev16, a, b) }) }},
	{names: "v_pk_lshrrev_b16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(lshrRev16, a, b) }) }},
	{names: "v_pk_ashrrev_i16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(ashrRev16, a, b) }) }},
	{names: "v_pk_min_u16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(umin16, a, b) }) }},
	{names: "v_pk_max_u16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(umax16, a, b) }) }},
	{names: "v_pk_min_i16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(smin16, a, b) }) }},
	{names: "v_pk_max_i16", shape: "Vpp", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return both(smax16, a, b) }) }},
}
