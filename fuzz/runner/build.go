package runner

import (
	"context"
	"slices"
	"strconv"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes/mir"
)

// Build is one function as one setup compiled it.
type Build struct {
	// Program is nil if there is no code to run. Result then says why.
	Program oracle.Program
	Result  oracle.Result
	Failure *llvmbridge.Failure // if that is llc's doing
	Wave    int
	Fired   int // the Go pass's rewrites
	// Before and After are the MIR, or IR, on both sides of the Go pass. Only BuildFile sets them.
	Before, After string
}

// Build compiles functions together. Their names do not matter.
func (s Setup) Build(ctx context.Context, funcs ...*ir.Func) ([]Build, error) {
	return s.BuildUntil(ctx, funcs, nil)
}

// BuildUntil may stop at a crash that enough accepts. The builds that it skips have no verdict.
func (s Setup) BuildUntil(ctx context.Context, funcs []*ir.Func, enough func(*llvmbridge.Failure) bool) ([]Build, error) {
	defs, builds := make([]ir.Definition, len(funcs)), make([]Build, len(funcs))
	for i, f := range funcs {
		named := *f
		if s.Pass != nil && s.Pass.IR != nil {
			named = *f.Clone()
			builds[i].Fired = s.Pass.IR(&named)
		}
		if len(funcs) > 1 {
			named.Name = "k" + strconv.Itoa(i)
		}
		defs[i] = ir.Definition{Name: named.Name, Func: &named}
	}
	batch := llvmbridge.Batch{Config: s.Config, Enough: enough, Small: true, Module: func(some []int) []byte {
		picked := make([]*ir.Func, len(some))
		for i, index := range some {
			picked[i] = defs[index].Func
		}
		return ir.Print(s.Dialect(), picked...)
	}}
	if !s.Flags.SPIRV() {
		batch.Config = batch.With("-asm-verbose=false")
	}
	return builds, s.build(ctx, &batch, defs, builds, false)
}

// BuildFile compiles a module as it is written. Only to get past a function that llc fails on does
// it change the text, by emptying that function.
func (s Setup) BuildFile(ctx context.Context, text []byte, defs []ir.Definition) ([]Build, error) {
	builds := make([]Build, len(defs))
	batch := llvmbridge.Batch{Config: s.Config, Module: func(some []int) (module []byte) {
		from := 0
		for i, d := range defs {
			if _, wanted := slices.BinarySearch(some, i); !wanted {
				module, from = append(append(module, text[from:d.Body]...), "{\n  unreachable\n}"...), d.End
			}
		}
		return append(module, text[from:]...)
	}}
	if err := s.build(ctx, &batch, defs, builds, true); err != nil || s.Pass == nil || s.Pass.IR == nil {
		return builds, err
	}
	// An IR pass works on our model of a function, so what it changes is compiled from our print.
	var changed []int
	var funcs []*ir.Func
	for i, d := range defs {
		if d.Func == nil {
			continue
		}
		if after := d.Func.Clone(); s.Pass.IR(after) > 0 {
			changed, funcs = append(changed, i), append(funcs, d.Func)
			builds[i].Before, builds[i].After = string(ir.Print(s.Dialect(), d.Func)), string(ir.Print(s.Dialect(), after))
		}
	}
	rebuilt, err := s.Build(ctx, funcs...)
	for j, i := range changed {
		rebuilt[j].Before, rebuilt[j].After = builds[i].Before, builds[i].After
		builds[i] = rebuilt[j]
	}
	return builds, err
}

func (s Setup) build(ctx context.Context, batch *llvmbridge.Batch, defs []ir.Definition, builds []Build, keepMIR bool) error {
	for _, d := range defs {
		batch.Names = append(batch.Names, d.Name)
	}
	if s.Pass != nil && s.Pass.MIR != nil {
		batch.Edit = &llvmbridge.Edit{After: s.stage, Rewrite: func(before []byte) ([]byte, error) {
			after, fired, err := s.Pass.RewriteMIR(before, s.passConfig)
			for i, name := range batch.Names {
				if fired[name] > 0 {
					builds[i].Fired = fired[name]
				}
				if fired[name] > 0 && keepMIR {
					builds[i].Before, builds[i].After = mir.FunctionText(before, name), mir.FunctionText(after, name)
				}
			}
			return after, errors.Wrapf(err, "the Go pass %s cannot read the MIR of %s", s.Pass.Name, s.Config)
		}}
	}
	compiled, err := batch.Compile(ctx)
	if err != nil {
		return err
	}
	type loaded struct {
		object *llvmbridge.Object
		target oracle.Target
	}
	modules := map[loaded]*oracle.Module{}
	for i, c := range compiled {
		b, key := &builds[i], loaded{c.Object, s.targetOf(defs[i])}
		b.Wave = waveFor(defs[i].Func, key.target)
		key.target.Wave = b.Wave
		if c.Failure != nil {
			b.Failure, b.Result = c.Failure, Failed(c.Failure)
		}
		if c.Object == nil {
			continue
		}
		if modules[key] == nil {
			modules[key] = oracle.Load(c.Object.Code, key.target, batch.Names...)
		}
		if program, err := modules[key].Program(defs[i].Name); err != nil {
			b.Result = oracle.Halted(err)
		} else {
			b.Program = program
		}
	}
	return nil
}

var failureVerdicts = map[llvmbridge.Kind]oracle.Verdict{
	llvmbridge.Crashed: oracle.Crash, llvmbridge.Invalid: oracle.Invalid, llvmbridge.Refused: oracle.Refused, llvmbridge.Rejected: oracle.Unsupported,
}

// Failed is the result for a failure of llc. Its detail is the pass.
func Failed(f *llvmbridge.Failure) oracle.Result {
	r := oracle.Result{Verdict: failureVerdicts[f.Kind], Reason: f.Summary(), Detail: f.Pass}
	if f.Kind == llvmbridge.Rejected {
		r.Reason = "llc does not take the IR: " + r.Reason
	}
	return r
}

// Judge gives a result for each build of f. They must share a wave size.
func Judge(o *oracle.Oracle, f *ir.Func, launches []ir.Launch, builds ...Build) []oracle.Result {
	results := make([]oracle.Result, len(builds))
	var programs []oracle.Program
	for i, b := range builds {
		if results[i] = b.Result; b.Program != nil {
			programs = append(programs, b.Program)
		} else if b.Result.Verdict.IsFinding() {
			// llc turns down a lane mask of the wrong size on purpose, with a fatal error.
			if err := o.Admits(f, b.Wave); err != nil {
				results[i] = oracle.Halted(err)
			}
		}
	}
	if len(programs) == 0 {
		return results
	}
	judged := o.Judge(f, builds[0].Wave, launches, programs...)
	for i, b := range builds {
		if b.Program != nil {
			results[i], judged = judged[0], judged[1:]
		}
	}
	return results
}

// Try builds f alone and judges it on the given launch, if any, and on the generator's.
func (s Setup) Try(ctx context.Context, o *oracle.Oracle, f *ir.Func, first *ir.Launch) (Build, oracle.Result, error) {
	builds, err := s.Build(ctx, f)
	if err != nil {
		return Build{}, oracle.Result{}, err
	}
	launches := inputs.Launches(f, builds[0].Wave, 0)
	if first != nil && Fits(first, f, builds[0].Wave) {
		launches = slices.Insert(launches, 0, *first)
	}
	return builds[0], Judge(o, f, launches, builds[0])[0], nil
}
