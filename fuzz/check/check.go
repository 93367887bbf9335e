// Package check judges the functions in a user's file, and reduces those that fail.
package check

import (
	"context"
	"runtime"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"
	"golang.org/x/sync/errgroup"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

type file struct{ *source.File }

// checkRounds is how many sets of launches a user's function gets. A campaign's kernel gets one.
const checkRounds = 8

// cores bounds the work of all the files that are checked at once.
var cores = make(chan struct{}, runtime.GOMAXPROCS(0))

// Options say how to compile a file.
type Options struct {
	LLCs  []*llvmbridge.LLC
	Flags llvmbridge.Flags // pin one configuration
	Pass  *passes.Pass
	// Known, if set, names the bug behind each failure.
	Known *triage.Triager
}

// Report is what File found.
type Report struct {
	Rows []Checked
	// LeftOut counts the rows of a sweep that are not listed, since the function is not meant for that target.
	LeftOut int
}

// Checked is the verdict on one function in one configuration: a line of "check --json".
type Checked struct {
	File     string          `json:"file"`
	Function string          `json:"function"`
	LLC      string          `json:"llc"`
	Flags    string          `json:"flags"`
	Verdict  oracle.Verdict  `json:"verdict"`
	Reason   string          `json:"reason,omitempty"`
	Witness  *corpus.Witness `json:"witness,omitempty"`
	// Known is the id of the known bug that explains the failure.
	Known string `json:"known,omitempty"`
	oracle.Coverage
	// Instructions is the length of the code.
	Instructions int `json:"instructions,omitempty"`
	// SameCode says, from the second llc on, whether it emitted just what the first did.
	SameCode *bool `json:"same_code,omitempty"`

	// With a Go pass: its name, its rewrites, and the verdict without it.
	Pass        string         `json:"pass,omitempty"`
	Fired       int            `json:"fired,omitempty"`
	WithoutPass oracle.Verdict `json:"without_pass,omitempty"`

	// Build has the code, and Alone the code without the Go pass.
	Build, Alone runner.Build `json:"-"`
	failure      *triage.Case
	misfit       bool // the function is not meant for this target, or the target not for this llc
}

// File judges every function of a file in each configuration.
func File(ctx context.Context, given *source.File, o Options) (Report, error) {
	f := file{given}
	if o.Pass == nil && f.Repro != nil {
		if pass, ok := passes.Named(f.Repro.Pass); ok {
			o.Pass = &pass
		}
	}
	configurations, swept := f.configurations(o.Flags)
	if swept && f.ExpectsError {
		return Report{Rows: f.unjudged(runner.Plain(o.LLCs[0], nil), errors.New("the test expects llc to fail"))}, nil
	}
	if err := f.accepted(ctx, o.LLCs, configurations[0]); err != nil {
		return Report{}, err
	}
	rows := make([][]Checked, len(configurations)*len(o.LLCs))
	group, ctx := errgroup.WithContext(ctx)
	for i := range rows {
		group.Go(func() (err error) {
			cores <- struct{}{}
			defer func() { <-cores }()
			pipeline := runner.Plain(o.LLCs[i%len(o.LLCs)], configurations[i/len(o.LLCs)])
			if rows[i], err = f.check(ctx, pipeline, o, swept); err == nil && o.Known != nil {
				err = nameBugs(ctx, o.Known, rows[i])
			}
			// The user's own flags must work. A RUN line may be for another llc, and a sweep is only an offer.
			if _, skipped := runner.Skipped(err); !skipped && (len(o.Flags) > 0 || !errors.Is(err, llvmbridge.ErrUnknownTarget)) {
				return err
			}
			rows[i] = f.unjudged(pipeline, err)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	for i, row := range rows {
		for j := range row {
			first, own := rows[i-i%len(o.LLCs)][j].Build, row[j].Build
			if i%len(o.LLCs) > 0 && first.Program != nil && own.Program != nil {
				row[j].SameCode = new(runner.SameCode(runner.Result{Build: first}, runner.Result{Build: own}))
			}
		}
	}
	all := slices.Concat(rows...)
	total := len(all)
	if swept {
		// We chose these targets, so one that cannot take a function says nothing, if another can.
		fits := map[string]bool{}
		for _, c := range all {
			fits[c.Function] = fits[c.Function] || !c.misfit
		}
		all = slices.DeleteFunc(all, func(c Checked) bool { return c.misfit && fits[c.Function] })
	}
	return Report{all, total - len(all)}, nil
}

// accepted makes sure that at least one llc takes the file as valid IR.
func (f file) accepted(ctx context.Context, llcs []*llvmbridge.LLC, flags llvmbridge.Flags) (err error) {
	text := f.source().Keeping(slices.DeleteFunc(slices.Clone(f.Module.Definitions), func(d ir.Definition) bool { return d.OverLimit }))
	for _, llc := range llcs {
		var complaint string
		if complaint, err = runner.Plain(llc, flags.Only("mtriple", "march", "mcpu")).Rejects(ctx, text); complaint == "" {
			return err
		}
		err = errors.WithHint(errors.Newf("%s: %s does not take this as valid IR: %s", f.Name, llc, complaint),
			"Fix the file, or use an llc as new as the tool that wrote it.")
	}
	return err
}

func (f file) row(p runner.Pipeline, d ir.Definition) Checked {
	return Checked{File: f.Name, Function: d.Name, LLC: p.LLC.Name, Flags: p.Flags.String()}
}

func (f file) unjudged(p runner.Pipeline, why error) []Checked {
	rows := make([]Checked, len(f.Module.Definitions))
	for i, d := range f.Module.Definitions {
		rows[i] = f.row(p, d)
		rows[i].Verdict, rows[i].Reason, rows[i].misfit = oracle.Unsupported, why.Error(), true
	}
	return rows
}

func (f file) source() *runner.Source {
	return &runner.Source{Text: f.Text, Definitions: f.Module.Definitions}
}

// request has a test for each function that llc is to see.
func (f file) request(p runner.Pipeline, swept bool) (runner.Request, error) {
	r := runner.Request{Source: f.source()}
	for _, d := range f.Module.Definitions {
		// A function that we cannot read may need another CPU than ours, so its crash would mean nothing.
		if d.Func == nil && (swept || d.OverLimit) || isOnlyCallee(p, d) {
			continue
		}
		test := runner.Test{Func: d.Func, Definition: d, Rounds: checkRounds}
		if f.launches(d) {
			if !runner.Fits(f.Repro.Launch, d.Func, ir.MaxLanes) {
				return r, errors.WithHint(errors.Newf("%s: the launch in the comments does not fit @%s", f.Name, d.Name), corpus.DeleteLaunchHint)
			}
			if test.Launches = []ir.Launch{*f.Repro.Launch}; d.Func.Conv != ir.Kernel {
				test.Launches[0].Local = ir.Dim{min(f.Repro.Launch.Items(), p.Wave(d.Func))}
			}
		}
		r.Tests = append(r.Tests, test)
	}
	return r, nil
}

// clangCopy starts the name of the copy that clang makes of each OpenCL kernel, for other kernels to call.
const clangCopy = "__clang_ocl_kern_imp_"

// whyNoTest says why a function is not judged, or is nil if one of the tests stands for it.
func whyNoTest(p runner.Pipeline, d ir.Definition, tests []runner.Test) error {
	standsFor := func(t runner.Test) bool {
		return slices.Contains(t.Definition.Callees, d.Name) || clangCopy+t.Definition.Name == d.Name
	}
	switch {
	case !isOnlyCallee(p, d):
		return d.Err
	case slices.ContainsFunc(tests, standsFor):
		return nil
	}
	return errors.New("it is judged only through its callers, and has none that is judged")
}

// isOnlyCallee reports whether a function's callers stand for it: opt may change its signature or delete
// it, or it is the copy that clang makes of each OpenCL kernel.
func isOnlyCallee(p runner.Pipeline, d ir.Definition) bool {
	internalizes := strings.Contains(strings.Join(p.Flags.OptArguments(), " "), "internalize")
	return strings.HasPrefix(d.Name, clangCopy) ||
		p.Flags.HasOpt() && d.Func != nil && (d.Func.Linkage != "" || internalizes && d.Func.Conv != ir.Kernel)
}

// launches reports whether the file is a reproducer with a launch for a function.
func (f file) launches(d ir.Definition) bool {
	if f.Repro == nil || f.Repro.Launch == nil {
		return false
	}
	funcs, entry, err := f.Repro.Funcs()
	return err == nil && funcs[entry].Name == d.Name && (len(funcs) == 1 || f.Repro.Function != "")
}

func (f file) check(ctx context.Context, plain runner.Pipeline, o Options, swept bool) ([]Checked, error) {
	if _, err := plain.Probe(ctx); err != nil {
		return nil, err
	}
	p, err := plain.WithPass(ctx, o.Pass)
	if err != nil {
		return nil, errors.Wrapf(err, "the pass %s does not apply", o.Pass.Name)
	}
	request, err := f.request(p, swept)
	if err != nil {
		return nil, err
	}
	pipelines := []runner.Pipeline{p}
	if o.Pass != nil {
		pipelines = append(pipelines, plain)
	}
	var e runner.Executor
	results, err := e.Compare(ctx, request, pipelines...)
	if err != nil {
		return nil, err
	}
	var rows []Checked
	next := 0
	for _, d := range f.Module.Definitions {
		c := f.row(p, d)
		if next == len(request.Tests) || request.Tests[next].Definition.Name != d.Name {
			if why := whyNoTest(p, d, request.Tests); why != nil {
				c.describe(runner.Result{Result: oracle.Halted(why)})
				rows = append(rows, c)
			}
			continue
		}
		r, alone := results[0][next], results[len(pipelines)-1][next]
		if c.describe(r); r.Verdict == oracle.WrongValue {
			witness, err := e.Explain(d.Func, r)
			if c.Witness = (*corpus.Witness)(witness); err != nil {
				return nil, err
			}
		}
		if c.Alone = alone.Build; o.Pass != nil {
			c.Pass, c.Fired, c.WithoutPass = o.Pass.Name, r.Fired, alone.Verdict
		}
		c.misfit = d.Func != nil && (c.Verdict == oracle.Unsupported && r.Failure != nil || e.Admits(d.Func, r.Wave) != nil)
		if d.Func != nil && r.Verdict.IsFinding() {
			c.failure = &triage.Case{Pipeline: p, Func: d.Func, Result: r.Result, Origin: f.Name, Neighbors: neighbors(request.Tests, next)}
			if alone.Verdict != oracle.Match { // not the Go pass's doing
				c.failure.Pipeline, c.failure.Result = plain, alone.Result
			}
		}
		rows, next = append(rows, c), next+1
	}
	return rows, nil
}

func neighbors(tests []runner.Test, at int) func() (before, after []*ir.Func) {
	return func() (before, after []*ir.Func) {
		for i, test := range tests {
			if test.Func != nil && i < at {
				before = append(before, test.Func)
			} else if test.Func != nil && i > at {
				after = append(after, test.Func)
			}
		}
		return before, after
	}
}

func (c *Checked) describe(r runner.Result) {
	if c.Verdict, c.Reason = r.Verdict, r.Reason; r.Failure != nil && strings.HasSuffix(r.Reason, r.Failure.Summary()) {
		c.Reason = r.Failure.Message
	}
	if c.Build, c.Coverage = r.Build, r.Coverage; r.Detail != "" {
		c.Reason += " (" + r.Detail + ")"
	}
	if r.Program != nil {
		c.Instructions = r.Program.Len()
	}
}
