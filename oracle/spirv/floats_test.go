package spirv

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// Halves: 3c00 is 1, 4000 is 2, 4200 is 3, 7bff the largest, 7c00 infinity, 7e00 a quiet NaN and
// 7c01 a signalling one.
var floatExamples = []example{
	op("OpFNegate", "v2half", "0,7c01", "<8000, fc01>"),
	op("OpFAdd", "v4half", "3c00,3c01,7bff,8000 1000,1000,4c00,8000", "<3c00, 3c02, 7c00, 8000>"),
	op("OpFAdd", "v3half", "7e00,7c00,7c00 0,0,fc00", "<????, 7c00, ????>").with("FPFastMathMode NotNaN"),
	op("OpFAdd", "v3half", "7e00,7bff,3c00 0,7bff,0", "<7e00, ????, 3c00>").with("FPFastMathMode NotInf|NSZ"),
	op("OpFAdd", "v2half", "7e00,7c00 0,0", "<????, ????>").with("FPFastMathMode Fast"),
	op("OpFAdd", "half", "0 0", "unsupported: FPRoundingMode on an instruction that is no conversion").with("FPRoundingMode RTZ"),
	op("OpFSub", "v2single", "3f800000,7f800000 3f800000,7f800000", "<0, 7fc00000>"),
	op("OpFMul", "v3half", "1,3,8001 3800,3800,3800", "<0, 2, 8000>"),
	op("OpFDiv", "v2double", "3ff0000000000000,3ff0000000000000 4008000000000000,"+least, "<3fd5555555555555, fff0000000000000>"),
	op("OpFRem", "v3half", "c200,c000,3c00 4000,4000,0", "<bc00, 8000, 7e00>"),
	op("OpFMod", "v2half", "c200,4200 4000,c000", "<3c00, bc00>"),
	{"OpNop; !0x0006114b %half %r half(2) half(3) half(1) ; OpFmaKHR", "4700"},
	{"OpNop; !0x00041801 %half %r half(2) ; OpArithmeticFenceEXT", "4000"},
	{"%r = OpVectorTimesScalar %v2half v2half(1,2) half(2)", "<4000, 4400>"},
	to("half", "OpDot", "v2half", "3c00,4000 4200,4000", "4700"),
	to("i32", "OpBitcast", "v2half", "7c01,3c00", "3c007c01"),

	to("v4i8", "OpConvertFToU", "v4half", "bbff,bc00,5bff,5c00", "<0, ??, ff, ??>"),
	to("v4i8", "OpConvertFToS", "v4half", "d807,d808,57ff,7e00", "<80, ??, 7f, ??>"),
	to("v3i8", "OpConvertFToS", "v3half", "fc00,5800,7e00", "<80, 7f, 0>").with("SaturatedConversion"),
	to("v2i8", "OpConvertFToS", "v2half", "3e00,4100", "<2, 2>").with("FPRoundingMode RTE"),
	to("v2i64", "OpConvertFToU", "v2single", "5f7fffff,5f800000", "<ffffff0000000000, ????????????????>"),
	to("v2i64", "OpConvertFToS", "v2single", "df000000,5f000000", "<"+least+", ????????????????>"),
	to("v3single", "OpConvertSToF", "v3i64", least+",4000004000000001,0", "<df000000, 5e800001, 0>"),
	to("v2half", "OpConvertSToF", "v2i32", "fffff7ff,801", "<e801, 6800>").with("FPRoundingMode RTN"),
	to("v2half", "OpConvertUToF", "v2i16", "ffef,fff0", "<7bff, 7c00>"),
	to("double", "OpConvertUToF", "i64", minus1, "43efffffffffffff").with("FPRoundingMode RTZ"),
	to("v2half", "OpFConvert", "v2double", "3ff0020000000001,1", "<3c01, 0>"),
	to("v3half", "OpFConvert", "v3single", "1,ff7fffff,ff800000", "<1, fbff, fc00>").with("FPRoundingMode RTP"),
	to("v2single", "OpFConvert", "v2half", "1,7c01", "<33800000, 7fc00000>"),

	classes("OpIsNan", "<0, 0, 0, 1>"),
	classes("OpIsInf", "<0, 0, 1, 0>"),
	classes("OpIsFinite", "<1, 1, 0, 0>"),
	classes("OpIsNormal", "<0, 1, 0, 0>"),
	classes("OpSignBitSet", "<1, 0, 0, 1>"),
	orders("OpLessOrGreater", "<1, 0, 1, 0>"),
	orders("OpOrdered", "<1, 1, 1, 0>"),
	orders("OpUnordered", "<0, 0, 0, 1>"),
	orders("OpFOrdEqual", "<0, 1, 0, 0>"),
	orders("OpFUnordEqual", "<0, 1, 0, 1>"),
	orders("OpFOrdNotEqual", "<1, 0, 1, 0>"),
	orders("OpFUnordNotEqual", "<1, 0, 1, 1>"),
	orders("OpFOrdLessThan", "<1, 0, 0, 0>"),
	orders("OpFUnordLessThan", "<1, 0, 0, 1>"),
	orders("OpFOrdGreaterThan", "<0, 0, 1, 0>"),
	orders("OpFUnordGreaterThan", "<0, 0, 1, 1>"),
	orders("OpFOrdLessThanEqual", "<1, 1, 0, 0>"),
	orders("OpFUnordLessThanEqual", "<1, 1, 0, 1>"),
	orders("OpFOrdGreaterThanEqual", "<0, 1, 1, 0>"),
	orders("OpFUnordGreaterThanEqual", "<0, 1, 1, 1>"),

	op("fabs", "v2half", "8000,fc01", "<0, 7c01>"),
	op("copysign", "v2half", "7c01,bc00 8000,7e00", "<fc01, 3c00>"),
	op("nextafter", "v4half", "0,bc00,7bff,0 bc00,0,7c00,8000", "<8001, bbff, 7c00, 8000>"),
	to("half", "nan", "i16", "0", "7e00"),
	// The product is a tie, which the tiny addend breaks.
	op("fma", "v2single", "3f800800,3f800800 3f800800,3f800800 1,80000001", "<3f801001, 3f801000>"),
	op("mad", "half", "3c01 3c01 bc02", "10"),
	op("fmin", "v4half", "7c01,3c00,0,4000 4000,7e00,8000,bc00", "<4000, 3c00, 0, bc00>"),
	op("fmax", "v3half", "7e00,8000,bc00 7e00,0,4000", "<7e00, 8000, 4000>"),
	op("fmin_common", "v2half", "3c00,3c00 4000,7c00", "<3c00, ????>"),
	op("fmax_common", "v2half", "3c00,7e00 4000,0", "<4000, ????>"),
	op("fclamp", "v3half", "7e00,4200,0 3c00,3c00,4000 4000,4000,3c00", "<3c00, 4000, ????>"),
	op("smoothstep", "v2half", "0,4000 4000,4000 3800,0", "<3100, ????>"),
	{"%r = OpExtInst %v3half %cl ldexp v3half(3,1,1) v3i32(0xffffffe7,0x7fffffff,0x80000000)", "<2, 7c00, 0>"},
	{"%r = OpExtInst %v2half %cl pown v2half(-2,0) i32(0xfffffffd)", "<b000, 7c00>"},
	{"%r = OpExtInst %v2half %cl rootn v2half(-8,-4) v2i32(3,2)", "<c000, 7e00>"},
	to("v2i32", "ilogb", "v2half", "1,4200", "<ffffffe8, 1>"),
	stores("frexp", "half(0x0003)", "i32", "<3a00, ffffffea>"),
	stores("modf", "half(-2)", "half", "<8000, c000>"),
	stores("modf", "half(0xfc00)", "half", "<8000, fc00>"),
	stores("fract", "half(0x8001)", "half", "<3bff, bc00>"),
	stores("sincos", "half(0)", "half", "<0, 3c00>"),
	stores("lgamma_r", "half(-0.5)", "i32", "<3d10, ffffffff>"),
	stores("remquo", "half(-263) half(2)", "i32", "<3c00, fffffffc>"),
	op("cross", "v4half", "3c00,4000,0,3c00 0,3c00,4200,3c00", "<4600, c200, 3c00, 0>"),
	to("half", "length", "v2half", "c200,4400", "4500"),
	to("half", "fast_length", "half", "c200", "4200"),
	to("half", "distance", "v2half", "0,4400 4200,0", "4500"),
	to("half", "fast_distance", "half", "3c00 4200", "4000"),
	op("normalize", "v2half", "7bff,fbff", "<39a8, b9a8>"),
	op("fast_normalize", "v2half", "4200,fc00", "<0, bc00>"),
	{floatAtomic("!0x00071793", "OpAtomicFAddEXT"), "4500"},
	{floatAtomic("!0x000715ee", "OpAtomicFMinEXT"), "4000"},
	{floatAtomic("!0x000715ef", "OpAtomicFMaxEXT"), "4200"},
}

