package reduce

import (
	"bytes"
	"math/bits"
	"slices"
	"strconv"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	uniformNames = []string{"a", "b", "c", "d"}
	laneNames    = []string{"x", "y", "z", "w"}
	outputNames  = []string{"out"}
)

// addParam adds a parameter to the entry, with the first free name from a list.
func (d *draft) addParam(names []string, p ir.Param, data []byte) *ir.Value {
	for i := 0; p.Name == "" || slices.ContainsFunc(d.entry.Params, func(q ir.Param) bool { return q.Name == p.Name }); i++ {
		if p.Name = names[i%len(names)]; i >= len(names) {
			p.Name += strconv.Itoa(i/len(names) + 1)
		}
	}
	if d.launch != nil {
		d.launch.Args = append(d.launch.Args, data)
	}
	return d.entry.AddParam(p)
}

// container is t at a width that memory and arguments hold without padding.
func container(t ir.Type) ir.Type {
	t.Bits = max(8, 1<<bits.Len(uint(t.Bits-1)))
	return t
}

// items is how many work-items a new buffer has room for.
func (d *draft) items() int {
	if d.launch == nil {
		return ir.MaxLanes
	}
	return max(d.launch.Items(), ir.MaxLanes)
}

// encode lays out a value for each of so many work-items, a stride apart. The failing wave gets the
// words that it had, and the others repeat them.
func (d *draft) encode(t ir.Type, words []ir.Word, items, stride int) []byte {
	data, n := make([]byte, items*stride), t.Elems()
	for item := 0; item < items && len(words) > 0; item++ {
		lane := (item + ir.MaxItems - (d.seen.Item - d.seen.lane)) % (len(words) / n)
		for e, w := range words[lane*n:][:n] {
			for b := range t.Bits / 8 {
				data[item*stride+e*t.Bits/8+b] = byte([...]uint64{w.Lo, w.Hi}[b/8] >> (b % 8 * 8))
			}
		}
	}
	return data
}

// top is a builder at the entry's start, behind the work-item's id if that is first.
func (d *draft) top() *ir.Builder {
	first := d.entry.Blocks[0].Values
	if first[0].IsItemID() {
		return d.entry.Before(first[1])
	}
	return d.entry.Before(first[0])
}

// item is the work-item's number in the launch's grid, and a builder behind it.
func (d *draft) item() (*ir.Value, *ir.Builder) {
	if l := d.launch; l != nil && l.Items() > l.Local.Size(0) {
		b := d.entry.Before(d.entry.Blocks[0].Values[0])
		item, stride := b.Op(ir.LocalID), l.Local.Size(0)
		for i, size := range []int{l.Local.Size(1), l.Local.Size(2), l.Groups.Size(0), l.Groups.Size(1), l.Groups.Size(2)} {
			if size > 1 {
				id := b.Emit(&ir.Value{Op: [...]ir.Op{ir.LocalID, ir.GroupID}[(i+1)/3], Type: ir.I32, Dim: uint8((i + 1) % 3)})
				item, stride = b.Op(ir.Add, item, b.Op(ir.Mul, id, ir.ConstOf(ir.I32, int64(stride)))), stride*size
			}
		}
		return item, b
	}
	first := d.entry.Blocks[0].Values[0]
	if !first.IsItemID() {
		first = d.top().Op(ir.LocalID)
		for v := range d.entry.Values {
			if v.IsItemID() && v.Type == first.Type {
				d.entry.Replace(v, first)
			}
		}
	}
	return first, d.top()
}

// slot is the address of a work-item's own element in a new buffer.
func (d *draft) slot(names []string, t ir.Type, data []byte) (ptr *ir.Value, after *ir.Builder) {
	buffer := d.addParam(names, ir.Param{Type: ir.GlobalPtr}, d.withLead(data))
	if d.entry.Conv != ir.Kernel {
		return buffer, d.top()
	}
	item, b := d.item()
	return b.GEP(buffer, item, t.AllocSize()), b
}

// withLead puts the launch's lead before a new buffer's data, or before each lane's share of it.
func (d *draft) withLead(data []byte) (led []byte) {
	if d.launch == nil || d.launch.Lead == 0 {
		return data
	}
	share := len(data)
	if d.entry.Conv != ir.Kernel {
		share /= ir.MaxLanes
	}
	for part := range slices.Chunk(data, share) {
		led = append(append(led, make([]byte, d.launch.Lead)...), part...)
	}
	return led
}

// output stores x, in front of an instruction, to a buffer of its own.
func (d *draft) output(x, before *ir.Value) {
	t := container(x.Type)
	row := t.AllocSize()
	if d.entry.Conv != ir.Kernel {
		row = max(row, 64) // as Launch wants it
	}
	ptr, _ := d.slot(outputNames, t, bytes.Repeat([]byte{0xa5}, d.items()*row))
	b := d.Before(before)
	b.Store(b.Resize(x, t.Bits, ir.ZExt), d.pass(ptr, d.Func), min(t.Align(), 16))
}

// laneInput is a new input that gives each lane its own words.
func (d *draft) laneInput(t ir.Type, words []ir.Word) *ir.Value {
	held := container(t)
	if d.entry.Conv != ir.Kernel {
		return d.narrow(d.top(), d.addParam(laneNames, ir.Param{Type: held}, d.encode(held, words, ir.MaxLanes, held.Size())), t)
	}
	ptr, b := d.slot(laneNames, held, d.encode(held, words, d.items(), held.AllocSize()))
	return d.narrow(b, b.Load(held, ptr, min(held.Align(), 16)), t)
}

// uniformInput is a new argument.
func (d *draft) uniformInput(t ir.Type, words []ir.Word) *ir.Value {
	held := container(t)
	if t == ir.I1 {
		held = ir.I32
	}
	param := ir.Param{Type: held, InReg: d.entry.Conv != ir.Kernel}
	return d.narrow(d.top(), d.addParam(uniformNames, param, d.encode(held, words, 1, held.Size())), t)
}

// narrow brings an input to its type, and to the function under edit.
func (d *draft) narrow(b *ir.Builder, x *ir.Value, t ir.Type) *ir.Value {
	if t.Bits == 1 {
		return d.pass(b.ICmp(ir.NE, x, ir.ConstOf(x.Type, 0)), d.Func)
	}
	return d.pass(b.Resize(x, t.Bits, ir.ZExt), d.Func)
}
