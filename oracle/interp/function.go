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
	// phiElems, operands and registers size a wave's storage.
	phiElems, operands, registers int
	wholeWave                     []bool   // see wholeWaveValues
	unnested                      []bool   // see unnestedBlocks
	disputes                      [][]bool // caches disputedBy, by block ID
}

// frame is one wave's state in one call of a function.
type frame struct {
	*function
	code      []instruction // by value ID
	variables []int         // the objects that end with the call
	deeper    *frame        // for a call of the same function while this one is under way
	visited   []lanes       // by block ID
	parted    bool          // some branch has diverged
	// disputed says that the active lanes were already open to dispute at the call.
	disputed bool
	caller   *frame
	call     *instruction
}

// instruction is a value with its registers found and its meaning looked up.
type instruction struct {
	*ir.Value
	result    []register
	args      [][]register
	run       handler
	rule      rule
	tests     []test   // of its flags, or of an overflow intrinsic
	float     *floatOp // of an operation on floats, or of the fast-math flags of one that moves them
	object    int      // of an alloca or a byval parameter
	wholeWave bool
	callee    *frame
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
	var halt *ir.HaltError
	if fn.wholeWave, halt = wholeWaveValues(f); halt != nil {
		return halt
	}
	for _, a := range f.Args {
		fn.registers += elemsOf(a.Type)
	}
	for v := range f.Values {
		switch {
		case v.Op == ir.Ballot && v.Type.TotalBits() < m.waveSize, v.Op == ir.InverseBallot && v.Args[0].Type.Bits != m.waveSize:
			return errNarrowMask
		case v.Op != ir.CallIndirect && v.Operand(ir.Address) != nil && holdsBufferPointer(v.Accessed()):
			return ir.Unsupported.Because("IR: a buffer pointer in memory")
		case v.Op == ir.Phi:
			fn.phiElems += elemsOf(v.Type)
		case isBarrier(v.Op):
			m.hasBarriers = true
		case handlers[v.Op] == nil && v.Op != ir.Call && v.Op != ir.CallIndirect && !v.Op.Is(ir.Terminator):
			return ir.Unsupported.Because("IR: " + v.Op.String())
		}
		fn.registers, fn.operands = fn.registers+elemsOf(v.Type), fn.operands+len(v.Args)
		for _, a := range v.Args {
			if a.IsLiteral() {
				fn.registers += elemsOf(a.Type)
			}
		}
	}
	m.functions, m.registers = append(m.functions, fn), m.registers+fn.registers
	return nil
}

func holdsBufferPointer(t ir.Type) bool {
	for _, leaf := range t.Leaves() {
		if leaf.Space > ir.Private {
			return true
		}
	}
	return false
}

func isBarrier(op ir.Op) bool { return op == ir.Barrier || op == ir.WorkGroupBarrier }

// prepare gives the wave a frame for each function, and private memory.
func (w *wave) prepare(m *Machine) {
	w.m, w.registers, w.frames = m, resized(w.registers, m.registers), resized(w.frames, len(m.functions))
	w.private, w.extraRegisters = w.private[:0], 0
	free, spare := w.registers, ir.MaxElems
	for i, fn := range m.functions {
		free = w.prepareFrame(&w.frames[i], fn, free)
		spare = max(spare, fn.phiElems)
	}
	w.spare = resized(w.spare, spare+scratchRegisters)
	w.listObjects()
}

func (w *wave) listObjects() {
	w.objects = w.objects[:0]
	for _, objects := range [][]object{w.m.objects, w.private} {
		for i := range objects {
			w.objects = append(w.objects, &objects[i])
		}
	}
}

// prepareFrame takes the frame's registers from free, and returns the rest.
func (w *wave) prepareFrame(fr *frame, fn *function, free []register) []register {
	*fr = frame{function: fn, code: resized(fr.code, fn.NumValues()), visited: resized(fr.visited, len(fn.Blocks)), variables: fr.variables[:0]}
	take := func(t ir.Type) []register {
		taken := free[:elemsOf(t)]
		free = free[len(taken):]
		shape(taken, t)
		return taken
	}
	own := func(in *instruction, o object) {
		in.object, o.space, o.written = len(w.m.objects)+len(w.private), ir.Private, true
		fr.variables, w.private = append(fr.variables, in.object), addObject(w.private, o)
	}
	for i, a := range fn.Args {
		fr.code[i] = instruction{Value: a, result: take(a.Type)}
		if p := fn.Params[i]; p.By == ir.ByVal {
			own(&fr.code[i], object{size: p.Pointee.AllocSize(), align: p.Align})
		}
	}
	for v := range fn.Values {
		fr.code[v.ID] = instruction{Value: v, result: take(v.Type), run: handlers[v.Op], wholeWave: fn.wholeWave != nil && fn.wholeWave[v.ID]}
	}
	args := make([][]register, 0, fn.operands)
	for v := range fn.Values {
		in := &fr.code[v.ID]
		for _, a := range v.Args {
			if a.IsLiteral() {
				args = append(args, w.m.literal(a, take(a.Type)))
			} else {
				args = append(args, fr.code[a.ID].result)
			}
		}
		in.args, in.float = args[len(args)-len(v.Args):], w.m.floatOpOf(fn.Func, v)
		if x, y, run := addressRule(v); run != nil {
			in.run, in.args = run, [][]register{w.registersOf(fr, x), w.registersOf(fr, y)}
		} else if v.Ordering != 0 && v.Op != ir.Fence {
			in.run = (*wave).atomically
		}
		switch in.findRules(); v.Op {
		case ir.Alloca:
			own(in, object{size: v.Size, align: v.Align, startsDead: hasLifetime(fn.Func, v)})
		case ir.DynAlloca:
			own(in, object{size: maxDynamic, align: v.Align, dynamic: &dynamic{}})
		case ir.Call:
			in.callee = &w.frames[w.m.indexOf(v.Callee)]
		}
	}
	return free
}

// registersOf finds a value that is no operand of the instruction that needs it.
func (w *wave) registersOf(fr *frame, v *ir.Value) []register {
	if !v.IsLiteral() {
		return fr.code[v.ID].result
	}
	registers := make([]register, v.Type.Elems())
	shape(registers, v.Type)
	return w.m.literal(v, registers)
}

func (m *Machine) indexOf(callee *ir.Func) int {
	return slices.IndexFunc(m.functions, func(f *function) bool { return f.Func == callee })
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
		case ir.FuncAddr:
			registers[i].fill(word{uint64(m.indexOf(v.Callee)), codeObject}, false)
		default: // in the LDS and on the stack, null is an address like any other
			registers[i].fill(word{}, v.Op != ir.Null || segment(v.Type.Space) != ir.Global)
		}
	}
	return registers
}
