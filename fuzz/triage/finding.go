package triage

import (
	"context"
	"slices"
	"time"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// Reduced is a case at its smallest, with its papers.
type Reduced struct {
	*Case
	Finding *corpus.Finding
	// carved is the function before anything in it was rewritten, so it is a part of the original.
	carved *ir.Func
}

// Reduce shrinks a case for up to the given time, blames a pass and gives it a title.
// It returns nil if the function does not fail when it is compiled alone.
func (b *Bench) Reduce(ctx context.Context, c *Case, limit time.Duration) (*Reduced, error) {
	start := time.Now()
	b.reducer.Wave, b.reducer.Deadline = c.wave(), start.Add(limit)
	test := func(candidates []reduce.Candidate) ([]reduce.Answer, error) { return b.test(ctx, c, candidates) }
	small := c.reducible()
	if small.Launch == nil {
		small.Launch = reduce.Defined(&b.machine, c.Func, c.wave())
	}
	carved, err := b.reducer.Carve(small, test)
	if err != nil {
		return nil, err
	}
	if c, err = b.simplerFlags(ctx, c.with(carved)); err != nil {
		return nil, err
	}
	if !isOneOddOperation(c) {
		if small, err = b.reducer.Simplify(c.reducible(), test); err != nil {
			return nil, err
		}
		if c, err = b.simplerFlags(ctx, c.with(small)); err != nil {
			return nil, err
		}
	}
	r, err := b.document(ctx, c)
	if r == nil || err != nil {
		return nil, err
	}
	r.carved, r.Finding.ReduceSeconds = carved.Func, time.Since(start).Seconds()
	if r.Finding.Blame, err = b.blame(ctx, r.Case); err != nil {
		return nil, err
	}
	r.rename(title(r.Case, r.Finding))
	return r, nil
}

func (r *Reduced) rename(title string) { r.Finding.Title, r.Finding.ID = title, corpus.IDOf(title) }

// simplerFlags drops the flags that the failure does not need, and prefers -O2.
func (b *Bench) simplerFlags(ctx context.Context, c *Case) (*Case, error) {
	candidate := reduce.Candidate{Func: c.Func}
	if c.Result.Launch != nil {
		candidate.Launches = []ir.Launch{*c.Result.Launch}
	}
	for _, flag := range c.Setup.Flags {
		flags := slices.DeleteFunc(slices.Clone(c.Setup.Flags), func(f string) bool { return f == flag })
		if flag == runner.GlobalISel {
			flags = flags.Without(runner.NewRegBank[1:])
		}
		if _, hasLevel := flags.Value("O"); !hasLevel {
			flags = flags.With("-O2")
		}
		setup := runner.Plain(c.Setup.LLC, flags)
		if flag == "-O2" || !slices.Contains(c.Setup.Flags, flag) || flags.Arch() != c.Setup.Flags.Arch() || setup.Target() != c.Setup.Target() {
			continue
		}
		next := *c
		var err error
		if next.Setup, err = setup.WithPass(ctx, c.Setup.Pass); err != nil {
			continue
		}
		answers, err := b.test(ctx, &next, []reduce.Candidate{candidate})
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
func (b *Bench) document(ctx context.Context, c *Case) (*Reduced, error) {
	text := ir.Print(c.Setup.Dialect(), c.Func)
	module, err := ir.Parse(text)
	if err != nil {
		return nil, err
	}
	builds, err := c.Setup.BuildFile(ctx, text, module.Definitions)
	if err != nil {
		return nil, err
	}
	build, final := builds[0], *c
	judge := func(l *ir.Launch) oracle.Result {
		if l == nil {
			return build.Result
		}
		return runner.Judge(&b.oracle, c.Func, []ir.Launch{*l}, build)[0]
	}
	if final.Result = judge(c.Result.Launch); !c.failsAlike(final.Result) {
		return nil, nil
	}
	f := &corpus.Finding{
		Verdict: string(c.Result.Verdict), Reason: c.Result.Reason, Origin: c.Origin, Fixed: c.Fixed, Found: time.Now().UTC().Truncate(time.Second),
		LLC: c.Setup.LLC.Name, Version: c.Setup.LLC.Version, Flags: c.Setup.Flags, IR: string(text), Instructions: reduce.Size(c.Func),
	}
	if c.Setup.Pass != nil {
		f.Pass = c.Setup.Pass.Name
	}
	if c.Baseline != nil {
		f.Baseline = c.Baseline.String()
	}
	if build.Failure != nil {
		f.Reason, f.Log = build.Failure.Message, build.Failure.Log
	}
	if build.Program == nil {
		return &Reduced{Case: &final, Finding: f}, nil
	}
	f.Assembly = build.Program.Text()
	lane := reduce.Observe(&b.machine, final.reducible(), c.wave()).Lane
	launch := reduce.Launch(c.Func, *final.Result.Launch, lane, func(l *ir.Launch) bool { return c.failsAlike(judge(l)) })
	if final.Result = judge(&launch); final.Result.Verdict == oracle.WrongValue {
		witness, _, err := b.oracle.Explain(c.Func, build.Wave, build.Program, final.Result)
		if err != nil {
			return nil, err
		}
		f.Witness = (*corpus.Witness)(witness)
	} else if final.Result.Detail != "" {
		f.Reason += " (" + final.Result.Detail + ")"
	}
	return &Reduced{Case: &final, Finding: f}, nil
}

// Survey adds what takes many runs of llc: the verifier's opinion, where else the bug shows, and
// which Go passes repair it.
func (b *Bench) Survey(ctx context.Context, r *Reduced, installed []*llvmbridge.LLC) (err error) {
	if r.Finding.Assembly != "" && !r.Setup.Flags.SPIRV() {
		_, build, err := b.under(ctx, r.Case, r.Setup.LLC, r.Setup.Flags.With(runner.Verify))
		if err != nil {
			return err
		}
		if build.Result.Verdict == oracle.Invalid {
			r.Finding.Verifier = build.Failure.Message
		}
	}
	if !slices.ContainsFunc(installed, func(l *llvmbridge.LLC) bool { return l.Version == r.Setup.LLC.Version }) {
		installed = append([]*llvmbridge.LLC{r.Setup.LLC}, installed...)
	}
	if r.Finding.Spread, err = b.spread(ctx, r.Case, installed); err != nil || r.Setup.Pass != nil {
		return err
	}
	r.Finding.RepairedBy, err = b.repairs(ctx, r.Case)
	return err
}

// Repro is the reproducer file.
func (r *Reduced) Repro() *corpus.Repro {
	f := r.Finding
	return &corpus.Repro{
		ID: f.ID, Title: f.Title, Verdict: f.Verdict, Flags: f.Flags, Pass: f.Pass, Version: f.Version, Upstream: f.Upstream,
		Launch: r.Result.Launch, IR: []byte(f.IR),
	}
}
