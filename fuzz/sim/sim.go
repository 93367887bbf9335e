// Package sim runs one launch of compiled code that the user gives.
package sim

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// ArgumentHelp describes Simulation.Args.
const ArgumentHelp = "A number is 'i32=7', 'i64=0xff', 'f32=-1.5' or 'f16=0x7c01' (its bits). A buffer is '64xi32' for zeros, or '64xi32=1,2,3' to repeat those values."

const maxBufferBytes = 16 << 20

// Simulation is one launch of compiled code.
type Simulation struct {
	File     string // assembly text, or a SPIR-V binary
	Function string // may be empty if there is only one
	Target   oracle.Target
	// Args are a kernel's arguments. Or Repro names a reproducer, whose signature and launch are used.
	Args  []string
	Repro string
	// Lanes is the size of a work-group and Groups that of the grid, such as "8x8". They default to one whole wave.
	Lanes, Groups string
	// Trace lists what Lane runs, in place of the memory.
	Trace bool
	Lane  int

	entry string
}

// Run prints the buffers as the launch leaves them, or the trace. A halt of the code is an *ir.HaltError.
func (s *Simulation) Run(w io.Writer) error {
	sig, launch, elems, err := s.launch()
	if err != nil {
		return err
	}
	program, wave, err := s.load()
	if err != nil {
		return err
	}
	launch.Local[0] = cmp.Or(launch.Local[0], wave)
	if err := s.resize(launch, sig, wave); err != nil {
		return err
	}
	var sim oracle.Simulator
	if s.Trace {
		steps, err := sim.Trace(program, sig, launch, s.Lane)
		for _, step := range steps {
			fmt.Fprintln(w, strings.TrimSpace(fmt.Sprintf("%-64s %s", step.Text, step.Values)))
		}
		return err
	}
	outcome, err := sim.Run(program, sig, launch)
	if err != nil {
		return err
	}
	for i, p := range sig.Params {
		if p.Type.IsPtr() {
			dump(w, "%"+sig.ParamName(i), outcome.Buffers[i], elems[i])
		}
	}
	if sig.Result != ir.Void {
		dump(w, "result", outcome.Result, sig.Result)
	}
	return nil
}

func (s *Simulation) resize(l *ir.Launch, sig *ir.Signature, wave int) (err error) {
	for size, given := range map[*ir.Dim]string{&l.Local: s.Lanes, &l.Groups: s.Groups} {
		if given == "" {
			continue
		}
		if *size, err = ir.ParseDim(given); err != nil {
			return err
		}
	}
	if halt := l.CheckGrid(sig.Conv, wave); halt != nil {
		return errors.WithHint(errors.Newf("cannot launch %s", halt.Reason), "Lower --lanes or --groups.")
	}
	if s.Lane < 0 || s.Lane >= l.Items() {
		return errors.WithHint(errors.Newf("lane %d of %d does not exist", s.Lane, l.Items()), "Lanes count from 0, work-group by work-group.")
	}
	return nil
}

func (s *Simulation) load() (p oracle.Program, wave int, err error) {
	code, err := source.ReadLimited(s.File)
	if err != nil {
		return nil, 0, err
	}
	if s.Target.SPIRV = bytes.HasPrefix(code, []byte("\x03\x02\x23\x07")); !s.Target.SPIRV {
		code = corpus.Clean(code)
	}
	module := oracle.Load(code, s.Target)
	names, err := module.Names()
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "spirv.") }) // llc's helpers
	switch {
	case err != nil || len(names) == 0:
		return nil, 0, errors.WithHint(errors.Newf("%s holds no compiled function: %v", s.File, cmp.Or(err, io.EOF)),
			"Give llc's amdgcn assembly, with --cpu if it does not name one, or its SPIR-V binary (-filetype=obj).")
	case s.Function == "" && slices.Contains(names, s.entry):
		s.Function = s.entry
	case s.Function == "" && len(names) == 1:
		s.Function = names[0]
	case !slices.Contains(names, s.Function):
		return nil, 0, errors.WithHintf(errors.Newf("%s: which function?", s.File), "Choose one with --function: %s.", strings.Join(names[:min(len(names), 20)], ", "))
	}
	if p, err = module.Program(s.Function); err != nil {
		return nil, 0, err
	}
	if gcn, ok := p.(*amdgcn.Program); ok {
		return p, gcn.Wave(), nil
	}
	return p, ir.MaxLanes, nil
}

