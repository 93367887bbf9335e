package runner

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

// Test is a function, with the launches to run it on.
type Test struct {
	// Func may be nil for a definition in a Source that we cannot read. It is then only compiled.
	Func     *ir.Func
	Launches []ir.Launch
	// Rounds is how many sets of the generator's launches follow those.
	Rounds int
	// Definition is where the function stands in Request.Source, if there is one.
	Definition ir.Definition
}

// Request is tests to compile together.
type Request struct {
	Tests []Test
	// Source, if set, is compiled in place of a print of the tests.
	Source *Source
	// Enough, if set, may end the work at a failure of llc that it accepts. The tests that it skips get no verdict.
	Enough func(oracle.Result) bool
	// OnlyFired gives no verdict to a test that the pipeline's Go pass leaves as it is.
	OnlyFired bool
}

// Result is what became of one test in one pipeline.
type Result struct {
	oracle.Result
	Build
}

// Executor runs requests. Its zero value is ready; it reuses its memory, and serves one goroutine.
type Executor struct{ oracle.Oracle }

// Run takes the tests through one pipeline.
func (e *Executor) Run(ctx context.Context, r Request, p Pipeline) ([]Result, error) {
	results, err := e.Compare(ctx, r, p)
	if err != nil {
		return nil, err
	}
	return results[0], nil
}

// Try runs one function, on the given launch if that suits the pipeline, and on the generator's.
func (e *Executor) Try(ctx context.Context, f *ir.Func, first *ir.Launch, p Pipeline) (Result, error) {
	test := Test{Func: f, Rounds: 1}
	if first != nil && Fits(first, f, p.Wave(f)) {
		test.Launches = []ir.Launch{*first}
	}
	results, err := e.Run(ctx, Request{Tests: []Test{test}}, p)
	if err != nil {
		return Result{}, err
	}
	return results[0], nil
}

// Compare gives the results by pipeline, then by test. The pipelines share the interpreter's runs,
// so they must agree on the size of a wave, and on the flags that loosen the rules for floats.
func (e *Executor) Compare(ctx context.Context, r Request, pipelines ...Pipeline) ([][]Result, error) {
	builds, results := make([][]Build, len(pipelines)), make([][]Result, len(pipelines))
	for i, p := range pipelines {
		var err error
		if builds[i], err = p.build(ctx, r); err != nil {
			return nil, err
		}
	}
	for i, test := range r.Tests {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		own := make([]Build, len(pipelines))
		for j := range pipelines {
			if !r.OnlyFired || builds[j][i].Fired > 0 {
				own[j] = builds[j][i]
				own[j].flags = pipelines[j].Flags
			}
		}
		for j, result := range e.Judge(test, own...) {
			results[j] = append(results[j], result)
		}
	}
	return results, nil
}

// Judge runs code that is already built.
func (e *Executor) Judge(test Test, builds ...Build) []Result {
	results := make([]Result, len(builds))
	var programs []oracle.Program
	runs := map[int]int{} // the program of each build that has one
	var wave int
	var flags llvmbridge.Flags
	for i, b := range builds {
		results[i] = Result{b.noCode, b}
		switch {
		case test.Func == nil && (b.Failure == nil || !b.noCode.Verdict.IsFinding()):
			results[i].Result = oracle.Halted(test.Definition.Err)
		case test.Func == nil:
		case readsOtherHiddenArguments(test.Func, b.Program):
			results[i].Result = oracle.Result{Verdict: oracle.Unsupported, Reason: "hidden arguments other than those of HSA code object version 5"}
		case b.Program != nil:
			same := func(p oracle.Program) bool { return !b.flags.SPIRV() && sameProgram(p, b.Program) }
			if runs[i] = slices.IndexFunc(programs, same); runs[i] < 0 {
				runs[i], programs, wave, flags = len(programs), append(programs, b.Program), b.Wave, b.flags
			}
		case b.noCode.Verdict.IsFinding():
			// llc turns down a lane mask of the wrong size on purpose, with a fatal error.
			if err := e.Admits(test.Func, b.Wave); err != nil {
				results[i].Result = oracle.Halted(err)
			}
		}
	}
	if len(programs) == 0 {
		return results
	}
	launches := slices.Clip(test.Launches)
	for round := range test.Rounds {
		launches = append(launches, inputs.Launches(test.Func, wave, round)...)
	}
	judged := e.Oracle.Judge(oracle.Relax(test.Func, flags), wave, launches, programs...)
	for i, j := range runs {
		if missesApertures(test, programs[j], judged[j]) {
			judged[j] = oracle.Result{Verdict: oracle.Unsupported, Reason: "a flat address in the LDS or the stack, without the apertures"}
		}
		// What the code does wrong says more than that it does not assemble, and shows without llvm-mc too.
		if r := &results[i]; r.Failure == nil || judged[j].Verdict.IsFinding() {
			r.Result = judged[j]
		} else {
			r.Program = nil
		}
	}
	return results
}

