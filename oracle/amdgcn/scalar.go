package amdgcn

import (
	"math/bits"
	"strings"
)

type scalarFunc = func(a, b, c uint64) (d uint64, scc bool)

// runScalar runs a scalar ALU instruction. A 32-bit source arrives zero-extended.
func runScalar(m *Machine, in *inst) {
	d, scc := in.op.scalar(m.read(&in.src[0]), m.read(&in.src[1]), m.read(&in.src[2]))
	if in.dst.n == 1 {
		d = uint64(u32(d))
	}
	if in.dst.kind != absent {
		m.write(&in.dst, d)
	}
	if in.dst2.kind != absent {
		if shape := in.op.shape; shape[len(shape)-1] == '!' {
			scc = d != 0
		}
		m.s[regSCC] = bit(scc)
	}
}

// s1 and s2 make rows of operations that leave SCC to the shape.
func s1(f func(a uint64) uint64) scalarFunc {
	return func(a, _, _ uint64) (uint64, bool) { return f(a), false }
}

func s2(f func(a, b uint64) uint64) scalarFunc {
	return func(a, b, _ uint64) (uint64, bool) { return f(a, b), false }
}

func scalarMove(a, _, _ uint64) (uint64, bool) { return a, false }

func scalarAdd(a, b, carry uint64) (uint64, bool) { return a + b + carry, (a+b+carry)>>32 != 0 }

func scalarSub(a, b, borrow uint64) (uint64, bool) { return a - b - borrow, b+borrow > a }

func signed32(a uint64) int64 { return int64(int32(a)) }

func withOverflow(d int64) (uint64, bool) { return uint64(d), d != int64(int32(d)) }

func scalarAddSigned(a, b, _ uint64) (uint64, bool) { return withOverflow(signed32(a) + signed32(b)) }

func scalarMul(a, b, _ uint64) (uint64, bool) { return a * b, false }

func scalarSelect(a, b, scc uint64) (uint64, bool) { return choose(scc != 0, a, b) }

func choose(first bool, a, b uint64) (uint64, bool) {
	if first {
		return a, true
	}
	return b, false
}

func shiftAdd(n int) scalarFunc {
	return func(a, b, _ uint64) (uint64, bool) { return scalarAdd(a<<n, b, 0) }
}

// The scalar bit-field extracts have seven bits of width, so a field can be the whole value.
func unsignedField(shifted, control uint64) uint64 { return shifted & (1<<(control>>16&127) - 1) }

func signedField(shifted int64, control uint64) uint64 {
	unused := 64 - min(control>>16&127, 64)
	return uint64(shifted << unused >> unused)
}

// orNone turns a count of bits that found nothing into -1.
func orNone(count, width int) u32 {
	if count == width {
		return 1<<32 - 1
	}
	return u32(count)
}

func firstLow(a u32) u32  { return orNone(bits.TrailingZeros32(a), 32) }
func firstHigh(a u32) u32 { return orNone(bits.LeadingZeros32(a), 32) }
func signBits(a u32) u32  { return firstHigh(a ^ u32(int32(a)>>31)) }

func firstHigh64(a uint64) uint64 { return uint64(orNone(bits.LeadingZeros64(a), 64)) }
func magnitude(a uint64) uint64   { return uint64(max(signed32(a), -signed32(a))) }
func ones(a uint64) uint64        { return uint64(bits.OnesCount64(a)) }

func wholeQuads(a uint64) uint64 { return (a | a>>1 | a>>2 | a>>3) & 0x1111_1111_1111_1111 * 15 }

