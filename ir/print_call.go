package ir

import (
	"strconv"
	"strings"
)

// SPIR-V's numbers for scopes.
const (
	workGroupScope = 2
	subgroupScope  = 3
)

func (p *printer) intrinsic(v *Value) {
	args := v.Args
	if v.Op.Info().Scheme == lifetime { // LLVM 22 dropped the size, and still reads it
		args = []*Value{ConstOf(I64, -1), args[0]}
	}
	p.call(p.intrinsicName(v), v.Flags, v.Type, args)
}

// intrinsicName ends in the types that the intrinsic is overloaded on, the result's first.
func (p *printer) intrinsicName(v *Value) string {
	info := v.Op.Info()
	t, u := info.bind(v.Type, v.Args)
	switch {
	case v.Op.Is(HasDim):
		return info.Name + "." + "xyz"[v.Dim:][:1]
	case info.T == nil, v.Op.Is(bareI32) && t == I32:
		return info.Name
	case info.U == nil:
		return info.Name + "." + p.mangled(t)
	case info.Result.Type(I1, I8) == I8:
		t, u = u, t
	}
	return info.Name + "." + p.mangled(t) + "." + p.mangled(u)
}

func (p *printer) mangled(t Type) string {
	switch {
	case t.IsVec():
		return "v" + strconv.Itoa(t.Len) + p.mangled(t.Elem())
	case t.IsPtr():
		return "p" + strconv.Itoa(p.dialect.row(t.Space).number)
	case t == BFloat:
		return "bf16"
	case t.IsFloat():
		return "f" + strconv.Itoa(t.Bits)
	}
	return t.String()
}

// call prints a call of something that the module only declares.
func (p *printer) call(callee string, flags Flags, result Type, args []*Value) {
	conv, attrs := "", ""
	if strings.HasPrefix(callee, "_Z") {
		conv, attrs = "spir_func ", " convergent nounwind"
	}
	p.put("call", flags.String(), " ", conv, p.typ(result), " @", callee, "(")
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

// itaniumCodes are how C++ mangles the types of a built-in's parameters.
var itaniumCodes = map[Type]string{I1: "b", I8: "h", I16: "t", I32: "j", I64: "m", Half: "Dh", Float: "f", Double: "d"}

// builtin prints an operation as a call of an OpenCL built-in.
func (p *printer) builtin(v *Value) {
	switch callee := v.Op.Info().Builtin; {
	case v.Op.Is(HasDim):
		size := p.dialect.sizeType()
		if r := p.builtinCall(v, callee, size, ConstOf(I32, int64(v.Dim))); r != "" {
			cast := Trunc
			if size == I32 {
				cast = ZExt
			}
			p.put("  ", r, " = ", cast.String(), " ", size.String(), " ", r, ".all to ", v.Type.String(), "\n")
		}
	case v.Op == Ballot:
		switch r := p.builtinCall(v, callee, Vec(4, 32), ConstOf(I32, subgroupScope), v.Args[0]); v.Type {
		case I32:
			p.put("  ", r, " = extractelement <4 x i32> ", r, ".all, i32 0\n")
		case I64:
			p.put(strings.ReplaceAll(joinBallotWords, "%r", r))
		}
	case v.Op.Is(CrossLane):
		p.builtinCall(v, callee+itaniumCodes[v.Type], v.Type, ConstOf(I32, subgroupScope), v.Args[0])
	default:
		p.put("  ")
		p.call(callee, 0, Void, v.Args)
	}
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
	p.call(callee, 0, result, args)
	return left
}
