package oracle

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// compare asks whether the compiled code's outcome is one of those that the reference allows. Where
// an instruction can be read in several ways, a value is wrong only if it is wrong under each.
func (s *Simulator) compare(p Program, sig *ir.Signature, l *ir.Launch, expected *interp.Expected) Result {
	actual, err := s.Run(p, sig, l)
	if err != nil {
		r := Halted(err)
		r.Launch = l
		return r
	}
	wrong := violations(expected, actual)
	if len(wrong) == 0 {
		return Result{Verdict: Match}
	}
	defer s.read(0)
	for reading, n := 1, actual.Readings; reading <= n && len(wrong) > 0; reading++ {
		s.read(reading)
		if actual, err := s.Run(p, sig, l); err == nil {
			wrong = slices.DeleteFunc(wrong, func(c constraint) bool { return c.holds(expected, actual) })
		}
	}
	if len(wrong) == 0 {
		return Result{Verdict: Undecided, Reason: "the result depends on an approximate instruction, or one on which the manuals disagree"}
	}
	return Result{Verdict: WrongValue, Launch: l, Place: wrong[0].Place}
}

// constraint is what the reference says of one place: a float's choices, or else the defined bits of a byte.
type constraint struct {
	ir.Place
	choice *interp.Choice
}

func (c constraint) holds(expected *interp.Expected, actual *ir.Outcome) bool {
	got, i := memoryAt(actual, c.Param), c.Offset
	if c.choice != nil {
		bits, defined := floatAt(got, i, c.choice.Type)
		return defined && c.choice.Has(c.choice.Type, bits)
	}
	want := memoryAt(&expected.Outcome, c.Param)
	return (want.Bytes[i]^got.Bytes[i]|undefinedAt(got, i))&^undefinedAt(want, i) == 0
}

// violations lists the constraints that an outcome breaks, those on exact values first.
func violations(expected *interp.Expected, actual *ir.Outcome) (wrong []constraint) {
	for param := ir.ResultParam; param < len(expected.Buffers); param++ {
		want, got := memoryAt(&expected.Outcome, param), memoryAt(actual, param)
		for from, to := range (^(want.Untouched & got.Untouched)).Spans(len(want.Bytes)) {
			for i := from + firstWrongWord(span(want, from, to), span(got, from, to)); i < to; i++ {
				if c := (constraint{Place: ir.Place{Param: param, Offset: i}}); !c.holds(expected, actual) {
					wrong = append(wrong, c)
				}
			}
		}
	}
	for i := range expected.Choices {
		if c := (constraint{expected.Choices[i].Place, &expected.Choices[i]}); !c.holds(expected, actual) {
			wrong = append(wrong, c)
		}
	}
	return wrong
}

func span(m ir.Memory, from, to int) ir.Memory {
	if m.Bytes = m.Bytes[from:to]; len(m.Undefined) > 0 {
		m.Undefined = m.Undefined[from:to]
	}
	return m
}

// firstWrongWord skips quickly over bytes that are right.
func firstWrongWord(want, got ir.Memory) (at int) {
	if bytes.Equal(want.Bytes, got.Bytes) && bytes.Count(got.Undefined, []byte{0}) == len(got.Undefined) {
		return len(want.Bytes)
	}
	word := func(b []byte) uint64 {
		if len(b) == 0 {
			return 0
		}
		return binary.LittleEndian.Uint64(b[at:])
	}
	for at+8 <= len(want.Bytes) && (word(want.Bytes)^word(got.Bytes)|word(got.Undefined))&^word(want.Undefined) == 0 {
		at += 8
	}
	return at
}

func choiceAt(expected *interp.Expected, at ir.Place) *interp.Choice {
	if i := slices.IndexFunc(expected.Choices, func(c interp.Choice) bool { return c.Place == at }); i >= 0 {
		return &expected.Choices[i]
	}
	return nil
}

func memoryAt(o *ir.Outcome, param int) ir.Memory {
	if param == ir.ResultParam {
		return o.Result
	}
	return o.Buffers[param]
}

func undefinedAt(m ir.Memory, i int) byte {
	if len(m.Undefined) == 0 {
		return 0
	}
	return m.Undefined[i]
}

func floatAt(m ir.Memory, at int, t ir.Type) (bits uint64, defined bool) {
	for i := range t.Size() {
		if undefinedAt(m, at+i) != 0 {
			return 0, false
		}
		bits |= uint64(m.Bytes[at+i]) << (8 * i)
	}
	return bits, true
}

// tellsNothing says why agreement on a launch would mean nothing, and is empty if it would mean something.
func tellsNothing(e *interp.Expected, l *ir.Launch) string {
	switch {
	case e.PoisonBytes == 0 && !e.Stored:
		return "it stores and returns nothing"
	case e.PoisonBytes > 0 && !leavesDefinedBits(e, l): // poison may have overwritten all else
		return "all that it stores is poison, or a float that could be anything"
	}
	return ""
}

// leavesDefinedBits reports whether a launch gave a result, or changed memory, to something other than poison.
func leavesDefinedBits(e *interp.Expected, l *ir.Launch) bool {
	if len(e.Choices) > 0 {
		return true
	}
	for param, buffer := range e.Buffers {
		if bytes.Equal(buffer.Bytes, l.Args[param]) {
			continue
		}
		for i, b := range buffer.Bytes {
			if (b^l.Args[param][i])&^undefinedAt(buffer, i) != 0 {
				return true
			}
		}
	}
	return slices.ContainsFunc(e.Result.Undefined, func(bits byte) bool { return bits != 0xff })
}
