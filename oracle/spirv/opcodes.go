package spirv

import "fmt"

// The opcodes that code outside the tables speaks of.
const (
	opNop                   = 0
	opUndef                 = 1
	opName                  = 5
	opLine                  = 8
	opExtInstImport         = 11
	opExtInst               = 12
	opMemoryModel           = 14
	opEntryPoint            = 15
	opTypeVoid              = 19
	opTypeBool              = 20
	opTypeInt               = 21
	opTypeFloat             = 22
	opTypeVector            = 23
	opTypeArray             = 28
	opTypeStruct            = 30
	opTypePointer           = 32
	opTypePipe              = 38
	opConstantTrue          = 41
	opConstantFalse         = 42
	opConstant              = 43
	opConstantComposite     = 44
	opConstantNull          = 46
	opSpecConstantComposite = 51
	opSpecConstantOp        = 52
	opFunction              = 54
	opFunctionParameter     = 55
	opFunctionEnd           = 56
	opVariable              = 59
	opLoad                  = 61
	opStore                 = 62
	opDecorate              = 71
	opPhi                   = 245
	opLoopMerge             = 246
	opSelectionMerge        = 247
	opLabel                 = 248
	opSwitch                = 251
	opNoLine                = 317
	opPoison                = 5158

	// openCL is added to the number of an instruction of OpenCL.std.
	openCL = 1 << 16
)

type form uint8

const (
	yields form = iota // has a result type and a result id
	acts
	terminator
)

// opcode is a row of the tables of instructions.
type opcode struct {
	name  string
	code  uint32
	lower func(*decoder) // checks the instruction and emits its micro-operations
	op    *scalarOp      // what it does to each component
	form  form
	ids   int // how many operands come before its literals; 0 if it has no literals
}

func (o *opcode) isID(operand int) bool { return o.ids == 0 || operand < o.ids }

// structural has the instructions that are not arithmetic.
var structural = []opcode{
	{name: "OpUndef", code: opUndef, lower: (*decoder).undefined},
	{name: "OpPoisonKHR", code: opPoison, lower: (*decoder).undefined},
	{name: "OpFreezeKHR", code: 5159, lower: (*decoder).freeze},
	{name: "OpCopyObject", code: 83, lower: (*decoder).copyObject},
	{name: "OpExpectKHR", code: 5631, lower: (*decoder).copyObject},
	{name: "OpBitcast", code: 124, lower: (*decoder).bitcast},
	{name: "OpVectorExtractDynamic", code: 77, lower: (*decoder).extractDynamic},
	{name: "OpVectorInsertDynamic", code: 78, lower: (*decoder).insertDynamic},
	{name: "OpVectorShuffle", code: 79, lower: (*decoder).shuffle, ids: 2},
	{name: "OpCompositeConstruct", code: 80, lower: (*decoder).construct},
	{name: "OpCompositeExtract", code: 81, lower: (*decoder).extract, ids: 1},
	{name: "OpCompositeInsert", code: 82, lower: (*decoder).insert, ids: 2},

	{name: "OpVariable", code: opVariable, lower: (*decoder).variable},
	{name: "OpLoad", code: opLoad, lower: (*decoder).load, ids: 1},
	{name: "OpStore", code: opStore, lower: (*decoder).store, form: acts, ids: 2},
	{name: "OpCopyMemory", code: 63, lower: (*decoder).copyMemory, form: acts, ids: 2},
	{name: "OpCopyMemorySized", code: 64, lower: (*decoder).copyMemorySized, form: acts, ids: 3},
	{name: "OpAccessChain", code: 65, lower: (*decoder).accessChain},
	{name: "OpInBoundsAccessChain", code: 66, lower: (*decoder).accessChain},
	{name: "OpPtrAccessChain", code: 67, lower: (*decoder).ptrAccessChain},
	{name: "OpInBoundsPtrAccessChain", code: 70, lower: (*decoder).ptrAccessChain},
	{name: "OpPtrCastToGeneric", code: 121, lower: (*decoder).castStorage},
	{name: "OpGenericCastToPtr", code: 122, lower: (*decoder).castStorage},
	{name: "OpLifetimeStart", code: 256, lower: (*decoder).lifetime, form: acts, ids: 1},
	{name: "OpLifetimeStop", code: 257, lower: (*decoder).lifetime, form: acts, ids: 1},

	{name: "OpFunctionParameter", code: opFunctionParameter, lower: (*decoder).parameter},
	{name: "OpFunctionCall", code: 57, lower: (*decoder).call},
	{name: "OpPhi", code: opPhi, lower: (*decoder).phi},
	{name: "OpLabel", code: opLabel},
	{name: "OpBranch", code: 249, lower: (*decoder).branch, form: terminator},
	{name: "OpBranchConditional", code: 250, lower: (*decoder).branchConditional, form: terminator, ids: 3},
	{name: "OpSwitch", code: opSwitch, lower: (*decoder).switchOn, form: terminator, ids: 2},
	{name: "OpReturn", code: 253, lower: (*decoder).returnVoid, form: terminator},
	{name: "OpReturnValue", code: 254, lower: (*decoder).returnValue, form: terminator},
	{name: "OpUnreachable", code: 255, lower: (*decoder).unreachable, form: terminator},
	{name: "OpAssumeTrueKHR", code: 5630, lower: (*decoder).assume, form: acts},

	{name: "OpControlBarrier", code: 224, lower: (*decoder).controlBarrier, form: acts},
	{name: "OpMemoryBarrier", code: 225, lower: (*decoder).memoryBarrier, form: acts},
	{name: "OpGroupNonUniformBroadcastFirst", code: 338, lower: (*decoder).broadcastFirst},
	{name: "OpGroupNonUniformBallot", code: 339, lower: (*decoder).ballot},
}

// opcodes has every instruction that the simulator runs.
var opcodes = map[uint32]*opcode{}

func tables() [][]opcode {
	return [][]opcode{structural, arithmetic, floats, atomics, openCLStd, openCLFloats, openCLVectors}
}

func init() {
	for _, table := range tables() {
		for i := range table {
			opcodes[table[i].code] = &table[i]
		}
	}
}

// otherNames names what llc is likely to emit beyond the tables.
var otherNames = map[uint32]string{
	opExtInst: "OpExtInst", 25: "OpTypeImage", 26: "OpTypeSampler", 31: "OpTypeOpaque",
	33: "OpTypeFunction", 34: "OpTypeEvent",
	118: "OpSatConvertSToU", 119: "OpSatConvertUToS", 201: "OpBitFieldInsert",
	202: "OpBitFieldSExtract", 203: "OpBitFieldUExtract",
	263: "OpGroupBroadcast", 333: "OpGroupNonUniformElect",
	334: "OpGroupNonUniformAll", 335: "OpGroupNonUniformAny", 337: "OpGroupNonUniformBroadcast",
	345: "OpGroupNonUniformShuffle", 403: "OpPtrDiff", 4450: "OpSDot", 4451: "OpUDot",
}

func opcodeName(code uint32) string {
	switch {
	case opcodes[code] != nil:
		return opcodes[code].name
	case otherNames[code] != "":
		return otherNames[code]
	case code >= openCL:
		return fmt.Sprintf("instruction %d of OpenCL.std", code-openCL)
	}
	return fmt.Sprintf("opcode %d", code)
}
