package spirv

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// op is an example of one instruction on operands of the result's type.
func op(name, typ, operands, want string) example { return to(typ, name, typ, operands, want) }

// to is an example of one instruction whose result has a type of its own. Numbers are hexadecimal.
func to(result, name, typ, operands, want string) example {
	body := "%r = " + name + " %" + result
	if !strings.HasPrefix(name, "Op") {
		body = "%r = OpExtInst %" + result + " %cl " + name
	}
	for x := range strings.FieldsSeq(operands) {
		body += " " + typ + "(" + hexPattern.ReplaceAllStringFunc(x, func(n string) string {
			if strings.HasSuffix(typ, "bool") {
				return n
			}
			return "0x" + n
		}) + ")"
	}
	return example{body, want}
}

var hexPattern = regexp.MustCompile(`\b[0-9a-f]+\b`)

func (e example) with(decoration string) example {
	return example{"OpDecorate %r " + decoration + ";" + e.body, e.want}
}

const (
	least  = "8000000000000000"
	most   = "7fffffffffffffff"
	minus1 = "ffffffffffffffff"

	byZero     = "fault: division by zero"
	signedTrap = "fault: signed division by zero or with overflow"

	undefinedDivision = "fault: a division depends on an undefined value"
)

var arithmeticExamples = []example{
	to("i8", "OpUConvert", "i32", "1234", "34"),
	to("i32", "OpUConvert", "i8", "80", "80"),
	to("i32", "OpSConvert", "i8", "80", "ffffff80"),
	to("v2i64", "OpSConvert", "v2i33", "100000000,ffffffff", "<ffffffff00000000, ffffffff>"),
	to("i8", "OpSConvert", "i16", "8001", "1"),
	to("v3i8", "OpSConvert", "v3i16", "8001,fffe,80", "<80, fe, 7f>").with("SaturatedConversion"),
	to("v2i8", "OpUConvert", "v2i16", "8001,80", "<ff, 80>").with("SaturatedConversion"),
	to("v3i8", "OpSatConvertSToU", "v3i16", "ffff,80,100", "<0, 80, ff>"),
	to("v2i8", "OpSatConvertUToS", "v2i8", "ff,7e", "<7f, 7e>"),
	op("OpSNegate", "i8", "1", "ff"),
	op("OpSNegate", "i8", "80", "80"),
	op("OpSNegate", "i8", "80", "??").with("NoSignedWrap"),
	op("OpIAdd", "v2i8", "ff,7f 2,1", "<1, 80>"),
	op("OpIAdd", "v3i8", "ff,7f,80 2,1,ff", "<1, ??, ??>").with("NoSignedWrap"),
	op("OpIAdd", "v3i8", "ff,7f,fe 1,1,1", "<??, 80, ff>").with("NoUnsignedWrap"),
	op("OpIAdd", "i24", "ffffff 3", "2"),
	op("OpISub", "i64", "0 1", minus1),
	op("OpISub", "v3i8", "0,80,0 1,1,80", "<ff, ??, ??>").with("NoSignedWrap"),
	op("OpISub", "v2i8", "0,80 1,80", "<??, 0>").with("NoUnsignedWrap"),
	op("OpIMul", "i16", "101 101", "201"),
	op("OpIMul", "v4i8", "c0,40,80,ff 2,2,ff,ff", "<80, ??, ??, 1>").with("NoSignedWrap"),
	op("OpIMul", "v2i64", "100000000,"+minus1+" 80000000,"+most, "<????????????????, 8000000000000001>").with("NoSignedWrap"),
	op("OpIMul", "v2i8", "f,10 11,10", "<ff, ??>").with("NoUnsignedWrap"),
	op("OpUDiv", "i8", "f9 2", "7c"),
	op("OpUDiv", "i8", "1 0", byZero),
	op("OpUMod", "i8", "f9 7", "4"),
	op("OpUMod", "v2i8", "1,1 1,0", byZero),
	op("OpSDiv", "v3i8", "f9,7,80 2,fe,1", "<fd, fd, 80>"),
	op("OpSDiv", "i4", "a 2", "d"),
	op("OpSDiv", "i8", "80 ff", signedTrap),
	op("OpSDiv", "i8", "1 0", signedTrap),
	op("OpSRem", "v2i8", "f9,7 3,fd", "<ff, 1>"),
	op("OpSRem", "i64", least+" "+minus1, signedTrap),
	op("OpSMod", "v4i8", "f9,7,f9,6 3,fd,fd,fd", "<2, fe, ff, 0>"),
	to("s_i8_i8", "OpIAddCarry", "i8", "ff 2", "<1, 1>"),
	to("s_v2i64_v2i64", "OpIAddCarry", "v2i64", minus1+","+most+" 1,"+least, "<0, "+minus1+", 1, 0>"),
	to("s_v2i8_v2i8", "OpISubBorrow", "v2i8", "1,2 2,2", "<ff, 0, 1, 0>"),
	to("s_i8_i8", "OpUMulExtended", "i8", "ff ff", "<1, fe>"),
	to("s_i64_i64", "OpUMulExtended", "i64", minus1+" 3", "<fffffffffffffffd, 2>"),
	to("s_i33_i33", "OpUMulExtended", "i33", "100000000 100000000", "<0, 80000000>"),
	to("s_i8_i8", "OpSMulExtended", "i8", "80 3", "<80, fe>"),
	to("s_i64_i64", "OpSMulExtended", "i64", least+" "+least, "<0, 4000000000000000>"),

	to("bool", "OpAny", "v3bool", "0,0,1", "1"),
	to("bool", "OpAny", "v2bool", "0,0", "0"),
	to("bool", "OpAll", "v3bool", "1,1,0", "0"),
	to("bool", "OpAll", "v2bool", "1,1", "1"),
	op("OpLogicalEqual", "v4bool", "0,0,1,1 0,1,0,1", "<1, 0, 0, 1>"),
	op("OpLogicalNotEqual", "v4bool", "0,0,1,1 0,1,0,1", "<0, 1, 1, 0>"),
	op("OpLogicalOr", "v4bool", "0,0,1,1 0,1,0,1", "<0, 1, 1, 1>"),
	op("OpLogicalAnd", "v4bool", "0,0,1,1 0,1,0,1", "<0, 0, 0, 1>"),
	op("OpLogicalNot", "v2bool", "0,1", "<1, 0>"),
	{"%r = OpSelect %v2i8 v2bool(1,0) v2i8(1,2) v2i8(3,4)", "<1, 4>"},
	{"%r = OpSelect %v2i8 bool(0) v2i8(1,2) v2i8(3,4)", "<3, 4>"},

	comparison("OpIEqual", "<0, 1, 0, 0>"),
	comparison("OpINotEqual", "<1, 0, 1, 1>"),
	comparison("OpUGreaterThan", "<0, 0, 1, 1>"),
	comparison("OpSGreaterThan", "<0, 0, 1, 0>"),
	comparison("OpUGreaterThanEqual", "<0, 1, 1, 1>"),
	comparison("OpSGreaterThanEqual", "<0, 1, 1, 0>"),
	comparison("OpULessThan", "<1, 0, 0, 0>"),
	comparison("OpSLessThan", "<1, 0, 0, 1>"),
	comparison("OpULessThanEqual", "<1, 1, 0, 0>"),
	comparison("OpSLessThanEqual", "<1, 1, 0, 1>"),

	op("OpShiftRightLogical", "v3i8", "80,80,80 0,7,8", "<80, 1, ??>"),
	op("OpShiftRightArithmetic", "v3i8", "80,40,80 3,3,ff", "<f0, 8, ??>"),
	op("OpShiftLeftLogical", "v2i64", "3,3 3f,40", "<"+least+", ????????????????>"),
	{"%r = OpShiftLeftLogical %i8 i8(1) i32(256)", "??"},
	op("OpShiftLeftLogical", "v3i8", "ff,1,bf 7,7,1", "<80, ??, ??>").with("NoSignedWrap"),
	op("OpShiftLeftLogical", "v2i8", "1,2 7,7", "<80, ??>").with("NoUnsignedWrap"),
	op("OpBitwiseOr", "i8", "c a", "e"),
	op("OpBitwiseXor", "i8", "c a", "6"),
	op("OpBitwiseAnd", "i8", "c a", "8"),
	op("OpNot", "i12", "c", "ff3"),
	op("OpBitReverse", "i16", "1234", "2c48"),
	to("i8", "OpBitCount", "i64", most, "3f"),

	op("s_abs", "v3i8", "fb,5,80", "<5, 5, 80>"),
	op("s_abs", "i8", "80", "??").with("NoSignedWrap"),
	op("u_abs", "i8", "fb", "fb"),
	op("s_abs_diff", "v2i8", "80,1 7f,ff", "<ff, 2>"),
	op("u_abs_diff", "v2i8", "80,1 7f,ff", "<1, fe>"),
	op("s_add_sat", "v3i8", "7f,80,ff 1,ff,2", "<7f, 80, 1>"),
	op("u_add_sat", "v2i64", minus1+",1 2,2", "<"+minus1+", 3>"),
	op("s_sub_sat", "v3i8", "0,80,1 80,1,2", "<7f, 80, ff>"),
	op("u_sub_sat", "v2i8", "1,ff 2,2", "<0, fd>"),
	op("s_hadd", "v2i8", "7f,ff 7e,0", "<7e, ff>"),
	op("u_hadd", "v2i8", "ff,ff fe,0", "<fe, 7f>"),
	op("s_rhadd", "v2i8", "7f,ff 7e,0", "<7f, 0>"),
	op("u_rhadd", "v2i8", "ff,ff fe,0", "<ff, 80>"),
	op("s_clamp", "v4i8", "80,0,9,0 fe,fe,fe,1 2,2,2,ff", "<fe, 0, 2, ??>"),
	op("u_clamp", "v4i8", "0,5,ff,0 2,2,2,ff 80,80,80,1", "<2, 5, 80, ??>"),
	op("s_max", "i8", "ff 1", "1"),
	op("u_max", "i8", "ff 1", "ff"),
	op("s_min", "i8", "ff 1", "ff"),
	op("u_min", "i8", "ff 1", "1"),
	op("clz", "v3i16", "0,1,8000", "<10, f, 0>"),
	op("ctz", "v3i16", "0,1,8000", "<10, 0, f>"),
	op("popcount", "i16", "f00d", "7"),
	op("rotate", "v3i8", "81,81,81 0,1,ff", "<81, 3, c0>"),
	to("i16", "u_upsample", "i8", "12 f4", "12f4"),
	to("i16", "s_upsample", "i8", "f2 84", "f284"),
	op("s_mul_hi", "i8", "ff 1", "ff"),
	op("u_mul_hi", "i32", "80000000 6", "3"),
	op("s_mad_hi", "i8", "80 4 5", "3"),
	op("u_mad_hi", "i8", "80 4 5", "7"),
	op("s_mad_sat", "v4i8", "40,40,c0,2 2,2,3,fd ff,0,0,1", "<7f, 7f, 80, fb>"),
	op("s_mad_sat", "i64", "4000000000000000 2 "+least, "0"),
	op("u_mad_sat", "v3i8", "10,f,2 10,11,3 0,1,4", "<ff, ff, a>"),
	op("s_mul24", "v2i32", "ff800000,800000 2,2", "<ff000000, ????????>"),
	op("u_mul24", "v2i32", "ffffff,2 2,1000000", "<1fffffe, ????????>"),
	op("s_mad24", "i32", "ffffffff 3 5", "2"),
	op("u_mad24", "i32", "800000 200 5", "5"),
}