// Explain gives the witness of a wrong value.
func (e *Executor) Explain(f *ir.Func, r Result) (*oracle.Witness, error) {
	return e.Oracle.Explain(oracle.Relax(f, r.flags), r.Wave, r.Program, r.Result)
}

func readsOtherHiddenArguments(f *ir.Func, p oracle.Program) bool {
	if code, ok := p.(*amdgcn.Program); !ok || code.HasHiddenSizes() {
		return false
	}
	for v := range f.Module().Values {
		if v.Op == ir.ImplicitArgPtr {
			return true
		}
	}
	return false
}

// missesApertures reports whether a fault may be only that of code which has nowhere to find them.
func missesApertures(test Test, p oracle.Program, r oracle.Result) bool {
	if r.Verdict != oracle.Fault || r.BreaksRule() && !strings.HasSuffix(r.Reason, amdgcn.BeyondArguments) {
		return false
	}
	if code, ok := p.(*amdgcn.Program); !ok || !code.LacksApertures(test.Definition.DeniesQueue) {
		return false
	}
	for v := range test.Func.Module().Values {
		if v.Op == ir.IsShared || v.Op == ir.IsPrivate || v.Op == ir.Bitcast && v.Type == ir.Ptr(ir.Flat) && (v.Args[0].Type.Space == ir.Local || v.Args[0].Type.Space == ir.Private) {
			return true
		}
	}
	return false
}

var failureVerdicts = map[llvmbridge.Kind]oracle.Verdict{
	llvmbridge.Crashed: oracle.Crash, llvmbridge.Invalid: oracle.Invalid, llvmbridge.Refused: oracle.Refused, llvmbridge.Rejected: oracle.Unsupported,
}

// failed is the result for a failure of llc. Its detail is the pass.
func failed(f *llvmbridge.Failure) oracle.Result {
	r := oracle.Result{Verdict: failureVerdicts[f.Kind], Reason: f.Summary(), Detail: f.Pass}
	if f.Kind == llvmbridge.Rejected {
		r.Reason = "llc does not take the IR: " + r.Reason
	}
	return r
}

// severity orders what llc can do to a function. Code that we cannot judge counts as code.
var severity = map[oracle.Verdict]int{oracle.Refused: 1, oracle.Crash: 2, oracle.Invalid: 2, oracle.WrongValue: 3, oracle.Fault: 3}

// Worse reports whether going from one verdict to another is a regression.
func Worse(before, after oracle.Verdict) bool { return severity[after] > severity[before] }

// numbered are the names whose numbers depend on what else is in the module.
var numbered = regexp.MustCompile(`\.L[A-Za-z_]+\d+(_\d+)?|%\d+`)

// SameCode reports whether two builds of a function came to the same.
func SameCode(a, b Result) bool {
	if a.Program == nil || b.Program == nil || a.Verdict != b.Verdict {
		return a.Verdict == b.Verdict && a.Reason == b.Reason && (a.Program == nil) == (b.Program == nil)
	}
	return sameProgram(a.Program, b.Program)
}

func sameProgram(a, b oracle.Program) bool {
	if a.Len() != b.Len() || a.Metadata() != b.Metadata() {
		return false
	}
	x, y := a.Text(), b.Text()
	return x == y || renumbered(x) == renumbered(y)
}

func renumbered(text string) string {
	numbers := map[string]string{}
	return numbered.ReplaceAllStringFunc(text, func(name string) string {
		if numbers[name] == "" {
			numbers[name] = "%" + strconv.Itoa(len(numbers))
		}
		return numbers[name]
	})
}
