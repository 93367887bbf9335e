package ir

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Print gives the text of a module that holds the entries and all that they reach. Functions must be
// numbered. The text names no target: llc's flags do.
//
// Each entry is a test case with callees and global variables of its own. Where there are several,
// those of the entry "k3" get names that start with "k3.".
func Print(d Dialect, entries ...*Func) []byte {
	p := printer{dialect: d, declared: map[string]string{}}
	for _, entry := range entries {
		p.module, p.prefix = entry.Module(), ""
		p.convergent = slices.ContainsFunc(p.module.Funcs[1:], involvesOthers)
		if len(entries) > 1 {
			p.prefix = entry.Name + "."
		}
		for _, g := range p.module.Globals {
			p.global(g)
		}
		for _, f := range p.module.Funcs {
			p.function(f)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.declared)) {
		p.put(p.declared[name])
	}
	for i, size := range p.groupSizes {
		p.out = fmt.Appendf(p.out, "!%d = !{i32 %d, i32 %d, i32 %d}\n", i, size[0], size[1], size[2])
	}
	return p.out
}

// String is f as an amdgcn module.
func (f *Func) String() string { return string(Print(AMDGCN, f)) }

type printer struct {
	dialect    Dialect
	out        []byte
	declared   map[string]string // by callee
	groupSizes [][3]int          // the metadata nodes

	module Module
	prefix string // of the names of all but the module's entry
	f      *Func
	// convergent says that some callee involves other work-items. Unless its calls say so, opt may move them.
	convergent bool
}

func involvesOthers(f *Func) bool {
	for v := range f.Values {
		if v.Op.Is(CrossLane | Synchronizes) {
			return true
		}
	}
	return false
}

func (p *printer) put(parts ...string) {
	for _, s := range parts {
		p.out = append(p.out, s...)
	}
}

// symbol is the name of a callee or a global variable, which must differ from the entry's.
func (p *printer) symbol(name string) string {
	if name = p.prefix + strings.TrimPrefix(name, p.prefix); name == p.module.Funcs[0].Name {
		name += ".own"
	}
	return "@" + quoted(name)
}

func (p *printer) funcName(f *Func) string {
	if f == p.module.Funcs[0] {
		return "@" + quoted(f.Name)
	}
	return p.symbol(f.Name)
}

func (p *printer) global(g *GlobalVar) {
	kind := "global "
	if g.ReadOnly {
		kind = "constant "
	}
	p.put(p.symbol(g.Name), " = ", spaced(g.Linkage), spaced(p.dialect.spellSpace(g.Ptr.Space)), kind)
	p.typed(g.Init)
	p.put(", align ", strconv.Itoa(g.Align), "\n\n")
}

func (p *printer) function(f *Func) {
	p.f = f
	if p.put("define "); f != p.module.Funcs[0] { // a launch must find the entry
		p.put(spaced(f.Linkage))
	}
	p.signature(&f.Signature, p.funcName(f), f.Args)
	p.put(" ")
	if p.convergent {
		p.put("convergent ")
	}
	p.attributes(&f.Attributes)
	p.put("{\n")
	for _, b := range f.Blocks {
		p.put(label(b)[1:], ":\n")
		for _, v := range b.Values {
			p.instruction(v)
		}
	}
	p.put("}\n\n")
}

// signature prints what a definition and a call have in common.
func (p *printer) signature(f *Signature, name string, args []*Value) {
	p.put(p.convention(f.Conv), spaced(string(f.ResultExt)), p.typ(f.Result), " ", name, "(")
	for i, param := range f.Params {
		p.put(comma(i), p.typ(param.Type), " ", spaced(string(param.Ext)))
		if param.InReg {
			p.put("inreg ")
		}
		if param.By != "" {
			p.put(string(param.By), "(", p.typ(param.Pointee), ") align ", strconv.Itoa(param.Align), " ")
		}
		p.put(p.name(args[i]))
	}
	p.put(")")
}

func (p *printer) convention(c Conv) string {
	switch {
	case p.dialect == AMDGCN && c == Kernel:
		return "amdgpu_kernel "
	case p.dialect == AMDGCN:
		return spaced(string(c))
	case c == Kernel:
		return "spir_kernel "
	}
	return "spir_func "
}