// comparison has operands that are less, equal, greater, and greater only when unsigned.
func comparison(name, want string) example {
	return to("v4bool", name, "v4i8", "1,2,3,80 2,2,2,7f", want)
}

// lowNibble has the undefined bits 0x0f.
const lowNibble = "%u = OpBitwiseAnd %i8 i8(undef) i8(15);"

var undefinedExamples = []example{
	{"%r = OpUndef %v2i8", "<??, ??>"},
	{"OpNop; !0x00031426 %i8 %r ; OpPoisonKHR", "??"},
	{"%u = OpUndef %i8; !0x00041427 %i8 %f %u ; OpFreezeKHR; %r = OpISub %i8 %f %f", "0"},
	{"%u = OpUndef %i8; %r = OpISub %i8 %u %u", "??"},
	op("OpBitwiseAnd", "v2i8", "undef 0,f0", "<0, ?0>"),
	op("OpBitwiseOr", "v2i8", "undef ff,f0", "<ff, f?>"),
	op("OpIMul", "v2i8", "undef 0,10", "<0, ?0>"),
	op("OpIAdd", "i64", "undef 1", "????????????????"),
	op("OpShiftRightLogical", "i8", "undef 4", "?"),
	op("OpShiftRightLogical", "i8", "0 undef", "??"),
	op("OpLogicalAnd", "v2bool", "undef 0,1", "<0, ?>"),
	op("u_min", "i8", "undef 0", "0"),
	op("OpUDiv", "i8", "1 undef", undefinedDivision),
	op("OpSDiv", "i64", "undef "+minus1, undefinedDivision),
	to("bool", "OpIEqual", "i64", "undef 1234", "?"),
	to("v2bool", "OpSGreaterThan", "v2i64", "undef "+most+",7ffffffffffffffe", "<0, ?>"),
	to("i16", "OpUConvert", "i8", "undef", "??"),
	to("i16", "OpSConvert", "i8", "undef", "????"),
	{lowNibble + "%r = OpIAdd %i8 %u i8(0x20)", "2?"},
	{lowNibble + "%r = OpULessThan %bool %u i8(16)", "1"},
	{lowNibble + "%r = OpIEqual %bool %u i8(16)", "0"},
	{"%r = OpSelect %v2i8 v2bool(1,0) v2i8(1,2) v2i8(undef)", "<1, ??>"},
	{"%r = OpSelect %v2i8 bool(undef) v2i8(1,0x12) v2i8(1,0x13)", "<1, 1?>"},
}

