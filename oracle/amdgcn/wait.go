package amdgcn

import (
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
}

func (w *waits) reset() { *w = waits{pending: w.pending[:0]} }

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

func runWait(m *Machine, in *inst) {
	w := &m.waits
	kept := w.pending[:0]
	w.hash = 0
	for _, load := range w.pending {
		allowed := int(uint8(in.imm >> (8 * load.counter)))
		arrived := allowed == 0 || allowed != noWait && load.counter != scalarLoads && w.issued[load.counter]-load.serial >= allowed
		if !arrived {
			kept = append(kept, load)
			w.hash |= load.by.dst.hash()
		}
	}
	w.pending = kept
}

// checkWaits halts, and returns false, if the instruction races with a pending load.
func (m *Machine) checkWaits(in *inst) bool {
	for _, load := range m.waits.pending {
		target := &load.by.dst
		halves := target.writtenHalves()
		for i := range in.sources() {
			if o := &in.src[i]; o.overlaps(target) && o.readHalves()&halves != 0 {
				m.halt(ir.Fault, "a load's result is read before its wait", in.text+", after "+load.by.text)
				return false
			}
		}
		if in.op.queuesOn(load.counter) {
			continue
		}
		if in.dst.overlaps(target) && in.dst.writtenHalves()&halves != 0 || in.dst2.overlaps(target) {
			m.halt(ir.Fault, "a load's destination is overwritten before its wait", in.text+", after "+load.by.text)
			return false
		}
	}
	return true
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
	{names: "s_waitcnt", run: runWait, decode: decodeWaitcnt},
	{names: "s_wait_loadcnt", run: runWait, decode: waitOn(vectorLoads)},
	{names: "s_wait_kmcnt", run: runWait, decode: waitOn(scalarLoads)},
	{names: "s_wait_dscnt s_wait_storecnt_dscnt", run: runWait, decode: waitOn(localAccess)},
	{names: "s_wait_loadcnt_dscnt", run: runWait, decode: waitOn(localAccess, vectorLoads)},
}
