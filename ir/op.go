package ir

import "strings"

// Op is an operation: a row of the op table.
type Op uint8

// The operations. Comments give the operands and the fields of Value that differ from LLVM's text.
const (
	Const  Op = iota // Words
	Poison           // also stands for undef
	Arg              // N is the parameter's index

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

	Trunc
	ZExt
	SExt
	Bitcast // also addrspacecast

	ICmp // Pred
	Select
	Freeze
	ExtractElement
	InsertElement
	Shuffle      // Mask, with -1 for poison
	ExtractValue // N is 0 for the value and 1 for the overflow flag
	Alloca       // N bytes, aligned to AllocaAlign
	GEP          // pointer, index; N is the stride in bytes
	Load         // pointer; N is the alignment
	Store        // value, pointer; N is the alignment
	Phi          // Args[i] comes from Blocks[i]
	Br           // Blocks[0]
	CondBr       // Blocks[0] if true, else Blocks[1]
	Switch       // Blocks[i] where Args[0] equals the constant Args[i], else Blocks[0]
	Ret
	Unreachable

	Assume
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

	LaneID // i32, or SPIR-V's size_t
	DispatchPtr
	ImplicitArgPtr
	Ballot // i32, i64, or SPIR-V's <4 x i32>
	ReadFirstLane
	ReadLane  // value, uniform lane number
	WriteLane // uniform value, uniform lane number, value of the other lanes
	InverseBallot
	UpdateDPP // old, source, control, row mask, bank mask, bound control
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
	Lerp
	UDot2
	SDot2
	UDot4
	SDot4

	NumOps
)

// AllocaAlign is the alignment of every private array.
const AllocaAlign = 16

// Form is how an operation is written and typed. T is the type that it is overloaded on.
type Form uint8

// The forms.
const (
	FormLeaf     Form = iota // in no block
	FormBinary               // T, T -> T
	FormCast                 // the builder gives the result type
	FormSpecial              // syntax of its own
	FormCall                 // an intrinsic that returns T
	FormOverflow             // an intrinsic that returns T.Pair()
	FormReduce               // an intrinsic that returns T.Elem()
	FormOrder                // an intrinsic whose result type the builder gives
	FormTest                 // an intrinsic that returns i1
)

// Trait is a set of facts about an operation.
type Trait uint8

// The traits.
const (
	Commutes   Trait = 1 << iota
	CrossLane        // the result depends on other lanes
	AMDGCNOnly       // SPIR-V has no spelling for it
	Effect           // it stays even when nothing uses it
	Terminator
	Unmangled // its name carries no type
)

// Info is a row of the op table.
type Info struct {
	Name string
	Form Form
	// Operands are an intrinsic's operand types, with Own for T.
	Operands []Type
	// Fixed is how many of the last operands must be constants.
	Fixed int
	// Flags are those that it may carry.
	Flags  Flags
	Traits Trait
	// Since is the first major version of LLVM that has it, if later than 16.
	Since int
}

// Own stands for T among Info.Operands.
var Own = Void

var (
	one      = []Type{Own}
	two      = []Type{Own, Own}
	three    = []Type{Own, Own, Own}
	withBool = []Type{Own, I1}
	withI32  = []Type{Own, I32}
	twoI32   = []Type{I32, I32}
	threeI32 = []Type{I32, I32, I32}
	dot2     = []Type{Vec(2, 16), Vec(2, 16), I32, I1}
	dot4     = []Type{I32, I32, I32, I1}
)

const (
	wave  = AMDGCNOnly | CrossLane
	plain = AMDGCNOnly | Unmangled
)