const twoWords = "%p = OpBitcast %gv2i16 %buffer; %v = OpLoad %v2i16 %p;"

var compositeExamples = []example{
	op("OpCopyObject", "a2i8", "1,2", "<1, 2>"),
	op("OpCopyObject", "v2i8", "null", "<0, 0>"),
	op("OpExpectKHR", "i8", "1 2", "1"),
	to("v4i8", "OpBitcast", "i32", "12345678", "<78, 56, 34, 12>"),
	to("i64", "OpBitcast", "v4i16", "1,2,undef,8004", "8004????00020001"),
	to("v2i24", "OpBitcast", "v3i16", "2211,4433,6655", "<332211, 665544>"),
	{"%r = OpVectorExtractDynamic %i8 v3i8(7,undef,9) %lane", "7|??|9|??"},
	{"%r = OpVectorInsertDynamic %v2i8 v2i8(undef,2) i8(9) %lane", "<9, 2>|<??, 9>|<??, ??>"},
	{"%r = OpVectorShuffle %v4i8 v2i8(1,2) v3i8(3,4,5) 4 1 0xffffffff 2", "<5, 2, ??, 3>"},
	{"%r = OpCompositeConstruct %v4i8 i8(1) v2i8(2,3) i8(4)", "<1, 2, 3, 4>"},
	{"%s = OpCompositeConstruct %s_i8_v2i16 i8(1) v2i16(2,3); %r = OpCompositeExtract %i16 %s 1 1", "3"},
	{"%r = OpCompositeInsert %v3i8 i8(9) v3i8(1,undef,3) 1", "<1, 9, 3>"},
	{"%r = OpCompositeInsert %a2v2i8 v2i8(8,9) a2v2i8(undef) 1", "<??, ??, 8, 9>"},
	{twoWords + "%r = OpCompositeExtract %i16 %v 1", "302"},
}

