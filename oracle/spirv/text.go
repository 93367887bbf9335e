package spirv

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// printer writes instructions with ids that do not depend on the rest of the module.
type printer struct {
	*Program
	names   map[uint32]string
	globals int
}

func newPrinter(p *Program) *printer {
	pr := &printer{Program: p, names: map[uint32]string{}}
	values, labels := 0, 0
	for i, f := range p.functions {
		pr.names[f.id] = "@" + cmp.Or(p.module.nameOf[f.id], "f"+strconv.Itoa(i))
		if i == 0 {
			pr.names[f.id] = "@entry"
		}
		for _, b := range f.blocks {
			pr.names[b.label] = "L" + strconv.Itoa(labels)
			labels++
		}
		for _, in := range f.insts {
			if in.id != 0 {
				pr.names[in.id] = "%" + strconv.Itoa(values)
				values++
			}
		}
	}
	return pr
}

// Text disassembles the function and its callees, with types and constants in place. The same
// code gives the same text, whatever its name and whatever else its module holds.
func (p *Program) Text() string {
	pr := newPrinter(p)
	var text strings.Builder
	for i, f := range p.functions {
		if i > 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%s = OpFunction %s\n", pr.names[f.id], f.result.name)
		blocks := f.blocks
		for j := range f.insts {
			if len(blocks) > 0 && blocks[0].from == j {
				fmt.Fprintf(&text, "%s:\n", pr.names[blocks[0].label])
				blocks = blocks[1:]
			}
			fmt.Fprintf(&text, "  %s\n", pr.inst(&f.insts[j]))
		}
	}
	return text.String()
}

func (pr *printer) inst(in *inst) string {
	var parts []string
	switch {
	case in.code >= openCL:
		parts = append(parts, pr.names[in.id], "=", "OpExtInst", in.shown.name, in.name)
	case in.id != 0:
		parts = append(parts, pr.names[in.id], "=", in.name, in.shown.name)
	default:
		parts = append(parts, in.name)
	}
	for i := 0; i < len(in.operands); i++ {
		switch w := in.operands[i]; {
		case in.code == opVariable && i == 0:
			parts = append(parts, storageNames[w])
		case in.isID(i):
			parts = append(parts, pr.operand(w))
		case in.code == opSwitch:
			n := literalWords(in.shown.bits)
			parts = append(parts, number(literal(in.operands[i:i+n]))+":"+pr.names[in.operands[i+n]])
			i += n
		case (in.code == opLoad || in.code == opStore) && i == in.ids:
			parts = append(parts, memoryOperands(w))
		default:
			parts = append(parts, strconv.Itoa(int(int32(w))))
		}
	}
	return strings.Join(append(parts, pr.module.decorations[in.id].names()...), " ")
}

// names lists the decorations that change a result.
func (d decorations) names() (names []string) {
	add := func(present bool, name string) {
		if present {
			names = append(names, name)
		}
	}
	add(d.noSignedWrap, "NoSignedWrap")
	add(d.noUnsignedWrap, "NoUnsignedWrap")
	add(d.saturated, "SaturatedConversion")
	add(d.rounded, roundingNames[d.rounding])
	add(d.fastMath&notNaN != 0, "NotNaN")
	add(d.fastMath&notInf != 0, "NotInf")
	add(d.fastMath&fast != 0, "Fast")
	return names
}

func memoryOperands(mask uint32) string {
	var names []string
	for i, name := range []string{"Volatile", "Aligned", "Nontemporal"} {
		if mask>>i&1 != 0 {
			names = append(names, name)
		}
	}
	if names == nil {
		return "None"
	}
	return strings.Join(names, "|")
}

func (pr *printer) operand(id uint32) string {
	if v, ok := pr.values[id]; ok && v.def == nil {
		return v.name + "(" + pr.constant(id) + ")"
	}
	if name, ok := pr.names[id]; ok {
		return name
	}
	if b, ok := builtIns[pr.module.decorations[id].builtIn]; ok {
		return b.name
	}
	return "?"
}

// constant prints a constant that the decoder has accepted.
func (pr *printer) constant(id uint32) string {
	switch w := pr.module.globals[id]; w.code() {
	case opConstant:
		return number(literal(w[3:]))
	case opConstantTrue:
		return "true"
	case opConstantFalse:
		return "false"
	case opConstantNull:
		return "0"
	case opUndef, opPoison:
		return "undef"
	case opVariable:
		return storageNames[w[3]] + " " + pr.global(id)
	case opSpecConstantOp:
		parts := []string{opcodeName(w[3])}
		for _, operand := range w[4:] {
			parts = append(parts, pr.constant(operand))
		}
		return "(" + strings.Join(parts, " ") + ")"
	default:
		parts := make([]string, len(w)-3)
		for i := range parts {
			parts[i] = pr.constant(w[3+i])
		}
		return strings.Join(parts, ", ")
	}
}

// global names a global in the order of first use, which also gives its initializer.
func (pr *printer) global(id uint32) string {
	if name, ok := pr.names[id]; ok {
		return name
	}
	pr.names[id] = "@g" + strconv.Itoa(pr.globals)
	pr.globals++
	if w := pr.module.globals[id]; len(w) > 4 {
		return pr.names[id] + " = " + pr.constant(w[4])
	}
	return pr.names[id]
}

func number(x uint64) string {
	if x < 100 {
		return strconv.FormatUint(x, 10)
	}
	return hex(x)
}

func hex(x uint64) string { return "0x" + strconv.FormatUint(x, 16) }

// Metadata is empty. The text leaves out only the initializers of variables.
func (*Program) Metadata() string { return "" }

// Opcodes yields the opcode of each instruction.
func (p *Program) Opcodes(yield func(string) bool) {
	for _, f := range p.functions {
		for i := len(f.params); i < len(f.insts); i++ {
			if !yield(f.insts[i].name) {
				return
			}
		}
	}
}