// launch also gives the type of each buffer's elements. A reproducer's entry becomes the function to run.
func (s *Simulation) launch() (sig *ir.Signature, l *ir.Launch, elems []ir.Type, err error) {
	if s.Repro != "" {
		f, l, err := readLaunch(s.Repro)
		if err != nil {
			return nil, nil, nil, err
		}
		s.entry = f.Name
		return &f.Signature, l, slices.Repeat([]ir.Type{ir.I32}, len(l.Args)), nil
	}
	sig, l = &ir.Signature{Conv: ir.Kernel}, &ir.Launch{}
	for _, arg := range s.Args {
		t, elem, data, ok := parseArgument(arg)
		if !ok {
			return nil, nil, nil, errors.WithHint(errors.Newf("cannot read the argument %q", arg), ArgumentHelp+" A buffer has up to 16 MiB.")
		}
		sig.Params, l.Args, elems = append(sig.Params, ir.Param{Type: t}), append(l.Args, data), append(elems, elem)
	}
	return sig, l, elems, nil
}

func readLaunch(path string) (*ir.Func, *ir.Launch, error) {
	text, err := source.ReadLimited(path)
	if err != nil {
		return nil, nil, err
	}
	text = corpus.Clean(text)
	repro, err := corpus.DecodeRepro(text)
	if err != nil {
		return nil, nil, errors.Wrap(err, path)
	}
	if repro != nil && repro.Launch != nil {
		if funcs, entry, err := repro.Funcs(); err == nil && runner.Fits(repro.Launch, funcs[entry], ir.MaxLanes) {
			return funcs[entry], repro.Launch, nil
		}
	}
	return nil, nil, errors.WithHint(errors.Newf("%s holds no launch", path), "Give a repro.ll of wrong code that wavefuzz wrote.")
}

var (
	argument   = regexp.MustCompile(`^(?:([1-9]\d{0,7})x)?(\w+)(?:=(.+))?$`)
	elemsNamed = map[string]ir.Type{
		"i8": ir.Int(8), "i16": ir.Int(16), "i32": ir.I32, "i64": ir.Int(64), "i128": ir.Int(128),
		"f16": ir.Half, "bf16": ir.BFloat, "f32": ir.Float, "f64": ir.Double,
	}
)

func parseArgument(text string) (t, elem ir.Type, data []byte, ok bool) {
	m := argument.FindStringSubmatch(text)
	if m == nil {
		return t, elem, nil, false
	}
	count, _ := strconv.Atoi(m[1])
	elem, ok = elemsNamed[m[2]]
	values := strings.Split(cmp.Or(m[3], "0"), ",")
	if t = ir.GlobalPtr; count == 0 {
		t, count = elem, 1
	}
	if !ok || len(values) > count || count*elem.Size() > maxBufferBytes {
		return t, elem, nil, false
	}
	for _, value := range values {
		n, ok := parseBits(value, elem)
		if !ok || n.BitLen() > elem.Bits {
			return t, elem, nil, false
		}
		bits := n.Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(elem.Bits))).FillBytes(make([]byte, elem.Size()))
		slices.Reverse(bits)
		data = append(data, bits...)
	}
	return t, elem, bytes.Repeat(data, count/len(values)+1)[:count*elem.Size()], true
}

func parseBits(value string, t ir.Type) (*big.Int, bool) {
	if !t.IsFloat() || strings.HasPrefix(value, "0x") {
		return new(big.Int).SetString(value, 0)
	}
	x, err := strconv.ParseFloat(value, 64)
	return new(big.Int).SetUint64(t.FloatBits(x)), err == nil
}

// dump prints memory in rows of elements, with "*" for rows that repeat the one before.
func dump(w io.Writer, name string, m ir.Memory, elem ir.Type) {
	width := elem.Size()
	fmt.Fprintf(w, "%s (%d bytes)\n", name, len(m.Bytes))
	rowBytes, last, skipping := max(32/width, 1)*width, "", false
	for at := 0; at < len(m.Bytes); at += rowBytes {
		var elems []string
		for i := at; i < min(at+rowBytes, len(m.Bytes)); i += width {
			if rest := len(m.Bytes) - i; rest < width {
				elem = ir.Int(8 * rest)
			}
			elems = append(elems, oracle.Spell(m, i, elem))
		}
		row := strings.Join(elems, " ")
		if row != last {
			fmt.Fprintf(w, "  +%-5d %s\n", at, row)
		} else if !skipping {
			fmt.Fprintln(w, "  *")
		}
		last, skipping = row, row == last
	}
}
