package llvmbridge

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Batch is functions to compile in as few runs of llc as their failures allow.
type Batch struct {
	Config
	Names []string
	// Module gives the text of a module that has at least these functions, as indices into Names.
	Module func(some []int) []byte
	// Edit, if set, changes the MIR on the way.
	Edit *Edit
	// Enough, if set, ends the work at the first crash that it accepts. Each crash costs runs of llc.
	Enough func(*Failure) bool
	// Small says that no function should take long. A run of several then gets a fifth of the usual
	// time, so that one hang costs little. Only a function on its own is ever called a hang.
	Small bool

	satisfied bool // by Enough
}

// Edit is a stop in llc's pipeline.
type Edit struct {
	After   string // the pass, as -stop-after names it
	Rewrite func(mir []byte) ([]byte, error)
}

// Object is what one run of llc wrote: assembly text for amdgcn, a binary module for SPIR-V.
type Object struct{ Code []byte }

// Compiled is the fate of one function. One of its fields is set, unless Batch.Enough ended the work.
type Compiled struct {
	Object  *Object
	Failure *Failure
}

// Compile gives an entry for each name. The error is for ctx, an llc that cannot start, or Rewrite.
func (b *Batch) Compile(ctx context.Context) ([]Compiled, error) {
	out, all := make([]Compiled, len(b.Names)), make([]int, len(b.Names))
	for i := range all {
		all[i] = i
	}
	return out, b.compile(ctx, all, out)
}

func (b *Batch) compile(ctx context.Context, some []int, out []Compiled) error {
	if len(some) == 0 || b.satisfied {
		return nil
	}
	c := b.Config
	if b.Small && len(some) > 1 && c.Timeout == 0 {
		c.Timeout = c.LLC.Timeout / 5
	}
	p, err := b.runAll(ctx, c, b.Module(some))
	if err != nil {
		return err
	}
	var failure *Failure
	pinned := refusals(p.stderr)
	if p.failed() {
		failure = diagnose(p, b.Flags)
	} else if b.Flags.SPIRV() {
		if failure, err = b.validate(ctx, p.stdout, some, pinned); err != nil {
			return err
		}
	}
	if failure != nil {
		return b.recover(ctx, some, failure, pinned, out)
	}
	object := &Object{p.stdout}
	for _, i := range some {
		if out[i].Failure = pinned[b.Names[i]]; out[i].Failure == nil {
			out[i].Object = object
		}
	}
	return nil
}

// recover pins a run's failure on one function, and compiles the others again.
func (b *Batch) recover(ctx context.Context, some []int, failure *Failure, refused map[string]*Failure, out []Compiled) error {
	at := slices.IndexFunc(some, func(i int) bool { return b.Names[i] == failure.Function })
	enough := b.Enough != nil && b.Enough(failure)
	// llc stops at the culprit, so splitting there compiles no function more than twice.
	parts := [][]int{some[:len(some)/2], some[len(some)/2:]}
	switch {
	case at >= 0 && refused[failure.Function] != nil:
		// It died in the fallback, which these flags would not have reached.
		out[some[at]].Failure, parts = refused[failure.Function], [][]int{some[:at], some[at+1:]}
	case at >= 0 && enough:
		out[some[at]].Failure, b.satisfied = failure, true
	case at >= 0 && failure.TimedOut() && len(some) > 1:
		// The others used up some of the time, so it gets a run of its own.
		parts = [][]int{some[:at], some[at : at+1], some[at+1:]}
	case at >= 0:
		out[some[at]].Failure, parts = failure, [][]int{some[:at], some[at+1:]}
	case len(some) > 1:
	case slices.Contains(b.Names, failure.Function):
		out[some[0]].Failure, parts = &Failure{Kind: Rejected, Message: "llc fails on @" + failure.Function + " in the same file"}, nil
	default:
		out[some[0]].Failure, parts, b.satisfied = failure, nil, enough
	}
	for _, part := range parts {
		if err := b.compile(ctx, part, out); err != nil {
			return err
		}
	}
	return nil
}

// runAll takes a module through the whole pipeline, with the stop for Edit.
func (b *Batch) runAll(ctx context.Context, c Config, module []byte) (*process, error) {
	if c.Flags.GlobalISel() {
		// A refusal becomes a warning, which spares the other functions.
		c.Flags = c.Flags.Without("global-isel-abort").With("-global-isel-abort=2", "-pass-remarks-missed=gisel|regbank")
	}
	if b.Edit == nil {
		return c.run(ctx, module)
	}
	first, err := c.With("-stop-after="+b.Edit.After).run(ctx, module)
	if err != nil || first.failed() {
		return first, err
	}
	mir, err := b.Edit.Rewrite(first.stdout)
	if err != nil {
		return nil, err
	}
	second, err := c.With("-x=mir", "-start-after="+b.Edit.After).run(ctx, mir)
	if err == nil {
		second.stderr = first.stderr + second.stderr
	}
	return second, err
}

func (c Config) run(ctx context.Context, input []byte) (*process, error) {
	args := c.Flags.Without("o", "filetype").With("-o", "-")
	if c.Flags.SPIRV() {
		args = append(args, "-filetype=obj")
	}
	const bytesPerTimeout = 200_000
	timeout := cmp.Or(c.Timeout, c.LLC.Timeout)
	return execute(ctx, c.LLC.Path, args, input, timeout+timeout/bytesPerTimeout*time.Duration(len(input)))
}

// Rejects gives llc's complaint if it does not take the module as valid IR.
func (c Config) Rejects(ctx context.Context, module []byte) (complaint string, err error) {
	p, err := c.With("-stop-after=pre-isel-intrinsic-lowering").run(ctx, module)
	if err != nil || !p.failed() {
		return "", err
	}
	if f := diagnose(p, c.Flags); f.Kind == Rejected {
		return f.Message, nil
	}
	return "", nil
}

// Limit is the flag that lets only the first n optional passes run.
func Limit(n int) string { return "-opt-bisect-limit=" + strconv.Itoa(n) }

// OptionalPasses lists, in order, the runs of passes on a module that Limit can switch off.
func (c Config) OptionalPasses(ctx context.Context, module []byte) ([]string, error) {
	const noLimit = 1 << 30
	p, err := c.With(Limit(noLimit)).run(ctx, module)
	if err != nil {
		return nil, err
	}
	var passes []string
	for line := range strings.Lines(p.stderr) {
		if run, ok := strings.CutPrefix(line, "BISECT: running pass ("); ok {
			_, name, _ := strings.Cut(run, ") ")
			passes = append(passes, name[:max(strings.LastIndex(name, " on "), 0)])
		}
	}
	return passes, nil
}
