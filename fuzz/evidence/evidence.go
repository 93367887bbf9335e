// Package evidence gathers what a reader needs to confirm wrong code with LLVM's tools alone: the
// values in the IR and in the machine, the first instruction that is wrong, a module for lli, and
// the readings of the hardware that it all rests on.
package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

const (
	maxTrace = 400 // steps that are kept
	maxRuns  = 8   // of equal lanes, in the text of a value
)

// failure is one launch on which compiled code is wrong.
type failure struct {
	f        *ir.Func
	waveSize int
	program  oracle.Program
	oracle.Result

	reference interp.Machine
	simulator oracle.Simulator
	writer    interp.Writer // its wave and lane show the failure, even if it has no instruction
	trace     []ir.Step
	fed       []ir.Step // the steps that flowed into the wrong byte
}

var faultyLane = regexp.MustCompile(`\blane (\d+)`)

// Gather documents a wrong value or a fault of a program, which is f as compiled. It gives nil for
// any other result.
func Gather(f *ir.Func, dialect ir.Dialect, waveSize int, p oracle.Program, r oracle.Result) (*corpus.Evidence, error) {
	if r.Launch == nil || r.Verdict != oracle.WrongValue && r.Verdict != oracle.Fault {
		return nil, nil
	}
	c := &failure{f: f, waveSize: waveSize, program: p, Result: r}
	if err := c.reference.Load(f, waveSize); err != nil {
		return nil, err
	}
	var err error
	item, place := 0, r.Place
	if r.Verdict == oracle.Fault {
		if m := faultyLane.FindStringSubmatch(r.Detail); m != nil {
			item, _ = strconv.Atoi(m[1])
		}
		place.Offset = -1 << 30 // which nothing writes
	} else if item, c.fed, err = c.simulator.Explain(p, &f.Signature, r.Launch, place); err != nil {
		return nil, err
	}
	if c.writer, _, err = c.reference.WatchItem(r.Launch, place, min(max(item, 0), r.Launch.Items()-1)); err != nil {
		return nil, err
	}
	if c.trace, err = c.simulator.Trace(p, &f.Signature, r.Launch, c.item()); err != nil && r.Verdict != oracle.Fault {
		return nil, err
	}
	earlier := max(len(c.trace)-maxTrace, 0)
	e := &corpus.Evidence{Launch: c.describeLaunch(), Values: c.values(dialect), Readings: readings(c.trace), Earlier: earlier}
	c.trace = c.trace[earlier:]
	if e.Trace = c.trace; r.Verdict == oracle.Fault {
		return e, nil
	}
	e.NotStored, e.Stray = item < 0, c.writer.Instr == nil
	if e.Module, err = c.hostModule(); err != nil {
		e.NoModule = err.Error()
	}
	e.Culprit, err = c.culprit()
	return e, err
}

func (c *failure) item() int { return c.writer.Wave.Item + c.writer.Lane }

// place is where the wrong value starts, and its size.
func (c *failure) place() (offset, size int) {
	if c.writer.Instr == nil {
		return c.Place.Offset, 1
	}
	offset, t := oracle.NarrowDown(c.writer.Offset, c.writer.Instr.Stored().Type, c.Place.Offset)
	return offset, t.Size()
}

func (c *failure) describeLaunch() string {
	l := c.Launch
	if l.IsOneWave(c.waveSize) {
		return fmt.Sprintf("one wave of %d lanes, %d of them active", c.waveSize, l.Items())
	}
	return fmt.Sprintf("%s work-groups of %s work-items, in waves of %d lanes", l.Groups, l.Local, c.waveSize)
}

// nameOf is the name that ir.Print gives a value of f.
func nameOf(f *ir.Func, v *ir.Value) string {
	if v.Op == ir.Arg {
		return "%" + f.ParamName(v.Index)
	}
	return "%v" + strconv.Itoa(v.ID-len(f.Args))
}

// numbers are the entry's arguments and instructions that hold only integers and floats.
func numbers(f *ir.Func) []*ir.Value {
	return slices.DeleteFunc(slices.AppendSeq(slices.Clone(f.Args), f.Values), func(v *ir.Value) bool {
		for _, leaf := range v.Type.Leaves() {
			if !leaf.IsNumeric() {
				return true
			}
		}
		return false
	})
}

// valueIn is what v last held in a lane, or nil if the lane never ran it.
func (c *failure) valueIn(v *ir.Value, lane int) []interp.Element {
	if v.Op != ir.Arg && !c.reference.Ran(v, lane) {
		return nil
	}
	return c.reference.Value(v, lane)
}

// values is the entry's text, with a comment on each value.
func (c *failure) values(dialect ir.Dialect) string {
	wholeWave := slices.ContainsFunc(slices.Collect(c.f.Module().Values), func(v *ir.Value) bool { return v.Op.Is(ir.CrossLane) })
	var b strings.Builder
	comments := map[string]string{}
	for _, v := range numbers(c.f) {
		text := spell(v.Type, c.valueIn(v, c.writer.Lane))
		if wholeWave {
			text = c.inAllLanes(v, text)
		}
		if comments[nameOf(c.f, v)] = text; v.Op == ir.Arg {
			fmt.Fprintf(&b, "; %s = %s\n", nameOf(c.f, v), text)
		}
	}
	for line := range strings.SplitSeq(firstFunction.FindString(string(ir.Print(dialect, c.f))), "\n") {
		if name, _, _ := strings.Cut(strings.TrimSpace(line), " = "); comments[name] != "" {
			line = fmt.Sprintf("%-60s  ; %s", line, comments[name])
		}
		fmt.Fprintln(&b, line)
	}
	return b.String()
}

var firstFunction = regexp.MustCompile(`(?ms)^define .*?^}`)

// inAllLanes spells a value for the runs of lanes that agree on it.
func (c *failure) inAllLanes(v *ir.Value, own string) string {
	var runs []string
	for first, lane := 0, 1; lane <= c.writer.Wave.Lanes; lane++ {
		text := spell(v.Type, c.valueIn(v, first))
		if lane < c.writer.Wave.Lanes && spell(v.Type, c.valueIn(v, lane)) == text {
			continue
		}
		if lane-first == 1 {
			runs = append(runs, fmt.Sprintf("lane %d: %s", first, text))
		} else {
			runs = append(runs, fmt.Sprintf("lanes %d-%d: %s", first, lane-1, text))
		}
		first = lane
	}
	switch {
	case len(runs) == 1:
		return own
	case len(runs) > maxRuns && v.Op != ir.Load && v.Op != ir.Arg: // inputs are given whole
		return fmt.Sprintf("lane %d: %s; others differ", c.writer.Lane, own)
	}
	return strings.Join(runs, "; ")
}

func spell(t ir.Type, elems []interp.Element) string {
	if elems == nil {
		return "not run"
	}
	return oracle.SpellValue(t, elems)
}
