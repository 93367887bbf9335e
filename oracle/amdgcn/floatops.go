package amdgcn

import (
	"math"
	"slices"
	"strings"
)

// formats has each format's suffix, and its letters in a shape: as a result, as a source, and as
// a source with two elements.
var formats = [...]struct{ suffix, result, source, packed string }{
	fp16: {"f16", "H", "x", "y"}, bf16: {"bf16", "H", "e", "z"}, fp32: {"f32", "V", "f", "g"}, fp64: {"f64", "W", "d", ""},
	sint16: {"i16", "H", "h", ""}, uint16f: {"u16", "H", "h", ""}, sint32: {"i32", "V", "i", ""}, uint32f: {"u32", "V", "i", ""},
	truth: {result: "M"},
}

// floatRow makes the row of a vector float operation. With a nil f it is a conversion.
func floatRow(names string, f floatFunc, to format, from ...format) opcode {
	op := opcode{names: names, shape: formats[to].result, run: runFloat, lanes: floatLanes, float: &floatOp{f: f, to: to}}
	for i, source := range from {
		op.float.from[i], op.shape = source, op.shape+formats[source].source
	}
	return op
}

// uniform is floatRow for n sources of the result's format.
func uniform(names string, f floatFunc, t format, n int) opcode {
	return floatRow(names, f, t, slices.Repeat([]format{t}, n)...)
}

// The methods below give a variant of a row.

func (op opcode) with(rules rule, doubts reading) opcode {
	op.float = new(*op.float)
	op.float.rules, op.doubts = op.float.rules|rules, op.doubts|doubts
	return op
}

func (op opcode) shaped(shape string) opcode {
	op.shape = shape
	return op
}

// accumulating takes the last source from the destination.
func (op opcode) accumulating(names string) opcode {
	op.names = names
	return op.shaped(op.shape[:len(op.shape)-1] + "=")
}

// early marks an operation that gfx8 had.
func (op opcode) early() opcode {
	op.traits |= zeroesHigh
	return op
}

func (op opcode) laidOut(l layout) opcode {
	op = op.with(0, 0)
	op.float.layout = l
	source := formats[op.float.from[0]]
	switch l {
	case halves:
		return op.shaped("V" + strings.Repeat(source.packed, len(op.shape)-1))
	case dwords:
		return op.shaped("W" + strings.Repeat(source.packed, len(op.shape)-1))
	case pairs:
		return op.shaped("V" + op.shape[1:])
	}
	return op.shaped(op.shape[:1] + source.packed + source.packed + op.shape[3:])
}

// onScalars works on scalar registers. A 16-bit result clears the other half.
func (op opcode) onScalars(names string) opcode {
	op.names, op.run = names, runScalarFloat
	if op.float.to == truth {
		return op.shaped(op.shape[1:] + "?")
	}
	return op.shaped("S" + op.shape[1:])
}

// Where an operation exists.
const (
	inF16 = 1 << iota
	inF32
	inF64
	inBF16
	onSALU // as s_, in those of the above that have up to 32 bits
	onVS   // as v_s_, likewise
	packedF16
	packedF32
	packedBF16

	inNarrow = inF16 | inF32
	inAll    = inNarrow | inF64
)

