package spirv

import (
	"fmt"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Limits on programs.
const (
	maxRegisters    = 1 << 16
	maxMicros       = 1 << 18
	maxBlocks       = 1 << 12 // in a function
	maxCallDepth    = 64
	maxPrivateBytes = 1 << 16 // for each lane
	maxSharedBytes  = 1 << 20 // in all globals
)

// Program is a decoded function with its callees. Nothing changes it, so goroutines may share one.
type Program struct {
	module    *Module
	functions []*function // the entry first
	values    map[uint32]value
	constants []constant
	variables []variable
	registers int
	barriers  int
}

// reg is the index of a register.
type reg int32

// The registers that every program has. An operand that an operation lacks reads as zero.
const (
	zeroReg reg = iota
	undefinedReg
	fixedRegisters
)

type constant struct {
	reg       reg
	bits      uint64
	undefined uint64
}

// value is what an id stands for: consecutive registers, one for each scalar.
type value struct {
	*dataType
	reg      reg
	def      *opcode   // nil for a constant
	function *function // that defines it
	block    int
}

// at is the register of scalar i.
func (v value) at(i int) reg { return v.reg + reg(i) }

type function struct {
	id     uint32
	params []value
	result value
	insts  []inst // its parameters first
	micros []micro
	blocks []block
	ready  bool // false while it is being decoded
}

// inst is one instruction of the module.
type inst struct {
	*opcode
	id       uint32 // 0 without a result
	operands words
	shown    value // what a trace shows: the result, or what is stored, returned or branched on
	from, to int   // its micro-operations
}

// micro is one operation on scalars.
type micro struct {
	run     func(*Machine, *micro) *ir.HaltError
	dst     reg
	src     [3]reg
	bits    uint8 // of the operands
	dstBits uint8
	wrap    wrapRule
	access  access
	align   uint32
	n       int // a byte offset, or the index of a component, a variable or a callee
	op      *scalarOp
	float   *floatRule
	steps   *[]micro // what an atomic or a copy repeats
}

// block is a basic block. Lanes leave it by edges[0], unless the selector has the value of a case.
type block struct {
	label    uint32
	from, to int // its instructions
	micros   []micro
	cost     int
	selector reg
	cases    []switchCase
	edges    []edge // no two with one target; none if the block returns
	returns  bool
	rejoin   int // the immediate post-dominator, or exit
}

// exit stands for the block after a function's returns.
const exit = -1

type switchCase struct {
	value uint64
	edge  int
}

type edge struct {
	target int
	moves  []micro // that feed the target's phis
}

// Program decodes the function of that name. Its errors are of type *ir.HaltError.
func (m *Module) Program(name string) (p *Program, err error) {
	id, ok := m.find(name)
	if !ok {
		return nil, ir.Unsupported.Because("function missing from the module").At(fmt.Sprintf("%q", name))
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case refusal:
			p, err = nil, r.HaltError
		default:
			panic(r)
		}
	}()
	p = &Program{
		module:    m,
		values:    make(map[uint32]value, len(m.functions[id])*5/4),
		constants: append(make([]constant, 0, 32), constant{reg: zeroReg}, constant{undefinedReg, garbage, ^uint64(0)}),
		registers: int(fixedRegisters),
	}
	(&linker{Program: p, numbers: map[uint64]reg{0: zeroReg}, addresses: map[uint32]uint64{}}).function(id)
	return p, nil
}

// Len is the number of instructions in the blocks of the function and its callees.
func (p *Program) Len() int {
	n := 0
	for _, f := range p.functions {
		n += len(f.insts) - len(f.params)
	}
	return n
}

// Registers is none: the driver allocates them.
func (*Program) Registers() (scalar, vector int) { return 0, 0 }
