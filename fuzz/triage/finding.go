package triage

import (
	"context"
	"slices"
	"time"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/evidence"
	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// Reduced is a case at its smallest, with its description.
type Reduced struct {
	*Case
	Finding *corpus.Finding
	// CutShort says that the reduction ran out of time.
	CutShort bool
	// carved is the function before anything in it was rewritten, so it is a part of the original.
	carved *ir.Func
	entry  string // the function's name, if its module has neighbors
	// trials are its results in variations, by llc and flags.
	trials map[string]runner.Result
}

// Reduce shrinks a case for up to the given time, blames a pass and gives it a signature and a title.
// It returns nil if the function does not fail when it is compiled alone.
func (w *Worker) Reduce(ctx context.Context, c *Case, limit time.Duration) (*Reduced, error) {
	start := time.Now()
	carved, err := w.carve(ctx, c, limit)
	if err != nil {
		return nil, err
	}
	return w.finish(ctx, carved, start)
}

func (w *Worker) tester(ctx context.Context, c *Case) reduce.Test {
	return func(candidates []reduce.Candidate) ([]reduce.Answer, error) {
		w.executor.Hurried = true // the reproducer is held to the real limit in the end
		defer func() { w.executor.Hurried = false }()
		return w.test(ctx, c, candidates...)
	}
}

// carve starts a reduction, with all that leaves the failing lane's values as they are.
func (w *Worker) carve(ctx context.Context, c *Case, limit time.Duration) (*Case, error) {
	w.reducer.Wave, w.reducer.Deadline = c.wave(), time.Now().Add(limit)
	whole := c.reducible()
	if whole.Launch == nil {
		whole.Launch = reduce.Defined(&w.machine, c.Func, c.wave())
	}
	carved, err := w.reducer.Carve(whole, w.tester(ctx, c))
	return c.shrunk(carved), err
}

// finish ends the reduction that carve began at some time.
func (w *Worker) finish(ctx context.Context, carved *Case, start time.Time) (*Reduced, error) {
	c, err := w.simplerFlags(ctx, carved)
	if err != nil {
		return nil, err
	}
	if !isOneOddOperation(c) {
		small, err := w.reducer.Simplify(c.reducible(), w.tester(ctx, c))
		if err != nil {
			return nil, err
		}
		if c, err = w.simplerFlags(ctx, c.shrunk(small)); err != nil {
			return nil, err
		}
	}
	if plain, err := w.pastOpt(ctx, c); err != nil {
		return nil, err
	} else if plain != c {
		return w.Reduce(ctx, plain, max(time.Until(w.reducer.Deadline), time.Since(start)))
	}
	r, err := w.document(ctx, c)
	if r == nil || err != nil {
		return nil, err
	}
	r.CutShort = time.Now().After(w.reducer.Deadline)
	r.carved, r.Finding.ReduceSeconds = carved.Func, time.Since(start).Seconds()
	if err := w.sign(ctx, r); err != nil {
		return nil, err
	}
	r.Finding.Title = title(r.Case, r.Finding)
	return r, nil
}

// simplerFlags drops the flags that the failure does not need, and prefers -O2.
func (w *Worker) simplerFlags(ctx context.Context, c *Case) (*Case, error) {
	for _, flag := range c.Pipeline.Flags {
		flags := slices.DeleteFunc(slices.Clone(c.Pipeline.Flags), func(f string) bool { return f == flag })
		if flag == llvmbridge.GlobalISel {
			flags = flags.Without(llvmbridge.NewRegBank)
		}
		if _, hasLevel := flags.Value("O"); !hasLevel {
			flags = flags.With("-O2")
		}
		if flag == "-O2" || !slices.Contains(c.Pipeline.Flags, flag) || flags.Arch() != c.Pipeline.Flags.Arch() || runner.Plain(c.Pipeline.LLC, flags).Target() != c.Pipeline.Target() {
			continue
		}
		next := *c
		var err error
		if next.Pipeline, err = c.Pipeline.On(ctx, c.Pipeline.LLC, flags); err != nil {
			continue
		}
		answers, err := w.test(ctx, &next, c.candidate())
		if err != nil {
			return nil, err
		}
		if answers[0].Fails {
			next.Result.Place, c = answers[0].Place, &next
		}
	}
	return c, nil
}

// document compiles the reproducer from its text, exactly as a reader would, and writes down what
// happens. It returns nil if that is not the failure.
func (w *Worker) document(ctx context.Context, c *Case) (*Reduced, error) {
	text, entry := c.Pipeline.Print(c.Func)
	module, err := ir.Parse(text)
	if err != nil {
		return nil, err
	}
	request := runner.Request{Source: &runner.Source{Text: text, Definitions: module.Definitions}}
	for _, d := range module.Definitions {
		test := runner.Test{Func: d.Func, Definition: d}
		if d.Name == entry { // or wrong code that does not assemble either would be only invalid
			test.Launches = c.candidate().Launches
		}
		request.Tests = append(request.Tests, test)
	}
	cold := c.Pipeline
	cold.Cold = true
	results, err := w.executor.Run(ctx, request, cold)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(module.Definitions, func(d ir.Definition) bool { return d.Name == entry })
	if !isWrongCode(c.Result) { // llc may name any function of the module
		at = max(0, slices.IndexFunc(results, func(r runner.Result) bool { return c.failsAlike(r.Result) }))
	}
	build, final := results[at], *c
	judge := func(l *ir.Launch) oracle.Result {
		if l == nil {
			return build.Result
		}
		return w.executor.Judge(runner.Test{Func: c.Func, Launches: []ir.Launch{*l}}, build.Build)[0].Result
	}
	if final.Result = judge(c.Result.Launch); !c.failsAlike(final.Result) {
		return nil, nil
	}
	f := &corpus.Finding{
		Verdict: string(c.Result.Verdict), Reason: c.Result.Reason, Origin: c.Origin, Fixed: c.Fixed, Found: time.Now().UTC().Truncate(time.Second),
		LLC: c.Pipeline.LLC.Name, Version: c.Pipeline.LLC.Version, Flags: c.Pipeline.Flags, IR: string(text), Instructions: reduce.Size(c.Func),
	}
	if c.Pipeline.Pass != nil {
		f.Pass = c.Pipeline.Pass.Name
	}
	if c.Baseline != nil {
		f.Baseline = c.Baseline.String()
	}
	if build.Failure != nil {
		if f.Log = build.Failure.Log; build.Program == nil {
			f.Reason = build.Failure.Message
		}
	}
	r := &Reduced{Case: &final, Finding: f}
	if c.Pipeline.HasNeighbors() {
		r.entry = entry
	}
	if build.Program == nil {
		return r, nil
	}
	f.Assembly = build.Program.Text()
	item := reduce.Observe(&w.machine, final.reducible(), c.wave()).Item
	w.executor.Hurried = true
	launch := reduce.Launch(c.Func, *final.Result.Launch, item, func(l *ir.Launch) bool { return ctx.Err() == nil && c.failsAlike(judge(l)) })
	w.executor.Hurried = false
	if smaller := judge(&launch); c.failsAlike(smaller) {
		final.Result = smaller
	}
	if final.Result.Verdict == oracle.WrongValue {
		witness, err := w.executor.Explain(c.Func, runner.Result{Result: final.Result, Build: build.Build})
		if err != nil {
			return nil, err
		}
		f.Witness = (*corpus.Witness)(witness)
	} else if final.Result.Detail != "" {
		f.Reason += " (" + final.Result.Detail + ")"
	}
	f.Evidence, err = evidence.Gather(oracle.Relax(c.Func, f.Flags), c.Pipeline.Dialect(), build.Wave, build.Program, final.Result)
	return r, err
}

// Repro is the reproducer file.
func (r *Reduced) Repro() *corpus.Repro {
	f := r.Finding
	return &corpus.Repro{
		ID: f.ID, Title: f.Title, Verdict: f.Verdict, Flags: f.Flags, Pass: f.Pass, Version: f.Version, Upstream: f.Upstream,
		Signature: f.Signature, Function: r.entry, Launch: r.Result.Launch, IR: []byte(f.IR),
	}
}

// Save writes the finding's folder.
func (r *Reduced) Save(store *corpus.Store) error {
	return store.SaveFinding(r.Finding, report.Files(r.Finding, r.Repro()))
}