var ops = [NumOps]Info{
	Const:  {Name: "constant"},
	Poison: {Name: "poison"},
	Arg:    {Name: "argument"},

	Add:  {Name: "add", Form: FormBinary, Flags: NUW | NSW, Traits: Commutes},
	Sub:  {Name: "sub", Form: FormBinary, Flags: NUW | NSW},
	Mul:  {Name: "mul", Form: FormBinary, Flags: NUW | NSW, Traits: Commutes},
	UDiv: {Name: "udiv", Form: FormBinary, Flags: Exact},
	SDiv: {Name: "sdiv", Form: FormBinary, Flags: Exact},
	URem: {Name: "urem", Form: FormBinary},
	SRem: {Name: "srem", Form: FormBinary},
	And:  {Name: "and", Form: FormBinary, Traits: Commutes},
	Or:   {Name: "or", Form: FormBinary, Flags: Disjoint, Traits: Commutes},
	Xor:  {Name: "xor", Form: FormBinary, Traits: Commutes},
	Shl:  {Name: "shl", Form: FormBinary, Flags: NUW | NSW},
	LShr: {Name: "lshr", Form: FormBinary, Flags: Exact},
	AShr: {Name: "ashr", Form: FormBinary, Flags: Exact},

	Trunc:   {Name: "trunc", Form: FormCast, Flags: NUW | NSW},
	ZExt:    {Name: "zext", Form: FormCast, Flags: NonNeg},
	SExt:    {Name: "sext", Form: FormCast},
	Bitcast: {Name: "bitcast", Form: FormCast},

	ICmp:           {Name: "icmp", Form: FormSpecial, Flags: SameSign},
	Select:         {Name: "select", Form: FormSpecial},
	Freeze:         {Name: "freeze", Form: FormSpecial},
	ExtractElement: {Name: "extractelement", Form: FormSpecial},
	InsertElement:  {Name: "insertelement", Form: FormSpecial},
	Shuffle:        {Name: "shufflevector", Form: FormSpecial},
	ExtractValue:   {Name: "extractvalue", Form: FormSpecial},
	Alloca:         {Name: "alloca", Form: FormSpecial},
	GEP:            {Name: "getelementptr", Form: FormSpecial, Flags: InBounds | NUW},
	Load:           {Name: "load", Form: FormSpecial, Flags: Volatile},
	Store:          {Name: "store", Form: FormSpecial, Flags: Volatile, Traits: Effect},
	Phi:            {Name: "phi", Form: FormSpecial},
	Br:             {Name: "br", Form: FormSpecial, Traits: Effect | Terminator},
	CondBr:         {Name: "br", Form: FormSpecial, Traits: Effect | Terminator},
	Switch:         {Name: "switch", Form: FormSpecial, Traits: Effect | Terminator},
	Ret:            {Name: "ret", Form: FormSpecial, Traits: Effect | Terminator},
	Unreachable:    {Name: "unreachable", Form: FormSpecial, Traits: Effect | Terminator},

	Assume:     {Name: "llvm.assume", Form: FormCall, Operands: []Type{I1}, Traits: Effect | Unmangled},
	SMin:       {Name: "llvm.smin", Form: FormCall, Operands: two, Traits: Commutes},
	SMax:       {Name: "llvm.smax", Form: FormCall, Operands: two, Traits: Commutes},
	UMin:       {Name: "llvm.umin", Form: FormCall, Operands: two, Traits: Commutes},
	UMax:       {Name: "llvm.umax", Form: FormCall, Operands: two, Traits: Commutes},
	Abs:        {Name: "llvm.abs", Form: FormCall, Operands: withBool, Fixed: 1},
	UAddSat:    {Name: "llvm.uadd.sat", Form: FormCall, Operands: two, Traits: Commutes},
	SAddSat:    {Name: "llvm.sadd.sat", Form: FormCall, Operands: two, Traits: Commutes},
	USubSat:    {Name: "llvm.usub.sat", Form: FormCall, Operands: two},
	SSubSat:    {Name: "llvm.ssub.sat", Form: FormCall, Operands: two},
	UShlSat:    {Name: "llvm.ushl.sat", Form: FormCall, Operands: two},
	SShlSat:    {Name: "llvm.sshl.sat", Form: FormCall, Operands: two},
	UAddO:      {Name: "llvm.uadd.with.overflow", Form: FormOverflow, Operands: two, Traits: Commutes},
	SAddO:      {Name: "llvm.sadd.with.overflow", Form: FormOverflow, Operands: two, Traits: Commutes},
	USubO:      {Name: "llvm.usub.with.overflow", Form: FormOverflow, Operands: two},
	SSubO:      {Name: "llvm.ssub.with.overflow", Form: FormOverflow, Operands: two},
	UMulO:      {Name: "llvm.umul.with.overflow", Form: FormOverflow, Operands: two, Traits: Commutes},
	SMulO:      {Name: "llvm.smul.with.overflow", Form: FormOverflow, Operands: two, Traits: Commutes},
	CtPop:      {Name: "llvm.ctpop", Form: FormCall, Operands: one},
	Ctlz:       {Name: "llvm.ctlz", Form: FormCall, Operands: withBool, Fixed: 1},
	Cttz:       {Name: "llvm.cttz", Form: FormCall, Operands: withBool, Fixed: 1},
	BSwap:      {Name: "llvm.bswap", Form: FormCall, Operands: one},
	BitReverse: {Name: "llvm.bitreverse", Form: FormCall, Operands: one},
	FShl:       {Name: "llvm.fshl", Form: FormCall, Operands: three},
	FShr:       {Name: "llvm.fshr", Form: FormCall, Operands: three},
	SCmp:       {Name: "llvm.scmp", Form: FormOrder, Operands: two, Since: 19},
	UCmp:       {Name: "llvm.ucmp", Form: FormOrder, Operands: two, Since: 19},
	ReduceAdd:  {Name: "llvm.vector.reduce.add", Form: FormReduce, Operands: one},
	ReduceMul:  {Name: "llvm.vector.reduce.mul", Form: FormReduce, Operands: one},
	ReduceAnd:  {Name: "llvm.vector.reduce.and", Form: FormReduce, Operands: one},
	ReduceOr:   {Name: "llvm.vector.reduce.or", Form: FormReduce, Operands: one},
	ReduceXor:  {Name: "llvm.vector.reduce.xor", Form: FormReduce, Operands: one},
	ReduceSMin: {Name: "llvm.vector.reduce.smin", Form: FormReduce, Operands: one},
	ReduceSMax: {Name: "llvm.vector.reduce.smax", Form: FormReduce, Operands: one},
	ReduceUMin: {Name: "llvm.vector.reduce.umin", Form: FormReduce, Operands: one},
	ReduceUMax: {Name: "llvm.vector.reduce.umax", Form: FormReduce, Operands: one},

	LaneID:         {Name: "llvm.amdgcn.workitem.id.x", Form: FormCall, Traits: Unmangled},
	DispatchPtr:    {Name: "llvm.amdgcn.dispatch.ptr", Form: FormCall, Traits: plain},
	ImplicitArgPtr: {Name: "llvm.amdgcn.implicitarg.ptr", Form: FormCall, Traits: plain},
	Ballot:         {Name: "llvm.amdgcn.ballot", Form: FormCall, Operands: []Type{I1}, Traits: CrossLane},
	ReadFirstLane:  {Name: "llvm.amdgcn.readfirstlane", Form: FormCall, Operands: one, Traits: CrossLane},
	ReadLane:       {Name: "llvm.amdgcn.readlane", Form: FormCall, Operands: withI32, Traits: wave},
	WriteLane:      {Name: "llvm.amdgcn.writelane", Form: FormCall, Operands: []Type{Own, I32, Own}, Traits: wave},
	InverseBallot:  {Name: "llvm.amdgcn.inverse.ballot", Form: FormTest, Operands: one, Traits: wave, Since: 17},
	UpdateDPP:      {Name: "llvm.amdgcn.update.dpp", Form: FormCall, Operands: []Type{Own, Own, I32, I32, I32, I1}, Fixed: 4, Traits: wave},
	MbcntLo:        {Name: "llvm.amdgcn.mbcnt.lo", Form: FormCall, Operands: twoI32, Traits: plain},
	MbcntHi:        {Name: "llvm.amdgcn.mbcnt.hi", Form: FormCall, Operands: twoI32, Traits: plain},
	WaveUMin:       {Name: "llvm.amdgcn.wave.reduce.umin", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 17},
	WaveUMax:       {Name: "llvm.amdgcn.wave.reduce.umax", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 17},
	WaveSMin:       {Name: "llvm.amdgcn.wave.reduce.min", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 21},
	WaveSMax:       {Name: "llvm.amdgcn.wave.reduce.max", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 21},
	WaveAdd:        {Name: "llvm.amdgcn.wave.reduce.add", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 21},
	WaveAnd:        {Name: "llvm.amdgcn.wave.reduce.and", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 21},
	WaveOr:         {Name: "llvm.amdgcn.wave.reduce.or", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 21},
	WaveXor:        {Name: "llvm.amdgcn.wave.reduce.xor", Form: FormCall, Operands: withI32, Fixed: 1, Traits: wave, Since: 21},
	UBFE:           {Name: "llvm.amdgcn.ubfe", Form: FormCall, Operands: []Type{Own, I32, I32}, Traits: AMDGCNOnly},
	SBFE:           {Name: "llvm.amdgcn.sbfe", Form: FormCall, Operands: []Type{Own, I32, I32}, Traits: AMDGCNOnly},
	SFFBH:          {Name: "llvm.amdgcn.sffbh", Form: FormCall, Operands: one, Traits: AMDGCNOnly},
	Perm:           {Name: "llvm.amdgcn.perm", Form: FormCall, Operands: threeI32, Traits: plain},
	AlignByte:      {Name: "llvm.amdgcn.alignbyte", Form: FormCall, Operands: threeI32, Traits: plain},
	MulU24:         {Name: "llvm.amdgcn.mul.u24", Form: FormCall, Operands: twoI32, Traits: plain | Commutes},
	MulI24:         {Name: "llvm.amdgcn.mul.i24", Form: FormCall, Operands: twoI32, Traits: plain | Commutes},
	MulHiU24:       {Name: "llvm.amdgcn.mulhi.u24", Form: FormCall, Operands: twoI32, Traits: plain | Commutes},
	MulHiI24:       {Name: "llvm.amdgcn.mulhi.i24", Form: FormCall, Operands: twoI32, Traits: plain | Commutes},
	SadU8:          {Name: "llvm.amdgcn.sad.u8", Form: FormCall, Operands: threeI32, Traits: plain},
	SadU16:         {Name: "llvm.amdgcn.sad.u16", Form: FormCall, Operands: threeI32, Traits: plain},
	Lerp:           {Name: "llvm.amdgcn.lerp", Form: FormCall, Operands: threeI32, Traits: plain},
	UDot2:          {Name: "llvm.amdgcn.udot2", Form: FormCall, Operands: dot2, Fixed: 1, Traits: plain},
	SDot2:          {Name: "llvm.amdgcn.sdot2", Form: FormCall, Operands: dot2, Fixed: 1, Traits: plain},
	UDot4:          {Name: "llvm.amdgcn.udot4", Form: FormCall, Operands: dot4, Fixed: 1, Traits: plain},
	SDot4:          {Name: "llvm.amdgcn.sdot4", Form: FormCall, Operands: dot4, Fixed: 1, Traits: plain},
}

