package amdgcn

import "github.com/wavefuzz/wavefuzz/ir"

// Waves take turns only at barriers, so a load and a store in place of an atomic would give the right
// value. What gives them away is that a wave reads and rewrites a word that another has just written.

// sharedWord is the last plain store to a word.
type sharedWord struct {
	by          *inst
	group       ir.Dim
	wave, round int
	// reader is the first work-item of a wave that has since read it with no barrier between, plus one.
	reader int
}

// followUpdates notes a plain access to m.addr.
func (m *Machine) followUpdates(in *inst) {
	if m.words == nil {
		m.words = map[uint64]sharedWord{}
	}
	self := m.place.Item + 1
	eachLane(m.written, func(lane int) {
		address := m.addr[lane]
		region := address>>slotBits - firstSlot
		word, stored := m.words[address]
		switch sameGroup := word.group == m.place.Group; {
		case region == regionScratch:
		case in.op.access.store && word.reader == self:
			m.halt(ir.Fault, "waves update a word with a plain load and store", in.text+", after "+word.by.text+" in another wave")
		case in.op.access.store:
			m.words[address] = sharedWord{by: in, group: m.place.Group, wave: m.place.Index, round: m.round}
		case stored && (sameGroup && word.wave != m.place.Index && word.round == m.round || !sameGroup && region != regionLocal):
			word.reader = self
			m.words[address] = word
		}
	})
}
