package amdgcn

import "math/bits"

// wide is the loop of an operation with a 64-bit result.
func (x *alu) wide(f func(i int) uint64) {
	d, dHi := x.d[:x.n], x.dHi[:]
	for i := range d {
		v := f(i)
		d[i], dHi[i] = u32(v), u32(v>>32)
	}
}

func shl64(x *alu) {
	a, aHi, n := x.src[0][:], x.hi[0][:], x.src[1][:]
	x.wide(func(i int) uint64 { return join(a[i], aHi[i]) << (n[i] & 63) })
}

func lshr64(x *alu) {
	a, aHi, n := x.src[0][:], x.hi[0][:], x.src[1][:]
	x.wide(func(i int) uint64 { return join(a[i], aHi[i]) >> (n[i] & 63) })
}

func ashr64(x *alu) {
	a, aHi, n := x.src[0][:], x.hi[0][:], x.src[1][:]
	x.wide(func(i int) uint64 { return uint64(int64(join(a[i], aHi[i])) >> (n[i] & 63)) })
}

// multiplyAdd64 gives a 65-bit result, whose top bit goes to the mask. sign is the sign bit of a
// dword for signed operands, else 0.
func multiplyAdd64(x *alu, sign uint64) {
	d, dHi, a, b, c, cHi := x.d[:x.n], x.dHi[:], x.src[0][:], x.src[1][:], x.src[2][:], x.hi[2][:]
	var tops uint64
	for i := range d {
		product, addend := (uint64(a[i])^sign-sign)*(uint64(b[i])^sign-sign), join(c[i], cHi[i])
		sum, carry := bits.Add64(product, addend, 0)
		d[i], dHi[i] = u32(sum), u32(sum>>32)
		tops = tops>>1 | (carry<<63 ^ (product^addend)&(sign<<32))
	}
	x.maskOut = tops >> (64 - x.n)
}

func shiftAdd64(x *alu) {
	a, aHi, n, c, cHi := x.src[0][:], x.hi[0][:], x.src[1][:], x.src[2][:], x.hi[2][:]
	x.wide(func(i int) uint64 { return join(a[i], aHi[i])<<(n[i]&7) + join(c[i], cHi[i]) })
}

// moveWords copies two vectors, either of which may be a destination.
func (x *alu) moveWords(low, high *vec) {
	d, dHi := x.d[:x.n], x.dHi[:]
	for i := range d {
		d[i], dHi[i] = low[i], high[i]
	}
}

func packedMove(x *alu) {
	word := func(i int) *vec {
		if x.imm>>i&1 != 0 {
			return x.hi[i]
		}
		return x.src[i]
	}
	x.moveWords(word(0), word(1))
}

var wideOps = []opcode{
	{names: "v_mov_b64", shape: "Wq", lanes: func(x *alu) { x.moveWords(x.src[0], x.hi[0]) }},
	{names: "v_pk_mov_b32", shape: "Www", lanes: packedMove},
	{names: "v_lshl_b64", shape: "Wqi", lanes: shl64},
	{names: "v_lshr_b64", shape: "Wqi", lanes: lshr64},
	{names: "v_ashr_i64", shape: "Wli", lanes: ashr64},
	{names: "v_lshlrev_b64", shape: "Wiq", lanes: func(x *alu) { shl64(x.reversed()) }},
	{names: "v_lshrrev_b64", shape: "Wiq", lanes: func(x *alu) { lshr64(x.reversed()) }},
	{names: "v_ashrrev_i64", shape: "Wil", lanes: func(x *alu) { ashr64(x.reversed()) }},
	{names: "v_lshl_add_u64", shape: "Wqiq", lanes: shiftAdd64},
	{names: "v_mad_u64_u32 v_mad_co_u64_u32", shape: "WMiiq", lanes: func(x *alu) { multiplyAdd64(x, 0) }},
	{names: "v_mad_i64_i32 v_mad_co_i64_i32", shape: "WMiil", lanes: func(x *alu) { multiplyAdd64(x, 1<<31) }},
}
