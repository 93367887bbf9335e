package amdgcn

import (
	"math"
	"math/bits"
)

func move(x *alu) { copy(x.d[:x.n], x.src[0][:]) }

func conditional(x *alu) {
	d, a, b, mask := x.d[:x.n], x.src[0][:], x.src[1][:], x.maskIn
	for i := range d {
		d[i] = a[i] ^ (a[i]^b[i])&-u32(mask&1)
		mask >>= 1
	}
}

// addCarry and subBorrow go from the last lane down, so that each carry can be shifted in.
func addCarry(x *alu) {
	d, a, b := x.d[:x.n], x.src[0][:], x.src[1][:]
	in, out := x.maskIn<<(64-x.n), uint64(0)
	for i := len(d) - 1; i >= 0; i-- {
		sum := uint64(a[i]) + uint64(b[i]) + in>>63
		d[i], in, out = u32(sum), 2*in, 2*out+sum>>32
	}
	x.maskOut = out
}

func subBorrow(x *alu) {
	d, a, b := x.d[:x.n], x.src[0][:], x.src[1][:]
	in, out := x.maskIn<<(64-x.n), uint64(0)
	for i := len(d) - 1; i >= 0; i-- {
		difference := uint64(a[i]) - uint64(b[i]) - in>>63
		d[i], in, out = u32(difference), 2*in, 2*out+difference>>63
	}
	x.maskOut = out
}

// saturate replaces the result with limit in the lanes that carried.
func (x *alu) saturate(limit u32) {
	eachLane(x.maskOut, func(i int) { x.d[i] = limit })
}

func addClamped(x *alu)    { addCarry(x); x.saturate(math.MaxUint32) }
func subClamped(x *alu)    { subBorrow(x); x.saturate(0) }
func subrevBorrow(x *alu)  { subBorrow(x.reversed()) }
func subrevClamped(x *alu) { subClamped(x.reversed()) }

func clampI32(v int64) u32 { return u32(min(max(v, math.MinInt32), math.MaxInt32)) }
func clampU32(v int64) u32 { return u32(min(v, math.MaxUint32)) }

func i32(a u32) int64 { return int64(int32(a)) }
func i24(a u32) int64 { return int64(int32(a<<8) >> 8) }
func u24(a u32) int64 { return int64(a & 0xffffff) }

func add(a, b u32) u32  { return a + b }
func sub(a, b u32) u32  { return a - b }
func shl(a, b u32) u32  { return a << (b & 31) }
func lshr(a, b u32) u32 { return a >> (b & 31) }
func ashr(a, b u32) u32 { return u32(int32(a) >> (b & 31)) }
func smin(a, b u32) u32 { return u32(min(int32(a), int32(b))) }
func smax(a, b u32) u32 { return u32(max(int32(a), int32(b))) }

func median[T int16 | uint16 | int32 | u32](a, b, c T) T { return max(min(a, b), min(max(a, b), c)) }

func signedBitField(a, offset, width u32) u32 {
	sign := u32(1) << (width & 31) >> 1
	return ashr(a, offset)&(1<<(width&31)-1) ^ sign - sign
}

// permuteBytes is v_perm_b32. Selectors 0 to 7 pick a byte, 8 to 11 the sign of a half, 12 gives
// 0 and the rest 0xff.
func permuteBytes(high, low, selectors u32) (d u32) {
	both := join(low, high)
	for shift := 0; shift < 32; shift += 8 {
		var b uint8
		switch s := uint8(selectors >> shift); {
		case s < 8:
			b = uint8(both >> (8 * s & 63))
		case s < 12:
			b = -uint8(both >> ((16*(s-8) + 15) & 63) & 1)
		case s > 12:
			b = 0xff
		}
		d |= u32(b) << shift
	}
	return d
}