// classes has a negative denormal, a normal number, an infinity and a negative NaN.
func classes(name, want string) example {
	return to("v4bool", name, "v4half", "83ff,400,7c00,fc01", want)
}

// orders has operands that are less, equal, greater and unordered.
func orders(name, want string) example {
	return to("v4bool", name, "v4half", "bc00,8000,1,7e00 0,0,0,7e00", want)
}

// stores shows the result of an instruction, and what it left at its pointer.
func stores(name, operands, typ, want string) example {
	return example{fmt.Sprintf("%%p = OpVariable %%f%[3]s Function; %%a = OpExtInst %%half %%cl %[1]s %[2]s %%p; %%b = OpLoad %%%[3]s %%p;"+
		"%%r = OpCompositeConstruct %%s_half_%[3]s %%a %%b", name, operands, typ), want}
}

func floatAtomic(word, name string) string {
	return "%p = OpVariable %fhalf Function half(2);" + word + " %half %old %p" + relaxed + "half(3) ; " + name + "; %r = OpLoad %half %p"
}

const halves = "%p = OpBitcast %ghalf %buffer;"

// storesHalves shows the halves 2 to 5 of the buffer, which were 504, 706, 908 and b0a.
func storesHalves(instruction, want string) example {
	return example{halves + "%s = OpExtInst %void %cl " + instruction +
		"; %q = OpPtrAccessChain %ghalf %p i32(2); %w = OpBitcast %gv4half %q; %r = OpLoad %v4half %w", want}
}

