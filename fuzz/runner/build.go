package runner

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// Build is one function as one pipeline compiled it.
type Build struct {
	// Program is nil if there is no code to run. Failure is set if that is llc's doing.
	Program oracle.Program
	Failure *llvmbridge.Failure
	Wave    int
	Fired   int // the Go pass's rewrites
	// Before and After are the MIR, or IR, on both sides of the Go pass. They are set only for a Source.
	Before, After string
	// Together are the tests that shared its module, itself included.
	Together []int
	// Unvalidated says that spirv-val or llvm-mc is missing, or gave no answer.
	Unvalidated bool

	noCode oracle.Result
	flags  llvmbridge.Flags
}

// Source is a module as it is written.
type Source struct {
	Text        []byte
	Definitions []ir.Definition
}

// Keeping is the text with only some definitions and their callees. The others are emptied.
func (s *Source) Keeping(kept []ir.Definition) (text []byte) {
	needed := map[string]bool{}
	for _, d := range kept {
		needed[d.Name] = true
		for _, callee := range d.Callees {
			needed[callee] = true
		}
	}
	from := 0
	for _, d := range s.Definitions {
		if !needed[d.Name] {
			text, from = append(append(text, s.Text[from:d.Body]...), "{\n  unreachable\n}"...), d.End
		}
	}
	return append(text, s.Text[from:]...)
}

// Print is the module in which p compiles f on its own, and f's name there.
func (p Pipeline) Print(f *ir.Func) (text []byte, entry string) {
	if !p.HasNeighbors() {
		return ir.Print(p.Dialect(), f), f.Name
	}
	funcs := numberedCopies(slices.Concat(p.Before, []*ir.Func{f}, p.After))
	return ir.Print(p.Dialect(), funcs...), funcs[len(p.Before)].Name
}

func numberedCopies(funcs []*ir.Func) []*ir.Func {
	copies := make([]*ir.Func, len(funcs))
	for i, f := range funcs {
		copies[i] = new(*f)
		copies[i].Name = "k" + strconv.Itoa(i)
	}
	return copies
}

func pick[T *ir.Func | ir.Definition](all []T, some []int) []T {
	picked := make([]T, len(some))
	for i, index := range some {
		picked[i] = all[index]
	}
	return picked
}

func (p Pipeline) build(ctx context.Context, r Request) ([]Build, error) {
	if r.Source != nil {
		return p.buildSource(ctx, r)
	}
	funcs, builds := make([]*ir.Func, len(r.Tests)), make([]Build, len(r.Tests))
	for i, test := range r.Tests {
		if funcs[i] = test.Func; p.Pass != nil && p.Pass.IR != nil {
			funcs[i] = test.Func.Clone()
			builds[i].Fired = p.Pass.IR(funcs[i])
		}
	}
	batch := llvmbridge.Batch{Config: p.Config, Generated: true}
	if !p.Flags.SPIRV() {
		batch.Config = batch.With("-asm-verbose=false")
	}
	if r.Enough != nil {
		batch.Enough = func(f *llvmbridge.Failure) bool { return r.Enough(failed(f)) }
	}
	if len(funcs) == 1 || p.HasNeighbors() {
		for i, f := range funcs {
			text, entry := p.Print(f)
			batch.Module, batch.Uses = func([]int) []byte { return text }, func(int, string) bool { return true }
			if err := p.compile(ctx, batch, []ir.Definition{{Name: entry, Func: f}}, builds[i:i+1]); err != nil {
				return nil, err
			}
		}
		return builds, nil
	}
	funcs = numberedCopies(funcs)
	defs := make([]ir.Definition, len(funcs))
	for i, f := range funcs {
		defs[i] = ir.Definition{Name: f.Name, Func: f}
	}
	batch.Module = func(some []int) []byte { return ir.Print(p.Dialect(), pick(funcs, some)...) }
	batch.Uses = func(i int, function string) bool {
		entry, _, _ := strings.Cut(function, ".") // a callee's name starts with its entry's
		return entry == funcs[i].Name
	}
	return builds, p.compile(ctx, batch, defs, builds)
}