// arithmetic has the operations whose sources and result have one format.
var arithmetic = []struct {
	stems   string
	sources int
	f       floatFunc
	where   int
	rules   rule
	doubts  reading
}{
	{"add", 2, fadd, inAll | onSALU | packedF16 | packedF32 | packedBF16, 0, 0},
	{"sub", 2, fsub, inNarrow | onSALU, 0, 0},
	{"subrev", 2, fsubrev, inNarrow, 0, 0},
	{"mul", 2, fmul, inAll | onSALU | packedF16 | packedF32 | packedBF16, 0, 0},
	{"fma", 3, fma, inAll | packedF16 | packedF32 | packedBF16, 0, 0},
	{"mad", 3, mad, inNarrow, noDenormals, 0},
	{"mul_legacy mul_dx9_zero", 2, mulLegacy, inF32, 0, 0},
	{"fma_legacy fma_dx9_zero", 3, legacy(fma), inF32, 0, otherZero},
	{"mad_legacy", 3, legacy(mad), inF32, noDenormals, otherZero},

	{"min min_num", 2, fmin, inAll | onSALU | packedF16 | packedBF16, selects, 0},
	{"max max_num", 2, fmax, inAll | onSALU | packedF16 | packedBF16, selects, 0},
	{"min3 min3_num", 3, then(fmin, fmin), inNarrow | packedF16, selects, 0},
	{"max3 max3_num", 3, then(fmax, fmax), inNarrow | packedF16, selects, 0},
	{"minmax minmax_num", 3, then(fmin, fmax), inNarrow, 0, 0},
	{"maxmin maxmin_num", 3, then(fmax, fmin), inNarrow, 0, 0},
	{"med3 med3_num", 3, fmed3, inNarrow, selects, otherZero},
	{"minimum", 2, minimum, inAll | onSALU | packedF16, 0, 0},
	{"maximum", 2, maximum, inAll | onSALU | packedF16, 0, 0},
	{"minimum3", 3, then(minimum, minimum), inNarrow | packedF16, 0, 0},
	{"maximum3", 3, then(maximum, maximum), inNarrow | packedF16, 0, 0},
	{"minimummaximum", 3, then(minimum, maximum), inNarrow, 0, 0},
	{"maximumminimum", 3, then(maximum, minimum), inNarrow, 0, 0},

	{"trunc", 1, unary(math.Trunc), inAll | onSALU, 0, 0},
	{"ceil", 1, unary(math.Ceil), inAll | onSALU, 0, 0},
	{"floor", 1, unary(math.Floor), inAll | onSALU, 0, 0},
	{"rndne", 1, unary(math.RoundToEven), inAll | onSALU, 0, 0},
	{"fract", 1, fract, inAll, 0, 0},
	{"frexp_mant", 1, unary(mantissa), inAll, 0, 0},
	{"div_fixup", 3, divFixup, inAll, 0, 0},

	// In single precision, these five have no denormals.
	{"rcp", 1, reciprocal, inAll | inBF16 | onVS, 0, approximate},
	{"rsq", 1, unary(func(v float64) float64 { return 1 / math.Sqrt(v) }), inAll | inBF16 | onVS, 0, approximate},
	{"sqrt", 1, unary(math.Sqrt), inAll | inBF16 | onVS, 0, approximate},
	{"exp", 1, unary(math.Exp2), inNarrow | inBF16 | onVS, 0, approximate},
	{"log", 1, unary(math.Log2), inNarrow | inBF16 | onVS, 0, approximate},
	{"sin", 1, unary(sine), inNarrow | inBF16, 0, approximate},
	{"cos", 1, unary(cosine), inNarrow | inBF16, 0, approximate},

	{"cubeid", 3, cube(0), inF32, 0, 0},
	{"cubesc", 3, cube(1), inF32, 0, 0},
	{"cubetc", 3, cube(2), inF32, 0, 0},
	{"cubema", 3, cube(3), inF32, 0, 0},
}

func reciprocal(_ *alu, a, _, _ float64) float64 { return 1 / a }

func arithmeticOps() (rows []opcode) {
	for _, a := range arithmetic {
		brain := uniform(spell("v_", a.stems, "_bf16"), a.f, bf16, a.sources).with(a.rules|roundsToNearest, a.doubts)
		if a.where&inBF16 != 0 {
			rows = append(rows, brain)
		}
		if brain.names = spell("v_pk_", a.stems, "_bf16"); a.where&packedBF16 != 0 {
			rows = append(rows, brain.laidOut(halves))
		}
		for i, t := range [...]format{fp16, fp32, fp64} {
			if a.where>>i&1 == 0 {
				continue
			}
			named := func(prefix string) string { return spell(prefix, a.stems, "_"+formats[t].suffix) }
			row := uniform(named("v_"), a.f, t, a.sources).with(a.rules, a.doubts)
			if t == fp32 && a.where&onVS != 0 {
				row = row.with(noDenormals, 0)
			}
			if a.sources < 3 {
				row = row.early()
			}
			rows = append(rows, row)
			if t != fp64 && a.where&onSALU != 0 {
				rows = append(rows, row.onScalars(named("s_")))
			}
			if t != fp64 && a.where&onVS != 0 {
				rows = append(rows, row.onScalars(named("v_s_")))
			}
			if row.names = named("v_pk_"); t == fp16 && a.where&packedF16 != 0 {
				rows = append(rows, row.laidOut(halves))
			} else if t == fp32 && a.where&packedF32 != 0 {
				rows = append(rows, row.laidOut(dwords))
			}
		}
	}
	return rows
}