var scalarOps = []opcode{
	{names: "s_mov_b32", shape: "Si", scalar: scalarMove},
	{names: "s_mov_b64", shape: "Dq", scalar: scalarMove},
	{names: "s_movk_i32", shape: "Sk", scalar: scalarMove},
	{names: "s_movrels_b32", shape: "Si", scalar: scalarMove, traits: indexesSrc},
	{names: "s_movrels_b64", shape: "Dq", scalar: scalarMove, traits: indexesSrc},
	{names: "s_movreld_b32", shape: "Si", scalar: scalarMove, traits: indexesDst},
	{names: "s_movreld_b64", shape: "Dq", scalar: scalarMove, traits: indexesDst},
	{names: "s_cselect_b32", shape: "Siic", scalar: scalarSelect},
	{names: "s_cselect_b64", shape: "Dqqc", scalar: scalarSelect},
	{names: "s_cmov_b32", shape: "Si=c", scalar: scalarSelect},
	{names: "s_cmov_b64", shape: "Dq=c", scalar: scalarSelect},
	{names: "s_cmovk_i32", shape: "Sk=c", scalar: scalarSelect},

	{names: "s_add_u32 s_add_co_u32", shape: "Sii?", scalar: scalarAdd},
	{names: "s_sub_u32 s_sub_co_u32", shape: "Sii?", scalar: scalarSub},
	{names: "s_addc_u32 s_add_co_ci_u32", shape: "Siic?", scalar: scalarAdd},
	{names: "s_subb_u32 s_sub_co_ci_u32", shape: "Siic?", scalar: scalarSub},
	{names: "s_add_i32 s_add_co_i32", shape: "Sii?", scalar: scalarAddSigned},
	{names: "s_addk_i32 s_addk_co_i32", shape: "Sk=?", scalar: scalarAddSigned},
	{names: "s_sub_i32 s_sub_co_i32", shape: "Sii?", scalar: func(a, b, _ uint64) (uint64, bool) { return withOverflow(signed32(a) - signed32(b)) }},
	{names: "s_add_nc_u64", shape: "Dqq", scalar: scalarAdd},
	{names: "s_sub_nc_u64", shape: "Dqq", scalar: scalarSub},
	{names: "s_lshl1_add_u32", shape: "Sii?", scalar: shiftAdd(1)},
	{names: "s_lshl2_add_u32", shape: "Sii?", scalar: shiftAdd(2)},
	{names: "s_lshl3_add_u32", shape: "Sii?", scalar: shiftAdd(3)},
	{names: "s_lshl4_add_u32", shape: "Sii?", scalar: shiftAdd(4)},
	{names: "s_mul_i32", shape: "Sii", scalar: scalarMul},
	{names: "s_mulk_i32", shape: "Sk=", scalar: scalarMul},
	{names: "s_mul_u64", shape: "Dqq", scalar: scalarMul},
	{names: "s_mul_hi_u32", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return a * b >> 32 })},
	{names: "s_mul_hi_i32", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return uint64(signed32(a) * signed32(b) >> 32) })},
	{names: "s_abs_i32", shape: "Si!", scalar: s1(magnitude)},
	{names: "s_absdiff_i32", shape: "Sii!", scalar: s2(func(a, b uint64) uint64 { return magnitude(a - b) })},
	{names: "s_min_u32", shape: "Sii?", scalar: func(a, b, _ uint64) (uint64, bool) { return choose(a < b, a, b) }},
	{names: "s_max_u32", shape: "Sii?", scalar: func(a, b, _ uint64) (uint64, bool) { return choose(a >= b, a, b) }},
	{names: "s_min_i32", shape: "Sii?", scalar: func(a, b, _ uint64) (uint64, bool) { return choose(int32(a) < int32(b), a, b) }},
	{names: "s_max_i32", shape: "Sii?", scalar: func(a, b, _ uint64) (uint64, bool) { return choose(int32(a) >= int32(b), a, b) }},

	{names: "s_not_b32", shape: "Si!", scalar: s1(func(a uint64) uint64 { return ^a })},
	{names: "s_not_b64", shape: "Dq!", scalar: s1(func(a uint64) uint64 { return ^a })},
	{names: "s_lshl_b32", shape: "Sii!", scalar: s2(func(a, b uint64) uint64 { return a << (b & 31) })},
	{names: "s_lshl_b64", shape: "Dqi!", scalar: s2(func(a, b uint64) uint64 { return a << (b & 63) })},
	{names: "s_lshr_b32", shape: "Sii!", scalar: s2(func(a, b uint64) uint64 { return a >> (b & 31) })},
	{names: "s_lshr_b64", shape: "Dqi!", scalar: s2(func(a, b uint64) uint64 { return a >> (b & 63) })},
	{names: "s_ashr_i32", shape: "Sii!", scalar: s2(func(a, b uint64) uint64 { return uint64(signed32(a) >> (b & 31)) })},
	{names: "s_ashr_i64", shape: "Dli!", scalar: s2(func(a, b uint64) uint64 { return uint64(int64(a) >> (b & 63)) })},
	{names: "s_bfe_u32", shape: "Sii!", scalar: s2(func(a, b uint64) uint64 { return unsignedField(a>>(b&31), b) })},
	{names: "s_bfe_u64", shape: "Dqi!", scalar: s2(func(a, b uint64) uint64 { return unsignedField(a>>(b&63), b) })},
	{names: "s_bfe_i32", shape: "Sii!", scalar: s2(func(a, b uint64) uint64 { return signedField(signed32(a)>>(b&31), b) })},
	{names: "s_bfe_i64", shape: "Dli!", scalar: s2(func(a, b uint64) uint64 { return signedField(int64(a)>>(b&63), b) })},
	{names: "s_bfm_b32", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return (1<<(a&31) - 1) << (b & 31) })},
	{names: "s_bfm_b64", shape: "Dii", scalar: s2(func(a, b uint64) uint64 { return (1<<(a&63) - 1) << (b & 63) })},
	{names: "s_bitset0_b32", shape: "Si=", scalar: s2(func(n, d uint64) uint64 { return d &^ (1 << (n & 31)) })},
	{names: "s_bitset0_b64", shape: "Di=", scalar: s2(func(n, d uint64) uint64 { return d &^ (1 << (n & 63)) })},
	{names: "s_bitset1_b32", shape: "Si=", scalar: s2(func(n, d uint64) uint64 { return d | 1<<(n&31) })},
	{names: "s_bitset1_b64", shape: "Di=", scalar: s2(func(n, d uint64) uint64 { return d | 1<<(n&63) })},
	{names: "s_bitcmp0_b32", shape: "ii?", scalar: func(a, n, _ uint64) (uint64, bool) { return 0, a>>(n&31)&1 == 0 }},
	{names: "s_bitcmp0_b64", shape: "qi?", scalar: func(a, n, _ uint64) (uint64, bool) { return 0, a>>(n&63)&1 == 0 }},
	{names: "s_bitcmp1_b32", shape: "ii?", scalar: func(a, n, _ uint64) (uint64, bool) { return 0, a>>(n&31)&1 == 1 }},
	{names: "s_bitcmp1_b64", shape: "qi?", scalar: func(a, n, _ uint64) (uint64, bool) { return 0, a>>(n&63)&1 == 1 }},
	{names: "s_brev_b32", shape: "Si", scalar: s1(func(a uint64) uint64 { return bits.Reverse64(a) >> 32 })},
	{names: "s_brev_b64", shape: "Dq", scalar: s1(bits.Reverse64)},
	{names: "s_bcnt0_i32_b32", shape: "Si!", scalar: s1(func(a uint64) uint64 { return 32 - ones(a) })},
	{names: "s_bcnt0_i32_b64", shape: "Sq!", scalar: s1(func(a uint64) uint64 { return 64 - ones(a) })},
	{names: "s_bcnt1_i32_b32", shape: "Si!", scalar: s1(ones)},
	{names: "s_bcnt1_i32_b64", shape: "Sq!", scalar: s1(ones)},
	{names: "s_ff1_i32_b32 s_ctz_i32_b32", shape: "Si", scalar: s1(func(a uint64) uint64 { return uint64(firstLow(u32(a))) })},
	{names: "s_ff1_i32_b64 s_ctz_i32_b64", shape: "Sq", scalar: s1(func(a uint64) uint64 { return uint64(orNone(bits.TrailingZeros64(a), 64)) })},
	{names: "s_flbit_i32_b32 s_clz_i32_u32", shape: "Si", scalar: s1(func(a uint64) uint64 { return uint64(firstHigh(u32(a))) })},
	{names: "s_flbit_i32_b64 s_clz_i32_u64", shape: "Sq", scalar: s1(firstHigh64)},
	{names: "s_flbit_i32 s_cls_i32", shape: "Si", scalar: s1(func(a uint64) uint64 { return uint64(signBits(u32(a))) })},
	{names: "s_flbit_i32_i64 s_cls_i32_i64", shape: "Sl", scalar: s1(func(a uint64) uint64 { return firstHigh64(a ^ uint64(int64(a)>>63)) })},
	{names: "s_wqm_b32", shape: "Si!", scalar: s1(wholeQuads)},
	{names: "s_wqm_b64", shape: "Dq!", scalar: s1(wholeQuads)},
	{names: "s_sext_i32_i8", shape: "Si", scalar: s1(func(a uint64) uint64 { return uint64(int8(a)) })},
	{names: "s_sext_i32_i16", shape: "Si", scalar: s1(func(a uint64) uint64 { return uint64(int16(a)) })},
	{names: "s_pack_ll_b32_b16", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return a&0xffff | b<<16 })},
	{names: "s_pack_lh_b32_b16", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return a&0xffff | b&^0xffff })},
	{names: "s_pack_hl_b32_b16", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return a>>16 | b<<16 })},
	{names: "s_pack_hh_b32_b16", shape: "Sii", scalar: s2(func(a, b uint64) uint64 { return a>>16 | b&^0xffff })},
}

