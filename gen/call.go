package gen

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var callFamily = family{
	name:   "call",
	about:  "calls with inreg, byval, sret and stack arguments and struct results; tail calls, indirect calls and recursion",
	shapes: []shape{plainCall, plainCall, plainCall, crowdedCall, callWithMemory, callWithMemory, tailCall, indirectCall, recursiveCall},
	types:  append([]ir.Type{ir.I32, ir.I32, ir.I64, ir.I128, ir.Vec(3, 16), ir.Vec(3, 32)}, memoryTypes...),
	grid:   oneWave,
	flow:   []int{0, 15, 30},
}

// mayCall bounds how deep and how many calls there are.
func (g *generator) mayCall() bool { return g.symbols != nil && g.nesting < 2 && g.symbols.count < 4 }

// newCallee starts a function. Like a kernel it gets parameters as its shapes ask for inputs.
func (g *generator) newCallee() *generator {
	h := &generator{
		Source: g.Source, weights: g.weights, target: g.target, symbols: g.symbols, nesting: g.nesting + 1,
		b: ir.NewFunc(g.symbols.name("f"), ir.Callable), budget: g.between(6, 14), masked: true, irregular: g.irregular, oddWidths: g.oddWidths,
		arguments: map[int]*ir.Value{},
	}
	h.own, h.merge, h.split = g.general, 100, 0
	f := h.b.Func
	f.Linkage, f.Inlining = pick(g, "internal", "internal", ""), "noinline"
	if !g.target.SPIRV {
		f.Conv, h.inRegs = pick(g, ir.Callable, ir.Callable, ir.Fast), g.chance(10)
	}
	g.budget -= 4
	return h
}

// given is a parameter for which the caller has an argument in mind.
func (g *generator) given(argument *ir.Value) *ir.Value {
	v := g.param("", argument.Type)
	g.facts[v.ID].uniform, g.arguments[v.Index] = false, argument
	return v
}

// fill gives a callee some code, with the shapes of any integer family.
func (g *generator) fill(t ir.Type) {
	f := g.anyFamily()
	g.own = []move{{pick(g, f.shapes...), g.drawType(f)}, {pick(g, generalShapes...), t}}
	for g.statement(g.own); g.hasRoom(); g.budget-- {
		if g.chance(g.flow) {
			g.region()
		} else {
			g.statement(g.moves())
		}
	}
}

// unused are the values that would go to waste, and at least one.
func (g *generator) unused() []*ir.Value {
	values := slices.DeleteFunc(slices.Clone(g.pool), func(v *ir.Value) bool { return g.facts[v.ID].used || g.facts[v.ID].input || g.facts[v.ID].loose })
	if len(values) == 0 {
		return []*ir.Value{g.val(ir.I32)}
	}
	return values[max(len(values)-4, 0):]
}

// returning ends a callee.
func (g *generator) returning(v *ir.Value) *ir.Func {
	f := g.b.Func
	if f.Result = v.Type; v.Type.IsScalar() && v.Type.Bits < 32 {
		f.ResultExt = pick(g, ir.AnyExt, ir.ZeroExt, ir.SignExt)
	}
	g.b.Op(ir.Ret, v)
	f.Sweep()
	return f
}

// summary is a value of type t that depends on all that is unused.
func (g *generator) summary(t ir.Type) *ir.Value {
	values := g.unused()
	for i, v := range values {
		values[i] = g.convert(v, t)
	}
	return g.fold(values)
}

// returningAll ends a callee with all that is unused, as a struct if that is several.
func (g *generator) returningAll() *ir.Func {
	values := g.unused()
	if len(values) == 1 || g.target.SPIRV && g.chance(80) {
		return g.returning(g.summary(values[0].Type))
	}
	var types []ir.Type
	for _, v := range values {
		types = append(types, v.Type)
	}
	all := ir.PoisonOf(ir.Struct(types...))
	for i, v := range values {
		all = g.note(g.b.WithField(all, i, v))
	}
	return g.returning(all)
}

// argumentsFor makes those that the callee's generator has none in mind for.
func (g *generator) argumentsFor(h *generator) []*ir.Value {
	f := h.b.Func
	args := make([]*ir.Value, len(f.Params))
	for i := range f.Params {
		switch p := &f.Params[i]; {
		case h.arguments[i] != nil:
			args[i] = h.arguments[i]
		case p.InReg:
			args[i] = g.uniformVal(p.Type)
		case p.Type.IsFloat():
			args[i] = g.input(p.Type)
		default:
			args[i] = g.operand(p.Type)
		}
		if p := &f.Params[i]; p.Type.IsScalar() && p.Type.Bits < 32 {
			p.Ext = pick(g, ir.AnyExt, ir.ZeroExt, ir.SignExt)
		}
	}
	return args
}

// call calls what h has generated, and gives the result or a part of it.
func (g *generator) call(f *ir.Func, h *generator) *ir.Value {
	v := g.note(g.b.Call(f, g.argumentsFor(h)...))
	if !v.Type.IsAggregate() {
		return v
	}
	for i := range v.Type.NumFields() - 1 {
		g.note(g.b.Field(v, i))
	}
	return g.note(g.b.Field(v, v.Type.NumFields()-1))
}