// multiplyAddOps are the multiply-adds that have a literal, accumulate, or mix formats.
func multiplyAddOps() []opcode {
	fma16, fma32 := uniform("v_fmamk_f16 v_fmaak_f16", fma, fp16, 3), uniform("v_fmamk_f32 v_fmaak_f32", fma, fp32, 3)
	mad16 := uniform("v_mad_legacy_f16 v_madmk_f16 v_madak_f16", mad, fp16, 3).with(noDenormals, 0).early()
	mad32 := uniform("v_madmk_f32 v_madak_f32", mad, fp32, 3).with(noDenormals, 0)
	dot := func(names string, to, from format) opcode {
		return floatRow(names, dot2, to, from, from, to).laidOut(products).with(0, roundsOnce|flushesMixed)
	}
	mix := func(names string, f floatFunc, to format, doubts reading, traits trait) opcode {
		op := floatRow(names, f, to, fp32, fp32, fp32).with(0, doubts)
		op.traits = traits | mixesFormats
		return op
	}
	return []opcode{
		fma16, fma16.accumulating("v_fmac_f16"), fma16.accumulating("").onScalars("s_fmac_f16"),
		fma16.laidOut(halves).accumulating("v_pk_fmac_f16"), uniform("v_fma_legacy_f16", fma, fp16, 3).early(),
		fma32, fma32.accumulating("v_fmac_f32"), fma32.onScalars("s_fmamk_f32 s_fmaak_f32"), fma32.accumulating("").onScalars("s_fmac_f32"),
		uniform("", fma, fp64, 3).accumulating("v_fmac_f64"), uniform("v_fmamk_f64 v_fmaak_f64", fma, fp64, 3),
		mad16, mad16.accumulating("v_mac_f16"), mad32, mad32.accumulating("v_mac_f32"),
		uniform("", legacy(fma), fp32, 3).with(0, otherZero).accumulating("v_fmac_legacy_f32 v_fmac_dx9_zero_f32"),
		uniform("", legacy(mad), fp32, 3).with(noDenormals, otherZero).accumulating("v_mac_legacy_f32"),

		mix("v_fma_mix_f32 v_fma_mix_f32_bf16", fma, fp32, 0, 0),
		mix("v_fma_mixlo_f16", fmaMix, fp16, roundsOnce, 0),
		mix("v_fma_mixhi_f16", fmaMix, fp16, roundsOnce, writesHigh),
		mix("v_fma_mixlo_bf16", fmaMix, bf16, roundsOnce, 0),
		mix("v_fma_mixhi_bf16", fmaMix, bf16, roundsOnce, writesHigh),
		mix("v_mad_mix_f32", madMix, fp32, flushesMixed, 0).with(flushesResult, 0),
		mix("v_mad_mixlo_f16", madMix, fp16, flushesMixed|roundsOnce, 0),
		mix("v_mad_mixhi_f16", madMix, fp16, flushesMixed|roundsOnce, writesHigh),

		dot("v_dot2_f32_f16", fp32, fp16), dot("", fp32, fp16).accumulating("v_dot2c_f32_f16 v_dot2acc_f32_f16"),
		dot("v_dot2_f32_bf16", fp32, bf16), dot("", fp32, bf16).accumulating("v_dot2c_f32_bf16 v_dot2acc_f32_bf16"),
		dot("v_dot2_f16_f16", fp16, fp16), dot("v_dot2_bf16_bf16", bf16, bf16),
	}
}

func conversionOps() (rows []opcode) {
	for _, c := range []struct {
		to, from format
		scalar   bool
	}{
		{fp32, sint32, true}, {fp32, uint32f, true}, {sint32, fp32, true}, {uint32f, fp32, true}, {fp16, fp32, true}, {fp32, fp16, true},
		{fp64, sint32, false}, {fp64, uint32f, false}, {sint32, fp64, false}, {uint32f, fp64, false}, {fp64, fp32, false}, {fp32, fp64, false},
		{fp16, sint16, false}, {fp16, uint16f, false}, {sint16, fp16, false}, {uint16f, fp16, false},
	} {
		name := "_cvt_" + formats[c.to].suffix + "_" + formats[c.from].suffix
		row := floatRow("v"+name, nil, c.to, c.from).early()
		if rows = append(rows, row); c.scalar {
			rows = append(rows, row.onScalars("s"+name))
		}
	}
	pair := func(names string, f floatFunc, to, from format) opcode {
		return floatRow(names, f, to, from, from).laidOut(pairs)
	}
	signedNorm, unsignedNorm := normalized(-1, math.MaxInt16), normalized(0, math.MaxUint16)
	truncated := pair("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32", nil, fp16, fp32).with(truncates, 0)
	fromHigh := floatRow("", nil, fp32, fp16).onScalars("s_cvt_hi_f32_f16")
	fromHigh.decode = func(d *decoder, in *inst, args string) {
		d.operands(in, args)
		in.src[0].part = highHalf
	}
	return append(rows, fromHigh, truncated, truncated.onScalars("s_cvt_pk_rtz_f16_f32"),
		floatRow("v_cvt_f32_bf16", nil, fp32, bf16),
		floatRow("v_cvt_f32_ubyte0", byteOf(0), fp32, uint32f), floatRow("v_cvt_f32_ubyte1", byteOf(1), fp32, uint32f),
		floatRow("v_cvt_f32_ubyte2", byteOf(2), fp32, uint32f), floatRow("v_cvt_f32_ubyte3", byteOf(3), fp32, uint32f),
		floatRow("v_cvt_off_f32_i4", unary(func(v float64) float64 { return float64(int32(v)<<28>>28) / 16 }), fp32, sint32),
		floatRow("v_cvt_flr_i32_f32 v_cvt_floor_i32_f32", unary(math.Floor), sint32, fp32),
		floatRow("v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32", func(x *alu, a, _, _ float64) float64 {
			return math.Floor(x.step(a+0.5, fp32))
		}, sint32, fp32).with(0, roundsOnce),
		floatRow("v_cvt_norm_i16_f16", signedNorm, sint16, fp16).early(), floatRow("v_cvt_norm_u16_f16", unsignedNorm, uint16f, fp16).early(),
		pair("v_cvt_pk_f16_f32", nil, fp16, fp32).with(roundsToNearest, 0),
		pair("v_cvt_pk_bf16_f32", nil, bf16, fp32).with(roundsToNearest, 0),
		pair("v_cvt_pk_i16_f32", nil, sint16, fp32), pair("v_cvt_pk_u16_f32", nil, uint16f, fp32),
		pair("v_cvt_pknorm_i16_f32 v_cvt_pk_norm_i16_f32", signedNorm, sint16, fp32),
		pair("v_cvt_pknorm_u16_f32 v_cvt_pk_norm_u16_f32", unsignedNorm, uint16f, fp32),
		pair("v_cvt_pknorm_i16_f16 v_cvt_pk_norm_i16_f16", signedNorm, sint16, fp16),
		pair("v_cvt_pknorm_u16_f16 v_cvt_pk_norm_u16_f16", unsignedNorm, uint16f, fp16),
	)
}

