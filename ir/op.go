package ir

// Op is an operation: a row of the op table.
type Op uint16

// The operations. Comments give the operands and the fields of Value that differ from LLVM's text.
const (
	Const      Op = iota // Words
	Poison               // also stands for undef
	GlobalAddr           // Global
	FuncAddr             // Callee
	Null
	Arg // Index

	Add
	Sub
	Mul
	UDiv
	SDiv
	URem
	SRem
	And
	Or
	Xor
	Shl
	LShr
	AShr
	FAdd
	FSub
	FMul
	FDiv
	FRem
	FNeg

	Trunc
	ZExt
	SExt
	Bitcast // also addrspacecast
	FPTrunc
	FPExt
	FPToUI
	FPToSI
	UIToFP
	SIToFP
	PtrToInt
	IntToPtr

	ICmp // Pred
	FCmp // FPred
	Select
	Freeze
	ExtractElement
	InsertElement
	Shuffle      // Mask, with -1 for poison
	ExtractValue // Index
	InsertValue  // Index
	Alloca       // Size, Align; in the entry block
	DynAlloca    // count, of items of Stride bytes; Align
	GEP          // pointer, index; Stride
	Load         // pointer; Align, and if it is atomic Ordering and Scope
	Store        // value, pointer; likewise
	AtomicRMW    // pointer, value; RMW, Align, Ordering, Scope
	CmpXchg      // pointer, expected, new; Align, Ordering, Scope. It is strong
	Fence        // Ordering, Scope
	Call         // Callee
	CallIndirect // pointer, arguments; Proto
	Phi          // Args[i] comes from Blocks[i]
	Br           // Blocks[0]
	CondBr       // Blocks[0] if true, else Blocks[1]
	Switch       // Blocks[i] where Args[0] equals the constant Args[i], else Blocks[0]
	Ret
	Unreachable

	Assume
	LifetimeStart // pointer
	LifetimeEnd
	StackSave
	StackRestore
	PtrMask
	SMin
	SMax
	UMin
	UMax
	Abs
	UAddSat
	SAddSat
	USubSat
	SSubSat
	UShlSat
	SShlSat
	UAddO
	SAddO
	USubO
	SSubO
	UMulO
	SMulO
	CtPop
	Ctlz
	Cttz
	BSwap
	BitReverse
	FShl
	FShr
	SCmp
	UCmp
	ReduceAdd
	ReduceMul
	ReduceAnd
	ReduceOr
	ReduceXor
	ReduceSMin
	ReduceSMax
	ReduceUMin
	ReduceUMax

	FAbs
	CopySign
	Canonicalize
	IsFPClass // value, classes
	Sqrt
	FMA
	FMulAdd
	MinNum
	MaxNum
	Minimum
	Maximum
	MinimumNum
	MaximumNum
	Floor
	Ceil
	FTrunc
	Rint
	NearbyInt
	Round
	RoundEven
	LRound
	LLRound
	LRint
	LLRint
	FPToUISat
	FPToSISat
	Ldexp
	Frexp
	Exp
	Exp2
	Exp10
	Log
	Log2
	Log10
	Pow
	PowI
	Sin
	Cos
	ReduceFAdd // start, vector
	ReduceFMul
	ReduceFMin
	ReduceFMax
	ReduceFMinimum
	ReduceFMaximum

	LocalID // Dim; i32, or SPIR-V's size_t, like the next five
	GroupID
	GlobalID
	LocalSize
	GlobalSize
	NumGroups
	Barrier          // the work-group meets; only fences order its memory
	WorkGroupBarrier // OpenCL's: it also orders the memory that its operand names, 1 for local and 2 for global
	WaveBarrier      // only keeps code from moving
	SchedBarrier     // a hint for scheduling, like the next three
	SchedGroupBarrier
	IGLPOpt
	SetPriority
	DispatchPtr
	ImplicitArgPtr
	IsShared
	IsPrivate
	MakeBufferRsrc // base, stride, number of records, flags
	RawAddress     // resource, offset, scalar offset, cache policy; see buffer.go
	StructAddress  // resource, index of a record, then the same
	ScalarAddress  // resource, offset, cache policy; of memory that does not change
	SetInactive    // value, that of the inactive lanes
	StrictWWM
	Ballot // i32, i64, or SPIR-V's <4 x i32>
	ReadFirstLane
	ReadLane  // value, uniform lane number
	BPermute  // four times the lane to read, value
	WriteLane // uniform value, uniform lane number, value of the other lanes
	InverseBallot
	UpdateDPP  // old, source, control, row mask, bank mask, bound control
	PermLane16 // old, source, two words of selectors, fetch inactive, bound control
	PermLaneX16
	PermLane64
	Swizzle // source, pattern
	MbcntLo
	MbcntHi
	WaveUMin // value, strategy
	WaveUMax
	WaveSMin
	WaveSMax
	WaveAdd
	WaveAnd
	WaveOr
	WaveXor
	UBFE
	SBFE
	SFFBH
	Perm
	AlignByte
	MulU24
	MulI24
	MulHiU24
	MulHiI24
	SadU8
	SadU16
	SadHiU8
	Lerp
	UDot2
	SDot2
	UDot4
	SDot4

	FMed3
	Rcp
	Rsq
	AMDSqrt
	AMDExp2
	AMDLog2
	AMDSin // of turns, not radians
	AMDCos
	Fract
	AMDClass // value, classes
	FrexpMant
	FrexpExp
	FMulLegacy
	FMALegacy
	FMadFTZ
	CvtPkRTZ
	CvtPkNormI16
	CvtPkNormU16

	NumOps
)

