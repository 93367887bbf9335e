package ir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var conventions = map[string]Conv{
	"amdgpu_kernel": Kernel, "spir_kernel": Kernel, "spir_func": Callable, "ccc": Callable, "fastcc": Fast, "amdgpu_gfx": Graphics,
	"amdgpu_ps": "amdgpu_ps", "amdgpu_cs": "amdgpu_cs", "amdgpu_vs": "amdgpu_vs", "amdgpu_gs": "amdgpu_gs", "amdgpu_hs": "amdgpu_hs",
}

// attributeSet is what the words around a parameter's or a result's type say.
type attributeSet struct {
	conv    Conv
	ext     Ext
	by      By
	pointee Type
	inReg   bool
	align   int
	linkage string
	bounds  []bounds
	classes int // of floats, that the value is not in
}

func (set attributeSet) param(name string, t Type) Param {
	p := Param{Name: name, Type: t, InReg: set.inReg, Ext: set.ext}
	if set.by != "" {
		p.By, p.Pointee, p.Align = set.by, set.pointee, cmp.Or(set.align, set.pointee.Align())
	}
	return p
}

// harmless are the attributes that every launch satisfies.
var harmless = strings.Fields(`noundef noalias nocapture captures nonnull readonly readnone writeonly writable nofree returned
	immarg dereferenceable dereferenceable_or_null initializes dead_on_unwind dead_on_return
	dso_local dso_preemptable hidden protected default external dllexport`)

var linkages = strings.Fields("internal private weak weak_odr linkonce linkonce_odr")

// classNames are the words of nofpclass.
var classNames = map[string]int{
	"all": AllClasses, "snan": ClassSNaN, "qnan": ClassQNaN, "nan": ClassSNaN | ClassQNaN,
	"ninf": ClassNegInf, "pinf": ClassPosInf, "inf": ClassNegInf | ClassPosInf,
	"nnorm": ClassNegNormal, "pnorm": ClassPosNormal, "norm": ClassNegNormal | ClassPosNormal,
	"nsub": ClassNegSubnormal, "psub": ClassPosSubnormal, "sub": ClassNegSubnormal | ClassPosSubnormal,
	"nzero": ClassNegZero, "pzero": ClassPosZero, "zero": ClassNegZero | ClassPosZero,
}

func (p *parser) attributes() (set attributeSet) {
	for {
		word := p.peek()
		conv, isConv := conventions[word]
		switch {
		case isConv:
			set.conv = conv
			p.next()
		case p.accept("zeroext"), p.accept("signext"):
			set.ext = Ext(word)
		case slices.Contains(linkages, word):
			set.linkage = p.next()
		case p.accept("nofpclass", "("):
			for !p.accept(")") {
				n, _ := strconv.Atoi(p.peek())
				set.classes |= n | classNames[p.next()]
			}
		case p.accept("byval", "("), p.accept("byref", "("), p.accept("sret", "("):
			set.by, set.pointee = By(word), p.memoryType()
			p.expect(")")
		case p.accept("inreg"):
			set.inReg = true
		case p.accept("align"):
			if set.align = p.number(); set.align > 64 {
				p.lacks("a pointer aligned to more than 64 bytes")
			}
		case p.accept("range", "("):
			t := p.typ()
			low := p.value(t)
			p.expect(",")
			set.bounds = []bounds{{low, p.value(t)}}
			p.expect(")")
		case slices.Contains(harmless, word), strings.HasPrefix(word, `"`), word == "=":
			if p.next(); p.peek() == "(" {
				p.skipGroup()
			}
		case strings.HasPrefix(word, "amdgpu_"), strings.HasSuffix(word, "cc"):
			p.lacks(word)
		default:
			return set
		}
	}
}

