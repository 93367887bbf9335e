package ir

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Dialect is the backend that IR is spelled for. One function body serves them all.
type Dialect uint8

// The dialects.
const (
	AMDGCN Dialect = iota
	SPIRV64
	SPIRV32
)

// The OpenCL built-ins that stand for LaneID, Ballot and ReadFirstLane on SPIR-V.
const (
	spirvLaneID    = "_Z13get_global_idj"
	spirvBallot    = "_Z29__spirv_GroupNonUniformBallotib"
	spirvBroadcast = "_Z37__spirv_GroupNonUniformBroadcastFirsti"
	subgroupScope  = 3
)

// Print gives the text of a module that holds the functions, which must be numbered.
// It names no target: llc's flags do.
func Print(d Dialect, funcs ...*Func) []byte {
	p := printer{dialect: d, declared: map[string]string{}}
	for _, f := range funcs {
		p.function(f)
	}
	for _, name := range slices.Sorted(maps.Keys(p.declared)) {
		p.put(p.declared[name])
	}
	return p.out
}

// String is f as an amdgcn module.
func (f *Func) String() string { return string(Print(AMDGCN, f)) }

type printer struct {
	dialect  Dialect
	out      []byte
	declared map[string]string // by callee
	f        *Func
}

func (p *printer) put(parts ...string) {
	for _, s := range parts {
		p.out = append(p.out, s...)
	}
}

func (p *printer) function(f *Func) {
	p.f = f
	p.put("define ", p.convention(), spaced(string(f.ResultExt)), p.typ(f.Result), " @", quoted(f.Name), "(")
	for i, param := range f.Params {
		p.put(comma(i), p.typ(param.Type), " ", spaced(string(param.Ext)))
		if param.InReg {
			p.put("inreg ")
		}
		p.put(p.name(f.Args[i]))
	}
	p.put(") ")
	if f.LaneLimit > 0 {
		p.put(`"amdgpu-flat-work-group-size"="1,`, strconv.Itoa(f.LaneLimit), `" `)
	}
	p.put("{\n")
	for _, b := range f.Blocks {
		p.put(label(b)[1:], ":\n")
		for _, v := range b.Values {
			p.instruction(v)
		}
	}
	p.put("}\n\n")
}

func (p *printer) convention() string {
	switch {
	case p.dialect == AMDGCN && p.f.Conv == Kernel:
		return "amdgpu_kernel "
	case p.dialect == AMDGCN:
		return spaced(string(p.f.Conv))
	case p.f.Conv == Kernel:
		return "spir_kernel "
	}
	return "spir_func "
}

func (p *printer) instruction(v *Value) {
	if p.dialect != AMDGCN && p.builtin(v) {
		return
	}
	p.put("  ")
	if v.Type != Void {
		p.put(p.name(v), " = ")
	}
	info := v.Op.Info()
	if v.Op.IsCall() {
		p.call(calleeOf(v), v.Type, v.Args)
		return
	}
	if v.Op == Bitcast && v.Type.IsPtr() && v.Type != v.Args[0].Type {
		p.put("addrspacecast")
	} else {
		p.put(info.Name)
	}
	for i, flag := range flagNames {
		if v.Flags>>i&1 != 0 {
			p.put(" ", flag)
		}
	}
	if v.Op != Unreachable {
		p.put(" ")
	}
	p.operands(v)
	p.put("\n")
}

