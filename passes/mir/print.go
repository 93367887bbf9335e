package mir

import (
	"bytes"
	"strings"
)

// Text is the module as llc reads it. Whatever was not edited is there byte for byte.
func (m *Module) Text() []byte {
	var out bytes.Buffer
	for _, f := range m.Functions {
		out.WriteString(f.head)
		for _, b := range f.Blocks {
			out.WriteString(b.head)
			for mi := b.First; mi != nil; mi = mi.Next {
				if mi.line == "" {
					mi.line = indent + mi.String() + "\n"
				}
				out.WriteString(mi.line)
			}
			out.WriteString(b.tail)
		}
	}
	out.WriteString(m.tail)
	return out.Bytes()
}

func (mi *Instr) String() string {
	s := mi.flags + mi.Opcode
	if len(mi.Defs) > 0 {
		s = join(mi.Defs) + " = " + s
	}
	if len(mi.Args) > 0 {
		s += " " + join(mi.Args)
	}
	return s + mi.memory
}

func join(operands []Operand) string {
	texts := make([]string, len(operands))
	for i, o := range operands {
		texts[i] = o.String()
	}
	return strings.Join(texts, ", ")
}

func (o Operand) String() string {
	switch {
	case o.Reg == nil:
		return o.Text
	case o.Sub == "":
		return o.flags + o.Reg.Name + o.suffix
	}
	return o.flags + o.Reg.Name + "." + o.Sub + o.suffix
}