// scalarLogicOps gives each logic operation at both widths, plain and as one that sets exec to
// the result and saves what exec was, or for wrexec what it becomes.
func scalarLogicOps() (rows []opcode) {
	for _, op := range []struct {
		stems        string
		f            scalarFunc
		onlyWithExec bool
	}{
		{stems: "and", f: func(a, b, _ uint64) (uint64, bool) { return a & b, false }},
		{stems: "or", f: func(a, b, _ uint64) (uint64, bool) { return a | b, false }},
		{stems: "xor", f: func(a, b, _ uint64) (uint64, bool) { return a ^ b, false }},
		{stems: "nand", f: func(a, b, _ uint64) (uint64, bool) { return ^(a & b), false }},
		{stems: "nor", f: func(a, b, _ uint64) (uint64, bool) { return ^(a | b), false }},
		{stems: "xnor", f: func(a, b, _ uint64) (uint64, bool) { return ^(a ^ b), false }},
		{stems: "andn2 and_not1", f: func(a, b, _ uint64) (uint64, bool) { return a &^ b, false }},
		{stems: "orn2 or_not1", f: func(a, b, _ uint64) (uint64, bool) { return a | ^b, false }},
		{stems: "andn1 and_not0", f: func(a, b, _ uint64) (uint64, bool) { return b &^ a, false }, onlyWithExec: true},
		{stems: "orn1 or_not0", f: func(a, b, _ uint64) (uint64, bool) { return b | ^a, false }, onlyWithExec: true},
	} {
		saveExec := func(m *Machine, in *inst) {
			exec := scalars(regExec, int(in.dst.n))
			old := m.read(&exec)
			d, _ := op.f(m.read(&in.src[0]), old, 0)
			m.write(&exec, d)
			m.s[regSCC] = bit(m.read(&exec) != 0)
			m.write(&in.dst, old)
		}
		if strings.HasPrefix(op.stems, "andn") {
			writeExec := func(m *Machine, in *inst) {
				saveExec(m, in)
				m.write(&in.dst, m.pair(regExec))
			}
			rows = append(rows,
				opcode{names: spell("s_", op.stems, "_wrexec_b32"), shape: "Si!", run: writeExec},
				opcode{names: spell("s_", op.stems, "_wrexec_b64"), shape: "Dq!", run: writeExec})
		}
		if !op.onlyWithExec {
			rows = append(rows,
				opcode{names: spell("s_", op.stems, "_b32"), shape: "Sii!", scalar: op.f},
				opcode{names: spell("s_", op.stems, "_b64"), shape: "Dqq!", scalar: op.f})
		}
		rows = append(rows,
			opcode{names: spell("s_", op.stems, "_saveexec_b32"), shape: "Si!", run: saveExec},
			opcode{names: spell("s_", op.stems, "_saveexec_b64"), shape: "Dq!", run: saveExec})
	}
	return rows
}

// spell puts a prefix and a suffix on each of the stems.
func spell(prefix, stems, suffix string) string {
	if stems == "" {
		return ""
	}
	return prefix + strings.ReplaceAll(stems, " ", suffix+" "+prefix) + suffix
}