// buildSource changes the text only to empty the functions that are no test, or that llc fails on.
func (p Pipeline) buildSource(ctx context.Context, r Request) ([]Build, error) {
	defs, builds := make([]ir.Definition, len(r.Tests)), make([]Build, len(r.Tests))
	p.passConfig.OwnWave = map[string]int{}
	for i, test := range r.Tests {
		defs[i], p.passConfig.OwnWave[test.Definition.Name] = test.Definition, p.targetOf(test.Definition).Wave
	}
	var defined []string
	subtargets := map[string]llvmbridge.Subtarget{}
	for _, d := range r.Source.Definitions {
		defined, subtargets[d.Name] = append(defined, d.Name), llvmbridge.Subtarget{CPU: d.CPU, Features: d.Features}
	}
	err := p.compile(ctx, llvmbridge.Batch{
		Config: p.Config, Subtargets: subtargets,
		Module: func(some []int) []byte { return r.Source.Keeping(pick(defs, some)) },
		Uses: func(i int, function string) bool {
			return defs[i].Name == function || slices.Contains(defs[i].Callees, function)
		},
	}, defs, builds, defined...)
	if err != nil || p.Pass == nil || p.Pass.IR == nil {
		return builds, err
	}
	// An IR pass works on our model of a function, so what it changes is compiled from our print.
	var changed []int
	var again Request
	for i, d := range defs {
		if d.Func == nil {
			continue
		}
		if after := d.Func.Clone(); p.Pass.IR(after) > 0 {
			changed, again.Tests = append(changed, i), append(again.Tests, Test{Func: d.Func})
			builds[i].Before, builds[i].After = string(ir.Print(p.Dialect(), d.Func)), string(ir.Print(p.Dialect(), after))
		}
	}
	rebuilt, err := p.build(ctx, again)
	for j, b := range rebuilt {
		b.Before, b.After = builds[changed[j]].Before, builds[changed[j]].After
		builds[changed[j]] = b
	}
	return builds, err
}

// stages are llc alone, or llc on both sides of a MIR pass, which notes its rewrites in builds.
func (p Pipeline) stages(defs []ir.Definition, builds []Build, keepMIR bool) []llvmbridge.Stage {
	if p.Pass == nil || p.Pass.MIR == nil {
		return []llvmbridge.Stage{llvmbridge.Whole()}
	}
	rewrite := func(before []byte) ([]byte, error) {
		after, fired, err := p.Pass.RewriteMIR(before, p.passConfig)
		for i, d := range defs {
			if fired[d.Name] == 0 {
				continue
			}
			if builds[i].Fired = fired[d.Name]; keepMIR {
				builds[i].Before, builds[i].After = mir.FunctionText(before, d.Name), mir.FunctionText(after, d.Name)
			}
		}
		return after, errors.Wrapf(err, "the Go pass %s cannot read the MIR of %s", p.Pass.Name, p.Config)
	}
	return []llvmbridge.Stage{llvmbridge.StopAfter(p.stage), llvmbridge.Rewrite(rewrite), llvmbridge.StartAfter(p.stage)}
}

// compile runs a batch, and loads its code into builds. defined names all functions, if some may have no name in the code.
func (p Pipeline) compile(ctx context.Context, batch llvmbridge.Batch, defs []ir.Definition, builds []Build, defined ...string) error {
	batch.Tests, batch.Stages = len(defs), p.stages(defs, builds, !batch.Generated)
	batch.Assemble = p.Assemble || !batch.Generated || p.Flags.On(llvmbridge.Verify[1:])
	compiled, err := batch.Compile(ctx)
	if err != nil {
		return err
	}
	var inReg string
	var packsHalves bool
	if !p.Flags.SPIRV() && slices.ContainsFunc(defs, takesRegisters) {
		if inReg, err = p.LLC.InReg(ctx); err != nil {
			return err
		}
		if packsHalves, err = p.LLC.PacksHalves(ctx); err != nil {
			return err
		}
	}
	type loaded struct {
		object *llvmbridge.Object
		target oracle.Target
	}
	modules := map[loaded]*oracle.Module{}
	for i, c := range compiled {
		b, key := &builds[i], loaded{c.Object, p.targetOf(defs[i])}
		b.Wave, b.Together, key.target.InReg = waveFor(defs[i].Func, key.target), c.Together, inReg
		if key.target.Wave, key.target.PacksHalves = b.Wave, packsHalves; c.Failure != nil {
			b.Failure, b.noCode = c.Failure, failed(c.Failure)
		}
		if c.Object == nil {
			continue
		}
		key.target.GlobalISel = p.Flags.GlobalISel() && c.Object.FellBack[defs[i].Name] == nil
		if b.Unvalidated = c.Object.Unvalidated; modules[key] == nil {
			modules[key] = oracle.Load(c.Object.Code, key.target, defined...)
		}
		program, err := modules[key].Program(defs[i].Name)
		if err == nil && !batch.Generated && defs[i].Func != nil {
			err = lostCallee(modules[key], defs[i].Func)
		}
		if err == nil {
			b.Program = program
		} else if c.Failure == nil {
			b.noCode = oracle.Halted(err)
		}
	}
	return nil
}

// lostCallee is an error if llc has removed a function that f calls, as it does one that needs a newer CPU.
func lostCallee(m *oracle.Module, f *ir.Func) error {
	callees := f.Module().Funcs[1:]
	if len(callees) == 0 {
		return nil
	}
	names, err := m.Names()
	for _, callee := range callees {
		if _, unnamed := strconv.Atoi(callee.Name); callee.Linkage == "" && unnamed != nil && !slices.Contains(names, callee.Name) {
			return ir.Unsupported.Because("a callee that llc has removed").At(callee.Name)
		}
	}
	return err
}

// takesRegisters reports whether the place of a function's arguments or result differs between llcs.
func takesRegisters(d ir.Definition) bool {
	return d.Func != nil && d.Func.Conv != ir.Kernel
}
