package amdgcn

import "math"

// The commonest single-precision operations, which integer division also uses, have a loop that
// skips the way through float64. It holds for the default mode and reading, without output modifiers.

func toSingle(a u32) float32   { return math.Float32frombits(a) }
func fromSingle(v float32) u32 { return math.Float32bits(v) }

func flushSingle(a u32) u32 {
	if a&(0xff<<23) == 0 {
		return a & (1 << 31)
	}
	return a
}

func directFma(x *alu) {
	x.three(func(a, b, c u32) u32 {
		return fromSingle(float32(oddSum(float64(float64(toSingle(a))*float64(toSingle(b))), float64(toSingle(c)))))
	})
}

func directMad(x *alu) {
	d, a, b, c := x.d[:x.n], x.src[0][:], x.src[1][:], x.src[2][:]
	for i := range d {
		product := flushSingle(fromSingle(toSingle(flushSingle(a[i])) * toSingle(flushSingle(b[i]))))
		d[i] = flushSingle(fromSingle(toSingle(product) + toSingle(flushSingle(c[i]))))
	}
}

func directReciprocal(x *alu) {
	x.one(func(a u32) u32 { return flushSingle(fromSingle(1 / toSingle(flushSingle(a)))) })
}

func directToUnsigned(x *alu) {
	x.one(func(a u32) u32 {
		if v := toSingle(a); v < 1<<32 && v > 0 {
			return u32(int64(v))
		}
		return -bit(toSingle(a) > 0)
	})
}

// directLoops has them by the first name of their row.
var directLoops = map[string]func(*alu){
	"v_add_f32": func(x *alu) { x.two(func(a, b u32) u32 { return fromSingle(toSingle(a) + toSingle(b)) }) },
	"v_sub_f32": func(x *alu) { x.two(func(a, b u32) u32 { return fromSingle(toSingle(a) - toSingle(b)) }) },
	"v_mul_f32": func(x *alu) { x.two(func(a, b u32) u32 { return fromSingle(toSingle(a) * toSingle(b)) }) },
	"v_fma_f32": directFma, "v_fmac_f32": directFma, "v_fmamk_f32": directFma,
	"v_mad_f32": directMad, "v_mac_f32": directMad, "v_madmk_f32": directMad,
	"v_rcp_f32": directReciprocal, "v_rcp_iflag_f32": directReciprocal,
	"v_trunc_f32":   func(x *alu) { x.one(func(a u32) u32 { return fromSingle(float32(math.Trunc(float64(toSingle(a))))) }) },
	"v_cvt_f32_u32": func(x *alu) { x.one(func(a u32) u32 { return fromSingle(float32(a)) }) },
	"v_cvt_u32_f32": directToUnsigned,
}

// direct reports whether the current instruction's direct loop holds.
func (x *alu) direct() bool {
	const singles, byDefault = 3<<modeDenormals | 3<<modeRounding, 3 << modeDenormals
	return x.mode&singles == byDefault && x.reading == 0 && x.in.omod == 0 && x.in.uses&usesClamp == 0
}
