// Package mir reads, edits and prints the machine IR that llc writes with -stop-after.
//
// It models what a peephole pass needs of a function in SSA form: instructions, registers with
// their definitions and uses, and the liveness of SCC. All other text passes through untouched.
package mir

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Module is one MIR file.
type Module struct {
	Functions []*Function
	tail      string // the text after the last body
}

// Function is a machine function.
type Function struct {
	Name string
	// Failed says that GlobalISel gave up on it. llc will throw this body away.
	Failed bool
	// Wave is the number of lanes. The text does not say, so the caller of Parse does.
	Wave   int
	Blocks []*Block

	head    string // the text between the previous body and this one
	regs    map[string]*Reg
	nextReg int
	// extended says that the module's types tell integers from floats: i32 and f32 beside s32.
	extended bool
}

// Block is a machine basic block.
type Block struct {
	Func        *Function
	First, Last *Instr
	Succs       []*Block

	label      string   // "bb.3"
	succs      []string // the labels of Succs
	sccLiveIn  bool
	head, tail string // the text around the instructions
}

// Instr is a machine instruction. Its methods and a Builder change it; nothing else may.
type Instr struct {
	Opcode string
	// Defs stand left of the equals sign, and Args right of the opcode, implicit ones included.
	Defs, Args []Operand
	// Block is nil once the instruction is erased.
	Block      *Block
	Prev, Next *Instr

	flags  string // "nuw nsw "
	memory string // " :: (load (s32))"
	line   string // as it was read, until something changes
}

// Reg is a virtual or a physical register of one function.
type Reg struct {
	Name string // "%12" or "$scc"
	// Class is a register class such as "sreg_32", or a bank: "sgpr", "vgpr" or "vcc".
	Class string
	// Type is GlobalISel's type, such as "s32", "i32" or "<2 x f16>", or empty after selection.
	Type string

	defs, uses []*Instr // once for each operand; virtual registers only
}

// Operand is a register, or else anything that Text spells.
type Operand struct {
	Reg  *Reg
	Sub  string // the sub-register index, such as "sub0"
	Text string

	flags  string // "implicit killed "
	suffix string // ":sgpr(s32)" or "(tied-def 0)"
}

// Instrs yields the instructions that the function has now. The loop's body may edit the function:
// it sees neither erased instructions nor new ones.
func (f *Function) Instrs() iter.Seq[*Instr] {
	var all []*Instr
	for _, b := range f.Blocks {
		for mi := b.First; mi != nil; mi = mi.Next {
			all = append(all, mi)
		}
	}
	return func(yield func(*Instr) bool) {
		for _, mi := range all {
			if mi.Block != nil && !yield(mi) {
				return
			}
		}
	}
}

// Is reports whether there is an instruction, and it has one of the opcodes.
func (mi *Instr) Is(opcodes ...string) bool {
	return mi != nil && slices.Contains(opcodes, mi.Opcode)
}

// Arg is Args[i], or an empty operand if there are too few.
func (mi *Instr) Arg(i int) Operand {
	if i >= len(mi.Args) {
		return Operand{}
	}
	return mi.Args[i]
}

// Dst is the virtual register that the instruction defines first and as a whole, or nil.
func (mi *Instr) Dst() *Reg {
	if len(mi.Defs) == 0 || !mi.Defs[0].Reg.IsVirtual() || mi.Defs[0].Sub != "" {
		return nil
	}
	return mi.Defs[0].Reg
}

// IsDebug reports whether the instruction only describes a source variable.
func (mi *Instr) IsDebug() bool { return strings.HasPrefix(mi.Opcode, "DBG_") }

// Reads reports whether the instruction uses a register of that name.
func (mi *Instr) Reads(name string) bool {
	return slices.ContainsFunc(mi.Args, func(o Operand) bool { return o.Names(name) && !o.isDef() })
}