// truthTable is v_bitop3: bit 4a+2b+c of the table is the result.
func truthTable(x *alu) {
	var rows [8]u32
	for i := range rows {
		rows[i] = -(x.imm >> i & 1)
	}
	pick := func(s, zero, one u32) u32 { return zero ^ (zero^one)&s }
	x.three(func(a, b, c u32) u32 {
		return pick(a,
			pick(b, pick(c, rows[0], rows[1]), pick(c, rows[2], rows[3])),
			pick(b, pick(c, rows[4], rows[5]), pick(c, rows[6], rows[7])))
	})
}

// distance is the sum of the absolute differences of the fields of a and b.
func distance(a, b u32, width int) (sum int64) {
	for shift, mask := 0, u32(1)<<width-1; shift < 32; shift += width {
		p, q := a>>shift&mask, b>>shift&mask
		sum += int64(max(p, q) - min(p, q))
	}
	return sum
}

func averageBytes(a, b, roundUp u32) (d u32) {
	for shift := 0; shift < 32; shift += 8 {
		d |= (a>>shift&0xff + b>>shift&0xff + roundUp>>shift&1) >> 1 << shift
	}
	return d
}

// accumulate makes the row of an operation that adds its third source to f of the other two, and
// that saturates under clamp.
func accumulate(names, shape string, signed bool, f func(a, b u32) int64) opcode {
	clamped := func(a, b, c u32) u32 { return clampU32(f(a, b) + int64(c)) }
	if signed {
		clamped = func(a, b, c u32) u32 { return clampI32(f(a, b) + i32(c)) }
	}
	return opcode{
		names: names, shape: shape,
		lanes:   func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(f(a, b)) + c }) },
		clamped: func(x *alu) { x.three(clamped) },
	}
}

func dotHalves(a, b u32) int64 {
	return int64(a&0xffff)*int64(b&0xffff) + int64(a>>16)*int64(b>>16)
}

func dotSignedHalves(a, b u32) int64 { return i16(a)*i16(b) + i16(a>>16)*i16(b>>16) }

// dotBytes reads a as signed if bit 0 of signs is set, and b for bit 1.
func dotBytes(a, b, signs u32) (sum int64) {
	signA, signB := signs&1<<7, signs&2<<6
	for range 4 {
		sum += i32(a&0xff^signA-signA) * i32(b&0xff^signB-signB)
		a, b = a>>8, b>>8
	}
	return sum
}

func dotSignedBytes(a, b u32) int64 { return dotBytes(a, b, 3) }