func (p *printer) operands(v *Value) {
	switch form := v.Op.Info().Form; {
	case form == FormBinary, v.Op == ICmp:
		if v.Op == ICmp {
			p.put(v.Pred.String(), " ")
		}
		p.typed(v.Args[0])
		p.put(", ", p.name(v.Args[1]))
		return
	case form == FormCast:
		p.typed(v.Args[0])
		p.put(" to ", p.typ(v.Type))
		return
	}
	switch v.Op {
	case Alloca:
		p.put(bytesType(v.N), ", align ", strconv.Itoa(AllocaAlign))
		if p.typ(v.Type) != "ptr" {
			p.put(", addrspace(", strconv.Itoa(v.Type.Space), ")")
		}
	case GEP:
		p.put(bytesType(v.N), ", ")
		p.typed(v.Args...)
	case Load, Store:
		if v.Op == Load {
			p.put(p.typ(v.Type), ", ")
		}
		p.typed(v.Args...)
		p.put(", align ", strconv.Itoa(v.N))
	case ExtractValue:
		p.typed(v.Args...)
		p.put(", ", strconv.Itoa(v.N))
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

func calleeOf(v *Value) string {
	name, own := v.Op.Info().Name, v.own()
	switch {
	case v.Op.Is(Unmangled) && own != I64:
		return name
	case own == I32 && (v.Op == ReadFirstLane || v.Op == ReadLane || v.Op == WriteLane):
		return name // LLVM 19 added a suffix, and reads the name without it too
	case v.Op.Info().Form == FormOrder:
		name += mangled(v.Type)
	}
	return name + mangled(own)
}

func mangled(t Type) string {
	if t.IsVec() {
		return ".v" + strconv.Itoa(t.Len) + t.Elem().String()
	}
	return "." + t.String()
}

func (p *printer) call(callee string, result Type, args []*Value) {
	conv, attrs := "", ""
	if strings.HasPrefix(callee, "_Z") {
		conv, attrs = "spir_func ", " convergent nounwind"
	}
	p.put("call ", conv, p.typ(result), " @", callee, "(")
	p.typed(args...)
	p.put(")\n")
	if p.declared[callee] == "" {
		types := make([]string, len(args))
		for i, a := range args {
			types[i] = p.typ(a.Type)
		}
		p.declared[callee] = "declare " + conv + p.typ(result) + " @" + callee + "(" + strings.Join(types, ", ") + ")" + attrs + "\n"
	}
}

// builtin prints the operations that SPIR-V spells as calls of OpenCL built-ins.
func (p *printer) builtin(v *Value) bool {
	switch v.Op {
	case LaneID:
		size := I64
		if p.dialect == SPIRV32 {
			size = I32
		}
		if r := p.builtinCall(v, spirvLaneID, size, ConstOf(I32, 0)); r != "" {
			cast := Trunc
			if size == I32 {
				cast = ZExt
			}
			p.put("  ", r, " = ", cast.String(), " ", size.String(), " ", r, ".all to ", v.Type.String(), "\n")
		}
	case Ballot:
		switch r := p.builtinCall(v, spirvBallot, Vec(4, 32), ConstOf(I32, subgroupScope), v.Args[0]); v.Type {
		case I32:
			p.put("  ", r, " = extractelement <4 x i32> ", r, ".all, i32 0\n")
		case I64:
			p.put(strings.ReplaceAll(joinBallotWords, "%r", r))
		}
	case ReadFirstLane:
		suffix := map[int]string{1: "b", 8: "h", 16: "t", 32: "j", 64: "m"}[v.Type.Bits]
		p.builtinCall(v, spirvBroadcast+suffix, v.Type, ConstOf(I32, subgroupScope), v.Args[0])
	default:
		return false
	}
	return true
}

const joinBallotWords = `  %r.0 = extractelement <4 x i32> %r.all, i32 0
  %r.1 = extractelement <4 x i32> %r.all, i32 1
  %r.lo = zext i32 %r.0 to i64
  %r.hi = zext i32 %r.1 to i64
  %r.up = shl i64 %r.hi, 32
  %r = or i64 %r.lo, %r.up
`

// builtinCall prints a call that defines v. If the callee's result has another type, the call
// defines v's name with ".all" instead, and builtinCall returns the name that is left to define.
func (p *printer) builtinCall(v *Value, callee string, result Type, args ...*Value) (left string) {
	p.put("  ", p.name(v))
	if result != v.Type {
		p.put(".all")
		left = p.name(v)
	}
	p.put(" = ")
	p.call(callee, result, args)
	return left
}

func (p *printer) typed(values ...*Value) {
	for i, v := range values {
		p.put(comma(i), p.typ(v.Type), " ", p.name(v))
	}
}

func (p *printer) typ(t Type) string {
	if p.dialect != AMDGCN && t == Ptr(Private) {
		return "ptr"
	}
	return t.String()
}

func (p *printer) name(v *Value) string {
	switch v.Op {
	case Poison:
		return "poison"
	case Const:
		return constantText(v)
	case Arg:
		return "%" + p.f.ParamName(v.N)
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

func constantText(v *Value) string {
	if !v.Type.IsVec() {
		return wordText(v.Words[0], v.Type.Bits)
	}
	elems := make([]string, len(v.Words))
	for i, w := range v.Words {
		elems[i] = v.Type.Elem().String() + " " + wordText(w, v.Type.Bits)
	}
	return "<" + strings.Join(elems, ", ") + ">"
}

func wordText(w Word, bits int) string {
	switch {
	case bits == 1:
		return strconv.FormatBool(w.Lo != 0)
	case bits <= 64:
		return strconv.FormatInt(int64(w.Lo<<(64-bits))>>(64-bits), 10)
	}
	n := big.NewInt(int64(w.Hi<<(128-bits)) >> (128 - bits))
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(w.Lo)).String()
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