const (
	array    = "%a = OpVariable %fa2i8 Function; %p = OpAccessChain %fi8 %a i32(1);"
	loadByte = "; %r = OpLoad %i8 %q"
)

var memoryExamples = []example{
	{"%q = OpPtrAccessChain %gi8 %buffer %lane" + loadByte, "0|1|2"},
	{"%p = OpPtrAccessChain %gi8 %buffer i64(9); %q = OpInBoundsPtrAccessChain %gi8 %p i8(0xfe)" + loadByte, "7"},
	{"%p = OpBitcast %ga3i16 %buffer; %q = OpPtrAccessChain %gi16 %p i32(2) i32(1); %r = OpLoad %i16 %q", "f0e"},
	{"%p = OpBitcast %gv3i8 %buffer; %q = OpPtrAccessChain %gv3i8 %p i32(1); %r = OpLoad %v3i8 %q", "<4, 5, 6>"},
	{"%p = OpBitcast %gs_i8_i32_i8 %buffer; %q = OpInBoundsAccessChain %gi8 %p i32(2)" + loadByte, "8"},
	{"%p = OpBitcast %gs_i8_i32_i8 %buffer; %q = OpPtrAccessChain %gi8 %p i32(1) i32(0)" + loadByte, "c"},
	{"OpDecorate %s_i8_i16 CPacked; %p = OpBitcast %gs_i8_i16 %buffer; %r = OpLoad %s_i8_i16 %p", "<0, 201>"},
	{"%p = OpBitcast %gi24 %buffer; OpStore %p i24(0xaabbcc); %q = OpBitcast %gi32 %p; %r = OpLoad %i32 %q", "3aabbcc"},
	{"%p = OpBitcast %gv3i4 %buffer; OpStore %p v3i4(1,2,3); %q = OpBitcast %gi32 %p; %r = OpLoad %i32 %q", "3020321"},
	{"OpStore %buffer i8(6); %p = OpBitcast %gv4bool %buffer; %r = OpLoad %v4bool %p", "<0, 1, 1, 0>"},
	{"%p = OpBitcast %gv2i8 %buffer; OpStore %p v2i8(undef,7); %q = OpBitcast %gi32 %p; %r = OpLoad %i32 %q", "30207??"},
	{"OpStore %buffer i8(undef); OpStore %buffer i8(5); %r = OpLoad %i8 %buffer", "5"},
	{array + "%n = OpUConvert %i8 %lane; OpStore %p %n; %r = OpLoad %a2i8 %a", "<??, 0>|<??, 1>"},
	{"%q = OpVariable %fi8 Function i8(7)" + loadByte, "7"},
	{array + "OpStore %a a2i8(1,2); OpLifetimeStart %a 0; %r = OpLoad %a2i8 %a", "<??, ??>"},
	{array + "OpStore %a a2i8(1,2); OpLifetimeStop %p 1; %r = OpLoad %a2i8 %a", "<1, ??>"},
	{array + "%x = OpPtrCastToGeneric %xi8 %p; OpStore %x i8(3); %q = OpGenericCastToPtr %fi8 %x" + loadByte, "3"},
	{"%n = OpConvertPtrToU %i64 %buffer; %m = OpIAdd %i64 %n i64(5); %q = OpConvertUToPtr %gi8 %m" + loadByte, "5"},
	{"%q = OpPtrAccessChain %gi8 %buffer %lane; %r = OpPtrEqual %bool %q %buffer", "1|0"},
	{"%q = OpPtrAccessChain %gi8 %buffer %lane; %r = OpPtrNotEqual %bool %q %buffer", "0|1"},
	{array + `OpStore %p i8(7); %x = OpPtrCastToGeneric %xi8 %p; %y = OpPtrCastToGeneric %xi8 %buffer
		%c = OpIEqual %bool %lane i32(1); %q = OpSelect %xi8 %c %x %y` + loadByte, "0|7|0"},

	{"%q = OpPtrAccessChain %gi8 %buffer i32(31)" + loadByte, "1f"},
	{"%q = OpPtrAccessChain %gi8 %buffer i32(32)" + loadByte, "fault: a load leaves its buffer"},
	{"%q = OpPtrAccessChain %gi8 %buffer i8(0xff); OpStore %q i8(0)", "fault: a store leaves its buffer"},
	{array + "%q = OpPtrAccessChain %fi8 %p i32(1)" + loadByte, "fault: a load leaves its buffer||"},
	{"%p = OpBitcast %gi64 %buffer; %q = OpPtrAccessChain %gi64 %p %lane; OpStore %q i64(0)", "fault: a store leaves its buffer||||"},
	{"%r = OpLoad %i8 gi8(null)", "fault: a load leaves its buffer"},
	{lowNibble + "%q = OpPtrAccessChain %gi8 %buffer %u" + loadByte, "fault: a load has an undefined address"},
	{"%q = OpPtrAccessChain %gi8 %buffer i32(2); OpStore %q i8(0) Volatile|Aligned 4", "fault: a store is not aligned as it says"},
}

