package ir

import (
	"regexp"
	"slices"
	"strings"
)

// Calls that mean nothing to a launch, and calls that give 0 or 1 in the only work-group of a 1-D grid.
var (
	ignoredCalls = []string{"llvm.dbg.", "llvm.lifetime.", "llvm.experimental.noalias.scope.decl", "llvm.donothing"}
	zeroCalls    = []string{"llvm.amdgcn.workgroup.id.", "llvm.amdgcn.workitem.id.y", "llvm.amdgcn.workitem.id.z", "_Z12get_group_idj"}
	oneCalls     = []string{"_Z14get_num_groupsj"}
	laneCalls    = []string{spirvLaneID, "_Z12get_local_idj"}
	sizeCalls    = []string{"_Z14get_local_sizej", "_Z15get_global_sizej"}
	// Only kernels and their callees are handed what these read.
	computeCalls = []string{"llvm.amdgcn.workgroup.id.", "llvm.amdgcn.workitem.id.", "llvm.amdgcn.dispatch.ptr", "llvm.amdgcn.implicitarg.ptr"}
)

// call is a call, as read.
type call struct {
	attributeSet // of the result
	typ          Type
	callee       string
	args         []*Value
	aligns       []int // of each argument
}

func (c *call) among(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(c.callee, prefix) })
}

func (c *call) startsWith(n int64) bool { return len(c.args) > 0 && Same(c.args[0], ConstOf(I32, n)) }

func (p *parser) call() *Value {
	c := &call{attributeSet: p.attributes(), typ: p.typ(), callee: p.next()}
	switch {
	case c.callee == "asm":
		p.assembly(c)
		return nil
	case c.callee[0] != '@':
		p.lacks("an indirect or variadic call")
	}
	if c.callee = c.callee[1:]; c.among(ignoredCalls...) {
		p.skipGroup()
		p.callAttributes()
		return nil
	}
	for p.expect("("); !p.accept(")"); p.accept(",") {
		t := p.typ()
		attrs := p.attributes()
		c.args, c.aligns = append(c.args, p.value(t)), append(c.aligns, attrs.align)
		p.assumeWithin(c.args[len(c.args)-1], attrs.bounds)
	}
	p.callAttributes()
	v := p.lower(c)
	if v != nil {
		p.assumeWithin(v, c.bounds)
	}
	return v
}

// lower adds the operations that a call stands for, and returns its value if it has one.
func (p *parser) lower(c *call) *Value {
	t, f := c.typ, p.b.Func
	otherDimension := t.IsScalar() && (c.startsWith(1) || c.startsWith(2))
	switch {
	case p.bodies[c.callee] != nil:
		return p.inline(c)
	case (f.IsShader() || f.Conv == Graphics) && c.among(computeCalls...):
		p.lacks(c.callee + " in graphics code")
	case c.among(zeroCalls...) && t.IsScalar(), c.among(laneCalls...) && otherDimension:
		return ConstOf(t, 0)
	case c.among(oneCalls...) && t.IsScalar(), c.among(sizeCalls...) && otherDimension:
		return ConstOf(t, 1)
	case c.among(laneCalls...) && c.startsWith(0):
		return p.b.Typed(LaneID, t)
	case c.among(sizeCalls...) && c.startsWith(0):
		const groupSizeAt = 4
		size := p.b.GEP(p.packet(DispatchPtr), ConstOf(I32, groupSizeAt), 1)
		return p.b.Typed(ZExt, t, p.b.Load(I16, size, 4))
	case c.among(spirvBallot) && c.startsWith(subgroupScope):
		return p.b.Typed(Ballot, t, c.args[1:]...)
	case c.among(spirvBroadcast) && c.startsWith(subgroupScope):
		return p.b.Typed(ReadFirstLane, t, c.args[1:]...)
	case c.among("llvm.amdgcn.icmp."):
		return p.compareBallot(c)
	case c.among("llvm.memcpy.", "llvm.memmove.", "llvm.memset."):
		p.moveBytes(c)
		return nil
	case c.among("_Z") && p.spir:
		return p.openCL(c)
	}
	op := p.intrinsic(c.callee)
	if op == DispatchPtr || op == ImplicitArgPtr {
		return p.packet(op)
	}
	return p.b.Typed(op, t, c.args...)
}

func (p *parser) packet(op Op) *Value {
	if p.fixed {
		p.lacks("the dispatch packet of a kernel with a fixed work-group size")
	}
	return p.b.Op(op)
}

// compareBallot is llvm.amdgcn.icmp, whose last operand is a predicate in LLVM's numbering.
func (p *parser) compareBallot(c *call) *Value {
	const firstPred = 32
	for i, pred := range []Pred{EQ, NE, UGT, UGE, ULT, ULE, SGT, SGE, SLT, SLE} {
		if len(c.args) == 3 && Same(c.args[2], ConstOf(I32, int64(firstPred+i))) {
			if pred == NE && c.args[0].Type == I1 { // llc hands back the mask as it is, on purpose
				p.lacks("llvm.amdgcn.icmp as a copy of a lane mask")
			}
			return p.b.Typed(Ballot, c.typ, p.b.ICmp(pred, c.args[0], c.args[1]))
		}
	}
	p.lacks("llvm.amdgcn.icmp with an unknown predicate")
	return nil
}