var vectorOps = []opcode{
	{names: "v_mov_b32", shape: "Vi", lanes: move},
	{names: "v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32", shape: "Vi", lanes: move, traits: movesAccumulator},
	{names: "v_movrels_b32", shape: "Vi", lanes: move, traits: indexesSrc},
	{names: "v_movreld_b32", shape: "Vi", lanes: move, traits: indexesDst},
	{names: "v_cndmask_b32", shape: "Vffm", lanes: conditional},

	{names: "v_add_u32 v_add_nc_u32", shape: "Vii", lanes: func(x *alu) { x.two(add) }, clamped: addClamped},
	{names: "v_sub_u32 v_sub_nc_u32", shape: "Vii", lanes: func(x *alu) { x.two(sub) }, clamped: subClamped},
	{names: "v_subrev_u32 v_subrev_nc_u32", shape: "Vii", lanes: func(x *alu) { x.reversed().two(sub) }, clamped: subrevClamped},
	{names: "v_add_i32 v_add_nc_i32", shape: "Vii", lanes: func(x *alu) { x.two(add) },
		clamped: func(x *alu) { x.two(addSatSigned) }},
	{names: "v_sub_i32 v_sub_nc_i32", shape: "Vii", lanes: func(x *alu) { x.two(sub) },
		clamped: func(x *alu) { x.two(func(a, b u32) u32 { return clampI32(i32(a) - i32(b)) }) }},
	{names: "v_add_co_u32", shape: "VMii", lanes: addCarry, clamped: addClamped},
	{names: "v_sub_co_u32", shape: "VMii", lanes: subBorrow, clamped: subClamped},
	{names: "v_subrev_co_u32", shape: "VMii", lanes: subrevBorrow, clamped: subrevClamped},
	{names: "v_addc_co_u32 v_add_co_ci_u32 v_addc_u32", shape: "VMiim", lanes: addCarry},
	{names: "v_subb_co_u32 v_sub_co_ci_u32 v_subb_u32", shape: "VMiim", lanes: subBorrow},
	{names: "v_subbrev_co_u32 v_subrev_co_ci_u32 v_subbrev_u32", shape: "VMiim", lanes: subrevBorrow},
	{names: "v_add3_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return a + b + c }) }},
	{names: "v_lshl_add_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return shl(a, b) + c }) }},
	{names: "v_add_lshl_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return shl(a+b, c) }) }},
	{names: "v_xad_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return (a ^ b) + c }) }},

	{names: "v_mul_lo_u32 v_mul_lo_i32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a * b }) }},
	{names: "v_mul_hi_u32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(uint64(a) * uint64(b) >> 32) }) }},
	{names: "v_mul_hi_i32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(i32(a) * i32(b) >> 32) }) }},
	{names: "v_mul_u32_u24", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(u24(a) * u24(b)) }) }},
	{names: "v_mul_i32_i24", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(i24(a) * i24(b)) }) }},
	{names: "v_mul_hi_u32_u24", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(u24(a) * u24(b) >> 32) }) }},
	{names: "v_mul_hi_i32_i24", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(i24(a) * i24(b) >> 32) }) }},
	{names: "v_mad_u32_u24", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(u24(a)*u24(b)) + c }) }},
	{names: "v_mad_i32_i24", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(i24(a)*i24(b)) + c }) }},
	{names: "v_mad_u32_u16", shape: "Vhhi", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(u16(a)*u16(b)) + c }) }},
	{names: "v_mad_i32_i16", shape: "Vhhi", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(i16(a)*i16(b)) + c }) }},

	accumulate("v_sad_u8", "Viii", false, func(a, b u32) int64 { return distance(a, b, 8) }),
	accumulate("v_sad_hi_u8", "Viii", false, func(a, b u32) int64 { return distance(a, b, 8) << 16 }),
	accumulate("v_sad_u16", "Viii", false, func(a, b u32) int64 { return distance(a, b, 16) }),
	accumulate("v_sad_u32", "Viii", false, func(a, b u32) int64 { return distance(a, b, 32) }),
	accumulate("v_dot2_u32_u16", "Vppi", false, dotHalves),
	accumulate("v_dot2_i32_i16", "Vppi", true, dotSignedHalves),
	accumulate("v_dot2c_i32_i16", "Vii=", true, dotSignedHalves),
	accumulate("v_dot4_u32_u8", "Viii", false, func(a, b u32) int64 { return dotBytes(a, b, 0) }),
	accumulate("v_dot4_i32_i8", "Viii", true, dotSignedBytes),
	accumulate("v_dot4c_i32_i8", "Vii=", true, dotSignedBytes),
	{names: "v_dot4_i32_iu8", shape: "Viii", traits: takesSigns,
		lanes:   func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(dotBytes(a, b, x.imm)) + c }) },
		clamped: func(x *alu) { x.three(func(a, b, c u32) u32 { return clampI32(dotBytes(a, b, x.imm) + i32(c)) }) }},
	{names: "v_lerp_u8", shape: "Viii", lanes: func(x *alu) { x.three(averageBytes) }},

	{names: "v_min_u32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return min(a, b) }) }},
	{names: "v_max_u32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return max(a, b) }) }},
	{names: "v_min_i32", shape: "Vii", lanes: func(x *alu) { x.two(smin) }},
	{names: "v_max_i32", shape: "Vii", lanes: func(x *alu) { x.two(smax) }},
	{names: "v_min3_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return min(a, b, c) }) }},
	{names: "v_max3_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return max(a, b, c) }) }},
	{names: "v_med3_u32", shape: "Viii", lanes: func(x *alu) { x.three(median[u32]) }},
	{names: "v_min3_i32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return smin(smin(a, b), c) }) }},
	{names: "v_max3_i32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return smax(smax(a, b), c) }) }},
	{names: "v_med3_i32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(median(int32(a), int32(b), int32(c))) }) }},
	{names: "v_minmax_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return max(min(a, b), c) }) }},
	{names: "v_maxmin_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return min(max(a, b), c) }) }},
	{names: "v_minmax_i32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return smax(smin(a, b), c) }) }},
	{names: "v_maxmin_i32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return smin(smax(a, b), c) }) }},

	{names: "v_not_b32", shape: "Vi", lanes: func(x *alu) { x.one(func(a u32) u32 { return ^a }) }},
	{names: "v_and_b32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a & b }) }},
	{names: "v_or_b32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a | b }) }},
	{names: "v_xor_b32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return a ^ b }) }},
	{names: "v_xnor_b32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return ^(a ^ b) }) }},
	{names: "v_or3_b32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return a | b | c }) }},
	{names: "v_xor3_b32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return a ^ b ^ c }) }},
	{names: "v_and_or_b32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return a&b | c }) }},
	{names: "v_lshl_or_b32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return shl(a, b) | c }) }},
	{names: "v_bfi_b32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return a&b | c&^a }) }},
	{names: "v_bitop3_b32", shape: "Viii", lanes: truthTable, traits: takesTable},

	{names: "v_lshl_b32", shape: "Vii", lanes: func(x *alu) { x.two(shl) }},
	{names: "v_lshr_b32", shape: "Vii", lanes: func(x *alu) { x.two(lshr) }},
	{names: "v_ashr_i32", shape: "Vii", lanes: func(x *alu) { x.two(ashr) }},
	{names: "v_lshlrev_b32", shape: "Vii", lanes: func(x *alu) { x.reversed().two(shl) }},
	{names: "v_lshrrev_b32", shape: "Vii", lanes: func(x *alu) { x.reversed().two(lshr) }},
	{names: "v_ashrrev_i32", shape: "Vii", lanes: func(x *alu) { x.reversed().two(ashr) }},
	{names: "v_alignbit_b32", shape: "Viih", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(join(b, a) >> (c & 31)) }) }},
	{names: "v_alignbyte_b32", shape: "Viih", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return u32(join(b, a) >> (c & 3 * 8)) }) }},
	{names: "v_bfe_u32", shape: "Viii", lanes: func(x *alu) { x.three(func(a, b, c u32) u32 { return lshr(a, b) & (shl(1, c) - 1) }) }},
	{names: "v_bfe_i32", shape: "Viii", lanes: func(x *alu) { x.three(signedBitField) }},
	{names: "v_bfm_b32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return shl(shl(1, a)-1, b) }) }},
	{names: "v_perm_b32", shape: "Viii", lanes: func(x *alu) { x.three(permuteBytes) }},
	{names: "v_bfrev_b32", shape: "Vi", lanes: func(x *alu) { x.one(bits.Reverse32) }},
	{names: "v_bcnt_u32_b32", shape: "Vii", lanes: func(x *alu) { x.two(func(a, b u32) u32 { return u32(bits.OnesCount32(a)) + b }) }},
	{names: "v_ffbl_b32 v_ctz_i32_b32", shape: "Vi", lanes: func(x *alu) { x.one(firstLow) }},
	{names: "v_ffbh_u32 v_clz_i32_u32", shape: "Vi", lanes: func(x *alu) { x.one(firstHigh) }},
	{names: "v_ffbh_i32 v_cls_i32", shape: "Vi", lanes: func(x *alu) { x.one(signBits) }},
}