var vectorExamples = []example{
	op("bitselect", "i8", "12 34 f", "14"),
	op("select", "i8", "1 2 1", "2"),
	op("select", "v2i8", "1,1 2,2 7f,80", "<1, 2>"),
	{"%r = OpExtInst %v3i8 %cl vloadn i32(2) %buffer 3", "<6, 7, 8>"},
	{halves + "%r = OpExtInst %single %cl vload_half i32(0) %p", "37800000"},
	{halves + "%r = OpExtInst %v3single %cl vload_halfn i32(1) %p 3", "<38e0c000, 39210000, 39614000>"},
	{halves + "%r = OpExtInst %v3single %cl vloada_halfn i32(1) %p 3", "<39210000, 39614000, 39a18000>"},
	storesHalves("vstoren v2half(1,2) i32(1) %p", "<3c00, 4000, 908, b0a>"),
	storesHalves("vstore_half single(2051) i32(3) %p", "<504, 6802, 908, b0a>"),
	storesHalves("vstore_half_r single(2051) i32(3) %p RTZ", "<504, 6801, 908, b0a>"),
	storesHalves("vstore_halfn v3single(1,2,3) i32(1) %p", "<504, 3c00, 4000, 4200>"),
	storesHalves("vstore_halfn_r v2single(2049,2049) i32(1) %p RTP", "<6801, 6801, 908, b0a>"),
	storesHalves("vstorea_halfn v3single(1,2,3) i32(1) %p", "<504, 706, 3c00, 4000>"),
	storesHalves("vstorea_halfn_r v3double(-2049,2049,3) i32(1) %p RTN", "<504, 706, e801, 6800>"),
}

// functionValues are known to 13 digits. The half_ and native_ forms have the same.
var functionValues = []struct{ name, operands, want string }{
	{"acos", "0.5", "1.0471975511966"},
	{"acosh", "2", "1.31695789692482"},
	{"acospi", "0", "0.5"},
	{"asin", "0.5", "0.523598775598299"},
	{"asinh", "2", "1.44363547517881"},
	{"asinpi", "-1", "-0.5"},
	{"atan", "2", "1.10714871779409"},
	{"atanh", "0.5", "0.549306144334055"},
	{"atanpi", "1", "0.25"},
	{"atan2", "1 -2", "2.67794504458899"},
	{"atan2pi", "1 -1", "0.75"},
	{"cbrt", "-27", "-3"},
	{"ceil", "-0.5", "-0"},
	{"cos", "2", "-0.416146836547142"},
	{"cosh", "-710", "1.11699738308086e+308"},
	{"cospi", "1.5", "0"},
	{"cospi", "3", "-1"},
	{"erf", "1", "0.842700792949715"},
	{"erfc", "1", "0.157299207050285"},
	{"exp", "709.7", "1.65498402768026e+308"},
	{"exp2", "-2.5", "0.176776695296637"},
	{"exp10", "2.5", "316.227766016838"},
	{"expm1", "1e-20", "1e-20"},
	{"floor", "-0.5", "-1"},
	{"lgamma", "5", "3.17805383034795"},
	{"log", "0x1", "-744.440071921381"},
	{"log", "-1", "NaN"},
	{"log2", "0x3ff0000000000001", "3.20342650381492e-16"},
	{"log10", "1000", "3"},
	{"log1p", "1e-20", "1e-20"},
	{"logb", "0.3", "-2"},
	{"rint", "2.5", "2"},
	{"round", "-2.5", "-3"},
	{"rsqrt", "-0", "-Inf"},
	{"sin", "1e22", "-0.852200849767189"},
	{"sinh", "-710", "-1.11699738308086e+308"},
	{"sinpi", "-3", "-0"},
	{"sinpi", "1.25", "-0.707106781186548"},
	{"sqrt", "2", "1.4142135623731"},
	{"tan", "1", "1.5574077246549"},
	{"tanh", "1", "0.761594155955765"},
	{"tanpi", "1.5", "-Inf"},
	{"tgamma", "5", "24"},
	{"trunc", "-1.5", "-1"},
	{"degrees", "1", "57.2957795130823"},
	{"radians", "180", "3.14159265358979"},
	{"sign", "-3", "-1"},
	{"fdim", "1 2", "0"},
	{"fmod", "-7 4", "-3"},
	{"remainder", "7 2", "-1"},
	{"hypot", "3 4", "5"},
	{"pow", "-2 3", "-8"},
	{"pow", "0x3ff0000000000001 1e16", "9.21143870499353"},
	{"powr", "0 0", "NaN"},
	{"powr", "4 1.5", "8"},
	{"step", "2 1", "0"},
	{"maxmag", "-3 2", "-3"},
	{"minmag", "2 -2", "-2"},
	{"mix", "1 3 0.25", "1.5"},
	{"divide", "1 4", "0.25"},
	{"recip", "4", "0.25"},
}

