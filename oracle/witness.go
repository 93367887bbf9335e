package oracle

import (
	"fmt"
	"math"
	"slices"
	"strconv"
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

// Explain says what went wrong in a result of Judge that is a WrongValue.
func (o *Oracle) Explain(f *ir.Func, wave int, p Program, r Result) (*Witness, error) {
	if err := o.reference.Load(f, wave); err != nil {
		return nil, err
	}
	sim := o.simulator(0)
	item, steps, err := sim.Explain(p, &f.Signature, r.Launch, r.Place)
	if err != nil {
		return nil, err
	}
	writer, expected, err := o.reference.WatchItem(r.Launch, r.Place, max(item, 0))
	if err != nil {
		return nil, err
	}
	actual, err := sim.Run(p, &f.Signature, r.Launch)
	if err != nil {
		return nil, err
	}
	w := &Witness{Lane: writer.Lane, Lanes: writer.Wave.Lanes, Inputs: o.inputs(f, r.Launch, writer.Lane), Steps: steps, Place: "the result"}
	if l := r.Launch; !l.IsOneWave(wave) {
		w.WorkItem = fmt.Sprintf("work-item %s of %s in work-group %s of %s",
			spellID(l.Local.ID(writer.Wave.Local+writer.Lane), l.Local), l.Local, spellID(writer.Wave.Group, l.Groups), l.Groups)
	}
	at, t := r.Place, ir.I8
	if writer.Instr != nil {
		at.Offset, t = NarrowDown(writer.Offset, writer.Instr.Stored().Type, at.Offset)
	}
	if at.Param != ir.ResultParam {
		w.Place = spellPlace(f, r.Launch, at)
	}
	w.Expected, w.Actual = spellAt(&expected.Outcome, at, t), spellAt(actual, at, t)
	if c := choiceAt(expected, at); c != nil {
		w.Expected = c.Describe(c.Type, func(bits uint64) string { return spellFloat(c.Type, bits) })
	}
	return w, nil
}

func spellID(id, size ir.Dim) string {
	if size.Rank() == 1 {
		return strconv.Itoa(id[0])
	}
	return "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(id[:size.Rank()]), "[]"), " ", ", ") + ")"
}

// NarrowDown finds the field, or the single float, that holds a byte of a stored value.
func NarrowDown(start int, t ir.Type, wrong int) (int, ir.Type) {
	for offset, leaf := range t.Leaves() {
		switch at := start + offset; {
		case wrong >= at+leaf.Size():
		case leaf.IsFloat():
			return wrong - (wrong-at)%leaf.Elem().Size(), leaf.Elem()
		default:
			return at, leaf
		}
	}
	return start, t
}

func spellAt(o *ir.Outcome, at ir.Place, t ir.Type) string {
	return Spell(memoryAt(o, at.Param), at.Offset, t)
}

// Spell gives the bits of a value in memory, and a float's number too.
func Spell(m ir.Memory, at int, t ir.Type) string {
	if t.IsFloat() {
		if bits, defined := floatAt(m, at, t); defined {
			return spellFloat(t, bits)
		}
	}
	return Hex(m, at, t.Size())
}

// spellFloat gives the bits, and then the shortest decimal that has them.
func spellFloat(t ir.Type, bits uint64) string {
	x := t.FloatValue(bits)
	text := strconv.FormatFloat(x, 'g', -1, max(t.Bits, 32))
	for digits := 5; t.Bits == 16 && digits > 0; digits-- {
		short := strconv.FormatFloat(x, 'g', digits, 64)
		if y, _ := strconv.ParseFloat(short, 64); t.FloatBits(y) == bits && len(short) < len(text) {
			text = short
		}
	}
	if math.IsNaN(x) && bits>>(t.FractionBits()-1)&1 == 0 {
		text = "signalling NaN"
	}
	return fmt.Sprintf("%#0*x (%s)", t.Bits/4, bits, text)
}

// inputs are the numeric arguments that f uses, and what the lane loaded from its buffers.
func (o *Oracle) inputs(f *ir.Func, l *ir.Launch, lane int) (inputs []string) {
	used := make([]bool, len(f.Args))
	for v := range f.Values {
		for _, a := range v.Args {
			if a.Op == ir.Arg {
				used[a.Index] = true
			}
		}
	}
	for _, a := range f.Args {
		if used[a.Index] && a.Type.IsNumeric() {
			inputs = append(inputs, "%"+f.ParamName(a.Index)+" = "+SpellValue(a.Type, o.reference.Value(a, lane)))
		}
	}
	for v := range f.Module().Values {
		if v.Op != ir.Load || !v.Type.IsNumeric() {
			continue
		}
		if from, ran := o.reference.Source(v, lane); ran {
			input := fmt.Sprintf("[%s] = %s", spellPlace(f, l, from), SpellValue(v.Type, o.reference.Value(v, lane)))
			if !slices.Contains(inputs, input) {
				inputs = append(inputs, input)
			}
		}
	}
	return inputs
}

// SpellValue gives a value as reports show it.
func SpellValue(t ir.Type, elems []interp.Element) string {
	texts := make([]string, len(elems))
	for i, t := range t.ElementTypes() {
		switch e := elems[i]; {
		case e.Poison:
			texts[i] = "poison"
		case t.IsFloat():
			texts[i] = spellFloat(t, e.Lo)
		case t == ir.I1:
			texts[i] = strconv.FormatBool(e.Lo != 0)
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

// spellPlace counts from the first lane's pointer.
func spellPlace(f *ir.Func, l *ir.Launch, at ir.Place) string {
	return fmt.Sprintf("%%%s%+d", f.ParamName(at.Param), at.Offset-l.Start(&f.Signature, at.Param, 0))
}