// selectLegacy is the minimum or maximum of gfx6 and gfx7, which is a compare and a select.
func selectLegacy(first relation) func(*alu) {
	return func(x *alu) {
		holds := first
		if first == greater && x.reading&otherZero == 0 {
			holds |= equal
		}
		x.two(func(a, b u32) u32 {
			if relate(toSingle(a), toSingle(b))&holds != 0 {
				return a
			}
			return b
		})
	}
}

func floatOps() []opcode {
	return slices.Concat(arithmeticOps(), multiplyAddOps(), conversionOps(), []opcode{
		floatRow("v_ldexp_f16", ldexp, fp16, fp16, sint16).shaped("Hxx").early(), // an inline exponent has a half's bits
		floatRow("v_ldexp_f32", ldexp, fp32, fp32, sint32),
		floatRow("v_ldexp_f64", ldexp, fp64, fp64, sint32),
		floatRow("v_frexp_exp_i16_f16", unary(exponentOf), sint16, fp16).early(),
		floatRow("v_frexp_exp_i32_f32", unary(exponentOf), sint32, fp32),
		floatRow("v_frexp_exp_i32_f64", unary(exponentOf), sint32, fp64),
		uniform("v_rcp_iflag_f32", reciprocal, fp32, 1).with(noDenormals, approximate),
		uniform("v_div_scale_f32", divScale, fp32, 3).shaped("VMfff"),
		uniform("v_div_scale_f64", divScale, fp64, 3).shaped("WMddd"),
		uniform("v_div_fmas_f32", divFmas, fp32, 3).shaped("Vfffv").with(keepsSources, 0),
		uniform("v_div_fmas_f64", divFmas, fp64, 3).shaped("Wdddv").with(keepsSources, 0),
		uniform("v_div_fixup_legacy_f16", divFixup, fp16, 3).early(),
		{names: "v_min_legacy_f32", shape: "Vff", lanes: selectLegacy(less)},
		{names: "v_max_legacy_f32", shape: "Vff", lanes: selectLegacy(greater), doubts: otherZero},
	})
}

func floatCompareOps() (rows []opcode) {
	for _, t := range [...]format{fp16, fp32, fp64} {
		addRows := func(stem string, row opcode) {
			row.names = "v_cmp_" + stem + "_" + formats[t].suffix
			rows = append(rows, row)
			row.names, row.traits = strings.Replace(row.names, "cmp", "cmpx", 1), writesExec
			rows = append(rows, row)
		}
		for _, p := range floatPredicates {
			row := floatRow("", func(_ *alu, a, b, _ float64) float64 { return float64(bit(relate(a, b)&p.holds != 0)) }, truth, t, t)
			if addRows(p.names, row); t != fp64 {
				rows = append(rows, row.onScalars("s_cmp_"+p.names+"_"+formats[t].suffix))
			}
		}
		addRows("class", floatRow("", class, truth, t, uint16f).with(keepsSources, 0))
	}
	return rows
}
