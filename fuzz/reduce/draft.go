package reduce

import (
	"bytes"
	"math/bits"
	"slices"
	"strconv"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Observed is a case with the value that each instruction had in each lane. With those, any part
// of the function can give way to an input, and the rest computes what it did before.
type Observed struct {
	Case
	// Writer is the store or ret that should have written the wrong byte, or nil.
	Writer *ir.Value
	Lane   int // that ran it
	// values go by value ID, and hold the lanes' elements one after the other.
	values [][]ir.Word
}

// Observe runs a case in the interpreter.
func Observe(m *interp.Machine, c Case, wave int) *Observed {
	o := &Observed{Case: c, values: make([][]ir.Word, c.Func.NumValues())}
	if c.Launch == nil || m.Load(c.Func, wave) != nil {
		return o
	}
	writer, _, err := m.Watch(c.Launch, c.Place)
	if err != nil {
		return o
	}
	o.Writer, o.Lane = writer.Instr, writer.Lane
	for v := range c.Func.Values {
		if !v.Type.IsInt() {
			continue
		}
		words := make([]ir.Word, ir.MaxLanes*v.Type.Elems())
		for lane := range writer.Wave.Lanes {
			if m.Ran(v, lane) {
				for e, elem := range m.Value(v, lane) {
					words[lane*v.Type.Elems()+e] = elem.Word
				}
			}
		}
		o.values[v.ID] = words
	}
	return o
}

// Isolate is the case cut down to one value: it is all that is stored, and the leaves below it are inputs.
func (o *Observed) Isolate(root *ir.Value, leaves []*ir.Value) (Candidate, bool) {
	edits := []edit{{kind: storeInstead, value: root}}
	for _, leaf := range leaves {
		edits = append(edits, o.input(leaf))
	}
	return o.candidate(edits)
}

// Bypass is the case with inputs in place of some values.
func (o *Observed) Bypass(values []*ir.Value) (Candidate, bool) {
	var edits []edit
	for _, v := range values {
		edits = append(edits, o.input(v))
	}
	return o.candidate(edits)
}

// input is the edit that gives v's place to an input that is as uniform as v.
func (o *Observed) input(v *ir.Value) edit {
	if divergent(o.Func)[v.ID] {
		return edit{kind: laneInput, value: v}
	}
	return edit{kind: uniformInput, value: v}
}

func (o *Observed) candidate(edits []edit) (Candidate, bool) {
	d := o.draft()
	if !d.apply(edits, d.values(), false) || d.launch == nil || ir.Verify(d.Func) != nil {
		return Candidate{}, false
	}
	return Candidate{d.Func, []ir.Launch{*d.launch}}, true
}

// divergent marks, by ID, the values that may differ between lanes. It takes every phi for one.
func divergent(f *ir.Func) []bool {
	marks := make([]bool, f.NumValues())
	for i := range f.Args {
		marks[i] = f.PerLane(i)
	}
	for _, id := range f.Flow().Order {
		for _, v := range f.Blocks[id].Values {
			switch v.Op {
			case ir.LocalID, ir.GlobalID, ir.Phi, ir.Alloca, ir.MbcntLo, ir.MbcntHi, ir.WriteLane, ir.InverseBallot, ir.UpdateDPP:
				marks[v.ID] = true
			default:
				marks[v.ID] = !v.Op.Is(ir.CrossLane) && slices.ContainsFunc(v.Args, func(a *ir.Value) bool { return !a.IsLiteral() && marks[a.ID] })
			}
		}
	}
	return marks
}

// draft is a function and its launch under edit.
type draft struct {
	*ir.Func
	launch *ir.Launch // nil once an edit has made it useless
	seen   *Observed
}

func (o *Observed) draft() *draft {
	d := &draft{Func: o.Func.Clone(), seen: o}
	if o.Launch != nil {
		d.launch = o.Launch.Clone()
	}
	return d
}

// values lists the arguments and instructions by ID.
func (d *draft) values() []*ir.Value { return slices.AppendSeq(slices.Clone(d.Args), d.Values) }

// apply makes the edits, which name values of the observed function, and clears up after them.
// It reports whether any applied.
func (d *draft) apply(edits []edit, byID []*ir.Value, keepParams bool) (changed bool) {
	ids := make([]int, len(edits)) // taken first: d may be the observed function itself
	for i, e := range edits {
		ids[i] = e.value.ID
	}
	for i, e := range edits {
		v := byID[ids[i]]
		if d.blockOf(v) != nil && e.kind.apply(d, target{v, d.seen.values[ids[i]], e.n}) {
			changed = true
		}
	}
	d.Sweep()
	if !keepParams {
		d.dropUnusedParams()
	}
	return changed
}

func (d *draft) blockOf(v *ir.Value) *ir.Block {
	for _, b := range d.Blocks {
		if slices.Contains(b.Values, v) {
			return b
		}
	}
	return nil
}

func (d *draft) remove(doomed func(*ir.Value) bool) {
	for _, b := range d.Blocks {
		b.Values = slices.DeleteFunc(b.Values, doomed)
	}
}

func usedParams(f *ir.Func) []bool {
	used := make([]bool, len(f.Args))
	for v := range f.Values {
		for _, a := range v.Args {
			if a.Op == ir.Arg {
				used[a.Index] = true
			}
		}
	}
	return used
}

func hasUnusedParam(f *ir.Func) bool { return slices.Contains(usedParams(f), false) }

func (d *draft) dropUnusedParams() {
	for i, used := range slices.Backward(usedParams(d.Func)) {
		if used {
			continue
		}
		d.Args, d.Params = slices.Delete(d.Args, i, i+1), slices.Delete(d.Params, i, i+1)
		if d.launch != nil {
			d.launch.Args = slices.Delete(d.launch.Args, i, i+1)
		}
	}
	d.Number()
}

// addParam adds a parameter with the first free name from a list.
func (d *draft) addParam(names []string, p ir.Param, data []byte) *ir.Value {
	for i := 0; p.Name == "" || slices.ContainsFunc(d.Params, func(q ir.Param) bool { return q.Name == p.Name }); i++ {
		if p.Name = names[i%len(names)]; i >= len(names) {
			p.Name += strconv.Itoa(i/len(names) + 1)
		}
	}
	if d.launch != nil {
		d.launch.Args = append(d.launch.Args, data)
	}
	return d.AddParam(p)
}

var (
	uniformNames = []string{"a", "b", "c", "d"}
	laneNames    = []string{"x", "y", "z", "w"}
	outputNames  = []string{"out"}
)

// container is t at a width that memory and arguments hold without padding.
func container(t ir.Type) ir.Type { return t.WithBits(max(8, 1<<bits.Len(uint(t.Bits-1)))) }

// encode lays out the elements of so many lanes, a stride apart.
func encode(t ir.Type, words []ir.Word, lanes, stride int) []byte {
	data := make([]byte, lanes*stride)
	for i, w := range words[:min(len(words), lanes*t.Elems())] {
		at := i/t.Elems()*stride + i%t.Elems()*t.Bits/8
		for b := range t.Bits / 8 {
			data[at+b] = byte([]uint64{w.Lo, w.Hi}[b/8] >> (b % 8 * 8))
		}
	}
	return data
}

// top is a builder at the function's start, behind the lane id if that is first.
func (d *draft) top() *ir.Builder {
	entry := d.Blocks[0].Values
	if entry[0].IsItemID() {
		return d.Before(entry[1])
	}
	return d.Before(entry[0])
}

// slot is the address of a lane's own element in a new buffer.
func (d *draft) slot(names []string, t ir.Type, data []byte) (ptr *ir.Value, after *ir.Builder) {
	buffer := d.addParam(names, ir.Param{Type: ir.GlobalPtr}, data)
	if d.Conv != ir.Kernel {
		return buffer, d.top()
	}
	first := d.Blocks[0].Values[0]
	if !first.IsItemID() {
		first = d.top().Op(ir.LocalID)
		for v := range d.Values {
			if v.IsItemID() && v.Type == first.Type {
				d.Replace(v, first)
			}
		}
	}
	b := d.top()
	return b.GEP(buffer, first, t.AllocSize()), b
}

// output stores x, in front of an instruction, to a buffer of its own.
func (d *draft) output(x, before *ir.Value) {
	t := container(x.Type)
	row := t.AllocSize()
	if d.Conv != ir.Kernel {
		row = max(row, 64) // as Launch wants it
	}
	ptr, _ := d.slot(outputNames, t, bytes.Repeat([]byte{0xa5}, ir.MaxLanes*row))
	b := d.Before(before)
	b.Store(b.Resize(x, t.Bits, ir.ZExt), ptr, min(t.Align(), 16))
}

// laneInput is a new input that gives each lane its own words.
func (d *draft) laneInput(t ir.Type, words []ir.Word) *ir.Value {
	held := container(t)
	if d.Conv != ir.Kernel {
		return narrow(d.top(), d.addParam(laneNames, ir.Param{Type: held}, encode(held, words, ir.MaxLanes, held.Size())), t)
	}
	ptr, b := d.slot(laneNames, held, encode(held, words, ir.MaxLanes, held.AllocSize()))
	return narrow(b, b.Load(held, ptr, min(held.Align(), 16)), t)
}

// uniformInput is a new argument.
func (d *draft) uniformInput(t ir.Type, words []ir.Word) *ir.Value {
	held := container(t)
	if t == ir.I1 {
		held = ir.I32
	}
	param := ir.Param{Type: held, InReg: d.Conv != ir.Kernel}
	return narrow(d.top(), d.addParam(uniformNames, param, encode(held, words, 1, held.Size())), t)
}

func narrow(b *ir.Builder, x *ir.Value, t ir.Type) *ir.Value {
	if t.Bits == 1 {
		return b.ICmp(ir.NE, x, ir.ConstOf(x.Type, 0))
	}
	return b.Resize(x, t.Bits, ir.ZExt)
}
