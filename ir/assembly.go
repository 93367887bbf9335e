package ir

// Tests make and consume values with inline assembly that is only a comment, such as "; def $0". Each
// operand of such a comment becomes one more pointer parameter, which a result is loaded from and an
// input stored to. The simulator does the same at the comment, with the registers that llc prints there.

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// AssemblyMark starts a comment of MarkAssembly's. "def" or "use", the parameter's name and the registers follow.
const AssemblyMark = "; wavefuzz: "

var (
	commentAssembly = regexp.MustCompile(`\basm( sideeffect)? "\s*(?:;[^\\"\n]*)?", "([^"*\n]*)"`)
	onlyComments    = regexp.MustCompile(`^"\s*(;[^\\]*)?(\\0A;[^\\]*)*"$`)
	// inRegisters matches a constraint, and gives its register file, and its one register or its first and last.
	inRegisters = regexp.MustCompile(`^(?:=&?)?\{?([vsa]|\^VA)(?:(\d+)|\[(\d+):(\d+)\])?\}?$`)
)

// operandsOf leaves out the clobbers, and gives a tied input the constraint of its result.
func operandsOf(constraints string) (operands []string) {
	for c := range strings.SplitSeq(strings.Trim(constraints, `"`), ",") {
		if tied, err := strconv.ParseUint(c, 10, 8); err == nil && int(tied) < len(operands) {
			c = strings.TrimLeft(operands[tied], "=&")
		}
		if c != "" && c[0] != '~' {
			operands = append(operands, c)
		}
	}
	return operands
}

// MarkAssembly rewrites those comments so that llc's output tells which operand each register holds.
func MarkAssembly(text []byte) []byte {
	count := 0
	return commentAssembly.ReplaceAllFunc(text, func(call []byte) []byte {
		m := commentAssembly.FindSubmatch(call)
		operands := operandsOf(string(m[2]))
		if len(operands) == 0 || slices.ContainsFunc(operands, func(c string) bool { return !inRegisters.MatchString(c) }) {
			return call
		}
		var lines []string
		for i, c := range slices.Backward(operands) { // inputs are read before results are written
			role := "use"
			if c[0] == '=' {
				role = "def"
			}
			lines = append(lines, fmt.Sprintf("%s%s asm%d_%d $%[4]d %s", AssemblyMark, role, count, i, inRegisters.FindStringSubmatch(c)[1]))
		}
		count++
		return fmt.Appendf(nil, `asm%s "%s", "%s"`, m[1], strings.Join(lines, `\0A`), m[2])
	})
}

// namedTwice lists the symbols that a text with marked assembly mentions more than once.
func namedTwice(text []byte, tokens []token) map[string]bool {
	if !bytes.Contains(text, []byte(AssemblyMark)) {
		return nil
	}
	twice := map[string]bool{}
	for _, t := range tokens {
		if name, isSymbol := strings.CutPrefix(t.text, "@"); isSymbol {
			_, twice[name] = twice[name]
		}
	}
	return twice
}

// fillsRegisters reports whether values of a type take a whole tuple, with nothing between their elements.
func fillsRegisters(t Type) bool {
	dwords := t.TotalBits() / 32
	return t.IsNumeric() && t.Bits >= 16 && isPowerOfTwo(t.Bits) && t.TotalBits()%32 == 0 && (dwords <= 12 || dwords == 16 || dwords == 32)
}

var markedName = regexp.MustCompile(`asm\d+_`)

// assembly reads inline assembly that is empty or a comment, and gives its result if it has one.
func (p *parser) assembly(c *call) *Value {
	stays, text := p.accept("sideeffect"), p.next() // else it may be moved or dropped, so its inputs are no outcome
	if !onlyComments.MatchString(text) {
		p.lacks("inline assembly")
	}
	p.expect(",")
	constraints := p.next()
	var results []Type
	if c.typ != Void && !c.typ.IsAggregate() {
		results = append(results, c.typ)
	}
	for i := range c.typ.NumFields() {
		results = append(results, c.typ.Field(i))
	}
	// A callee cannot take more parameters.
	operands, marked := operandsOf(constraints), strings.HasPrefix(text[1:], AssemblyMark) && !p.namedTwice[p.def.Name] && p.dialect == AMDGCN
	if strings.Contains(constraints, "*") || results != nil && (!marked || len(results) > len(operands) || slices.ContainsFunc(results, func(t Type) bool { return !fillsRegisters(t) })) {
		p.lacks("inline assembly")
	}
	place := func(i int, t Type) *Value {
		return p.operandPlace(markedName.FindString(text)+strconv.Itoa(i), operands[i], t)
	}
	if !marked {
		p.def.feedsAssembly = p.def.feedsAssembly || p.token(1).text != ")"
		p.skipGroup()
		p.callAttributes()
		return nil
	}
	p.expect("(")
	for i := len(results); !p.accept(")"); i++ {
		t := p.typ()
		p.attributes()
		if x := p.value(t); stays && fillsRegisters(t) && i < len(operands) {
			p.b.Store(x, place(i, t), 4)
		}
		p.def.feedsAssembly = true
		p.accept(",")
	}
	p.callAttributes()
	var result *Value
	if c.typ.IsAggregate() {
		result = PoisonOf(c.typ)
	}
	for i, t := range results {
		if loaded := p.b.Load(t, place(i, t), 4); c.typ.IsAggregate() {
			result = p.b.WithField(result, i, loaded)
		} else {
			result = loaded
		}
	}
	return result
}

// operandPlace adds the parameter for an operand, and gives the lane's address in it. All lanes share that of an SGPR.
func (p *parser) operandPlace(name, constraint string, t Type) *Value {
	f, file := p.b.Func, inRegisters.FindStringSubmatch(constraint)
	if file == nil {
		p.lacks("inline assembly")
	}
	first, _ := strconv.Atoi(file[3])
	last, _ := strconv.Atoi(file[4])
	if file[2]+file[3] != "" && 32*(last-first+1) != t.TotalBits() {
		p.lacks("inline assembly whose registers do not fit its operand")
	}
	scalar := file[1] == "s"
	buffer := f.AddParam(Param{Name: name, Type: GlobalPtr, InReg: scalar && f.Conv != Kernel})
	if p.def.AssemblyParams++; scalar || f.Conv != Kernel {
		return buffer
	}
	return p.b.GEP(buffer, p.b.Op(LocalID), t.Size())
}