func (p *printer) attributes(a *Attributes) {
	set := func(given bool, name, value string) {
		if given {
			p.put(`"`, name, `"="`, value, `" `)
		}
	}
	p.put(spaced(a.Inlining))
	set(a.MaxGroupSize > 0, "amdgpu-flat-work-group-size", strconv.Itoa(max(a.MinGroupSize, 1))+","+strconv.Itoa(a.MaxGroupSize))
	set(a.Denormals != DenormalMode{}, "denormal-fp-math", a.Denormals.String())
	set(a.DenormalsF32 != a.Denormals, "denormal-fp-math-f32", a.DenormalsF32.String())
	set(a.IEEE != "", "amdgpu-ieee", a.IEEE)
	set(a.DX10Clamp != "", "amdgpu-dx10-clamp", a.DX10Clamp)
	for _, fast := range fastMathAttributes {
		set(a.FastMath&fast.flags == fast.flags, fast.name, "true")
	}
	if a.GroupSize[0] > 0 {
		p.put("!reqd_work_group_size !", strconv.Itoa(len(p.groupSizes)), " ")
		p.groupSizes = append(p.groupSizes, a.GroupSize)
	}
}

func (p *printer) instruction(v *Value) {
	info := v.Op.Info()
	switch address := v.Operand(Address); {
	case info.Builtin != "" && (p.dialect != AMDGCN || v.Op.Is(SPIRVOnly)):
		p.builtin(v)
		return
	case address != nil && address.Op.IsBufferAddress():
		p.bufferAccess(v, address)
		return
	case v.Op.IsBufferAddress(), v.IsCopied():
		return
	case v.Op == Store && v.Args[0].IsCopied():
		p.copyBytes(v, v.Args[0])
		return
	}
	p.result(v)
	name := info.Name
	switch {
	case v.Op.IsIntrinsic():
		p.intrinsic(v)
		return
	case v.Op == Bitcast && v.Type.Space != v.Args[0].Type.Space:
		name = "addrspacecast"
	case v.Flags&Tail != 0:
		name = "tail call"
	case v.Ordering != 0 && v.Op <= Store:
		name += " atomic"
	}
	if p.put(name, v.Flags.String()); v.Op != Unreachable {
		p.put(" ")
	}
	p.operands(v)
	p.put("\n")
}

// result starts an instruction's line.
func (p *printer) result(v *Value) {
	if p.put("  "); v.Type != Void {
		p.put(p.name(v), " = ")
	}
}

func (p *printer) operands(v *Value) {
	switch form := v.Op.Info().Form; {
	case form == FormBinary, v.Op == ICmp, v.Op == FCmp:
		p.put(spaced(v.Predicate()))
		p.typed(v.Args[0])
		p.put(", ", p.name(v.Args[1]))
		return
	case form == FormCast:
		p.typed(v.Args[0])
		p.put(" to ", p.typ(v.Type))
		return
	}
	switch v.Op {
	case Alloca, DynAlloca:
		if p.put(bytesType(max(v.Size, v.Stride))); v.Op == DynAlloca {
			p.put(", ")
			p.typed(v.Args...)
		}
		p.put(", align ", strconv.Itoa(v.Align))
		if space := p.dialect.spellSpace(v.Type.Space); space != "" {
			p.put(", ", space)
		}
	case GEP:
		p.put(bytesType(v.Stride), ", ")
		p.typed(v.Args...)
	case Load, Store, AtomicRMW, CmpXchg:
		p.access(v)
	case ExtractValue, InsertValue:
		p.typed(v.Args...)
		p.put(", ", strconv.Itoa(v.Index))
	case Fence:
		p.ordering(v)
		for space, flag := range fencedSpaces {
			if v.Flags&(OnlyLocal|OnlyGlobal) == flag {
				p.put(`, !mmra !{!"amdgpu-synchronize-as", !"`, space, `"}`)
			}
		}
	case Call:
		p.signature(&v.Callee.Signature, p.funcName(v.Callee), v.Args)
	case CallIndirect:
		if p.signature(v.Proto, p.name(v.Args[0]), v.Args[1:]); p.convergent {
			p.put(" convergent")
		}
	case Shuffle:
		p.typed(v.Args...)
		p.put(", ", Vec(len(v.Mask), 32).String(), " <")
		for i, pick := range v.Mask {
			if pick < 0 {
				p.put(comma(i), "i32 poison")
			} else {
				p.put(comma(i), "i32 ", strconv.Itoa(pick))
			}
		}
		p.put(">")
	case Phi:
		p.put(p.typ(v.Type), " ")
		for i, a := range v.Args {
			p.put(comma(i), "[ ", p.name(a), ", ", label(v.Blocks[i]), " ]")
		}
	case Switch:
		p.typed(v.Args[0])
		p.put(", label ", label(v.Blocks[0]), " [\n")
		for i, a := range v.Args[1:] {
			p.put("    ", a.Type.String(), " ", p.name(a), ", label ", label(v.Blocks[i+1]), "\n")
		}
		p.put("  ]")
	default:
		p.typed(v.Args...)
		for i, b := range v.Blocks {
			p.put(comma(len(v.Args)+i), "label ", label(b))
		}
		if v.Op == Ret && len(v.Args) == 0 {
			p.put("void")
		}
	}
}

