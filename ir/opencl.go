package ir

// OpenCL's built-in functions, as the operations that they stand for.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// number is how a built-in reads its operands, which IR's integer types do not say.
type number int

const (
	unsigned number = iota
	signed
	floating
)

// openCLOps are the built-ins that are one operation, by number.
var openCLOps = map[string][3]Op{
	"min": {UMin, SMin, MinNum}, "max": {UMax, SMax, MaxNum}, "add_sat": {UAddSat, SAddSat}, "sub_sat": {USubSat, SSubSat},
	"popcount": {CtPop, CtPop}, "clz": {Ctlz, Ctlz}, "ctz": {Cttz, Cttz}, "rotate": {FShl, FShl}, "abs": {Freeze, Abs},

	"fabs": {2: FAbs}, "copysign": {2: CopySign}, "fmin": {2: MinNum}, "fmax": {2: MaxNum}, "fmod": {2: FRem},
	"sqrt": {2: Sqrt}, "fma": {2: FMA}, "mad": {2: FMulAdd}, "ldexp": {2: Ldexp},
	"floor": {2: Floor}, "ceil": {2: Ceil}, "trunc": {2: FTrunc}, "rint": {2: Rint}, "round": {2: Round},
	"exp": {2: Exp}, "exp2": {2: Exp2}, "exp10": {2: Exp10}, "log": {2: Log}, "log2": {2: Log2}, "log10": {2: Log10},
	"pow": {2: Pow}, "sin": {2: Sin}, "cos": {2: Cos},
}

// openCLAtomics are named without "atomic_" or "atom_".
var openCLAtomics = map[string][2]RMW{
	"add": {RMWAdd, RMWAdd}, "inc": {RMWAdd, RMWAdd}, "sub": {RMWSub, RMWSub}, "dec": {RMWSub, RMWSub}, "xchg": {RMWXchg, RMWXchg},
	"min": {RMWUMin, RMWMin}, "max": {RMWUMax, RMWMax}, "and": {RMWAnd, RMWAnd}, "or": {RMWOr, RMWOr}, "xor": {RMWXor, RMWXor},
}

var (
	mangledName = regexp.MustCompile(`^_Z(\d+)(\w+)$`)
	// firstElement is the letter of the first parameter's elements, or of those that it points to.
	firstElement = regexp.MustCompile(`^(?:P|U3AS\d|V|K|Dv\d+_)*(\w)`)
	conversion   = regexp.MustCompile(`^convert_(u?)(?:char|short|int|long|half|float|double)\d*(_sat)?(_rt[ezpn])?$`)
	vectorAccess = regexp.MustCompile(`^v(load|store)\d+$`)
	atomicName   = regexp.MustCompile(`^atom(?:ic)?_(\w+)$`)
	extensions   = [...]Op{unsigned: ZExt, signed: SExt}
)

func demangle(mangled string) (name string, n number) {
	m := mangledName.FindStringSubmatch(mangled)
	if m == nil {
		return "", 0
	}
	length, _ := strconv.Atoi(m[1])
	if length >= len(m[2]) {
		return "", 0
	}
	switch letter := firstElement.FindStringSubmatch(m[2][length:])[1]; {
	case strings.ContainsAny(letter, "acsil"):
		n = signed
	case !strings.ContainsAny(letter, "htjm"):
		n = floating
	}
	return m[2][:length], n
}

func (p *parser) openCL(c *call) *Value {
	name, n := demangle(c.callee)
	b, t, args := p.b, c.typ, slices.Clone(c.args)
	takes := func(count int) bool {
		return len(args) == count && t.IsNumeric() && !slices.ContainsFunc(args, func(a *Value) bool { return !a.Type.IsNumeric() })
	}
	switch {
	case vectorAccess.MatchString(name) && len(args) >= 2:
		return p.vectorAccess(c)
	case atomicName.MatchString(name) && n != floating && t.IsScalar() && len(args) > 0:
		if rmw, ok := openCLAtomics[atomicName.FindStringSubmatch(name)[1]]; ok {
			return b.Atomic(rmw[n], args[0], append(args, ConstOf(t, 1))[1], DeviceScope)
		}
	case conversion.MatchString(name) && takes(1):
		if v := p.convert(args[0], n, t, conversion.FindStringSubmatch(name)); v != nil {
			return v
		}
	case name == "dot" && takes(2) && args[0].Type.IsVec() && t.IsFloat():
		product := b.Op(FMul, args...)
		sum := b.Typed(ReduceFAdd, t, FloatOf(t, 0), product)
		product.Flags, sum.Flags = Contract|Reassoc, Contract|Reassoc|NoSignedZeros // OpenCL leaves its order open
		return sum
	case len(args) > 0 && takes(len(args)):
		for i, a := range args {
			args[i] = p.splat(a, t.Len)
		}
		if v := p.elementwise(name, n, t, args); v != nil {
			return v
		}
	}
	p.lacks("a call of " + c.callee)
	return nil
}

// splat makes a vector of a scalar, unless n is 0.
func (p *parser) splat(x *Value, n int) *Value {
	if n == 0 || x.Type.IsVec() {
		return x
	}
	none := PoisonOf(x.Type.WithLen(n))
	return p.b.Shuffle(p.b.Op(InsertElement, none, x, ConstOf(I32, 0)), none, make([]int, n))
}

