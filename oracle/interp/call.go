package interp

import "github.com/wavefuzz/wavefuzz/ir"

var (
	errTooDeep = ir.Undecided.Because("calls nest over 64 deep")
	errCallee  = ir.Undefined.Because("a call through a pointer that is not to a function of its type")
)

// call starts some of a path's lanes on their callee. Those that have another stay in p.calling.
func (w *wave) call(p *path, in *instruction) *ir.HaltError {
	callee, args, all := in.callee, in.args, p.active
	if p.calling = 0; in.Op == ir.CallIndirect {
		ptr := in.operand(0, 0)
		target := ptr.at(w.active.first())
		if ptr.poison&w.active != 0 || target.hi != codeObject || target.lo >= uint64(len(w.frames)) || !in.Proto.Fits(&w.frames[target.lo].Signature) {
			return errCallee
		}
		for lane := range w.active.each {
			if ptr.at(lane) != target {
				p.calling |= 1 << lane
			}
		}
		callee, args, w.active = &w.frames[target.lo], args[1:], w.active&^p.calling
	}
	callee, halt := w.freeFrame(callee)
	if halt != nil {
		return halt
	}
	callee.caller, callee.call, callee.disputed = w.frame, in, w.disputed(p.block) || w.active != all
	for i, arg := range args {
		if param := &callee.code[i]; callee.Params[i].By != ir.ByVal {
			w.assign(param.result, arg, w.all())
		} else if halt := w.passByValue(param, &arg[0]); halt != nil {
			return halt
		}
	}
	w.enter(callee)
	return nil
}

// freeFrame is a frame of the same function that no call under way has.
func (w *wave) freeFrame(first *frame) (*frame, *ir.HaltError) {
	free, depth := first, 0
	for fr := w.frame; fr != nil; fr = fr.caller {
		if depth++; depth == maxDepth {
			return nil, errTooDeep
		}
		if fr.function != first.function {
			continue
		}
		if free.deeper == nil {
			if w.extraRegisters += first.registers; w.m.registers+w.extraRegisters > maxRegisters {
				return nil, errTooLarge
			}
			free.deeper = &frame{}
			known := len(w.private)
			w.prepareFrame(free.deeper, first.function, make([]register, first.registers))
			w.listObjects()
			w.allocatePrivate(w.private[known:])
		}
		free = free.deeper
	}
	return free, nil
}

// enter starts the active lanes on a function.
func (w *wave) enter(fr *frame) {
	fr.parted = false
	clear(fr.visited)
	w.paths = append(w.paths, path{frame: fr, block: fr.Blocks[0], active: w.active, until: len(fr.Blocks)})
}

func (w *wave) leaveFunction(ret *instruction) {
	for _, index := range w.frame.variables {
		w.objects[index].live &^= w.active
	}
	switch call := w.frame.call; {
	case len(ret.args) == 0:
	case call == nil:
		w.giveResult(ret)
	default:
		w.assign(call.result, ret.args[0], w.active)
		w.applyFlags(call, call.result)
	}
}
