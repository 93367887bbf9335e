package spirv

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// phi is an OpPhi that waits for the end of its function, where all its operands are known. Edges
// write to its inbox and the phi copies from there, so that a block's phis all change at once.
type phi struct {
	inst, block int
	inbox       reg
}

func (d *decoder) phi() {
	f := d.fn
	first := len(f.insts)-1 == d.block().from
	d.check(len(f.blocks) > 1 && (first || f.insts[len(f.insts)-2].code == opPhi), "it is out of place")
	inbox := d.allocate(d.typ).reg
	d.phis = append(d.phis, phi{len(f.insts) - 1, len(f.blocks) - 1, inbox})
	d.move(d.result().reg, inbox, d.typ.scalars)
}

func (d *decoder) label(i int) int {
	b, ok := d.labels[d.word(i)]
	d.check(ok, "an operand is not a label")
	return b
}

func (b *block) edgeTo(target int) int {
	return slices.IndexFunc(b.edges, func(e edge) bool { return e.target == target })
}

// edge is the index of the edge to the label in operand i.
func (d *decoder) edge(i int) int {
	b, target := d.block(), d.label(i)
	d.check(target != 0, "it leads to the entry block")
	if e := b.edgeTo(target); e >= 0 {
		return e
	}
	b.edges = append(b.edges, edge{target: target})
	return len(b.edges) - 1
}

func (d *decoder) branch() { d.edge(0) }

func (d *decoder) branchConditional() {
	d.in.shown = d.operand(0)
	d.fits(d.in.shown.kind == kindBool)
	d.edge(2)
	d.block().selector, d.block().cases = d.in.shown.reg, []switchCase{{1, d.edge(1)}}
}

func (d *decoder) switchOn() {
	selector, b := d.operand(0), d.block()
	d.fits(selector.kind == kindInt)
	d.in.shown, b.selector = selector, selector.reg
	d.edge(1)
	n := literalWords(selector.bits)
	for i := 2; i < len(d.in.operands); i += n + 1 {
		e := d.edge(i + n)
		b.cases = append(b.cases, switchCase{literal(d.in.operands[i:i+n]) & ones(selector.bits), e})
	}
}

func (d *decoder) returnVoid() {
	d.fits(d.fn.result.kind == kindVoid)
	d.block().returns = true
}

func (d *decoder) returnValue() {
	v := d.operand(0)
	d.fits(v.same(d.fn.result.dataType))
	d.move(d.fn.result.reg, v.reg, v.scalars)
	d.in.shown, d.block().returns = v, true
}

func (d *decoder) unreachable() {
	d.emit(micro{run: func(*Machine, *micro) *ir.HaltError { return ir.Fault.Because("OpUnreachable is reached") }})
}

func (d *decoder) assume() {
	d.in.shown = d.operand(0)
	d.fits(d.in.shown.kind == kindBool)
	d.emit(micro{run: (*Machine).assume, src: [3]reg{d.in.shown.reg}})
}

func (d *decoder) parameter() { d.fn.params = append(d.fn.params, d.result()) }

// call needs no frame: without recursion, each function can own its registers and variables.
func (d *decoder) call() {
	index := d.function(d.word(0))
	callee := d.functions[index]
	d.arity(1 + len(callee.params))
	d.fits(d.typ.same(callee.result.dataType))
	for i, param := range callee.params {
		arg := d.operand(1 + i)
		d.fits(arg.same(param.dataType))
		if !d.module.decorations[callee.insts[i].id].byValue {
			d.move(param.reg, arg.reg, arg.scalars)
			continue
		}
		d.fits(param.kind == kindPointer && param.storage == storageFunction)
		d.move(param.reg, d.number(d.reserve(param.dataType)), 1)
		d.copyBytes(param, arg, d.number(uint64(param.elem.size)))
	}
	d.emit(micro{run: (*Machine).call, n: index})
	d.move(d.result().reg, callee.result.reg, d.typ.scalars)
}

// connect finishes a function: it feeds the phis, checks dominance and finds where lanes rejoin.
func (d *decoder) connect() {
	f := d.fn
	for i := range f.blocks {
		b := &f.blocks[i]
		b.micros, b.rejoin = f.micros[f.insts[b.from].from:f.insts[b.to-1].to], exit
		b.cost = b.to - b.from + len(b.micros)/16 + len(b.cases)
	}
	if len(f.blocks) == 1 {
		return
	}
	end := len(f.blocks) // a node that follows every return
	succs, preds := make([][]int, end+1), make([][]int, end+1)
	for i, b := range f.blocks {
		for _, e := range b.edges {
			succs[i], preds[e.target] = append(succs[i], e.target), append(preds[e.target], i)
		}
		if b.returns {
			succs[i], preds[end] = append(succs[i], end), append(preds[end], i)
		}
	}
	for _, p := range d.phis {
		d.feed(p, preds[p.block])
	}
	parent := dominators(0, succs, preds)
	for _, u := range d.uses {
		b := u.user
		for b != u.def && b > 0 {
			b = parent[b]
		}
		if b != u.def && b != unreached {
			refuse(ir.Malformed.Because("a definition does not dominate its use"))
		}
	}
	for i, b := range dominators(end, preds, succs)[:end] {
		if b != end && b != unreached {
			f.blocks[i].rejoin = b
		}
	}
}

func (d *decoder) feed(p phi, preds []int) {
	d.in = &d.fn.insts[p.inst]
	d.typ = d.in.shown.dataType
	const rule = "it needs one value for each predecessor"
	d.check(len(d.in.operands) == 2*len(preds), rule)
	waiting := slices.Clone(preds)
	for i := 0; i < len(d.in.operands); i += 2 {
		from := d.label(i + 1)
		at := slices.Index(waiting, from)
		d.check(at >= 0, rule)
		waiting[at] = unreached
		v, b := d.valueIn(from, d.word(i)), &d.fn.blocks[from]
		d.fits(v.same(d.typ))
		for j := range v.scalars {
			d.emitTo(&b.edges[b.edgeTo(p.block)].moves, moveOf(p.inbox+reg(j), v.at(j)))
		}
	}
}

const unreached = -1

// dominators gives each node's immediate dominator, by the method of Cooper, Harvey and Kennedy.
func dominators(root int, succs, preds [][]int) []int {
	var postorder []int
	rank := make([]int, len(succs))
	var visit func(int)
	visit = func(n int) {
		rank[n] = -1
		for _, s := range succs[n] {
			if rank[s] == 0 {
				visit(s)
			}
		}
		postorder = append(postorder, n)
		rank[n] = len(postorder)
	}
	visit(root)

	parent := slices.Repeat([]int{unreached}, len(succs))
	parent[root] = root
	meet := func(a, b int) int {
		for a != b {
			if rank[a] > rank[b] {
				a, b = b, a
			}
			a = parent[a]
		}
		return a
	}
	for changed := true; changed; {
		changed = false
		for _, n := range slices.Backward(postorder[:len(postorder)-1]) {
			best := unreached
			for _, p := range preds[n] {
				switch {
				case parent[p] == unreached:
				case best == unreached:
					best = p
				default:
					best = meet(best, p)
				}
			}
			changed = changed || parent[n] != best
			parent[n] = best
		}
	}
	return parent
}
