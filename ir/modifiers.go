package ir

// Flags are the keywords that an instruction carries.
type Flags uint32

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
	Reassoc
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	Contract
	ApproxFunc
	Tail
	CoarseGrained // the memory is neither fine-grained nor remote, so amdgcn has more atomic instructions for it
	OnlyLocal     // a fence orders the LDS alone
	OnlyGlobal
	Memcpy // a load of bytes that, with the store after it, is a call of this intrinsic
	Memmove

	FastMath = Reassoc | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | Contract | ApproxFunc
)

// fencedSpaces has the names in a fence's !mmra.
var fencedSpaces = map[string]Flags{"local": OnlyLocal, "global": OnlyGlobal}

var flagNames = []string{
	"nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "inbounds", "volatile",
	"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn",
}

// String has a space before each flag that follows an instruction's name.
func (f Flags) String() (text string) {
	for i := 0; f>>i != 0 && i < len(flagNames); i++ {
		if f>>i&1 != 0 {
			text += " " + flagNames[i]
		}
	}
	return text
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

// FPred is the predicate of an FCmp: the set of the outcomes for which it holds.
type FPred uint8

// The outcomes of comparing two floats. The predicate olt is Less, and uge is Unordered|Greater|Equal.
const (
	Equal FPred = 1 << iota
	Greater
	Less
	Unordered
	NumFPreds
)

var fpredNames = []string{"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true"}

func (p FPred) String() string { return fpredNames[p] }

// The classes of floats, as IsFPClass and AMDClass test them.
const (
	ClassSNaN = 1 << iota
	ClassQNaN
	ClassNegInf
	ClassNegNormal
	ClassNegSubnormal
	ClassNegZero
	ClassPosZero
	ClassPosSubnormal
	ClassPosNormal
	ClassPosInf
	AllClasses = 1<<iota - 1
)

// Ordering is how a fence or an atomic access orders memory. It is zero for a plain access.
type Ordering uint8

// The orderings.
const (
	Acquire Ordering = 1 + iota
	Release
	AcqRel
	SeqCst
	Monotonic // also stands for unordered
)

var orderingNames = []string{"", "acquire", "release", "acq_rel", "seq_cst", "monotonic"}

// RMW is the operation of an AtomicRMW.
type RMW uint8

// The operations. Those from RMWUSubCond on need NewAtomics.
const (
	RMWXchg RMW = iota
	RMWAdd
	RMWSub
	RMWAnd
	RMWNand
	RMWOr
	RMWXor
	RMWMax
	RMWMin
	RMWUMax
	RMWUMin
	RMWUIncWrap
	RMWUDecWrap
	RMWFAdd
	RMWFSub
	RMWFMax
	RMWFMin
	RMWUSubCond
	RMWUSubSat
	RMWFMaximum
	RMWFMinimum
)

var rmwNames = []string{
	"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "uinc_wrap", "udec_wrap",
	"fadd", "fsub", "fmax", "fmin", "usub_cond", "usub_sat", "fmaximum", "fminimum",
}

func (r RMW) String() string { return rmwNames[r] }

// takes reports whether the operation works on a type.
func (r RMW) takes(t Type) bool {
	if r == RMWXchg {
		return !t.IsVec() && !t.IsAggregate()
	}
	return t.IsFloat() && rmwNames[r][0] == 'f' || t.IsScalar() && rmwNames[r][0] != 'f'
}

// Scope is the work-items that a fence or an atomic access synchronizes with.
type Scope uint8

// The scopes, widest first.
const (
	SystemScope Scope = iota
	DeviceScope
	GroupScope
	WaveScope
	ThreadScope
)

// scopeNames has each scope's name for amdgcn and for SPIR-V.
var scopeNames = [][2]string{{"", ""}, {"agent", "device"}, {"workgroup", "workgroup"}, {"wavefront", "subgroup"}, {"singlethread", "singlethread"}}

// Predicate is that of an icmp or an fcmp, and otherwise empty.
func (v *Value) Predicate() string {
	switch v.Op {
	case ICmp:
		return v.Pred.String()
	case FCmp:
		return v.FPred.String()
	}
	return ""
}
