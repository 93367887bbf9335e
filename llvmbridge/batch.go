package llvmbridge

import (
	"context"
	"maps"
	"slices"
	"time"
)

// Batch is tests to compile in as few runs of llc as their failures allow. A test is a function with
// those that it calls, and goes by its index.
type Batch struct {
	Config
	Tests int
	// Module gives the text of a module that has at least these tests.
	Module func(some []int) []byte
	// Uses reports whether a test needs the function of a name.
	Uses   func(test int, function string) bool
	Stages []Stage
	// Enough, if set, ends the work at the first crash that it accepts. Each crash costs runs of llc.
	Enough func(*Failure) bool
	// Generated says that the tests are many and small, and the flags ours. A run then gets a fifth
	// of the usual time, so that one hang costs little; only a test on its own is ever called a hang.
	// And GlobalISel's fallback is on, where that changes no code.
	Generated bool
	// Assemble has llvm-mc read amdgcn assembly back, for the Subtargets of the functions that have one.
	Assemble   bool
	Subtargets map[string]Subtarget

	out       []Compiled
	fallback  bool // is on for every run
	screened  bool // see screen
	satisfied bool // by Enough
}

// Object is what one run of llc wrote: assembly text for amdgcn, a binary module for SPIR-V.
type Object struct {
	Code []byte
	// Unvalidated says that spirv-val or llvm-mc is missing, or gave no answer.
	Unvalidated bool
	// FellBack has the functions that GlobalISel left to SelectionDAG, where llc says so.
	FellBack map[string]*Failure
}

// Compiled is the fate of one test. Object or Failure is set, unless Batch.Enough ended the work.
// Both are for code that does not assemble, since it may still be run.
type Compiled struct {
	Object  *Object
	Failure *Failure
	// Together are the tests of the module in which it met that fate, itself included.
	Together []int
}

// Compile gives an entry for each test. The error is for ctx, an llc that cannot start, or a Rewrite.
func (b *Batch) Compile(ctx context.Context) (out []Compiled, err error) {
	if b.Generated && b.Tests > 1 && b.Flags.GlobalISel() {
		if b.fallback, err = b.fallbackIsHarmless(ctx); err != nil {
			return nil, err
		}
	}
	all := make([]int, b.Tests)
	for i := range all {
		all[i] = i
	}
	b.out = make([]Compiled, b.Tests)
	return b.out, b.compile(ctx, all)
}

func (b *Batch) compile(ctx context.Context, some []int) error {
	if len(some) == 0 || b.satisfied {
		return nil
	}
	p, err := b.run(ctx, some, b.fallback)
	if err != nil {
		return err
	}
	var failure *Failure
	object, pinned := &Object{Code: p.stdout, FellBack: refusals(p.stderr)}, map[string]*Failure{}
	if b.fallback {
		pinned = object.FellBack
	}
	if p.failed() {
		failure = diagnose(p, b.Flags)
	} else if b.Flags.SPIRV() {
		if failure, err = b.validate(ctx, object, some, pinned); err != nil {
			return err
		}
	}
	if p.failed() && pinned[failure.Function] != nil {
		failure = pinned[failure.Function] // it died in the fallback, which these flags would not have reached
	}
	if failure != nil {
		return b.recover(ctx, some, failure)
	}
	compiled := b.pin(some, pinned)
	if b.Assemble && !b.Flags.SPIRV() {
		rejected, err := b.assemble(ctx, object)
		if err != nil {
			return err
		}
		b.pin(compiled, rejected)
	}
	for _, i := range compiled {
		b.out[i].Object, b.out[i].Together = object, some
	}
	return nil
}