// elementwise gives nil for a built-in that it does not know. What OpenCL leaves undefined is poison.
func (p *parser) elementwise(name string, n number, t Type, args []*Value) *Value {
	b, x, last := p.b, args[0], args[len(args)-1]
	poisonIf := func(c, v *Value) *Value { return b.Op(Select, c, PoisonOf(t), v) }
	switch op := openCLOps[name][n]; {
	case op == FShl:
		return b.Typed(op, t, x, x, last)
	case op.Info().Scheme == mayPoison: // no operand gives poison
		return b.Typed(op, t, x, ConstOf(I1, 0))
	case op != Const:
		return b.Typed(op, t, args...)
	case n == floating && len(args) == 2 && slices.Contains([]string{"powr", "pown", "rootn"}, name):
		return p.power(name, x, last)
	case len(args) < 2 || len(args) < 3 && !strings.HasPrefix(name, "mul"):
	case name == "clamp":
		clamped := b.Op(openCLOps["min"][n], b.Op(openCLOps["max"][n], x, args[1]), last)
		if n == floating {
			return poisonIf(b.FCmp(Unordered|Greater, args[1], last), clamped)
		}
		return poisonIf(b.ICmp([]Pred{UGT, SGT}[n], args[1], last), clamped)
	case name == "select" && last.Type.IsInt():
		return b.Op(Select, b.ICmp(map[bool]Pred{false: NE, true: SLT}[t.IsVec()], last, ConstOf(last.Type, 0)), args[1], x)
	case n == floating || !t.IsInt() || 2*t.Bits > MaxBits:
	case name == "bitselect":
		return b.Op(Xor, x, b.Op(And, b.Op(Xor, x, args[1]), last))
	case name == "mul_hi", name == "mad_hi":
		product := b.Op(Mul, b.Resize(x, 2*t.Bits, extensions[n]), b.Resize(args[1], 2*t.Bits, extensions[n]))
		return p.plusRest(b.Typed(Trunc, t, b.Op(LShr, product, ConstOf(product.Type, int64(t.Bits)))), args)
	case name == "mul24", name == "mad24":
		isWide := func(v *Value) *Value {
			return b.ICmp(UGE, b.Op(Add, v, ConstOf(t, int64(n)<<23)), ConstOf(t, 1<<24))
		}
		return poisonIf(b.Op(Or, isWide(x), isWide(args[1])), p.plusRest(b.Op(Mul, x, args[1]), args))
	}
	return nil
}

// power is one of pow's relatives, where it agrees with pow. Elsewhere it is poison.
func (p *parser) power(name string, x, y *Value) *Value {
	b, t := p.b, x.Type
	differs := b.Op(IsFPClass, x, ConstOf(I32, AllClasses&^(ClassPosNormal|ClassPosSubnormal)))
	switch name {
	case "powr":
		differs = b.Op(Or, differs, b.Op(IsFPClass, y, ConstOf(I32, ClassSNaN|ClassQNaN|ClassNegInf|ClassPosInf)))
	case "pown": // a larger exponent may be rounded
		differs, y = b.ICmp(UGT, b.Op(Abs, y, ConstOf(I1, 0)), ConstOf(y.Type, 1<<t.FractionBits())), b.Typed(SIToFP, t, y)
	case "rootn":
		differs, y = b.Op(Or, differs, b.ICmp(EQ, y, ConstOf(y.Type, 0))), b.Op(FDiv, FloatOf(t, 1), b.Typed(SIToFP, t, y))
	}
	return b.Op(Pow, b.Op(Select, differs, PoisonOf(t), x), y)
}

// plusRest adds the third operand of a multiply-add.
func (p *parser) plusRest(product *Value, args []*Value) *Value {
	if len(args) < 3 {
		return product
	}
	return p.b.Op(Add, product, args[2])
}

var roundings = map[string]Op{"_rte": RoundEven, "_rtp": Ceil, "_rtn": Floor}

// convert gives nil for a directed rounding to a float. name has the parts that conversion matches.
func (p *parser) convert(x *Value, from number, t Type, name []string) *Value {
	b, to, saturates, rounding := p.b, signed, name[2] != "", name[3]
	if name[1] != "" {
		to = unsigned
	}
	switch {
	case t.IsFloat() && rounding != "" && rounding != "_rte":
		return nil
	case t.IsFloat() && from != floating:
		return b.Typed([]Op{UIToFP, SIToFP}[from], t, x)
	case t.IsFloat() && t.Bits < x.Type.Bits:
		return b.Typed(FPTrunc, t, x)
	case t.IsFloat() && t.Bits > x.Type.Bits:
		return b.Typed(FPExt, t, x)
	case t.IsFloat():
		return x
	case from == floating:
		if op, ok := roundings[rounding]; ok {
			x = b.Op(op, x)
		}
		if saturates {
			return b.Typed([]Op{FPToUISat, FPToSISat}[to], t, x)
		}
		return b.Typed([]Op{FPToUI, FPToSI}[to], t, x)
	}
	if saturates && from == signed && (to == unsigned || t.Bits < x.Type.Bits) {
		x = b.Op(SMax, x, ConstOf(x.Type, -int64(to)<<(t.Bits-1)))
	}
	if size := t.Bits - int(to); saturates && size < x.Type.Bits-int(from) {
		x = b.Op(openCLOps["min"][from], x, ConstOf(x.Type, 1<<size-1))
	}
	return b.Resize(x, t.Bits, extensions[from])
}

// vectorAccess is vloadN(index, pointer) or vstoreN(value, index, pointer), which need only an element's alignment.
func (p *parser) vectorAccess(c *call) *Value {
	t, place := c.typ, c.args[len(c.args)-2:]
	if t == Void {
		t = c.args[0].Type
	}
	ptr := p.b.GEP(place[1], place[0], t.Size())
	if c.typ == Void {
		return p.b.Store(c.args[0], ptr, t.Elem().Size())
	}
	return p.b.Load(t, ptr, t.Elem().Size())
}
