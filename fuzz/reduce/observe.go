package reduce

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/ir/analysis"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Observed is a case with the value that each instruction had in each lane of the failing wave. With
// those, any part of the module can give way to an input, and the rest computes what it did before.
type Observed struct {
	Case
	// Writer is the store or ret that should have written the wrong byte, or nil.
	Writer *ir.Value
	Item   int // the work-item that ran it
	lane   int // of that work-item

	divergent []bool // by the id of a value of the entry
	places    map[*ir.Value]place
	// values hold the lanes' elements one after the other. In a callee they are those of its last call.
	values map[*ir.Value][]ir.Word
}

// place finds an instruction in a module, and so in its clones.
type place struct{ function, id int }

// Observe runs a case in the interpreter.
func Observe(m *interp.Machine, c Case, wave int) *Observed {
	o := &Observed{Case: c, places: map[*ir.Value]place{}, values: map[*ir.Value][]ir.Word{}}
	module := c.Func.Module()
	for i, f := range module.Funcs {
		for v := range f.Values {
			o.places[v] = place{i, v.ID}
		}
	}
	if c.Launch == nil || m.Load(c.Func, wave) != nil {
		return o
	}
	writer, _, err := m.Watch(c.Launch, c.Place)
	if err != nil {
		return o
	}
	o.Writer, o.Item, o.lane = writer.Instr, writer.Wave.Item+writer.Lane, writer.Lane
	for v := range module.Values {
		if !v.Type.IsNumeric() {
			continue
		}
		words := make([]ir.Word, ir.MaxLanes*v.Type.Elems())
		// A lane that did not run it gets another's value: it may run there after an edit, and zero could be a divisor.
		standIn := writer.Lane
		for lane := 0; lane < writer.Wave.Lanes && !m.Ran(v, standIn); lane++ {
			standIn = lane
		}
		for lane := range writer.Wave.Lanes {
			from := lane
			if !m.Ran(v, lane) {
				from = standIn
			}
			if m.Ran(v, from) {
				for e, elem := range m.Value(v, from) {
					words[lane*v.Type.Elems()+e] = elem.Word
				}
			}
		}
		o.values[v] = words
	}
	return o
}

// Isolate is the case cut down to one value: it is all that is stored besides its companions, and the leaves
// below it are inputs. Branches and other effects stay only where the value depends on them.
func (o *Observed) Isolate(root *ir.Value, leaves []*ir.Value, companions ...*ir.Value) (Candidate, bool) {
	stores := []edit{{kind: storeInstead, value: root}}
	for _, v := range companions {
		stores = append(stores, edit{kind: storeToo, value: v})
	}
	return o.candidate(slices.Concat(stores, o.inputs(leaves), []edit{{kind: sliceOutputs, value: o.Func.Blocks[0].Terminator()}}))
}

// Bypass is the case with inputs in place of some values.
// A call that one of them comes from goes too.
func (o *Observed) Bypass(values []*ir.Value) (Candidate, bool) {
	var calls []*ir.Value
	var drops []edit
	for call := range o.Func.Values {
		if isCall(call) && !call.Type.IsNumeric() && slices.ContainsFunc(values, func(v *ir.Value) bool { return comesFrom(v, call) }) {
			calls, drops = append(calls, call), append(drops, edit{kind: dropCall, value: call})
		}
	}
	for v := range o.Func.Values {
		if v.Op == ir.ExtractValue && slices.Contains(calls, v.Args[0]) && !slices.Contains(values, v) {
			values = append(slices.Clip(values), v)
		}
	}
	return o.candidate(append(o.inputs(values), drops...))
}

func isCall(v *ir.Value) bool { return v.Op == ir.Call || v.Op == ir.CallIndirect }

// comesFrom reports whether v is a field of a call's result, or a load from memory that the call is given.
func comesFrom(v, call *ir.Value) bool {
	if v.Op == ir.Load {
		return (&slice{objects: objectsOf(v)}).matters(call)
	}
	return v.Op == ir.ExtractValue && v.Args[0] == call
}

var dropCall = &kind{apply: func(d *draft, t target) bool {
	d.supplant(t.Value, ir.PoisonOf(t.Type))
	return true
}}

// inputs are the edits that give each value's place to an input that is as uniform as it is.
func (o *Observed) inputs(values []*ir.Value) (edits []edit) {
	if o.divergent == nil {
		o.divergent = analysis.Divergent(o.Func, o.Func.Flow())
	}
	for _, v := range values {
		kind := uniformInput
		if at := o.places[v]; at.function > 0 || o.divergent[v.ID] || o.Launch != nil && o.Launch.Items() > ir.MaxLanes {
			kind = laneInput
		}
		edits = append(edits, edit{kind: kind, value: v})
	}
	return edits
}

func (o *Observed) candidate(edits []edit) (Candidate, bool) {
	d := o.draft()
	if !d.apply(edits, false) || d.launch == nil || ir.Verify(d.entry) != nil {
		return Candidate{}, false
	}
	return Candidate{d.entry, []ir.Launch{*d.launch}}, true
}
