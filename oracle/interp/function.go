package interp

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// function is what all waves know of one function.
type function struct {
	*ir.Func
	flow *ir.Flow
	// firstID makes the IDs of its values unique in the module.
	firstID int
	// phiElems and operands size a wave's storage.
	phiElems, operands int
	unnested           []bool   // see unnestedBlocks
	disputes           [][]bool // caches disputedBy, by block ID
}

// frame is one wave's state in one function. No function calls itself, so one is enough.
type frame struct {
	*function
	code    []instruction // by value ID
	allocas []*instruction
	visited []lanes // by block ID
	parted  bool    // some branch has diverged
	// disputed says that the active lanes were already open to dispute at the call.
	disputed bool
	caller   *frame
	call     *instruction
}

// instruction is a value with its registers found and its meaning looked up.
type instruction struct {
	*ir.Value
	result []register
	args   [][]register
	run    handler
	rule   rule
	tests  []test   // of its flags, or of an overflow intrinsic
	float  *floatOp // of an operation on floats, or of the fast-math flags of one that moves them
	object int      // of an alloca
	callee *frame
}

func elemsOf(t ir.Type) int {
	if t.Kind == ir.KindVoid {
		return 0
	}
	return t.Elems()
}

// addFunction checks that all of f has a meaning here, and counts its registers.
func (m *Machine) addFunction(f *ir.Func) *ir.HaltError {
	fn := &function{Func: f, flow: f.Flow(), disputes: make([][]bool, len(f.Blocks))}
	fn.unnested = unnestedBlocks(f, fn.flow)
	if n := len(m.functions); n > 0 {
		fn.firstID = m.functions[n-1].firstID + m.functions[n-1].NumValues()
	}
	for _, a := range f.Args {
		m.registers += elemsOf(a.Type)
	}
	for v := range f.Values {
		switch {
		case v.Op == ir.Ballot && v.Type.TotalBits() < m.waveSize, v.Op == ir.InverseBallot && v.Args[0].Type.Bits != m.waveSize:
			return errNarrowMask
		case slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return a.Op == ir.Null || a.Op == ir.FuncAddr }),
			slices.ContainsFunc(f.Params, func(p ir.Param) bool { return p.By == ir.ByVal || p.By == ir.ByRef }),
			v.Type.IsPtr() && v.Type.Space > ir.Private:
			return ir.Unsupported.Because("IR: null, a function's address, a buffer pointer, byval or byref")
		case v.Op == ir.Phi:
			fn.phiElems += elemsOf(v.Type)
		case isBarrier(v.Op):
			m.hasBarriers = true
		case handlers[v.Op] == nil && v.Op != ir.Call && !v.Op.Is(ir.Terminator):
			return ir.Unsupported.Because("IR: " + v.Op.String())
		}
		m.registers, fn.operands = m.registers+elemsOf(v.Type), fn.operands+len(v.Args)
		for _, a := range v.Args {
			if a.IsLiteral() {
				m.registers += elemsOf(a.Type)
			}
		}
	}
	m.functions = append(m.functions, fn)
	return nil
}

func isBarrier(op ir.Op) bool { return op == ir.Barrier || op == ir.WorkGroupBarrier }

// prepare gives the wave a frame for each function, and private memory.
func (w *wave) prepare(m *Machine) {
	w.m, w.registers, w.frames = m, resized(w.registers, m.registers), resized(w.frames, len(m.functions))
	w.private = w.private[:0]
	free, spare := w.registers, ir.MaxElems
	for i, fn := range m.functions {
		free = w.prepareFrame(&w.frames[i], fn, free)
		spare = max(spare, fn.phiElems)
	}
	w.spare = resized(w.spare, spare+scratchRegisters)
	w.objects = w.objects[:0]
	for _, objects := range [][]object{m.objects, w.private} {
		for i := range objects {
			w.objects = append(w.objects, &objects[i])
		}
	}
}

// prepareFrame takes the frame's registers from free, and returns the rest.
func (w *wave) prepareFrame(fr *frame, fn *function, free []register) []register {
	*fr = frame{function: fn, code: resized(fr.code, fn.NumValues()), visited: resized(fr.visited, len(fn.Blocks)), allocas: fr.allocas[:0]}
	take := func(t ir.Type) []register {
		taken := free[:elemsOf(t)]
		free = free[len(taken):]
		shape(taken, t)
		return taken
	}
	for _, a := range fn.Args {
		fr.code[a.ID] = instruction{Value: a, result: take(a.Type)}
	}
	for v := range fn.Values {
		fr.code[v.ID] = instruction{Value: v, result: take(v.Type), run: handlers[v.Op]}
	}
	args := make([][]register, 0, fn.operands)
	for v := range fn.Values {
		for _, a := range v.Args {
			if a.IsLiteral() {
				args = append(args, w.m.literal(a, take(a.Type)))
			} else {
				args = append(args, fr.code[a.ID].result)
			}
		}
		in := &fr.code[v.ID]
		in.args, in.float = args[len(args)-len(v.Args):], w.m.floatOpOf(fn.Func, v)
		switch in.findRules(); v.Op {
		case ir.Alloca:
			in.object, fr.allocas = len(w.m.objects)+len(w.private), append(fr.allocas, in)
			w.private = addObject(w.private, object{space: ir.Private, size: v.Size, align: v.Align, written: true, startsDead: hasLifetime(fn.Func, v)})
		case ir.Call:
			in.callee = &w.frames[slices.IndexFunc(w.m.functions, func(f *function) bool { return f.Func == v.Callee })]
		}
	}
	return free
}

// shape readies registers to hold a value of type t.
func shape(registers []register, t ir.Type) {
	if t.IsAggregate() {
		for i := 0; len(registers) > 0; i++ {
			n := t.Field(i).Elems()
			shape(registers[:n], t.Field(i))
			registers = registers[n:]
		}
	}
	for i := range registers {
		registers[i].wide = t.Bits > 64 || !t.IsInt()
	}
}

func (m *Machine) literal(v *ir.Value, registers []register) []register {
	for i := range registers {
		switch v.Op {
		case ir.Const:
			registers[i].fill(word{v.Words[i].Lo, v.Words[i].Hi}, false)
		case ir.GlobalAddr:
			registers[i].fill(word{hi: uint64(m.firstGlobal() + slices.Index(m.globals, v.Global))}, false)
		default:
			registers[i].fill(word{}, true)
		}
	}
	return registers
}
