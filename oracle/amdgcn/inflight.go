package amdgcn

import "github.com/wavefuzz/wavefuzz/ir"

// A barrier does not wait for the LDS. So an access that a wave has not waited for is not ordered
// with what the other waves do before the next barrier.

// localAccesses is what one instruction did to the LDS in all lanes.
type localAccesses struct {
	by      *inst
	serial  int
	lanes   uint64
	offsets vec
}

// localUse is a wave's access to one byte.
type localUse struct {
	by   *inst
	wave int
}

// followLocal checks an access to m.addr against those that other waves left in flight, and notes it.
func (m *Machine) followLocal(in *inst) {
	w := &m.waits
	if len(w.local) == maxPending {
		w.local = w.local[:0]
	}
	w.local = append(w.local, localAccesses{by: in, serial: w.issued[localAccess] + 1, lanes: m.written})
	access := &w.local[len(w.local)-1]
	for lane, address := range m.addr[:m.p.wave] {
		access.offsets[lane] = u32(address)
	}
	if inFlight := m.inFlight[(m.round+1)%2]; len(inFlight) > 0 {
		access.eachByte(func(at uint64) {
			if use, ok := inFlight[at]; ok && use.wave != m.place.Index && (use.by.op.access.store || in.op.access.store) {
				m.halt(ir.Fault, "an LDS access meets a barrier before its wait", in.text+", after "+use.by.text+" in another wave")
			}
		})
	}
}

// eachByte leaves out all but the first byte of a load, which may be wider than what it uses.
func (a *localAccesses) eachByte(f func(at uint64)) {
	size := 1
	if a.by.op.access.store {
		size = a.by.op.access.size
	}
	eachLane(a.lanes, func(lane int) {
		for i := range size {
			f(uint64(a.offsets[lane]) + uint64(i))
		}
	})
}

// leaveInFlight notes the accesses that the wave takes to a barrier.
func (m *Machine) leaveInFlight() {
	inFlight := &m.inFlight[m.round%2]
	for i := range m.waits.local {
		if *inFlight == nil {
			*inFlight = map[uint64]localUse{}
		}
		access := &m.waits.local[i]
		access.eachByte(func(at uint64) { (*inFlight)[at] = localUse{access.by, m.place.Index} })
	}
}
