package oracle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// Witness is one lane's view of a wrong value, ready to be read.
type Witness struct {
	Lane     int       `json:"lane"`
	Lanes    int       `json:"lanes"`
	WorkItem string    `json:"work_item,omitempty"`
	Inputs   []string  `json:"inputs"`
	Place    string    `json:"place"`
	Expected string    `json:"expected"`
	Actual   string    `json:"actual"`
	Steps    []ir.Step `json:"steps"`
}

// Explain says what went wrong in a result of Judge that is a WrongValue. It also returns the store
// or ret of f that should have written the wrong byte, or nil if nothing should have.
func (o *Oracle) Explain(f *ir.Func, wave int, p Program, r Result) (*Witness, *ir.Value, error) {
	if err := o.reference.Load(f, wave); err != nil {
		return nil, nil, err
	}
	writer, expected, err := o.reference.Watch(r.Launch, r.Place)
	if err != nil {
		return nil, nil, err
	}
	sim := o.simulator(0)
	lane, steps, err := sim.explain(p, &f.Signature, r.Launch, r.Place)
	if err != nil {
		return nil, nil, err
	}
	actual, err := sim.Run(p, &f.Signature, r.Launch)
	if err != nil {
		return nil, nil, err
	}
	w := &Witness{Lane: max(lane, 0), Lanes: r.Launch.Items(), Steps: steps, Place: "the result"}
	at, size := r.Place.Offset, 1
	if writer.Instr != nil {
		w.Lane, at, size = writer.Lane, writer.Offset, writer.Instr.Args[0].Type.Size()
	}
	if r.Place.Param != ir.ResultParam {
		w.Place = fmt.Sprintf("%%%s+%d", f.ParamName(r.Place.Param), at)
	}
	w.Expected = Hex(memoryAt(expected, r.Place.Param), at, size)
	w.Actual = Hex(memoryAt(actual, r.Place.Param), at, size)
	w.Inputs = o.inputs(f, w.Lane)
	return w, writer.Instr, nil
}

// inputs are the integer arguments that f uses, and what the lane loaded from its buffers.
func (o *Oracle) inputs(f *ir.Func, lane int) (inputs []string) {
	used := make([]bool, len(f.Args))
	for v := range f.Values {
		for _, a := range v.Args {
			if a.Op == ir.Arg {
				used[a.Index] = true
			}
		}
	}
	for _, a := range f.Args {
		if used[a.Index] && a.Type.IsInt() {
			inputs = append(inputs, "%"+f.ParamName(a.Index)+" = "+hexElements(o.reference.Value(a, lane)))
		}
	}
	for v := range f.Values {
		if v.Op != ir.Load || !v.Type.IsInt() {
			continue
		}
		if from, ran := o.reference.Source(v, lane); ran {
			input := fmt.Sprintf("[%%%s+%d] = %s", f.ParamName(from.Param), from.Offset, hexElements(o.reference.Value(v, lane)))
			if !slices.Contains(inputs, input) {
				inputs = append(inputs, input)
			}
		}
	}
	return inputs
}

func hexElements(elems []interp.Element) string {
	texts := make([]string, len(elems))
	for i, e := range elems {
		switch {
		case e.Poison:
			texts[i] = "poison"
		case e.Hi != 0:
			texts[i] = fmt.Sprintf("%#x%016x", e.Hi, e.Lo)
		default:
			texts[i] = fmt.Sprintf("%#x", e.Lo)
		}
	}
	if len(texts) == 1 {
		return texts[0]
	}
	return "<" + strings.Join(texts, ", ") + ">"
}

// Hex reads little-endian bytes as one number, with "?" for a digit that is all undefined and
// a note if only some bits are.
func Hex(m ir.Memory, at, size int) string {
	text, partly := []byte("0x"), false
	for digit := 2*size - 1; digit >= 0; digit-- {
		i, shift := at+digit/2, 4*(digit%2)
		undefined := undefinedAt(m, i) >> shift & 15
		if undefined == 15 {
			text = append(text, '?')
		} else {
			text, partly = fmt.Appendf(text, "%x", m.Bytes[i]>>shift&15&^undefined), partly || undefined != 0
		}
	}
	if partly {
		text = append(text, " with undefined bits"...)
	}
	return string(text)
}
