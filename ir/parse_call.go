package ir

import (
	"regexp"
	"slices"
	"strings"
)

// ignoredCalls mean nothing to a launch.
var ignoredCalls = []string{"llvm.dbg.", "llvm.experimental.noalias.scope.decl", "llvm.donothing", "llvm.prefetch", "llvm.sideeffect"}

// call is a call, as read.
type call struct {
	attributeSet // of the result
	flags        Flags
	typ          Type
	callee       string
	pointer      *Value // in its place
	args         []*Value
	attrs        []attributeSet // of each argument
}

func (c *call) among(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(c.callee, prefix) })
}

func (c *call) startsWith(n int64) bool { return len(c.args) > 0 && Same(c.args[0], ConstOf(I32, n)) }

func (p *parser) call(marker Flags) *Value {
	c := &call{flags: marker | p.flags(), attributeSet: p.attributes(), typ: p.typ()}
	switch word := p.peek(); {
	case p.accept("asm"):
		return p.assembly(c)
	case strings.HasPrefix(word, "%"):
		c.pointer = p.value(Ptr(Flat))
	case strings.HasPrefix(word, "@"):
		c.callee = p.next()[1:]
	default:
		p.lacks("a variadic call, or a call of a constant")
	}
	if c.among(ignoredCalls...) {
		p.skipGroup()
		p.callAttributes()
		return nil
	}
	for p.expect("("); !p.accept(")"); p.accept(",") {
		t := p.typ()
		attrs := p.attributes()
		c.args, c.attrs = append(c.args, p.promised(p.value(t), attrs)), append(c.attrs, attrs)
	}
	p.callAttributes()
	v := p.lower(c)
	if v == nil {
		return nil
	}
	if !v.IsLiteral() {
		v.Flags |= c.flags & v.AllowedFlags()
	}
	return p.promised(v, c.attributeSet)
}

// lower adds the operations that a call stands for, and returns its value if it has one.
func (p *parser) lower(c *call) *Value {
	switch t := c.typ; {
	case c.pointer != nil:
		return p.b.Emit(&Value{Op: CallIndirect, Type: t, Args: append([]*Value{c.pointer}, c.args...), Proto: c.prototype()})
	case p.bodies[c.callee] != nil:
		return p.b.Emit(&Value{Op: Call, Type: t, Args: c.args, Callee: p.mention(c.callee), Proto: c.prototype()})
	case c.among("llvm.amdgcn.make.buffer.rsrc.") && len(c.args) == 4 && c.args[2].Type == I32: // as before LLVM 22
		c.args[2] = p.b.Resize(c.args[2], 64, ZExt)
	case bufferIntrinsic.MatchString(c.callee):
		return p.bufferAccess(c)
	case c.among("llvm.amdgcn.atomic.inc.", "llvm.amdgcn.atomic.dec.") && len(c.args) > 1: // which llc upgrades
		return p.b.Atomic(map[bool]RMW{true: RMWUIncWrap, false: RMWUDecWrap}[c.among("llvm.amdgcn.atomic.inc.")], c.args[0], c.args[1], DeviceScope)
	case c.among(Ballot.Info().Builtin) && c.startsWith(subgroupScope):
		return p.b.Typed(Ballot, t, c.args[1:]...)
	case c.among(ReadFirstLane.Info().Builtin) && c.startsWith(subgroupScope):
		return p.b.Typed(ReadFirstLane, t, c.args[1:]...)
	case c.among("llvm.amdgcn.icmp.", "llvm.amdgcn.fcmp."):
		return p.b.Typed(Ballot, t, p.numberedCompare(c))
	case c.among("llvm.memcpy.", "llvm.memmove.", "llvm.memset."):
		p.moveBytes(c)
		return nil
	case c.among("llvm.lifetime.") && len(c.args) == 2: // the size, which LLVM 22 dropped
		c.args = c.args[1:]
	case c.among("_Z"):
		return p.builtin(c)
	}
	op, dim := p.intrinsic(c.callee)
	return p.b.Emit(&Value{Op: op, Type: c.typ, Args: c.args, Dim: dim})
}

// prototype is what a call takes its callee for.
func (c *call) prototype() *Signature {
	s := &Signature{Conv: c.conv, Result: c.typ, ResultExt: c.ext}
	for i, a := range c.args {
		s.Params = append(s.Params, c.attrs[i].param("", a.Type))
	}
	return s
}

// mention notes that the function reaches another.
func (p *parser) mention(name string) *Func {
	callee := p.bodies[name]
	if !slices.Contains(p.def.mentions, callee) {
		p.def.mentions = append(p.def.mentions, callee)
	}
	return callee.draft
}

// numberedCompare is the compare of llvm.amdgcn.icmp or fcmp, whose last operand is a predicate in
// LLVM's numbering.
func (p *parser) numberedCompare(c *call) *Value {
	const firstPred = 32
	preds := []Pred{EQ, NE, UGT, UGE, ULT, ULE, SGT, SGE, SLT, SLE}
	if len(c.args) == 3 && c.args[2].Op == Const {
		switch x, y, n := c.args[0], c.args[1], c.args[2].Words[0].Lo; {
		case n < uint64(NumFPreds):
			return p.b.FCmp(FPred(n), x, y)
		case n == firstPred+1 && x.Type == I1: // llc hands back the mask as it is, on purpose
			p.lacks("llvm.amdgcn.icmp as a copy of a lane mask")
		case n-firstPred < uint64(len(preds)):
			return p.b.ICmp(preds[n-firstPred], x, y)
		}
	}
	p.lacks("llvm.amdgcn.icmp or fcmp with an unknown predicate")
	return nil
}

// callAttributes passes what follows a call's arguments on their line.
func (p *parser) callAttributes() {
	line := p.tokens[p.at-1].line
	for p.token(0).line == line && p.peek() != "," && p.peek() != "}" {
		if p.peek() == "[" {
			p.lacks("an operand bundle")
		}
		p.skipGroup()
	}
}

var mangledType = regexp.MustCompile(`^(v\d+)?(i|f|bf|p)\d+(i\d+)?$`)

// intrinsic finds the operation for a callee, whose name may end in types or in a dimension.
func (p *parser) intrinsic(callee string) (op Op, dim uint8) {
	for name := callee; ; {
		if op, known := opsByName[name]; known && op.IsIntrinsic() && strings.HasPrefix(name, "llvm.") {
			return op, 0
		}
		dot := strings.LastIndexByte(name, '.')
		stem, suffix := name[:max(dot, 0)], name[dot+1:]
		if dim := slices.Index([]string{"x", "y", "z"}, suffix); dim >= 0 && opsByName[stem].Is(HasDim) {
			return opsByName[stem], uint8(dim)
		}
		if dot < 0 || !mangledType.MatchString(suffix) {
			p.lacks("a call of " + name)
		}
		name = stem
	}
}