func (p *printer) access(v *Value) {
	switch v.Op {
	case Load:
		p.put(p.typ(v.Type), ", ")
	case AtomicRMW:
		p.put(v.RMW.String(), " ")
	}
	if p.typed(v.Args...); v.Ordering != 0 {
		p.put(" ")
		p.ordering(v)
	}
	if v.Op == CmpXchg { // on failure it stores nothing, so it releases nothing
		p.put(" ", orderingNames[[...]Ordering{0, Acquire, Monotonic, Acquire, SeqCst, Monotonic}[v.Ordering]])
	}
	if p.put(", align ", strconv.Itoa(v.Align)); v.Flags&CoarseGrained != 0 {
		p.put(", !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}")
	}
}

func (p *printer) ordering(v *Value) {
	if v.Scope != SystemScope {
		p.put(`syncscope("`, scopeNames[v.Scope][min(p.dialect, 1)], `") `)
	}
	p.put(orderingNames[v.Ordering])
}

func (p *printer) typed(values ...*Value) {
	for i, v := range values {
		p.put(comma(i), p.typ(v.Type), " ", p.name(v))
	}
}

func (p *printer) typ(t Type) string { return p.dialect.spell(t) }

func (p *printer) name(v *Value) string {
	switch v.Op {
	case Poison:
		return "poison"
	case Const:
		return p.constant(v.Type, v.Words)
	case Null:
		return "null"
	case FuncAddr:
		return p.funcName(v.Callee)
	case GlobalAddr:
		return p.symbol(v.Global.Name)
	case Arg:
		return "%" + p.f.ParamName(v.Index)
	}
	return "%v" + strconv.Itoa(v.ID-len(p.f.Args))
}

// ParamName is the name that parameter i is printed with: its own, unless that could clash with
// the printer's names or needs quotes.
func (s *Signature) ParamName(i int) string {
	name := s.Params[i].Name
	stem := strings.TrimRight(name, "0123456789")
	taken := stem == "" || stem != name && (stem == "v" || stem == "bb" || stem == "arg") || name == "entry"
	if taken || quoted(name) != name || strings.Contains(name, ".") ||
		slices.ContainsFunc(s.Params[:i], func(p Param) bool { return p.Name == name }) {
		return "arg" + strconv.Itoa(i)
	}
	return name
}

// bytesType is a type of n bytes, to step over or to allocate.
func bytesType(n int) string {
	switch {
	case n <= 8 && isPowerOfTwo(n):
		return Int(8 * n).String()
	case n%4 == 0:
		return "[" + strconv.Itoa(n/4) + " x i32]"
	}
	return "[" + strconv.Itoa(n) + " x i8]"
}

func label(b *Block) string {
	if b.ID == 0 {
		return "%entry"
	}
	return "%bb" + strconv.Itoa(b.ID)
}

// quoted puts quotes around a name that needs them. Escapes stay as the parser found them.
func quoted(name string) string {
	startsWithDigit := name != "" && name[0] >= '0' && name[0] <= '9'
	if startsWithDigit || strings.ContainsFunc(name, func(r rune) bool { return r > 127 || !isWordByte(byte(r)) }) {
		return `"` + name + `"`
	}
	return name
}

func comma(i int) string {
	if i == 0 {
		return ""
	}
	return ", "
}

func spaced(word string) string {
	if word == "" {
		return ""
	}
	return word + " "
}