const (
	updates  = Effect | Reads | Writes | Divergent
	position = Dispatch | HasDim
	hint     = AMDGCNOnly | Effect | Hint
	waveWide = AMDGCNOnly | CrossLane | AlwaysUniform
	laneWise = AMDGCNOnly | CrossLane | Divergent
)

var ops = [NumOps]Info{
	Const:      {Name: "constant", Form: FormLeaf},
	Poison:     {Name: "poison", Form: FormLeaf},
	GlobalAddr: {Name: "global", Form: FormLeaf},
	FuncAddr:   {Name: "function", Form: FormLeaf},
	Null:       {Name: "null", Form: FormLeaf},
	Arg:        {Name: "argument", Form: FormLeaf},

	Add:  {Name: "add", Form: FormBinary, Scheme: int2, Flags: NUW | NSW, Traits: Commutes},
	Sub:  {Name: "sub", Form: FormBinary, Scheme: int2, Flags: NUW | NSW},
	Mul:  {Name: "mul", Form: FormBinary, Scheme: int2, Flags: NUW | NSW, Traits: Commutes},
	UDiv: {Name: "udiv", Form: FormBinary, Scheme: unsignedDivision, Flags: Exact},
	SDiv: {Name: "sdiv", Form: FormBinary, Scheme: signedDivision, Flags: Exact},
	URem: {Name: "urem", Form: FormBinary, Scheme: unsignedDivision},
	SRem: {Name: "srem", Form: FormBinary, Scheme: signedDivision},
	And:  {Name: "and", Form: FormBinary, Scheme: int2, Traits: Commutes},
	Or:   {Name: "or", Form: FormBinary, Scheme: int2, Flags: Disjoint, Traits: Commutes},
	Xor:  {Name: "xor", Form: FormBinary, Scheme: int2, Traits: Commutes},
	Shl:  {Name: "shl", Form: FormBinary, Scheme: shift, Flags: NUW | NSW},
	LShr: {Name: "lshr", Form: FormBinary, Scheme: shift, Flags: Exact},
	AShr: {Name: "ashr", Form: FormBinary, Scheme: shift, Flags: Exact},
	FAdd: {Name: "fadd", Form: FormBinary, Scheme: float2, Flags: FastMath, Traits: Commutes},
	FSub: {Name: "fsub", Form: FormBinary, Scheme: float2, Flags: FastMath},
	FMul: {Name: "fmul", Form: FormBinary, Scheme: float2, Flags: FastMath, Traits: Commutes},
	FDiv: {Name: "fdiv", Form: FormBinary, Scheme: float2, Flags: FastMath},
	FRem: {Name: "frem", Form: FormBinary, Scheme: float2, Flags: FastMath},
	FNeg: {Name: "fneg", Form: FormSpecial, Scheme: float1, Flags: FastMath},

	Trunc:    {Name: "trunc", Form: FormCast, Scheme: converts(ints, ints, narrows), Flags: NUW | NSW},
	ZExt:     {Name: "zext", Form: FormCast, Scheme: extension, Flags: NonNeg},
	SExt:     {Name: "sext", Form: FormCast, Scheme: extension},
	Bitcast:  {Name: "bitcast", Form: FormCast, Scheme: converts(anyType, anyType, recasts)},
	FPTrunc:  {Name: "fptrunc", Form: FormCast, Scheme: converts(floats, floats, narrows), Flags: FastMath},
	FPExt:    {Name: "fpext", Form: FormCast, Scheme: converts(floats, floats, widens), Flags: FastMath},
	FPToUI:   {Name: "fptoui", Form: FormCast, Scheme: floatToInt, Traits: Partial},
	FPToSI:   {Name: "fptosi", Form: FormCast, Scheme: floatToInt, Traits: Partial},
	UIToFP:   {Name: "uitofp", Form: FormCast, Scheme: intToFloat, Flags: NonNeg},
	PtrToInt: {Name: "ptrtoint", Form: FormCast, Scheme: converts(pointers, indices, nil)},
	IntToPtr: {Name: "inttoptr", Form: FormCast, Scheme: converts(indices, pointers, nil)},
	SIToFP:   {Name: "sitofp", Form: FormCast, Scheme: intToFloat},

	ICmp:           {Name: "icmp", Form: FormSpecial, Scheme: over(ordered, boolsOfT, tT, tT), Flags: SameSign},
	FCmp:           {Name: "fcmp", Form: FormSpecial, Scheme: over(floats, boolsOfT, tT, tT), Flags: FastMath},
	Select:         {Name: "select", Form: FormSpecial, Scheme: over2(anyType, ints, chooses, tT, tU, tT, tT), Flags: FastMath},
	Freeze:         {Name: "freeze", Form: FormSpecial, Scheme: over(anyType, tT, tT)},
	ExtractElement: {Name: "extractelement", Form: FormSpecial, Scheme: over2(vectorOf(numbers), indices, nil, elemOfT, tT, tU.as(ElementIndex))},
	InsertElement:  {Name: "insertelement", Form: FormSpecial, Scheme: over2(vectorOf(numbers), indices, nil, tT, tT, elemOfT, tU.as(ElementIndex))},
	Shuffle:        {Name: "shufflevector", Form: FormSpecial},
	ExtractValue:   {Name: "extractvalue", Form: FormSpecial},
	InsertValue:    {Name: "insertvalue", Form: FormSpecial},
	Alloca:         {Name: "alloca", Form: FormSpecial, Scheme: over(pointers, tT), Traits: Divergent},
	DynAlloca:      {Name: "alloca", Form: FormSpecial, Scheme: over2(pointers, indices, nil, tT, tU.as(Offset)), Traits: Divergent},
	GEP:            {Name: "getelementptr", Form: FormSpecial, Scheme: over2(pointers, indices, nil, tT, tT, tU.as(Offset)), Flags: InBounds | NUW},
	Load:           {Name: "load", Form: FormSpecial, Scheme: over2(anyType, pointers, nil, tT, tU.as(Address)), Flags: Volatile | Memcpy | Memmove, Traits: Reads},
	Store:          {Name: "store", Form: FormSpecial, Scheme: over2(anyType, pointers, nil, void, tT, tU.as(Address)), Flags: Volatile, Traits: Effect | Writes},
	AtomicRMW:      {Name: "atomicrmw", Form: FormSpecial, Scheme: over2(anyType, pointers, nil, tT, tU.as(Address), tT), Flags: Volatile | CoarseGrained, Traits: updates},
	CmpXchg:        {Name: "cmpxchg", Form: FormSpecial, Scheme: over2(ordered, pointers, nil, tAndBools, tU.as(Address), tT, tT), Flags: Volatile, Traits: updates},
	Fence:          {Name: "fence", Form: FormSpecial, Scheme: plain(void), Flags: OnlyLocal | OnlyGlobal, Traits: Effect | Synchronizes},
	Call:           {Name: "call", Form: FormSpecial, Flags: FastMath | Tail, Traits: updates},
	CallIndirect:   {Name: "call", Form: FormSpecial, Flags: FastMath | Tail, Traits: updates},
	Phi:            {Name: "phi", Form: FormSpecial, Flags: FastMath},
	Br:             {Name: "br", Form: FormSpecial, Scheme: plain(void), Traits: Effect | Terminator},
	CondBr:         {Name: "br", Form: FormSpecial, Scheme: plain(void, i1.as(Condition)), Traits: Effect | Terminator},
	Switch:         {Name: "switch", Form: FormSpecial, Traits: Effect | Terminator},
	Ret:            {Name: "ret", Form: FormSpecial, Traits: Effect | Terminator},
	Unreachable:    {Name: "unreachable", Form: FormSpecial, Scheme: plain(void), Traits: Effect | Terminator},

	Assume:        {Name: "llvm.assume", Scheme: plain(void, i1.as(Assumed)), Traits: Effect},
	LifetimeStart: {Name: "llvm.lifetime.start", Scheme: lifetime, Traits: Effect | Writes},
	LifetimeEnd:   {Name: "llvm.lifetime.end", Scheme: lifetime, Traits: Effect | Writes},
	StackSave:     {Name: "llvm.stacksave", Scheme: over(pointers, tT), Traits: Effect | Optional},
	StackRestore:  {Name: "llvm.stackrestore", Scheme: over(pointers, void, tT), Traits: Effect | Writes | Optional},
	PtrMask:       {Name: "llvm.ptrmask", Scheme: over2(pointers, indices, masks, tT, tT, tU.as(Offset))},
	SMin:          {Name: "llvm.smin", Scheme: int2, Traits: Commutes},
	SMax:          {Name: "llvm.smax", Scheme: int2, Traits: Commutes},
	UMin:          {Name: "llvm.umin", Scheme: int2, Traits: Commutes},
	UMax:          {Name: "llvm.umax", Scheme: int2, Traits: Commutes},
	Abs:           {Name: "llvm.abs", Scheme: mayPoison},
	UAddSat:       {Name: "llvm.uadd.sat", Scheme: int2, Traits: Commutes},
	SAddSat:       {Name: "llvm.sadd.sat", Scheme: int2, Traits: Commutes},
	USubSat:       {Name: "llvm.usub.sat", Scheme: int2},
	SSubSat:       {Name: "llvm.ssub.sat", Scheme: int2},
	UShlSat:       {Name: "llvm.ushl.sat", Scheme: shift},
	SShlSat:       {Name: "llvm.sshl.sat", Scheme: shift},
	UAddO:         {Name: "llvm.uadd.with.overflow", Form: FormOverflow, Scheme: overflow, Traits: Commutes},
	SAddO:         {Name: "llvm.sadd.with.overflow", Form: FormOverflow, Scheme: overflow, Traits: Commutes},
	USubO:         {Name: "llvm.usub.with.overflow", Form: FormOverflow, Scheme: overflow},
	SSubO:         {Name: "llvm.ssub.with.overflow", Form: FormOverflow, Scheme: overflow},
	UMulO:         {Name: "llvm.umul.with.overflow", Form: FormOverflow, Scheme: overflow, Traits: Commutes},
	SMulO:         {Name: "llvm.smul.with.overflow", Form: FormOverflow, Scheme: overflow, Traits: Commutes},
	CtPop:         {Name: "llvm.ctpop", Scheme: int1},
	Ctlz:          {Name: "llvm.ctlz", Scheme: mayPoison},
	Cttz:          {Name: "llvm.cttz", Scheme: mayPoison},
	BSwap:         {Name: "llvm.bswap", Scheme: over(bytePairs, tT, tT)},
	BitReverse:    {Name: "llvm.bitreverse", Scheme: int1},
	FShl:          {Name: "llvm.fshl", Scheme: int3},
	FShr:          {Name: "llvm.fshr", Scheme: int3},
	SCmp:          {Name: "llvm.scmp", Scheme: threeWay, Traits: Optional},
	UCmp:          {Name: "llvm.ucmp", Scheme: threeWay, Traits: Optional},
	ReduceAdd:     {Name: "llvm.vector.reduce.add", Form: FormReduce, Scheme: intFold},
	ReduceMul:     {Name: "llvm.vector.reduce.mul", Form: FormReduce, Scheme: intFold},
	ReduceAnd:     {Name: "llvm.vector.reduce.and", Form: FormReduce, Scheme: intFold},
	ReduceOr:      {Name: "llvm.vector.reduce.or", Form: FormReduce, Scheme: intFold},
	ReduceXor:     {Name: "llvm.vector.reduce.xor", Form: FormReduce, Scheme: intFold},
	ReduceSMin:    {Name: "llvm.vector.reduce.smin", Form: FormReduce, Scheme: intFold},
	ReduceSMax:    {Name: "llvm.vector.reduce.smax", Form: FormReduce, Scheme: intFold},
	ReduceUMin:    {Name: "llvm.vector.reduce.umin", Form: FormReduce, Scheme: intFold},
	ReduceUMax:    {Name: "llvm.vector.reduce.umax", Form: FormReduce, Scheme: intFold},

	FAbs:           {Name: "llvm.fabs", Scheme: float1, Flags: FastMath},
	CopySign:       {Name: "llvm.copysign", Scheme: float2, Flags: FastMath},
	Canonicalize:   {Name: "llvm.canonicalize", Scheme: float1, Flags: FastMath},
	IsFPClass:      {Name: "llvm.is.fpclass", Scheme: over(floats, boolsOfT, tT, immI32)},
	Sqrt:           {Name: "llvm.sqrt", Scheme: float1, Flags: FastMath},
	FMA:            {Name: "llvm.fma", Scheme: float3, Flags: FastMath},
	FMulAdd:        {Name: "llvm.fmuladd", Scheme: float3, Flags: FastMath},
	MinNum:         {Name: "llvm.minnum", Scheme: float2, Flags: FastMath, Traits: Commutes},
	MaxNum:         {Name: "llvm.maxnum", Scheme: float2, Flags: FastMath, Traits: Commutes},
	Minimum:        {Name: "llvm.minimum", Scheme: float2, Flags: FastMath, Traits: Commutes},
	Maximum:        {Name: "llvm.maximum", Scheme: float2, Flags: FastMath, Traits: Commutes},
	MinimumNum:     {Name: "llvm.minimumnum", Scheme: float2, Flags: FastMath, Traits: Commutes | Optional},
	MaximumNum:     {Name: "llvm.maximumnum", Scheme: float2, Flags: FastMath, Traits: Commutes | Optional},
	Floor:          {Name: "llvm.floor", Scheme: float1, Flags: FastMath},
	Ceil:           {Name: "llvm.ceil", Scheme: float1, Flags: FastMath},
	FTrunc:         {Name: "llvm.trunc", Scheme: float1, Flags: FastMath},
	Rint:           {Name: "llvm.rint", Scheme: float1, Flags: FastMath},
	NearbyInt:      {Name: "llvm.nearbyint", Scheme: float1, Flags: FastMath},
	Round:          {Name: "llvm.round", Scheme: float1, Flags: FastMath},
	RoundEven:      {Name: "llvm.roundeven", Scheme: float1, Flags: FastMath},
	LRound:         {Name: "llvm.lround", Scheme: floatToInt, Traits: Partial},
	LLRound:        {Name: "llvm.llround", Scheme: floatToInt, Traits: Partial},
	LRint:          {Name: "llvm.lrint", Scheme: floatToInt, Traits: Partial},
	LLRint:         {Name: "llvm.llrint", Scheme: floatToInt, Traits: Partial},
	FPToUISat:      {Name: "llvm.fptoui.sat", Scheme: floatToInt},
	FPToSISat:      {Name: "llvm.fptosi.sat", Scheme: floatToInt},
	Ldexp:          {Name: "llvm.ldexp", Scheme: over2(floats, ints, sameLen, tT, tT, tU), Flags: FastMath, Traits: Optional},
	Frexp:          {Name: "llvm.frexp", Scheme: over2(floats, ints, sameLen, tAndU, tT), Traits: Optional},
	Exp:            {Name: "llvm.exp", Scheme: float1, Flags: FastMath, Traits: Approximate},
	Exp2:           {Name: "llvm.exp2", Scheme: float1, Flags: FastMath, Traits: Approximate},
	Exp10:          {Name: "llvm.exp10", Scheme: float1, Flags: FastMath, Traits: Approximate | Optional},
	Log:            {Name: "llvm.log", Scheme: float1, Flags: FastMath, Traits: Approximate},
	Log2:           {Name: "llvm.log2", Scheme: float1, Flags: FastMath, Traits: Approximate},
	Log10:          {Name: "llvm.log10", Scheme: float1, Flags: FastMath, Traits: Approximate},
	Pow:            {Name: "llvm.pow", Scheme: float2, Flags: FastMath, Traits: Approximate},
	PowI:           {Name: "llvm.powi", Scheme: over2(floats, indices, nil, tT, tT, tU), Flags: FastMath, Traits: Approximate},
	Sin:            {Name: "llvm.sin", Scheme: float1, Flags: FastMath, Traits: Approximate},
	Cos:            {Name: "llvm.cos", Scheme: float1, Flags: FastMath, Traits: Approximate},
	ReduceFAdd:     {Name: "llvm.vector.reduce.fadd", Form: FormReduce, Scheme: floatFoldFrom, Flags: FastMath},
	ReduceFMul:     {Name: "llvm.vector.reduce.fmul", Form: FormReduce, Scheme: floatFoldFrom, Flags: FastMath},
	ReduceFMin:     {Name: "llvm.vector.reduce.fmin", Form: FormReduce, Scheme: floatFold, Flags: FastMath},
	ReduceFMax:     {Name: "llvm.vector.reduce.fmax", Form: FormReduce, Scheme: floatFold, Flags: FastMath},
	ReduceFMinimum: {Name: "llvm.vector.reduce.fminimum", Form: FormReduce, Scheme: floatFold, Flags: FastMath, Traits: Optional},
	ReduceFMaximum: {Name: "llvm.vector.reduce.fmaximum", Form: FormReduce, Scheme: floatFold, Flags: FastMath, Traits: Optional},

	LocalID:           {Name: "llvm.amdgcn.workitem.id", Builtin: "_Z12get_local_idj", Scheme: launchSize, Traits: position | Divergent},
	GroupID:           {Name: "llvm.amdgcn.workgroup.id", Builtin: "_Z12get_group_idj", Scheme: launchSize, Traits: position},
	GlobalID:          {Name: "get_global_id", Builtin: "_Z13get_global_idj", Scheme: launchSize, Traits: position | SPIRVOnly | Divergent},
	LocalSize:         {Name: "get_local_size", Builtin: "_Z14get_local_sizej", Scheme: launchSize, Traits: position | SPIRVOnly},
	GlobalSize:        {Name: "get_global_size", Builtin: "_Z15get_global_sizej", Scheme: launchSize, Traits: position | SPIRVOnly},
	NumGroups:         {Name: "get_num_groups", Builtin: "_Z14get_num_groupsj", Scheme: launchSize, Traits: position | SPIRVOnly},
	Barrier:           {Name: "llvm.amdgcn.s.barrier", Scheme: plain(void), Traits: AMDGCNOnly | Effect | Synchronizes},
	WorkGroupBarrier:  {Name: "barrier", Builtin: "_Z7barrierj", Scheme: plain(void, immI32), Traits: SPIRVOnly | Effect | Synchronizes},
	WaveBarrier:       {Name: "llvm.amdgcn.wave.barrier", Scheme: plain(void), Traits: hint},
	SchedBarrier:      {Name: "llvm.amdgcn.sched.barrier", Scheme: plain(void, immI32), Traits: hint},
	SchedGroupBarrier: {Name: "llvm.amdgcn.sched.group.barrier", Scheme: plain(void, immI32, immI32, immI32), Traits: hint},
	IGLPOpt:           {Name: "llvm.amdgcn.iglp.opt", Scheme: plain(void, immI32), Traits: hint},
	SetPriority:       {Name: "llvm.amdgcn.s.setprio", Scheme: plain(void, is(I16).as(Immediate)), Traits: hint},
	DispatchPtr:       {Name: "llvm.amdgcn.dispatch.ptr", Scheme: packet, Traits: AMDGCNOnly | Dispatch},
	ImplicitArgPtr:    {Name: "llvm.amdgcn.implicitarg.ptr", Scheme: packet, Traits: AMDGCNOnly | Dispatch},
	IsShared:          {Name: "llvm.amdgcn.is.shared", Scheme: spaceTest, Traits: AMDGCNOnly},
	IsPrivate:         {Name: "llvm.amdgcn.is.private", Scheme: spaceTest, Traits: AMDGCNOnly},
	MakeBufferRsrc:    {Name: "llvm.amdgcn.make.buffer.rsrc", Scheme: over2(pointers, oneOf(Ptr(BufferResource), Ptr(BufferFat)), nil, tU, tT, is(I16).as(Offset), is(I64).as(Offset), i32.as(Offset)), Traits: AMDGCNOnly},
	RawAddress:        {Name: "llvm.amdgcn.raw.ptr.buffer", Form: FormSpecial, Scheme: plain(resource, resource, offset, offset, immI32), Traits: AMDGCNOnly},
	StructAddress:     {Name: "llvm.amdgcn.struct.ptr.buffer", Form: FormSpecial, Scheme: plain(resource, resource, offset, offset, offset, immI32), Traits: AMDGCNOnly},
	ScalarAddress:     {Name: "llvm.amdgcn.s.buffer", Form: FormSpecial, Scheme: plain(resource, resource, offset, immI32), Traits: AMDGCNOnly},
	SetInactive:       {Name: "llvm.amdgcn.set.inactive", Scheme: over(numbers, tT, tT, tT), Traits: laneWise},
	StrictWWM:         {Name: "llvm.amdgcn.strict.wwm", Scheme: over(numbers, tT, tT), Traits: laneWise},
	Ballot:            {Name: "llvm.amdgcn.ballot", Builtin: "_Z29__spirv_GroupNonUniformBallotib", Scheme: over(oneOf(I32, I64, Vec(4, 32)), tT.as(LaneMask), i1), Traits: CrossLane | AlwaysUniform},
	ReadFirstLane:     {Name: "llvm.amdgcn.readfirstlane", Builtin: "_Z37__spirv_GroupNonUniformBroadcastFirsti", Scheme: over(numbers, tT, tT), Traits: CrossLane | AlwaysUniform | bareI32},
	ReadLane:          {Name: "llvm.amdgcn.readlane", Scheme: over(numbers, tT, tT, i32.as(Uniform|LaneIndex)), Traits: waveWide | bareI32},
	BPermute:          {Name: "llvm.amdgcn.ds.bpermute", Scheme: word2, Traits: laneWise},
	WriteLane:         {Name: "llvm.amdgcn.writelane", Scheme: over(numbers, tT, tT.as(Uniform), i32.as(Uniform|LaneIndex), tT), Traits: laneWise | bareI32},
	InverseBallot:     {Name: "llvm.amdgcn.inverse.ballot", Scheme: over(i32OrI64, i1, tT.as(Uniform|LaneMask)), Traits: laneWise | Optional},
	UpdateDPP:         {Name: "llvm.amdgcn.update.dpp", Scheme: over(numbers, tT, tT, tT, immI32, immI32, immI32, immI1), Traits: laneWise},
	PermLane16:        {Name: "llvm.amdgcn.permlane16", Scheme: rowPermutation, Traits: laneWise | bareI32},
	PermLaneX16:       {Name: "llvm.amdgcn.permlanex16", Scheme: rowPermutation, Traits: laneWise | bareI32},
	PermLane64:        {Name: "llvm.amdgcn.permlane64", Scheme: over(numbers, tT, tT), Traits: laneWise | bareI32},
	Swizzle:           {Name: "llvm.amdgcn.ds.swizzle", Scheme: plain(i32, i32, immI32), Traits: laneWise},
	MbcntLo:           {Name: "llvm.amdgcn.mbcnt.lo", Scheme: word2, Traits: AMDGCNOnly | Divergent},
	MbcntHi:           {Name: "llvm.amdgcn.mbcnt.hi", Scheme: word2, Traits: AMDGCNOnly | Divergent},
	WaveUMin:          {Name: "llvm.amdgcn.wave.reduce.umin", Scheme: waveFold, Traits: waveWide | Optional},
	WaveUMax:          {Name: "llvm.amdgcn.wave.reduce.umax", Scheme: waveFold, Traits: waveWide | Optional},
	WaveSMin:          {Name: "llvm.amdgcn.wave.reduce.min", Scheme: waveFold, Traits: waveWide | Optional},
	WaveSMax:          {Name: "llvm.amdgcn.wave.reduce.max", Scheme: waveFold, Traits: waveWide | Optional},
	WaveAdd:           {Name: "llvm.amdgcn.wave.reduce.add", Scheme: waveFold, Traits: waveWide | Optional},
	WaveAnd:           {Name: "llvm.amdgcn.wave.reduce.and", Scheme: waveFold, Traits: waveWide | Optional},
	WaveOr:            {Name: "llvm.amdgcn.wave.reduce.or", Scheme: waveFold, Traits: waveWide | Optional},
	WaveXor:           {Name: "llvm.amdgcn.wave.reduce.xor", Scheme: waveFold, Traits: waveWide | Optional},
	UBFE:              {Name: "llvm.amdgcn.ubfe", Scheme: bitField, Traits: AMDGCNOnly},
	SBFE:              {Name: "llvm.amdgcn.sbfe", Scheme: bitField, Traits: AMDGCNOnly},
	SFFBH:             {Name: "llvm.amdgcn.sffbh", Scheme: over(onlyI32, tT, tT), Traits: AMDGCNOnly},
	Perm:              {Name: "llvm.amdgcn.perm", Scheme: word3, Traits: AMDGCNOnly},
	AlignByte:         {Name: "llvm.amdgcn.alignbyte", Scheme: plain(i32, i32, i32, i32.as(ShiftAmount)), Traits: AMDGCNOnly},
	MulU24:            {Name: "llvm.amdgcn.mul.u24", Scheme: multiply24, Traits: AMDGCNOnly | Commutes | bareI32},
	MulI24:            {Name: "llvm.amdgcn.mul.i24", Scheme: multiply24, Traits: AMDGCNOnly | Commutes | bareI32},
	MulHiU24:          {Name: "llvm.amdgcn.mulhi.u24", Scheme: word2, Traits: AMDGCNOnly | Commutes},
	MulHiI24:          {Name: "llvm.amdgcn.mulhi.i24", Scheme: word2, Traits: AMDGCNOnly | Commutes},
	SadU8:             {Name: "llvm.amdgcn.sad.u8", Scheme: word3, Traits: AMDGCNOnly},
	SadU16:            {Name: "llvm.amdgcn.sad.u16", Scheme: word3, Traits: AMDGCNOnly},
	SadHiU8:           {Name: "llvm.amdgcn.sad.hi.u8", Scheme: word3, Traits: AMDGCNOnly},
	Lerp:              {Name: "llvm.amdgcn.lerp", Scheme: word3, Traits: AMDGCNOnly},
	UDot2:             {Name: "llvm.amdgcn.udot2", Scheme: dot2, Traits: AMDGCNOnly | NeedsDot},
	SDot2:             {Name: "llvm.amdgcn.sdot2", Scheme: dot2, Traits: AMDGCNOnly | NeedsDot},
	UDot4:             {Name: "llvm.amdgcn.udot4", Scheme: dot4, Traits: AMDGCNOnly | NeedsDot},
	SDot4:             {Name: "llvm.amdgcn.sdot4", Scheme: dot4, Traits: AMDGCNOnly | NeedsDot},

	FMed3:        {Name: "llvm.amdgcn.fmed3", Scheme: narrow3, Flags: FastMath, Traits: AMDGCNOnly},
	Rcp:          {Name: "llvm.amdgcn.rcp", Scheme: hardware1, Flags: FastMath, Traits: AMDGCNOnly | Approximate},
	Rsq:          {Name: "llvm.amdgcn.rsq", Scheme: hardware1, Flags: FastMath, Traits: AMDGCNOnly | Approximate},
	AMDSqrt:      {Name: "llvm.amdgcn.sqrt", Scheme: hardware1, Flags: FastMath, Traits: AMDGCNOnly | Approximate},
	AMDExp2:      {Name: "llvm.amdgcn.exp2", Scheme: narrow1, Flags: FastMath, Traits: AMDGCNOnly | Approximate | Optional},
	AMDLog2:      {Name: "llvm.amdgcn.log", Scheme: narrow1, Flags: FastMath, Traits: AMDGCNOnly | Approximate | Optional},
	AMDSin:       {Name: "llvm.amdgcn.sin", Scheme: narrow1, Flags: FastMath, Traits: AMDGCNOnly | Approximate},
	AMDCos:       {Name: "llvm.amdgcn.cos", Scheme: narrow1, Flags: FastMath, Traits: AMDGCNOnly | Approximate},
	Fract:        {Name: "llvm.amdgcn.fract", Scheme: hardware1, Flags: FastMath, Traits: AMDGCNOnly},
	AMDClass:     {Name: "llvm.amdgcn.class", Scheme: over(ieeeFloat, i1, tT, i32), Traits: AMDGCNOnly},
	FrexpMant:    {Name: "llvm.amdgcn.frexp.mant", Scheme: hardware1, Flags: FastMath, Traits: AMDGCNOnly},
	FrexpExp:     {Name: "llvm.amdgcn.frexp.exp", Scheme: converts(ieeeFloat, oneOf(I32, I16), nil), Traits: AMDGCNOnly},
	FMulLegacy:   {Name: "llvm.amdgcn.fmul.legacy", Scheme: plain(f32, f32, f32), Flags: FastMath, Traits: AMDGCNOnly | Commutes},
	FMALegacy:    {Name: "llvm.amdgcn.fma.legacy", Scheme: plain(f32, f32, f32, f32), Flags: FastMath, Traits: AMDGCNOnly | FewCPUs},
	FMadFTZ:      {Name: "llvm.amdgcn.fmad.ftz", Scheme: narrow3, Flags: FastMath, Traits: AMDGCNOnly | FewCPUs},
	CvtPkRTZ:     {Name: "llvm.amdgcn.cvt.pkrtz", Scheme: plain(is(Half.WithLen(2)), f32, f32), Flags: FastMath, Traits: AMDGCNOnly},
	CvtPkNormI16: {Name: "llvm.amdgcn.cvt.pknorm.i16", Scheme: plain(v2i16, f32, f32), Traits: AMDGCNOnly},
	CvtPkNormU16: {Name: "llvm.amdgcn.cvt.pknorm.u16", Scheme: plain(v2i16, f32, f32), Traits: AMDGCNOnly},
}
