package amdgcn

import (
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// counter is a class of memory operations that a wait can name.
type counter uint8

const (
	vectorLoads counter = iota // return in order; up to gfx9, stores are counted among them
	localAccess                // return in order
	scalarLoads                // return in any order, so only a wait for all of them helps
	numCounters
)

// maxPending bounds the list in a loop that never waits. No hardware counter goes that high.
const maxPending = 256

// pendingLoad is a load whose data may not have arrived. The simulator writes the data at once,
// and checks that nothing could have told.
type pendingLoad struct {
	by      *inst
	counter counter
	serial  int
}

type waits struct {
	pending []pendingLoad
	issued  [numCounters]int
	hash    uint64 // of the pending destinations
	// inherited has a bit for each counter on which a caller's loads, to any register, may be pending.
	inherited uint8
	local     []localAccesses // those not yet waited for, in code with a barrier
}

func (w *waits) reset() { *w = waits{pending: w.pending[:0], local: w.local[:0]} }

func (w *waits) inherit() { w.inherited, w.hash = 1<<numCounters-1, ^uint64(0) }

// issue counts a memory operation.
func (w *waits) issue(in *inst, c counter) {
	w.issued[c]++
	if in.dst.kind == absent {
		return
	}
	if len(w.pending) == maxPending {
		w.pending = append(w.pending[:0], w.pending[1:]...)
	}
	w.pending = append(w.pending, pendingLoad{in, c, w.issued[c]})
	w.hash |= in.dst.hash()
}

// A wait's immediate has a byte for each counter: how many operations may stay outstanding.
const noWait = 0xff

func (in *inst) allows(c counter) int { return int(uint8(in.imm >> (8 * c))) }

// drains reports whether the instruction waits for all operations of a counter.
func (in *inst) drains(c counter) bool { return in.op.traits&waitsForMemory != 0 && in.allows(c) == 0 }

func (in *inst) waitsForAll() bool { return in.drains(vectorLoads) && in.drains(scalarLoads) }

// isDone reports whether a wait covers an operation.
func (w *waits) isDone(wait *inst, c counter, serial int) bool {
	allowed := wait.allows(c)
	return allowed == 0 || allowed != noWait && c != scalarLoads && w.issued[c]-serial >= allowed
}

func runWait(m *Machine, in *inst) {
	w := &m.waits
	kept := w.pending[:0]
	w.hash = 0
	for _, load := range w.pending {
		if !w.isDone(in, load.counter, load.serial) {
			kept = append(kept, load)
			w.hash |= load.by.dst.hash()
		}
	}
	w.pending = kept
	if w.inherited != 0 {
		for c := range numCounters {
			w.inherited &^= uint8(bit(in.drains(c))) << c
		}
		w.hash |= -uint64(bit(w.inherited != 0))
	}
	if len(w.local) > 0 {
		w.local = slices.DeleteFunc(w.local, func(a localAccesses) bool { return w.isDone(in, localAccess, a.serial) })
	}
}

// capacity is the most operations that a counter can hold. The hardware stalls one more until the oldest is done.
func (c counter) capacity(major int) int {
	if major < 9 || major == 9 && c == localAccess {
		return 15
	}
	return 63
}

// checkWaits halts, and returns false, if the instruction races with a pending load.
func (m *Machine) checkWaits(in *inst) bool {
	if m.waits.inherited != 0 {
		m.halt(ir.Fault, "a register that the caller may be loading is used before its wait", in.text)
		return false
	}
	major := m.p.module.cpu.Major
	for _, load := range m.waits.pending {
		if load.counter != scalarLoads && m.waits.issued[load.counter]-load.serial >= load.counter.capacity(major) {
			continue // no wait can name it, and the counter cannot hold it beside all that came later
		}
		target := &load.by.dst
		halves := target.writtenHalves()
		read := in.indexed != 0 && target.overlaps(&m0Register)
		for i := range in.sources() {
			o := &in.src[i]
			read = read || o.overlaps(target) && o.readHalves()&halves != 0
		}
		if read {
			m.halt(ir.Fault, "a load's result is read before its wait", in.text+", after "+load.by.text)
			return false
		}
		// gfx12's vector loads are counted in order, but may write their registers out of order.
		if in.op.queuesOn(load.counter) && (major < 12 || load.counter != vectorLoads) {
			continue
		}
		if major == 11 && in.unit&valu != 0 { // it writes back the other half too
			halves = whole.halves()
		}
		if in.dst.overlaps(target) && in.dst.writtenHalves()&halves != 0 || in.dst2.overlaps(target) {
			m.halt(ir.Fault, "a load's destination is overwritten before its wait", in.text+", after "+load.by.text)
			return false
		}
	}
	return true
}

// checkArrived does the same at a return, after which any register may be used.
func (m *Machine) checkArrived(in *inst) bool {
	if pending := m.waits.pending; len(pending) > 0 {
		m.halt(ir.Fault, "a load's function returns before its wait", in.text+", after "+pending[0].by.text)
	}
	return m.err == nil
}

// queuesOn reports whether its result arrives in order with those of a counter's earlier loads.
func (op *opcode) queuesOn(c counter) bool {
	switch op.access.space {
	case noSpace, spaceScalar:
		return c == localAccess && op.traits&usesLocalQueue != 0
	case spaceLocal:
		return c == localAccess
	}
	return c == vectorLoads || c == localAccess && op.access.space == spaceFlat
}

func (in *inst) waitFor(c counter, allowed uint64) {
	in.imm = in.imm&^(noWait<<(8*c)) | int32(min(allowed, noWait))<<(8*c)
}

// decodeWaitcnt reads the wait of gfx11 and before, such as vmcnt(1) lgkmcnt(0).
func decodeWaitcnt(d *decoder, in *inst, args string) {
	in.imm = -1
	for args != "" {
		var token string
		token, args, _ = cutToken(args)
		name, count, _ := strings.Cut(strings.TrimSuffix(token, ")"), "(")
		switch n, ok := parseInteger(count); {
		case ok && name == "vmcnt":
			in.waitFor(vectorLoads, n)
		case ok && name == "lgkmcnt":
			in.waitFor(localAccess, n)
			in.waitFor(scalarLoads, n)
		case !ok || name != "expcnt":
			d.badOperands(in)
		}
	}
}

// waitOn decodes a wait of gfx12, whose immediate has a byte for each of the counters.
func waitOn(counters ...counter) func(*decoder, *inst, string) {
	return func(d *decoder, in *inst, args string) {
		n, ok := parseInteger(args)
		if !ok {
			d.badOperands(in)
		}
		in.imm = -1
		for i, c := range counters {
			in.waitFor(c, n>>(8*i)&63)
		}
	}
}

var waitOps = []opcode{
	// There are no caches to keep coherent, but these take their turn among the loads.
	{names: "buffer_wbinvl1 buffer_wbinvl1_vol buffer_wbinvl1_sc buffer_gl0_inv buffer_gl1_inv buffer_inv buffer_invl2 buffer_wbl2 global_inv",
		run: func(m *Machine, in *inst) { m.waits.issue(in, vectorLoads) }, decode: ignoreOperands},
	{names: "s_waitcnt", run: runWait, traits: waitsForMemory, decode: decodeWaitcnt},
	{names: "s_wait_loadcnt", run: runWait, traits: waitsForMemory, decode: waitOn(vectorLoads)},
	{names: "s_wait_kmcnt", run: runWait, traits: waitsForMemory, decode: waitOn(scalarLoads)},
	{names: "s_wait_dscnt s_wait_storecnt_dscnt", run: runWait, traits: waitsForMemory, decode: waitOn(localAccess)},
	{names: "s_wait_loadcnt_dscnt", run: runWait, traits: waitsForMemory, decode: waitOn(localAccess, vectorLoads)},
}