const (
	ifOdd    = "%b = OpBitwiseAnd %i32 %lane i32(1); %odd = OpIEqual %bool %b i32(1); OpBranchConditional %odd %then %end; %then = OpLabel;"
	endIf    = "; OpBranch %end; %end = OpLabel;"
	everyone = "OpGroupNonUniformBallot %v4i32 i32(3) bool(1)"
	// The callee doubles its argument, but returns 9 early for 1.
	callee = `--- %f = OpFunction %i32 None %signature; %n = OpFunctionParameter %i32; %f0 = OpLabel
		OpSwitch %n %f1 1 %f2; %f1 = OpLabel; %d = OpIAdd %i32 %n %n; OpReturnValue %d
		%f2 = OpLabel; OpReturnValue i32(9); OpFunctionEnd`
	// Each lane leaves the loop after lane+1 turns, in each of which %x and %y swap.
	loop = `OpBranch %loop; %loop = OpLabel; %i = OpPhi %i32 i32(0) %entry %next %loop
		%x = OpPhi %i32 i32(10) %entry %y %loop; %y = OpPhi %i32 i32(11) %entry %x %loop
		%next = OpIAdd %i32 %i i32(1); %more = OpULessThan %bool %i %lane
		OpBranchConditional %more %loop %end; %end = OpLabel;`
	undefinedBranch = "fault: a branch depends on an undefined value"
)