// Writes reports whether the instruction defines a register of that name.
func (mi *Instr) Writes(name string) bool {
	return slices.ContainsFunc(mi.Defs, func(o Operand) bool { return o.Names(name) }) ||
		slices.ContainsFunc(mi.Args, func(o Operand) bool { return o.Names(name) && o.isDef() })
}

// SCCLiveAfter reports whether something may read the value that SCC has after the instruction.
// It looks at the readers, since a missing dead flag means nothing.
func (mi *Instr) SCCLiveAfter() bool {
	for next := mi.Next; next != nil; next = next.Next {
		switch {
		case next.IsDebug():
		case next.Reads(SCC):
			return true
		case next.Writes(SCC):
			return false
		}
	}
	return slices.ContainsFunc(mi.Block.Succs, func(b *Block) bool { return b.sccLiveIn })
}

// InLoop reports whether the block can reach itself.
func (b *Block) InLoop() bool {
	seen := map[*Block]bool{}
	for work := slices.Clone(b.Succs); len(work) > 0 && !seen[b]; work = work[1:] {
		if next := work[0]; !seen[next] {
			seen[next] = true
			work = append(work, next.Succs...)
		}
	}
	return seen[b]
}

// SCC is the name of the scalar condition code.
const SCC = "$scc"

// IsVirtual reports whether there is a register, and it is virtual.
func (r *Reg) IsVirtual() bool { return r != nil && r.Name[0] == '%' }

// IsScalar reports whether r is a virtual register in the SGPR bank or in one of its classes.
func (r *Reg) IsScalar() bool {
	return r.IsVirtual() && (strings.HasPrefix(r.Class, "sgpr") || strings.HasPrefix(r.Class, "sreg_"))
}

// scalarType splits a type such as "bf16" into its letters and its width.
func scalarType(typ string) (kind string, bits int) {
	digits := strings.TrimLeft(typ, "sibf")
	bits, _ = strconv.Atoi(digits)
	return typ[:len(typ)-len(digits)], bits
}

// Bits is the width of a type that may hold an integer, sN or iN, or 0 for any other type.
func (r *Reg) Bits() int {
	if r != nil {
		if kind, bits := scalarType(r.Type); kind == "s" || kind == "i" {
			return bits
		}
	}
	return 0
}

// Int is the type for a new integer. An llc that prints iN still reads sN, but most of its
// selection patterns do not match that.
func (f *Function) Int(bits int) string {
	if f.extended {
		return "i" + strconv.Itoa(bits)
	}
	return "s" + strconv.Itoa(bits)
}

// Def is the only instruction that defines a virtual register, or nil.
func (r *Reg) Def() *Instr {
	if r == nil || len(r.defs) != 1 {
		return nil
	}
	return r.defs[0]
}

// NumUses counts the operands that read a virtual register. Debug instructions do not count, so
// that -g changes no code.
func (r *Reg) NumUses() int {
	n := 0
	for _, mi := range r.uses {
		if !mi.IsDebug() {
			n++
		}
	}
	return n
}

// Def is the instruction that defines the operand, if that is a whole virtual register; else nil.
func (o Operand) Def() *Instr {
	if o.Sub != "" {
		return nil
	}
	return o.Reg.Def()
}

// Names reports whether the operand is the register of that name.
func (o Operand) Names(name string) bool { return o.Reg != nil && o.Reg.Name == name }

// Imm is the value of an immediate, plain or typed as in "i32 7".
func (o Operand) Imm() (int64, bool) {
	digits := o.Text
	if strings.HasPrefix(digits, "i") {
		_, digits, _ = strings.Cut(digits, " ")
	}
	switch digits {
	case "true":
		return -1, true
	case "false":
		return 0, true
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	return n, err == nil
}

// isDef reports whether an operand among Args is written.
func (o Operand) isDef() bool {
	return strings.HasPrefix(o.flags, "implicit-def ") || strings.HasPrefix(o.flags, "def ")
}
