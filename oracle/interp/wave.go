package interp

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	// ErrTooLong is what a launch gives that may never end.
	ErrTooLong        = ir.Undecided.Because("the IR runs for over 20,000 instructions")
	errBranchOnPoison = ir.Undefined.Because("a branch on poison")
	errUnreachable    = ir.Undefined.Because("unreachable is reached")
)

// wave is the state of one wave. It can stop at a barrier, since all of it is here.
type wave struct {
	ir.Wave
	m         *Machine
	frames    []frame // by function
	registers []register
	spare     []register // where a result waits while its old value is still needed
	private   []object
	objects   []*object // the machine's, and then the private ones

	paths  []path // the last one runs
	frame  *frame // of the last path
	active lanes  // likewise
	steps  int
	fences fences

	extraRegisters int    // of the frames of recursive calls
	allocations    uint64 // how often a dynamic alloca has run
	laneOrder      [ir.MaxLanes]int
}

// path is some lanes on their way through a function.
type path struct {
	frame  *frame
	block  *ir.Block // nil once they have returned
	next   int       // the instruction to go on with; 0 on entering the block
	active lanes
	until  int // the ID of the block at which the path below takes them over
	// fork is the divergent branch whose sides are the paths above this one.
	fork *ir.Block
	// preserve says that lanes which are elsewhere by now have been in the block. Operations write
	// all lanes, so theirs must be put back.
	preserve bool
	// calling are the lanes that have yet to make the indirect call before next.
	calling lanes
}

func (w *wave) all() lanes { return lanes(w.Mask()) }

func (w *wave) start(place ir.Wave) {
	w.Wave, w.steps, w.paths, w.fences = place, 0, w.paths[:0], fences{acquired: w.m.clock.now}
	w.active = w.all()
	w.allocatePrivate(w.private)
	for i := range w.frames {
		clear(w.frames[i].visited)
	}
	w.enter(&w.frames[0])
	w.bindArguments()
}

func (w *wave) allocatePrivate(objects []object) {
	for i := range objects {
		objects[i].allocate(objects[i].size * w.Lanes)
		objects[i].live = 0
	}
}

// resume runs the wave to its end or its next barrier, which it returns.
func (w *wave) resume() (int, *ir.HaltError) {
	w.depart()
	for len(w.paths) > 0 {
		p := &w.paths[len(w.paths)-1]
		if p.block == nil || p.block.ID == p.until {
			w.paths = w.paths[:len(w.paths)-1]
			continue
		}
		w.frame, w.active, p.fork = p.frame, p.active, nil
		in, halt := w.runBlock(p)
		switch {
		case halt != nil:
		case in.Op == ir.Call, in.Op == ir.CallIndirect:
			halt = w.call(p, in)
		case !isBarrier(in.Op):
			halt = w.leaveBlock(p, in)
		case w.active != w.all():
			halt = errBarrier
		default:
			w.arrive(in)
			return w.frame.firstID + in.ID, nil
		}
		if halt != nil {
			return ir.Ended, halt
		}
	}
	return ir.Ended, nil
}

// runBlock runs a path up to the next instruction that moves control, and returns that.
func (w *wave) runBlock(p *path) (*instruction, *ir.HaltError) {
	b, fr := p.block, p.frame
	if p.calling != 0 {
		w.active = p.calling
		return &fr.code[b.Values[p.next-1].ID], nil
	}
	if p.next == 0 {
		if w.steps += len(b.Values); w.steps > MaxSteps {
			return nil, ErrTooLong
		}
		p.next, p.preserve = len(b.Phis()), fr.visited[b.ID]&^p.active != 0
		fr.visited[b.ID] |= p.active
	}
	for {
		in := &fr.code[b.Values[p.next].ID]
		if p.next++; in.run == nil {
			return in, nil
		}
		if in.Op.Is(ir.CrossLane) && w.disputed(b) {
			return nil, errDisputed
		}
		if in.wholeWave {
			if halt := w.inWholeWave(in); halt != nil {
				return nil, halt
			}
			continue
		}
		dst := in.result
		if p.preserve {
			dst = like(w.spare, dst)
		}
		if halt := in.run(w, in, dst); halt != nil {
			return nil, halt
		}
		if p.preserve {
			w.assign(in.result, dst, p.active)
		}
	}
}

