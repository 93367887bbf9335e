package ir

import (
	"fmt"
	"slices"
)

// MaxLanes is the size of the widest wave.
const MaxLanes = 64

// Conv is a calling convention, as LLVM spells it. Any other than those below is a shader's,
// such as "amdgpu_ps" or "amdgpu_cs".
type Conv string

// Calling conventions.
const (
	Kernel   Conv = "kernel" // amdgpu_kernel or spir_kernel, by Dialect
	Callable Conv = ""       // the C convention, and spir_func
	Fast     Conv = "fastcc"
	Graphics Conv = "amdgpu_gfx"
)

// Ext says how a narrow argument or result fills its register.
type Ext string

// The values of Ext.
const (
	AnyExt  Ext = ""
	ZeroExt Ext = "zeroext"
	SignExt Ext = "signext"
)

// Param is one parameter: an integer, a vector, or a pointer to a buffer of its own.
type Param struct {
	Name  string
	Type  Type
	InReg bool
	Ext   Ext
	// By says that a pointer stands for a Pointee, which is aligned to Align.
	By      By
	Pointee Type
	Align   int
}

// By is an attribute that passes a value through memory.
type By string

// The values of By.
const (
	ByVal     By = "byval" // the callee gets a copy of its own
	ByRef     By = "byref" // a kernel reads it among its arguments
	StructRet By = "sret"
)

// Fits reports whether a call that takes its callee for s may call other.
func (s *Signature) Fits(other *Signature) bool {
	return s.Conv == other.Conv && s.Result == other.Result && s.ResultExt == other.ResultExt &&
		slices.EqualFunc(s.Params, other.Params, func(a, b Param) bool {
			a.Name = b.Name
			return a == b
		})
}

// Signature is all that a simulator knows of the IR behind the code that it runs.
type Signature struct {
	Name      string
	Conv      Conv
	Params    []Param
	Result    Type
	ResultExt Ext
	Attributes
}

// IsShader reports whether the function is a graphics entry point, which returns integers in
// scalar registers.
func (s *Signature) IsShader() bool {
	return s.Conv != Kernel && s.Conv != Callable && s.Conv != Fast && s.Conv != Graphics
}

// PerLane reports whether each lane gets a value of its own for parameter i.
func (s *Signature) PerLane(i int) bool { return s.Conv != Kernel && !s.Params[i].InReg }

// IsSharedOut reports whether each lane has its own share of the buffer of pointer parameter i.
func (s *Signature) IsSharedOut(i int) bool { return s.PerLane(i) || s.Params[i].Type.Space == Private }

// Launch is one run of a function. A kernel runs on a grid of work-groups, each of one or more
// waves. Any other function runs on one wave.
type Launch struct {
	// Local is the size of a work-group, in work-items. Groups is that of the grid, in work-groups.
	Local, Groups Dim
	// Seed picks the order in which waves run, and the garbage in what nothing initialized.
	Seed uint64
	// Args has an entry for each parameter. Nobody writes to it, so launches may share entries.
	//
	// For a pointer it is the buffer, which starts on a 256-byte boundary. A per-lane pointer
	// points at the lane's own share: lane*len/MaxLanes bytes in. So does one to private memory.
	//
	// For an integer or vector it is the value as a store would write it: Type.Size bytes,
	// little-endian, with zero padding bits. A per-lane value is there MaxLanes times.
	Args [][]byte
	// Lead is how many bytes lie before each pointer to global memory, in its buffer or share, for negative offsets to reach.
	Lead int
}

// TakesLead reports whether Launch.Lead applies to the parameter.
func (p *Param) TakesLead() bool {
	return p.Type.IsPtr() && p.By == "" && (p.Type.Space == Flat || p.Type.Space == Global || p.Type.Space == Constant)
}

// Start is where in its buffer a pointer parameter points in a lane.
func (l *Launch) Start(s *Signature, param, lane int) (offset int) {
	if s.PerLane(param) {
		offset = lane * len(l.Args[param]) / MaxLanes
	}
	if s.Params[param].TakesLead() {
		offset += l.Lead
	}
	return offset
}

// Clone copies the launch and its list of arguments, whose bytes stay shared.
func (l *Launch) Clone() *Launch {
	clone := *l
	clone.Args = slices.Clone(l.Args)
	return &clone
}

// Memory is a run of bytes in which single bits may have no defined value.
type Memory struct {
	Bytes []byte
	// Undefined has a bit set for each such bit of Bytes. It may be nil when there is none.
	Undefined []byte
	// Untouched are pages that are known to be as the launch gave them.
	Untouched Pages
}

// Outcome is what a launch leaves behind. It belongs to the machine that made it, and lasts until
// that machine's next run.
type Outcome struct {
	// Buffers has an entry for each parameter, empty unless it is a pointer.
	Buffers []Memory
	// Result has Signature.Result.Size bytes for each lane that ran.
	Result Memory
	// Readings is 0 unless a simulator ran an instruction whose result is approximate, or on which
	// its sources disagree. It is then the number of other readings that the simulator can be set to.
	Readings int
}

// Halt says why a run gave no Outcome.
type Halt uint8

// The reasons to halt.
const (
	// Unsupported: wavefuzz lacks a construct or an instruction.
	Unsupported Halt = iota
	// Undefined: the IR has undefined behaviour on this launch.
	Undefined
	// Undecided: the result depends on something that the language or the hardware leaves open.
	Undecided
	// Fault: compiled code left its buffers, used a load too early or did not end.
	Fault
	// Malformed: compiled code breaks the rules of its own format.
	Malformed
)

// HaltError is the error of the parser, the interpreter and the simulators for a single function.
type HaltError struct {
	Halt Halt
	// Reason is the same wherever the cause is the same, so that it can be counted: it holds no
	// register, address or lane.
	Reason string
	// Detail holds those.
	Detail string
}

// Because makes the error for a halt.
func (h Halt) Because(reason string) *HaltError { return &HaltError{Halt: h, Reason: reason} }

// At adds the detail.
func (e *HaltError) At(detail string) *HaltError {
	e.Detail = detail
	return e
}

func (e *HaltError) Error() string {
	if e.Detail == "" {
		return e.Reason
	}
	return fmt.Sprintf("%s (%s)", e.Reason, e.Detail)
}

// Place is one byte of an Outcome.
type Place struct {
	Param  int // ResultParam for Outcome.Result
	Offset int
}

// ResultParam is the Place.Param of a function's result.
const ResultParam = -1

// Step is one executed instruction of compiled code, as one lane saw it.
type Step struct {
	Opcode string `json:"opcode"` // without encoding suffixes that change nothing, such as _e32
	Text   string `json:"text"`   // the whole instruction
	Values string `json:"values"` // what it wrote, such as "v1=0xffffff80"
}
