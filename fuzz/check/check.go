// Package check judges the functions in a user's file, and reduces those that fail.
package check

import (
	"context"
	"runtime"
	"slices"

	"github.com/cockroachdb/errors"
	"golang.org/x/sync/errgroup"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/oracle/amdgcn"
	"github.com/wavefuzz/wavefuzz/passes"
)

type file struct{ *source.File }

// checkRounds is how many sets of launches a user's function gets. A campaign's kernel gets one.
const checkRounds = 8

// Options say how to compile a file.
type Options struct {
	LLCs  []*llvmbridge.LLC
	Flags llvmbridge.Flags // pin one configuration
	Pass  *passes.Pass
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
func File(ctx context.Context, given *source.File, o Options) ([]Checked, error) {
	f := file{given}
	if o.Pass == nil && f.Repro != nil {
		if pass, ok := passes.Named(f.Repro.Pass); ok {
			o.Pass = &pass
		}
	}
	configurations, swept := f.configurations(o.Flags)
	if swept && corpus.ExpectsError(f.Text) {
		return f.unjudged(runner.Plain(o.LLCs[0], nil), errors.New("the test expects llc to fail")), nil
	}
	if err := f.accepted(ctx, o.LLCs, configurations[0]); err != nil {
		return nil, err
	}
	rows := make([][]Checked, len(configurations)*len(o.LLCs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range rows {
		group.Go(func() (err error) {
			setup := runner.Plain(o.LLCs[i%len(o.LLCs)], configurations[i/len(o.LLCs)])
			rows[i], err = f.check(ctx, setup, o.Pass, swept)
			// The user's own flags must work. A RUN line may be for another llc, and a sweep is only an offer.
			if _, skipped := runner.Skipped(err); !skipped && (len(o.Flags) > 0 || !errors.Is(err, llvmbridge.ErrUnknownTarget)) {
				return err
			}
			rows[i] = f.unjudged(setup, err)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i, row := range rows {
		for j := range row {
			first, own := rows[i-i%len(o.LLCs)][j].Build.Program, row[j].Build.Program
			if i%len(o.LLCs) > 0 && first != nil && own != nil {
				row[j].SameCode = new(first.Text() == own.Text())
			}
		}
	}
	all := slices.Concat(rows...)
	if swept {
		// We chose these targets, so one that cannot take a function is no news, if another can.
		fits := map[string]bool{}
		for _, c := range all {
			fits[c.Function] = fits[c.Function] || !c.misfit
		}
		all = slices.DeleteFunc(all, func(c Checked) bool { return c.misfit && fits[c.Function] })
	}
	return all, nil
}

// accepted makes sure that at least one llc takes the file as valid IR.
func (f file) accepted(ctx context.Context, llcs []*llvmbridge.LLC, flags llvmbridge.Flags) (err error) {
	text, _ := f.keeping(func(d ir.Definition) bool { return !d.OverLimit })
	for _, llc := range llcs {
		var complaint string
		if complaint, err = runner.Plain(llc, llvmbridge.Flags{"-mtriple=" + flags.Arch()}).Rejects(ctx, text); complaint == "" {
			return err
		}
		err = errors.WithHint(errors.Newf("%s: %s does not take this as valid IR: %s", f.Name, llc, complaint),
			"Mend the file, or use an llc as new as the tool that wrote it.")
	}
	return err
}

func (f file) row(s runner.Setup, d ir.Definition) Checked {
	return Checked{File: f.Name, Function: d.Name, LLC: s.LLC.Name, Flags: s.Flags.String()}
}

func (f file) unjudged(s runner.Setup, why error) []Checked {
	rows := make([]Checked, len(f.Module.Definitions))
	for i, d := range f.Module.Definitions {
		rows[i] = f.row(s, d)
		rows[i].Verdict, rows[i].Reason, rows[i].misfit = oracle.Unsupported, why.Error(), true
	}
	return rows
}

// build compiles the file, and gives each function's build by name.
func (f file) build(ctx context.Context, s runner.Setup, swept bool) (map[string]runner.Build, error) {
	// A function that we cannot read may need another CPU than ours, so its crash would mean nothing.
	needed := map[string]bool{}
	for _, d := range f.Module.Definitions {
		for _, callee := range d.Callees {
			needed[callee] = needed[callee] || d.Func != nil
		}
	}
	text, defs := f.keeping(func(d ir.Definition) bool { return d.Func != nil || needed[d.Name] || !swept && !d.OverLimit })
	builds, err := s.For(defs).BuildFile(ctx, text, defs)
	if err != nil {
		return nil, err
	}
	failed := slices.ContainsFunc(builds, func(b runner.Build) bool { return b.Failure != nil })
	byName := map[string]runner.Build{}
	for i, d := range defs {
		if byName[d.Name] = builds[i]; !failed || len(d.Callees) == 0 {
			continue
		}
		// Getting past a failure empties functions, perhaps these callees.
		text, _ := f.keeping(func(other ir.Definition) bool { return other.Name == d.Name || slices.Contains(d.Callees, other.Name) })
		own, err := s.For(defs).BuildFile(ctx, text, []ir.Definition{d})
		if err != nil {
			return nil, err
		}
		byName[d.Name] = own[0]
	}
	return byName, nil
}

func (f file) check(ctx context.Context, plain runner.Setup, pass *passes.Pass, swept bool) ([]Checked, error) {
	if _, err := plain.Probe(ctx); err != nil {
		return nil, err
	}
	setup, err := plain.WithPass(ctx, pass)
	if err != nil {
		return nil, errors.Wrapf(err, "the pass %s does not apply", pass.Name)
	}
	alone, err := f.build(ctx, plain, swept)
	builds := alone
	if err == nil && pass != nil {
		builds, err = f.build(ctx, setup, swept)
	}
	if err != nil {
		return nil, err
	}
	var o oracle.Oracle
	rows := make([]Checked, len(f.Module.Definitions))
	for i, d := range f.Module.Definitions {
		c := &rows[i]
		*c = f.row(setup, d)
		c.Build, c.Alone = builds[d.Name], alone[d.Name]
		result, err := f.judge(&o, d, c.Build)
		if err == nil {
			err = c.describe(&o, d.Func, result)
		}
		if err != nil {
			return nil, err
		}
		c.misfit = d.Func != nil && (c.Verdict == oracle.Unsupported && c.Build.Failure != nil || o.Admits(d.Func, c.Build.Wave) != nil)
		c.failure = &triage.Case{Setup: setup, Func: d.Func, Result: result, Origin: f.Name}
		if pass != nil {
			without, _ := f.judge(&o, d, c.Alone)
			c.Pass, c.Fired, c.WithoutPass = pass.Name, c.Build.Fired, without.Verdict
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func (f file) judge(o *oracle.Oracle, d ir.Definition, build runner.Build) (oracle.Result, error) {
	switch {
	case d.Func == nil && build.Failure != nil && build.Result.Verdict.IsFinding():
		return build.Result, nil
	case d.Func == nil:
		return oracle.Halted(d.Err), nil
	}
	if code, ok := build.Program.(*amdgcn.Program); ok && !code.HasHiddenSizes() {
		for v := range d.Func.Values {
			if v.Op == ir.ImplicitArgPtr {
				return oracle.Result{Verdict: oracle.Unsupported, Reason: "hidden arguments other than those of HSA code object version 5"}, nil
			}
		}
	}
	var launches []ir.Launch
	if f.Repro != nil && f.Repro.Launch != nil && len(f.Module.Definitions) == 1 {
		if !runner.Fits(f.Repro.Launch, d.Func, ir.MaxLanes) {
			return oracle.Result{}, errors.WithHint(errors.Newf("%s: the launch in the comments does not fit @%s", f.Name, d.Name), corpus.DeleteLaunchHint)
		}
		launches = append(launches, *f.Repro.Launch)
		launches[0].Local[0] = min(launches[0].Items(), build.Wave)
	}
	for round := 0; round < checkRounds && build.Program != nil; round++ {
		launches = append(launches, inputs.Launches(d.Func, build.Wave, round)...)
	}
	return runner.Judge(o, d.Func, launches, build)[0], nil
}

func (c *Checked) describe(o *oracle.Oracle, f *ir.Func, r oracle.Result) error {
	if c.Verdict, c.Reason = r.Verdict, r.Reason; c.Build.Failure != nil && r.Verdict == c.Build.Result.Verdict {
		c.Reason = c.Build.Failure.Message
	}
	c.Coverage = r.Coverage
	if r.Detail != "" {
		c.Reason += " (" + r.Detail + ")"
	}
	if c.Build.Program != nil {
		c.Instructions = c.Build.Program.Len()
	}
	if r.Verdict != oracle.WrongValue {
		return nil
	}
	witness, _, err := o.Explain(f, c.Build.Wave, c.Build.Program, r)
	c.Witness = (*corpus.Witness)(witness)
	return err
}