// assign sets some lanes of a value, and keeps the others.
func (w *wave) assign(dst, src []register, some lanes) {
	for i := range dst {
		if some == w.all() {
			dst[i].copy(&src[i])
		} else {
			dst[i].merge(&src[i], some)
		}
	}
}

// like is the first spare registers, ready to hold the same type as model.
func like(spare, model []register) []register {
	for i := range model {
		spare[i].wide = model[i].wide
	}
	return spare[:len(model)]
}

// edge is the lanes that take one way out of a block.
type edge struct {
	to    *ir.Block
	taken lanes
}

// leaveBlock runs a terminator. Where lanes part, p waits for them at the post-dominator.
func (w *wave) leaveBlock(p *path, in *instruction) *ir.HaltError {
	var buffer [2]edge
	edges, halt := w.branch(in, buffer[:0])
	if halt != nil {
		return halt
	}
	from, fr := p.block, p.frame
	for _, e := range edges {
		w.cross(from, e)
	}
	if p.block, p.next = nil, 0; len(edges) == 1 {
		p.block = edges[0].to
	} else if len(edges) > 1 {
		join := fr.flow.Ipdom[from.ID]
		if p.fork, fr.parted = from, true; join >= 0 && join < len(fr.Blocks) {
			p.block = fr.Blocks[join]
		}
		for _, e := range slices.Backward(reordered(w.m, edges)) {
			w.paths = append(w.paths, path{frame: fr, block: e.to, active: e.taken, until: join})
		}
	}
	return nil
}

// branch appends the edges that at least one lane takes.
func (w *wave) branch(in *instruction, edges []edge) ([]edge, *ir.HaltError) {
	add := func(to *ir.Block, taken lanes) {
		if i := slices.IndexFunc(edges, func(e edge) bool { return e.to == to }); i >= 0 {
			edges[i].taken |= taken
		} else if taken != 0 {
			edges = append(edges, edge{to, taken})
		}
	}
	switch in.Op {
	case ir.Unreachable:
		return nil, errUnreachable
	case ir.Ret:
		w.leaveFunction(in)
		return nil, nil
	case ir.Br:
		return append(edges, edge{in.Blocks[0], w.active}), nil
	}
	on := &in.args[0][0]
	if on.poison&w.active != 0 {
		return nil, errBranchOnPoison
	}
	if in.Op == ir.CondBr {
		taken := on.nonzero(w.Lanes) & w.active
		add(in.Blocks[0], taken)
		add(in.Blocks[1], w.active&^taken)
		return edges, nil
	}
	for lane := range w.active.each {
		// Case i is operand i; no case at all gives -1+1, the default.
		match := slices.IndexFunc(in.args[1:], func(c []register) bool { return c[0].at(0) == on.at(lane) })
		add(in.Blocks[match+1], 1<<lane)
	}
	return edges, nil
}

// cross sets the phis at an edge's end. They all read before any is written.
func (w *wave) cross(from *ir.Block, e edge) {
	phis, spare := e.to.Phis(), w.spare
	w.active = e.taken
	for _, phi := range phis {
		in := &w.frame.code[phi.ID]
		incoming := in.args[slices.Index(phi.Blocks, from)]
		w.assign(like(spare, incoming), incoming, w.all())
		w.applyFlags(in, spare[:len(incoming)])
		spare = spare[len(incoming):]
	}
	spare = w.spare
	for _, phi := range phis {
		result := w.frame.code[phi.ID].result
		w.assign(result, spare, e.taken)
		spare = spare[len(result):]
	}
}