// openCLOps are OpenCL's integer built-ins, for unsigned and for signed operands. For mul_hi they
// are how to widen.
var (
	openCLOps = map[string][2]Op{
		"min": {UMin, SMin}, "max": {UMax, SMax}, "add_sat": {UAddSat, SAddSat}, "sub_sat": {USubSat, SSubSat},
		"popcount": {CtPop, CtPop}, "clz": {Ctlz, Ctlz}, "ctz": {Cttz, Cttz}, "rotate": {FShl, FShl}, "abs": {Freeze, Abs},
		"mul_hi": {ZExt, SExt},
	}
	openCLName = regexp.MustCompile(`^_Z\d+(min|max|add_sat|sub_sat|popcount|clz|ctz|rotate|abs|mul_hi)(?:Dv\d+_)?(?:([acsil])|[htjm])`)
)

func (p *parser) openCL(c *call) *Value {
	m := openCLName.FindStringSubmatch(c.callee)
	if m == nil || len(c.args) == 0 {
		p.lacks("a call of " + c.callee)
	}
	op, args := openCLOps[m[1]][len(m[2])], c.args
	switch {
	case op.Info().Form == FormCast && len(args) == 2 && 2*c.typ.Bits <= MaxBits && c.typ.IsInt():
		b, bits := p.b, c.typ.Bits
		product := b.Op(Mul, b.Resize(args[0], 2*bits, op), b.Resize(args[1], 2*bits, op))
		return b.Typed(Trunc, c.typ, b.Op(LShr, product, ConstOf(product.Type, int64(bits))))
	case op == FShl:
		args = slices.Insert(args, 0, args[0])
	case op.Info().Fixed > 0: // no operand gives poison
		args = append(args, ConstOf(I1, 0))
	}
	return p.b.Typed(op, c.typ, args...)
}

var onlyComments = regexp.MustCompile(`^"\s*(;[^\\]*)?"$`)

// assembly passes over inline assembly that is empty or a comment, with which tests occupy registers.
func (p *parser) assembly(c *call) {
	p.accept("sideeffect")
	if text := p.next(); c.typ != Void || !onlyComments.MatchString(text) {
		p.lacks("inline assembly")
	}
	p.expect(",")
	if constraints := p.next(); strings.Contains(constraints, "*") {
		p.lacks("inline assembly")
	}
	p.feedsAssembly = p.feedsAssembly || p.token(1).text != ")"
	p.skipGroup()
	p.callAttributes()
}

// exit is where a callee's returns go.
type exit struct {
	block  *Block
	result *Value // a phi, or nil
}

// inline reads the callee's body in place of the call.
func (p *parser) inline(c *call) *Value {
	if slices.Contains(p.calling, c.callee) || len(p.calling) > MaxNesting {
		p.lacks("recursion, or calls nested over 64 deep")
	}
	if p.calling = append(p.calling, c.callee); !slices.Contains(p.def.Callees, c.callee) {
		p.def.Callees = append(p.def.Callees, c.callee)
	}
	callee := p.parser(p.bodies[c.callee])
	result := callee.attributes()
	fits := result.conv == c.conv && callee.typ() == c.typ
	callee.next()
	args := c.args
	for callee.expect("("); !callee.accept(")") && len(args) > 0; callee.accept(",") {
		callee.parameter(func(param Param) *Value {
			fits = fits && (param.Type == args[0].Type || args[0].Type.IsPtr() && param.Type.IsPtr())
			return args[0]
		})
		args = args[1:]
	}
	if !fits || len(args) > 0 || callee.tokens[callee.at-1].text != ")" {
		p.lacks("a call that does not fit its callee")
	}
	for !callee.accept("{") {
		callee.next()
	}
	entry := &Block{}
	callee.returned, callee.exit = result.bounds, &exit{block: &Block{}}
	if c.typ != Void {
		callee.exit.result = (&Builder{Block: callee.exit.block}).Phi(c.typ)
	}
	p.b.Br(entry)
	p.b.Enter(entry)
	callee.body()
	p.b.Enter(callee.exit.block)
	p.calling = p.calling[:len(p.calling)-1]
	return callee.exit.result
}

// ret returns from the function, or from a callee to where it was inlined.
func (p *parser) ret(result ...*Value) {
	if p.exit == nil {
		p.b.Op(Ret, result...)
		return
	}
	if p.exit.result != nil && len(result) > 0 {
		p.exit.result.AddEdge(result[0], p.b.Block)
	}
	p.b.Br(p.exit.block)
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

// intrinsic finds the operation for a callee, whose name may end in types.
func (p *parser) intrinsic(callee string) Op {
	for name := callee; ; {
		if op, known := opsByName[name]; known && op.IsCall() {
			return op
		}
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 || !isMangledType(name[dot+1:]) {
			p.lacks("a call of " + name)
		}
		name = name[:dot]
	}
}

func isMangledType(s string) bool {
	return len(s) > 1 && strings.Trim(s, "vip0123456789") == "" && s[1] <= '9'
}