func TestFunctionValues(t *testing.T) {
	for _, v := range functionValues {
		want, _ := strconv.ParseFloat(v.want, 64)
		for _, o := range openCLFloats {
			if strings.TrimPrefix(strings.TrimPrefix(o.name, "half_"), "native_") != v.name {
				continue
			}
			body := "%r = OpExtInst %double %cl " + o.name + " double(" + strings.ReplaceAll(v.operands, " ", ") double(") + ")"
			text := example{body: body}.run(t, 64)
			n, err := strconv.ParseUint(text, 16, 64)
			if got := math.Float64frombits(n); err != nil || fmt.Sprint(got) != v.want && !(math.Abs(got/want-1) < 1e-13) {
				t.Errorf("%s(%s) is %s, %v; want %s", o.name, v.operands, text, got, v.want)
			}
		}
	}
}

func TestOtherReadings(t *testing.T) {
	p := mustDecode(t, assemble(t, 64, `%a = OpExtInst %half %cl fmin half(0) half(0x8000); %b = OpExtInst %half %cl fmax half(0x8000) half(0)
		%c = OpExtInst %half %cl mad half(0x3c01) half(0x3c01) half(0xbc02)
		%v = OpCompositeConstruct %v4half %a %b %c half(0); %p = OpBitcast %gv4half %buffer; OpStore %p %v`), "k")
	for reading, want := range []uint64{0x10_8000_0000, 0x10_0000_8000, 0x8000_0000, 0x8000, 0x10_0000_8000} {
		out, err := (&Machine{Reading: reading}).Run(p, testSignature, testLaunch(1))
		if err != nil || out.Readings != 7 || get(out.Buffers[0].Bytes) != want {
			t.Errorf("reading %d gives %+v, %v; want %x", reading, out, err, want)
		}
	}
}

// math/big says what rounding a normal number once gives.
func TestRoundingAgreesWithBig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range []*format{binary16, bfloat16, binary32} {
		number := func() float64 { return f.decode(f.encode(math.Ldexp(random.NormFloat64(), random.IntN(14)-7), 0)) }
		for range 5000 {
			a, b, c := number(), number(), number()
			exact := new(big.Float).SetPrec(200).SetFloat64(a * b)
			exact.Add(exact, big.NewFloat(c))
			for mode, bigMode := range []big.RoundingMode{big.ToNearestEven, big.ToZero, big.ToPositiveInf, big.ToNegativeInf} {
				want, _ := new(big.Float).SetPrec(uint(f.fraction + 1)).SetMode(bigMode).Set(exact).Float64()
				if got := f.decode(f.encode(f.fused(a, b, c), rounding(mode))); got != want && math.Abs(want) > 0x1p-14 && math.Abs(want) < 65504 {
					t.Fatalf("%s, %s: %x*%x + %x is %x, want %x", f.name, roundingNames[mode], a, b, c, got, want)
				}
			}
		}
	}
}

func TestBFloatFromLLC(t *testing.T) {
	const text = `define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %y = fptrunc float %x to bfloat
  store bfloat %y, ptr addrspace(1) %p
  ret void
}`
	p, launch := mustDecode(t, compile(t, text, 64, "-spirv-ext=+SPV_KHR_bfloat16"), "k"), testLaunch(1)
	launch.Args[0] = littleEndian(4, 0x3f818000)
	if out, err := new(Machine).Run(p, testSignature, launch); err != nil || get(out.Buffers[0].Bytes) != 0x3f813f82 {
		t.Errorf("got %+v, %v", out, err)
	}
}
