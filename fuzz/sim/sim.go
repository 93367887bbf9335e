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
const ArgumentHelp = "An integer is 'i32=7' or 'i64=0xff'. A buffer is '64xi32' for zeros, or '64xi32=1,2,3' to repeat those values."

const maxBufferBytes = 16 << 20

// Simulation is one launch of compiled code.
type Simulation struct {
	File     string // assembly text, or a SPIR-V binary
	Function string // may be empty if there is only one
	Target   oracle.Target
	// Args are a kernel's arguments. Or Repro names a reproducer, whose signature and launch are used.
	Args  []string
	Repro string
	Lanes int // a whole wave, if 0
	// Trace lists what Lane runs, in place of the memory.
	Trace bool
	Lane  int
}

// Run prints the buffers as the launch leaves them, or the trace. A halt of the code is an *ir.HaltError.
func (s Simulation) Run(w io.Writer) error {
	program, wave, err := s.load()
	if err != nil {
		return err
	}
	sig, launch, widths, err := s.launch(wave)
	if err != nil {
		return err
	}
	if launch.Local[0] = cmp.Or(s.Lanes, launch.Local[0]); launch.Local[0] < 1 || launch.Local[0] > wave || s.Lane < 0 || s.Lane >= launch.Local[0] {
		return errors.WithHintf(errors.Newf("lane %d of %d does not exist", s.Lane, launch.Local[0]), "This wave has up to %d lanes, counted from 0.", wave)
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
			dump(w, "%"+sig.ParamName(i), outcome.Buffers[i], widths[i])
		}
	}
	if sig.Result != ir.Void {
		dump(w, "result", outcome.Result, sig.Result.Size())
	}
	return nil
}

func (s Simulation) load() (p oracle.Program, wave int, err error) {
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

// launch also gives the bytes in an element of each buffer.
func (s Simulation) launch(wave int) (sig *ir.Signature, l *ir.Launch, widths []int, err error) {
	if s.Repro != "" {
		sig, l, err = readLaunch(s.Repro)
		if err != nil {
			return nil, nil, nil, err
		}
		return sig, l, slices.Repeat([]int{4}, len(l.Args)), nil
	}
	sig, l = &ir.Signature{Conv: ir.Kernel}, &ir.Launch{Local: ir.Dim{wave}}
	for _, arg := range s.Args {
		t, width, data, ok := parseArgument(arg)
		if !ok {
			return nil, nil, nil, errors.WithHint(errors.Newf("cannot read the argument %q", arg), ArgumentHelp+" A buffer has up to 16 MiB.")
		}
		sig.Params, l.Args, widths = append(sig.Params, ir.Param{Type: t}), append(l.Args, data), append(widths, width)
	}
	return sig, l, widths, nil
}

func readLaunch(path string) (*ir.Signature, *ir.Launch, error) {
	text, err := source.ReadLimited(path)
	if err != nil {
		return nil, nil, err
	}
	text = corpus.Clean(text)
	repro, err := corpus.DecodeRepro(text)
	if err != nil {
		return nil, nil, errors.Wrap(err, path)
	}
	f, err := ir.ParseFunc(text)
	if err != nil || repro == nil || repro.Launch == nil || !runner.Fits(repro.Launch, f, ir.MaxLanes) {
		return nil, nil, errors.WithHint(errors.Newf("%s holds no launch", path), "Give a repro.ll of wrong code that wavefuzz wrote.")
	}
	return &f.Signature, repro.Launch, nil
}

var argument = regexp.MustCompile(`^(?:([1-9]\d{0,7})x)?i(8|16|32|64|128)(?:=(.+))?$`)

func parseArgument(text string) (t ir.Type, width int, data []byte, ok bool) {
	m := argument.FindStringSubmatch(text)
	if m == nil {
		return t, 0, nil, false
	}
	count, _ := strconv.Atoi(m[1])
	bits, _ := strconv.Atoi(m[2])
	values := strings.Split(cmp.Or(m[3], "0"), ",")
	if t, width = ir.GlobalPtr, bits/8; count == 0 {
		t, count = ir.Int(bits), 1
	}
	if len(values) > count || count*width > maxBufferBytes {
		return t, 0, nil, false
	}
	for _, value := range values {
		n, ok := new(big.Int).SetString(value, 0)
		if !ok || n.BitLen() > bits {
			return t, 0, nil, false
		}
		elem := n.Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(bits))).FillBytes(make([]byte, width))
		slices.Reverse(elem)
		data = append(data, elem...)
	}
	return t, width, bytes.Repeat(data, count/len(values)+1)[:count*width], true
}

// dump prints memory in rows of elements, with "*" for rows that repeat the one before.
func dump(w io.Writer, name string, m ir.Memory, width int) {
	fmt.Fprintf(w, "%s (%d bytes)\n", name, len(m.Bytes))
	rowBytes, last, skipping := max(32/width, 1)*width, "", false
	for at := 0; at < len(m.Bytes); at += rowBytes {
		var elems []string
		for i := at; i < min(at+rowBytes, len(m.Bytes)); i += width {
			elems = append(elems, oracle.Hex(m, i, min(width, len(m.Bytes)-i)))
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