var flowExamples = []example{
	{ifOdd + "%q = OpUDiv %i32 i32(6) %lane" + endIf + "%r = OpPhi %i32 i32(7) %entry %q %then", "7|6|7|2"},
	{ifOdd + "%u = OpUndef %i8" + endIf + "%r = OpPhi %i8 %u %then i8(7) %entry", "7|??"},
	{ifOdd + "%v = " + everyone + endIf + "%w = OpPhi %v4i32 v4i32(null) %entry %v %then; %r = OpCompositeExtract %i32 %w 0", "0|a|0|a"},
	{ifOdd + endIf + "%r = " + everyone, "<3, 0, 0, 0>|<3, 0, 0, 0>"},
	{ifOdd + "%f = OpGroupNonUniformBroadcastFirst %i32 i32(3) %lane" + endIf + "%r = OpPhi %i32 i32(7) %entry %f %then", "7|1|7|1"},
	{"%c = OpUGreaterThan %bool %lane i32(29); %v = OpGroupNonUniformBallot %v4i32 i32(3) %c; %r = OpBitcast %v2i64 %v",
		strings.Repeat("<7c0000000, 0>|", 34) + "<7c0000000, 0>"},
	{"%r = OpGroupNonUniformBallot %v4i32 i32(3) bool(undef)", "<?, 0, 0, 0>"},
	{loop + "%r = OpCompositeConstruct %v2i32 %next %x", "<1, a>|<2, b>|<3, a>"},
	{loop + "%v = " + everyone + "; %r = OpCompositeExtract %i32 %v 0", "7|7|7"},
	{"%r = OpFunctionCall %i32 %f %lane" + callee, "0|9|4"},
	{"%a = OpFunctionCall %i32 %f %lane; %b = OpFunctionCall %i32 %f i32(8); %r = OpIAdd %i32 %a %b" + callee, "10|19"},
	{`%n = OpUConvert %i64 %lane; OpSwitch %n %end 0x100000000 %never 1 %some 3 %some
		%never = OpLabel; OpUnreachable; %some = OpLabel` + endIf + "%r = OpPhi %i8 i8(0) %entry i8(5) %some", "0|5|0|5"},
	{`OpSwitch %lane %never 0 %a 1 %b; %never = OpLabel; OpUnreachable; %a = OpLabel; OpBranch %end; %b = OpLabel` +
		endIf + "%r = " + everyone, "<3, 0, 0, 0>|<3, 0, 0, 0>"},
	{lowNibble + "OpSwitch %u %end 16 %a; %a = OpLabel" + endIf + "%r = OpPhi %i8 i8(1) %entry i8(2) %a", "1"},
	{lowNibble + "OpSwitch %u %end 15 %a; %a = OpLabel" + endIf, undefinedBranch},
	{"OpBranchConditional bool(undef) %a %end; %a = OpLabel" + endIf, undefinedBranch},
	{"OpUnreachable; %a = OpLabel", "fault: OpUnreachable is reached"},
	{"OpBranch %a; %a = OpLabel; OpBranchConditional bool(1) %a %end; %end = OpLabel", "fault: the code does not end"},
	{"OpAssumeTrueKHR bool(1)", "0"},
	{"OpAssumeTrueKHR bool(0)", "fault: an assumption does not hold"},
}