// functionAttributes reads up to the body's brace, and gives those that are strings.
func (p *parser) functionAttributes() map[string]string {
	a, strs := &p.b.Func.Attributes, map[string]string{}
	for !p.accept("{") {
		group := p.named[p.peek()]
		if p.peek() == "" || p.peek()[0] != '#' || len(group) == 0 {
			p.functionAttribute(strs)
			continue
		}
		p.next()
		p.within(group, func() {
			for p.expect("{"); !p.accept("}"); {
				p.functionAttribute(strs)
			}
		})
	}
	p.def.CPU, p.def.Features = strs["target-cpu"], strs["target-features"]
	a.IEEE, a.DX10Clamp = strs["amdgpu-ieee"], strs["amdgpu-dx10-clamp"]
	a.Denormals = p.denormalMode(cmp.Or(strs["denormal-fp-math"], "ieee"))
	a.DenormalsF32 = p.denormalMode(cmp.Or(strs["denormal-fp-math-f32"], a.Denormals.String()))
	least, most, _ := strings.Cut(strings.ReplaceAll(strs["amdgpu-flat-work-group-size"], " ", ""), ",")
	a.MinGroupSize, _ = strconv.Atoi(least)
	a.MaxGroupSize, _ = strconv.Atoi(most)
	for _, fast := range fastMathAttributes {
		if strs[fast.name] == "true" {
			a.FastMath |= fast.flags
		}
	}
	return strs
}

// ruledOut is the attribute with which a function says that it has no v, such as "amdgpu-no-workitem-id-y".
func ruledOut(v *Value) string {
	name := strings.TrimPrefix(v.Op.Info().Name, "llvm.amdgcn.")
	if v.Op.Is(HasDim) {
		name += "." + "xyz"[v.Dim:][:1]
	}
	return "amdgpu-no-" + strings.ReplaceAll(name, ".", "-")
}

// functionAttribute reads one. Those of the form "name"="value" go to strs.
func (p *parser) functionAttribute(strs map[string]string) {
	switch a, word := &p.b.Func.Attributes, p.next(); {
	case word == "noinline", word == "alwaysinline":
		a.Inlining = word
	case word == "!reqd_work_group_size":
		p.within(p.node(p.next()), func() {
			for i := range a.GroupSize {
				p.next() // the brace or a comma
				p.typ()
				a.GroupSize[i] = p.number()
			}
		})
	case word == "denormal_fpenv" && p.accept("("): // trunk's: (ieee|ieee, float: preservesign)
		for name := "denormal-fp-math"; !p.accept(")"); p.accept(",") {
			if p.accept("float", ":") {
				name += "-f32"
			}
			if strs[name] = p.next(); p.accept("|") {
				strs[name] += "," + p.next()
			}
		}
	case p.accept("="):
		strs[strings.Trim(word, `"`)] = strings.Trim(p.next(), `"`)
	case strings.HasPrefix(word, `"`), word == "sanitize_address":
		strs[strings.Trim(word, `"`)] = ""
	}
}

func (p *parser) denormalMode(text string) DenormalMode {
	half := func(name string) Denormal {
		i := slices.IndexFunc(denormalNames, func(known string) bool { return name == known || name == strings.ReplaceAll(known, "-", "") })
		if i < 0 {
			p.lacks("denormal mode " + name)
		}
		return Denormal(i)
	}
	output, input, _ := strings.Cut(text, ",")
	return DenormalMode{half(output), half(cmp.Or(input, output))}
}

func (p *parser) node(name string) []token {
	if len(p.named[name]) == 0 {
		p.lacks("metadata that is not defined")
	}
	return p.named[name]
}

// promised is v under its attributes: poison in the classes that it must not be in.
func (p *parser) promised(v *Value, set attributeSet) *Value {
	p.assumeWithin(v, set.bounds)
	if set.classes == 0 {
		return v
	}
	if !v.Type.IsFloat() {
		p.lacks("nofpclass on an aggregate")
	}
	return p.b.Op(Select, p.b.Op(IsFPClass, v, ConstOf(I32, int64(set.classes))), PoisonOf(v.Type), v)
}

// bounds is a range [low, high) that may wrap.
type bounds struct{ low, high *Value }

// assumeWithin turns a promise that v lies in one of some ranges into an llvm.assume, so that a
// launch which breaks the promise is discarded.
func (p *parser) assumeWithin(v *Value, ranges []bounds) {
	if len(ranges) == 0 {
		return
	}
	if !v.Type.IsInt() {
		p.lacks("a range on an aggregate")
	}
	within := ConstOf(v.Type.WithBits(1), 0)
	for _, r := range ranges {
		low, high := p.splat(r.low, v.Type.Len), p.splat(r.high, v.Type.Len)
		within = p.b.Op(Or, within, p.b.ICmp(ULT, p.b.Op(Sub, v, low), p.b.Op(Sub, high, low)))
	}
	if within.Type.IsVec() {
		within = p.b.Op(ReduceAnd, within)
	}
	p.b.Op(Assume, within)
}