func (b *Batch) run(ctx context.Context, some []int, fallback bool) (*process, error) {
	c := b.Config
	if mode, _ := c.Flags.Value("global-isel-abort"); fallback || mode == "0" { // which falls back without a word
		c = c.withFallback()
	}
	if c.provisional = len(some) > 1; b.Generated && c.Timeout == 0 {
		c = c.Hurried(c.LLC.Timeout / 5)
	}
	start := time.Now()
	p, err := c.runStages(ctx, b.Stages, b.Module(some))
	if took, quickest := int64(time.Since(start)), c.LLC.quickest.Load(); err == nil && !p.failed() && (quickest == 0 || took < quickest) {
		c.LLC.quickest.Store(took)
	}
	return p, err
}

// pin gives each failure to the tests that use its function, and returns the others.
func (b *Batch) pin(some []int, byFunction map[string]*Failure) (others []int) {
	functions := slices.Sorted(maps.Keys(byFunction))
	for _, i := range some {
		if at := slices.IndexFunc(functions, func(name string) bool { return b.Uses(i, name) }); at >= 0 {
			b.out[i] = Compiled{Failure: byFunction[functions[at]], Together: some}
		} else {
			others = append(others, i)
		}
	}
	return others
}

// recover pins a run's failure on the tests that have it, and compiles the others again.
func (b *Batch) recover(ctx context.Context, some []int, failure *Failure) error {
	at := slices.IndexFunc(some, func(i int) bool { return b.Uses(i, failure.Function) })
	enough := b.Enough != nil && b.Enough(failure)
	if _, defined := b.Subtargets[failure.Function]; defined && at < 0 { // it was emptied, so its signature is to blame
		failure = &Failure{Kind: Rejected, Message: "it fails on the signature of @" + failure.Function + ": " + failure.Message}
		for _, i := range some {
			b.out[i] = Compiled{Failure: failure, Together: some}
		}
		return nil
	}
	switch {
	case len(some) == 1:
		b.out[some[0]], b.satisfied = Compiled{Failure: failure, Together: some}, enough
		return nil
	case at < 0:
		return b.bisect(ctx, some, failure)
	case failure.TimedOut() && !enough:
		// The others used up some of the time, so it gets a run of its own.
		return b.compileEach(ctx, some[:at], some[at:at+1], some[at+1:])
	}
	others := b.pin(some, map[string]*Failure{failure.Function: failure})
	if b.satisfied = enough; failure.Kind == Refused && b.Flags.GlobalISel() && !b.fallback && !b.screened && len(others) > 2 {
		return b.screen(ctx, others)
	}
	// llc stops at the culprit, so the tests before it are likely to compile. The rest may hold more
	// culprits, each of which wastes the work before it in its run.
	const wary = 32
	return b.compileEach(ctx, slices.AppendSeq([][]int{others[:at]}, slices.Chunk(others[at:], wary))...)
}

// screen finds GlobalISel's other refusals in one run with the fallback on. Its code is not used.
func (b *Batch) screen(ctx context.Context, some []int) error {
	b.screened = true
	p, err := b.run(ctx, some, true)
	if err != nil {
		return err
	}
	return b.compile(ctx, b.pin(some, refusals(p.stderr)))
}

// bisect looks for the test behind a failure that names none.
func (b *Batch) bisect(ctx context.Context, some []int, failure *Failure) error {
	if err := b.compileEach(ctx, some[:len(some)/2], some[len(some)/2:]); err != nil || b.satisfied {
		return err
	}
	// If neither half fails, it takes both. Only a limit of ours may go away with the module's size.
	ourLimit := IsRunaway(failure.Message)
	if (failure.Kind == Crashed || failure.Kind == Invalid) && !ourLimit && !slices.ContainsFunc(some, func(i int) bool { return b.out[i].Failure != nil }) {
		b.out[some[len(some)-1]] = Compiled{Failure: failure, Together: some}
	}
	return nil
}

func (b *Batch) compileEach(ctx context.Context, parts ...[]int) error {
	for _, part := range parts {
		if err := b.compile(ctx, part); err != nil {
			return err
		}
	}
	return nil
}
