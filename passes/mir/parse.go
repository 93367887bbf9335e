package mir

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"
)

const indent = "    "

// Parse reads what llc printed for waves of so many lanes.
func Parse(text []byte, wave int) (*Module, error) {
	p := parser{text: string(text)}
	m := &Module{}
	for {
		start := p.at
		f := &Function{Wave: wave, regs: map[string]*Reg{}}
		if !p.header(f) {
			m.tail = p.text[start:]
			extended := slices.ContainsFunc(m.Functions, func(f *Function) bool { return f.extended })
			for _, f := range m.Functions {
				f.extended = extended
			}
			return m, nil
		}
		f.head = p.text[start:p.at]
		if err := p.body(f); err != nil {
			line := strings.Count(p.text[:p.at], "\n") + 1
			return nil, errors.WithHint(errors.Wrapf(err, "MIR line %d, in function %s", line, f.Name),
				"MIR is read as llc -stop-after prints it.")
		}
		m.Functions = append(m.Functions, f)
	}
}

// FunctionText is the body of one function of a MIR file, or "" if the file has none of that name.
func FunctionText(text []byte, name string) string {
	p := parser{text: string(text)}
	for f := (Function{}); p.header(&f); {
		if f.Name == name {
			return p.take(inBody)
		}
	}
	return ""
}

type parser struct {
	text string
	at   int
}

// peek is the next line with its newline, or "" at the end.
func (p *parser) peek() string {
	rest := p.text[p.at:]
	if i := strings.IndexByte(rest, '\n'); i >= 0 {
		return rest[:i+1]
	}
	return rest
}

// take consumes lines while they qualify.
func (p *parser) take(qualifies func(line string) bool) string {
	start := p.at
	for line := p.peek(); line != "" && qualifies(line); line = p.peek() {
		p.at += len(line)
	}
	return p.text[start:p.at]
}

func inBody(line string) bool  { return line == "\n" || strings.HasPrefix(line, " ") }
func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// header reads up to the next body, and reports whether there is one. The IR that opens the file is
// indented, so none of its lines looks like a key.
func (p *parser) header(f *Function) bool {
	for line := p.peek(); line != ""; line = p.peek() {
		p.at += len(line)
		switch key, value, _ := strings.Cut(line, ":"); key {
		case "name":
			f.Name = unquote(strings.TrimSpace(value))
		case "failedISel":
			f.Failed = strings.TrimSpace(value) == "true"
		case "  - { id":
			id, _, _ := strings.Cut(value, ",")
			f.reserve(strings.TrimSpace(id))
		case "body":
			return true
		}
	}
	return false
}

// unquote reads a YAML scalar.
func unquote(s string) string {
	if len(s) >= 2 && s[0] == '\'' {
		return strings.ReplaceAll(s[1:len(s)-1], "''", "'")
	}
	if plain, err := strconv.Unquote(s); err == nil {
		return plain
	}
	return s
}

func (p *parser) body(f *Function) error {
	f.head += p.take(isBlank)
	labelled := map[string]*Block{}
	for inBody(p.peek()) {
		if !strings.HasPrefix(p.peek(), "  bb.") {
			return errors.New("expected a block's label")
		}
		b := &Block{Func: f}
		f.Blocks = append(f.Blocks, b)
		b.head = p.take(b.readHead)
		for line := p.peek(); strings.HasPrefix(line, indent) && !isBlank(line); line = p.peek() {
			b.insert(f.parseInstr(line), nil)
			p.at += len(line)
		}
		b.tail = p.take(isBlank)
		labelled[b.label] = b
	}
	for _, b := range f.Blocks {
		for _, label := range b.succs {
			if labelled[label] == nil {
				return errors.Newf("no block is labelled %s", label)
			}
			b.Succs = append(b.Succs, labelled[label])
		}
	}
	return nil
}

// readHead takes note of a line, if it is one of those before the block's first instruction.
func (b *Block) readHead(line string) bool {
	key, list, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch {
	case b.label == "":
		b.label = labelOf(key)
	case key == "successors:":
		for succ := range strings.FieldsSeq(list) {
			b.succs = append(b.succs, labelOf(succ))
		}
	case key == "liveins:":
		b.sccLiveIn = strings.Contains(list, SCC)
	case key != "" && key != ";":
		return false
	}
	return true
}

// labelOf is "bb.3" for "bb.3.then:" and for "%bb.3(0x80000000)".
func labelOf(s string) string {
	_, s, _ = strings.Cut(s, "bb.")
	return "bb." + s[:len(s)-len(strings.TrimLeft(s, "0123456789"))]
}

// parseInstr reads "defs = flags OPCODE args :: memory".
func (f *Function) parseInstr(line string) *Instr {
	mi := &Instr{line: line}
	rest := strings.TrimSpace(line)
	if defs, after, ok := strings.Cut(rest, " = "); ok && !strings.Contains(defs, `"`) {
		mi.Defs, _ = f.parseOperands(defs)
		rest = after
	}
	mi.flags, rest = cutFlags(rest)
	mi.Opcode, rest, _ = strings.Cut(rest, " ")
	if strings.HasPrefix(rest, ":: ") {
		mi.memory = " " + rest
	} else {
		mi.Args, mi.memory = f.parseOperands(rest)
	}
	return mi
}

// cutFlags cuts off the leading lower-case words, with their spaces.
func cutFlags(s string) (flags, rest string) {
	rest = s
	for {
		word, after, ok := strings.Cut(rest, " ")
		if !ok || word == "" || word[0] < 'a' || word[0] > 'z' || strings.IndexByte(word, '(') >= 0 {
			return s[:len(s)-len(rest)], rest
		}
		rest = after
	}
}

// parseOperands splits at the commas outside quotes and brackets, up to the memory operands.
func (f *Function) parseOperands(s string) (operands []Operand, memory string) {
	operands = make([]Operand, 0, strings.Count(s, ",")+1)
	start, depth, quoted := 0, 0, false
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '(':
			depth++
		case c == ')':
			depth--
		case depth != 0:
		case c == ',':
			operands = append(operands, f.parseOperand(s[start:i]))
			start = i + 1
		case c == ' ' && strings.HasPrefix(s[i:], " :: "):
			s, memory = s[:i], s[i:]
		}
	}
	if start < len(s) {
		operands = append(operands, f.parseOperand(s[start:]))
	}
	return operands, memory
}

// parseOperand reads "flags %12.sub0:class(type)", and keeps anything else as text.
func (f *Function) parseOperand(s string) Operand {
	s = strings.TrimPrefix(s, " ")
	flags, name := cutFlags(s)
	// %bb.1, %stack.0 and %subreg.sub0 are no registers, and llc numbers those that are.
	if len(name) < 2 || name[0] != '$' && (name[0] != '%' || name[1] < '0' || name[1] > '9') {
		return Operand{Text: s}
	}
	o := Operand{flags: flags}
	if i := strings.IndexAny(name, ":("); i >= 0 {
		name, o.suffix = name[:i], name[i:]
	}
	name, o.Sub, _ = strings.Cut(name, ".")
	o.Reg = f.Reg(name)
	if declared, ok := strings.CutPrefix(o.suffix, ":"); ok {
		class, typ, _ := strings.Cut(declared, "(")
		o.Reg.Class = class
		if typ, _, _ = strings.Cut(typ, ")"); !strings.HasPrefix(typ, "tied-def") {
			o.Reg.Type = typ
			kind, bits := scalarType(typ)
			f.extended = f.extended || bits > 0 && kind != "s"
		}
	}
	return o
}