func plainCall(g *generator, t ir.Type) *ir.Value {
	if !g.mayCall() {
		return arithmetic(g, t)
	}
	h := g.newCallee()
	if h.fill(t); g.chance(25) {
		pick(g, plainCall, crowdedCall, fromPosition)(h, t)
	}
	return g.call(h.returningAll(), h)
}

// crowdRegisters takes up the registers for arguments, so that the next ones go on the stack.
func (g *generator) crowdRegisters() {
	for range 2 {
		long := g.param("", ir.Vec(pick(g, 16, 16, 8), 32))
		g.facts[long.ID].uniform = false
		g.extract(long, pick(g, long.Type.Len-1, g.intn(long.Type.Len)))
	}
}

func crowdedCall(g *generator, t ir.Type) *ir.Value {
	if !g.mayCall() {
		return arithmetic(g, t)
	}
	h := g.newCallee()
	h.crowdRegisters()
	ends := h.summary(ir.I32)
	for range g.between(2, 4) {
		ends = h.op(ir.Sub, h.convert(h.fresh(g.fit(pick(g, storable(t), ir.I32, ir.I8, ir.I16, ir.I64, ir.Vec(3, 16))), false), ir.I32), ends)
	}
	return g.call(h.returningAll(), h)
}

// callWithMemory passes an array: by address, by value, or as the place for the result.
func callWithMemory(g *generator, t ir.Type) *ir.Value {
	if t = storable(t); !g.mayCall() {
		return privateArray(g, t)
	}
	n := pick(g, 2, 4, 8)
	array, h := g.alloca(n*t.Size()), g.newCallee()
	by := pick(g, "", ir.ByVal, ir.ByVal, ir.StructRet)
	if g.target.SPIRV && by == ir.StructRet {
		by = ""
	}
	if by == ir.ByVal && !g.target.SPIRV && g.chance(30) {
		h.crowdRegisters()
	}
	if by != ir.StructRet {
		g.initialize(array, t, n)
	}
	passed := array
	if by == "" {
		passed = g.perhapsFlat(array)
	}
	own := h.given(passed)
	if p := &h.b.Func.Params[own.Index]; by != "" {
		p.By, p.Pointee, p.Align = by, ir.Array(n, t), pick(g, 8, 16)
	}
	if by == ir.StructRet {
		h.initialize(own, t, n)
		g.note(g.b.Call(h.finish(), g.argumentsFor(h)...))
	} else {
		h.churn(own, t, n*t.Size())
		g.call(h.returningAll(), h)
	}
	return g.get(t, g.element(array, t.Size(), n))
}

// tailCall passes on its arguments, changed and in another order.
func tailCall(g *generator, t ir.Type) *ir.Value {
	if !g.mayCall() || g.nesting > 0 {
		return plainCall(g, t)
	}
	outer := g.newCallee()
	inner := outer.newCallee()
	if inner.b.Func.Conv = outer.b.Func.Conv; g.chance(40) {
		inner.crowdRegisters()
		outer.crowdRegisters()
		outer.summary(ir.I32)
	}
	inner.fill(t)
	f := inner.returningAll()
	call := outer.note(outer.b.Call(f, outer.argumentsFor(inner)...))
	call.Flags = ir.Tail
	outer.returning(call).ResultExt = f.ResultExt
	return g.call(outer.b.Func, outer)
}

// indirectCall chooses between two functions, for the wave or for each lane.
func indirectCall(g *generator, t ir.Type) *ir.Value {
	if !g.mayCall() || g.target.SPIRV {
		return plainCall(g, t)
	}
	h := g.newCallee()
	h.irregular = true
	h.fill(t)
	f := h.returning(h.summary(t))
	args := g.argumentsFor(h)
	twin := f.Clone()
	twin.Name = g.symbols.name("f")
	ret := twin.Blocks[len(twin.Blocks)-1].Terminator()
	ret.Args[0] = twin.Before(ret).Op(ir.Sub, g.constant(t), ret.Args[0])
	twin.Number()
	ptr := g.sel(g.cond(ir.I1), ir.FuncPointer(f), ir.FuncPointer(twin))
	return g.note(g.b.Emit(&ir.Value{Op: ir.CallIndirect, Type: t, Args: append([]*ir.Value{ptr}, args...), Proto: new(f.Signature)}))
}

// recursiveCall goes up to three deep, with values and a variable that outlive each call.
func recursiveCall(g *generator, t ir.Type) *ir.Value {
	if !g.mayCall() || g.target.SPIRV {
		return plainCall(g, t)
	}
	h := g.newCallee()
	depth, x, y := h.given(g.low(g.val(ir.I32), 2)), h.given(g.val(t)), h.given(g.val(t))
	h.pool, h.callee, h.irregular, h.b.Func.Result = append(h.pool, x, y), true, true, t
	h.facts[x.ID].input, h.facts[y.ID].input = true, true
	v := h.ifElse(h.cmp(ir.NE, depth, i32(0)), t, func() *ir.Value {
		kept := h.binary(h.binaryOp(), x)
		var variable *ir.Value
		if t == storable(t) && g.coin() {
			variable = h.variable(kept)
		}
		result := h.note(h.b.Call(h.b.Func, h.op(ir.Add, depth, i32(-1)), y, kept))
		if variable != nil {
			kept = volatile(h.get(t, variable))
		}
		return h.op(pick(g, ir.Sub, ir.Xor), result, kept)
	})
	return g.call(h.returning(v), h)
}
