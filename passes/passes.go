// Package passes holds LLVM changes written in Go. A MIR pass runs inside the real llc: the caller
// stops llc after Pass.Stage, calls Pass.RewriteMIR, and resumes. An IR pass runs before llc.
package passes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// Pass is a row of the pass table. It has either MIR or IR, which edit a function in place and
// return the number of rewrites.
type Pass struct {
	Name    string
	Change  string // the LLVM change that it stands for
	Summary string
	Family  string // the family of generated kernels that exercises it
	MIR     func(*mir.Function) int
	IR      func(*ir.Func) int

	stage func(Config) (string, error)
}

// All is the pass table.
func All() []Pass { return []Pass{ballot, s1ext, readFirstLane, bitset, widen} }

// Named finds a pass in the table.
func Named(name string) (Pass, bool) {
	for _, p := range All() {
		if p.Name == name {
			return p, true
		}
	}
	return Pass{}, false
}

// Config is what a pass needs to know of one way to run llc.
type Config struct {
	SPIRV, GlobalISel bool
	Wave, Opt         int
	// OwnWave has the functions whose attributes set a wave size, by name.
	OwnWave map[string]int
	// Pipeline is what llc lists for -debug-pass=Arguments, without the dashes.
	Pipeline []string
}

// Stage is the llc pass to stop after and to resume after, or "" for an IR pass. The error says
// why the pass does not apply to the configuration.
func (p Pass) Stage(c Config) (stage string, err error) {
	if p.MIR != nil && c.SPIRV {
		return "", errors.New("needs amdgcn")
	}
	return p.stage(c)
}

// after is the first of the candidates that the pipeline has. Told to stop after any other pass,
// llc would run to its end without a word. Hyphens do not count: LLVM keeps adding them to names.
func (c Config) after(candidates ...string) (string, error) {
	bare := func(name string) string { return strings.ReplaceAll(name, "-", "") }
	for _, candidate := range candidates {
		if i := slices.IndexFunc(c.Pipeline, func(name string) bool { return bare(name) == bare(candidate) }); i >= 0 {
			return c.Pipeline[i], nil
		}
	}
	return "", errors.Newf("this pipeline has no %s", candidates[0])
}

// afterSelection is a stage with machine opcodes, still in SSA form. -O0 folds no operands.
func (c Config) afterSelection() (string, error) { return c.after("si-fold-operands", "finalize-isel") }

// RewriteMIR runs the pass on every function that llc printed, and returns the text to resume from.
// fired has the number of rewrites for each function that had any.
func (p Pass) RewriteMIR(text []byte, c Config) (out []byte, fired map[string]int, err error) {
	if p.MIR == nil {
		return nil, nil, errors.Newf("pass %s works on IR, not on MIR", p.Name)
	}
	m, err := mir.Parse(text, c.Wave)
	if err != nil {
		return nil, nil, errors.Wrapf(err, "pass %s", p.Name)
	}
	fired = map[string]int{}
	for _, f := range m.Functions {
		f.Wave = cmp.Or(c.OwnWave[f.Name], c.Wave)
		f.MakeReadable()
		if f.Failed {
			continue
		}
		if n := p.MIR(f); n > 0 {
			fired[f.Name] = n
		}
	}
	return m.Text(), fired, nil
}