// Info is the operation's row.
func (o Op) Info() *Info { return &ops[o] }

// Is reports whether the operation has any of the traits.
func (o Op) Is(t Trait) bool { return ops[o].Traits&t != 0 }

// IsCall reports whether the operation is an intrinsic.
func (o Op) IsCall() bool { return ops[o].Form >= FormCall }

// String is the operation's name without "llvm." and "amdgcn.".
func (o Op) String() string {
	return strings.TrimPrefix(strings.TrimPrefix(ops[o].Name, "llvm."), "amdgcn.")
}

// Flags are the keywords that an instruction carries.
type Flags uint8

// The flags, in the order of flagNames.
const (
	NUW Flags = 1 << iota
	NSW
	Exact
	Disjoint
	NonNeg
	SameSign
	InBounds
	Volatile
)

var flagNames = []string{"nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "inbounds", "volatile"}

// FlagsIn is those of the operation's flags that a major version of LLVM reads.
func (o Op) FlagsIn(llvm int) Flags {
	flags := ops[o].Flags
	if llvm < 20 {
		flags &^= SameSign
	}
	if llvm < 19 && (o == Trunc || o == GEP) {
		flags &^= NUW | NSW
	}
	if llvm < 18 {
		flags &^= Disjoint | NonNeg
	}
	return flags
}

// Pred is the predicate of an ICmp.
type Pred uint8

// The predicates.
const (
	EQ Pred = iota
	NE
	ULT
	ULE
	UGT
	UGE
	SLT
	SLE
	SGT
	SGE
	NumPreds
)

var predNames = []string{"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}

func (p Pred) String() string { return predNames[p] }

// Signed reports whether the predicate reads its operands as signed.
func (p Pred) Signed() bool { return p >= SLT }
