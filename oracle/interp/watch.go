package interp

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

// watch keeps one wave's values, and the last store to one byte.
type watch struct {
	item  int // the first of the wave
	wave  *wave
	on    bool
	place ir.Place
	Writer
}

// Writer is the store, or the return, that gave a byte its final value.
type Writer struct {
	Instr  *ir.Value // nil if nothing wrote the byte
	Wave   ir.Wave
	Lane   int
	Offset int // of its first byte
}

// Watch runs a launch to find the writer of one byte. Ran, Value and Source then speak of the
// writer's wave. Should nothing write the byte, work-item 0 stands in.
func (m *Machine) Watch(l *ir.Launch, place ir.Place) (Writer, *Expected, error) {
	return m.WatchItem(l, place, 0)
}

// WatchItem is Watch with another work-item to stand in.
func (m *Machine) WatchItem(l *ir.Launch, place ir.Place, item int) (Writer, *Expected, error) {
	m.watch.on, m.watch.place = true, place
	defer func() { m.watch.on, m.watch.item = false, 0 }()
	expected, err := m.Run(l)
	writer := m.watch.Writer
	if err == nil && writer.Instr == nil {
		writer.Wave, writer.Lane = l.WaveOf(item, m.waveSize)
	}
	if m.watch.item = writer.Wave.Item; err == nil && m.watch.item != 0 {
		expected, err = m.Run(l)
	}
	return writer, expected, err
}

func (w *wave) noteWriter(in *instruction, lane, object, offset int) {
	if watch := &w.m.watch; watch.on && objectOf(watch.place.Param) == object && uint(watch.place.Offset-offset) < uint(in.Stored().Type.Size()) {
		watch.Writer = Writer{in.Value, w.Wave, lane, offset}
	}
}

func (m *Machine) frameOf(v *ir.Value) *frame {
	frames := m.watch.wave.frames
	return &frames[slices.IndexFunc(frames, func(fr frame) bool { return v.ID < len(fr.code) && fr.code[v.ID].Value == v })]
}

// Ran reports whether a lane ran an instruction in the last launch, or in the last call of its function.
func (m *Machine) Ran(v *ir.Value, lane int) bool {
	fr := m.frameOf(v)
	block, _ := slices.BinarySearchFunc(fr.Blocks, v.ID, func(b *ir.Block, id int) int { return b.Terminator().ID - id })
	return fr.visited[block].has(lane)
}

// Element is one element of a value, as one lane saw it. A float has one of its allowed values.
type Element struct {
	ir.Word
	Poison bool
}

// Value is what v, an argument or an instruction that the lane ran, last held.
func (m *Machine) Value(v *ir.Value, lane int) (elems []Element) {
	registers := m.frameOf(v).code[v.ID].result
	for _, leaf := range v.Type.Leaves() {
		for range elemsOf(leaf) {
			r := &registers[len(elems)]
			w := r.at(lane)
			elems = append(elems, Element{ir.Word{Lo: w.lo, Hi: w.hi}.Trunc(leaf.Bits), r.poison.has(lane)})
		}
	}
	return elems
}

// Source is where in a parameter's buffer a lane last ran a load. ok is false if it never did.
func (m *Machine) Source(load *ir.Value, lane int) (at ir.Place, ok bool) {
	ptr := m.frameOf(load).code[load.ID].operand(0, 0).at(lane)
	return ir.Place{Param: int(ptr.hi) - firstParam, Offset: int(ptr.lo)}, m.Ran(load, lane) && ptr.hi >= firstParam && ptr.hi < uint64(m.firstGlobal())
}