var refusedExamples = []example{
	{"%r = OpIAdd %i32 %lane i8(1)", "malformed: OpIAdd: the types do not fit"},
	{"%r = OpIAdd %bool bool(1) bool(1)", "malformed: OpIAdd: the types do not fit"},
	{"%r = OpULessThan %bool %lane i8(1)", "malformed: OpULessThan: the types do not fit"},
	{"%r = OpSelect %i8 v2bool(1,1) i8(1) i8(2)", "malformed: OpSelect: the types do not fit"},
	{"%r = OpUConvert %i32 %lane", "malformed: OpUConvert: it does not change the width"},
	{"%r = OpBitcast %v2i8 %lane", "malformed: OpBitcast: the types do not fit"},
	{"OpStore %buffer %lane", "malformed: OpStore: the types do not fit"},
	{"%r = OpCompositeExtract %i8 v2i8(1,2) 2", "malformed: OpCompositeExtract: an index is out of bounds"},
	{"%r = OpNot %i32 %nothing", "malformed: OpNot: an operand is not defined before it"},
	{"%r = OpNot %nothing %lane", "malformed: an id is not a type"},
	{ifOdd + "%x = OpNot %i32 %lane" + endIf + "%r = OpNot %i32 %x", "malformed: a definition does not dominate its use"},
	{ifOdd + endIf + "%r = OpPhi %i8 i8(1) %then", "malformed: OpPhi: it needs one value for each predecessor"},
	{"%a = OpLabel", "malformed: OpLabel is out of place"},
	{"%r = OpUndef %i128", "unsupported: an integer of more than 64 bits"},
	{"OpControlBarrier i32(1) i32(2) i32(0)", "unsupported: OpControlBarrier beyond the work-group"},
	{"%r = OpFunctionCall %void %k %buffer", "unsupported: recursion"},
	{`OpDecorate %f LinkageAttributes "foo" Import; %r = OpFunctionCall %void %f
		--- %f = OpFunction %void None %signature; OpFunctionEnd`, "unsupported: a call to the imported function foo"},
}

// rawName stands after an instruction that is written in numbers, for an older spirv-as.
var rawName = regexp.MustCompile(`; (OpPoisonKHR|OpFreezeKHR|OpFmaKHR|Op\w+EXT)`)

var examples = slices.Concat(arithmeticExamples, undefinedExamples, compositeExamples, memoryExamples, flowExamples, workgroupExamples, floatExamples, vectorExamples)

func TestExamples(t *testing.T) {
	for _, e := range slices.Concat(examples, refusedExamples) {
		e.body = rawName.ReplaceAllString(e.body, "")
		e.check(t, 64)
	}
	for _, e := range memoryExamples {
		e.check(t, 32)
	}
}

func TestEveryOpcodeHasAnExample(t *testing.T) {
	used := strings.Fields(kernelText)
	for _, e := range examples {
		used = append(used, strings.Fields(strings.ReplaceAll(e.body, ";", " "))...)
	}
	for _, v := range functionValues {
		used = append(used, v.name, "half_"+v.name, "native_"+v.name)
	}
	for _, o := range opcodes {
		if !slices.Contains(used, o.name) {
			t.Errorf("%s has no example", o.name)
		}
	}
	if rows := len(slices.Concat(tables()...)); rows != len(opcodes) {
		t.Errorf("%d rows have only %d numbers", rows, len(opcodes))
	}
}
