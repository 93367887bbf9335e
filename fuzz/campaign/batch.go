package campaign

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// outcome is all that some kernels add to a campaign. It is added at once or not at all, so that
// no record counts a failed kernel without holding on to it.
type outcome struct {
	corpus.Campaign
	tally    corpus.Tally
	opcodes  map[string]bool
	failures []*triage.Case
}

func newOutcome() *outcome {
	return &outcome{Campaign: corpus.EmptyCampaign(), tally: corpus.Tally{}, opcodes: map[string]bool{}}
}

// comparison is kernels of one batch on their way through all its pipelines.
type comparison struct {
	*batch
	*outcome
	executor *runner.Executor
	baseline *llvmbridge.LLC
	recipes  []recipe
	tests    []runner.Test
	features [][]string
}

// compare runs some of a batch's kernels, and adds what happens to out.
func compare(ctx context.Context, e *runner.Executor, b *batch, recipes []recipe, o *Options, out *outcome) error {
	baseline := o.Baseline
	c := comparison{batch: b, outcome: out, executor: e, baseline: baseline, recipes: recipes}
	for i := range recipes {
		f, features := b.sift(&recipes[i])
		c.tests, c.features = append(c.tests, runner.Test{Func: f, Rounds: 1}), append(c.features, features)
	}
	pipelines := slices.Clip(b.pipelines)
	if baseline != nil {
		pipelines = append(pipelines, runner.Plain(baseline, pipelines[0].Flags))
	}
	results, err := e.Compare(ctx, runner.Request{Tests: c.tests}, pipelines...)
	if err != nil {
		return err
	}
	for i, p := range b.pipelines {
		c.count(p, results[i])
		if baseline != nil {
			c.against(p, results[i], results[len(b.pipelines)])
		} else if err := c.alone(ctx, p, results[i], o.Previous); err != nil {
			return err
		}
		for _, pass := range b.passes {
			if err := c.withPass(ctx, p, &pass, results[i]); err != nil {
				return err
			}
		}
	}
	out.Add(&corpus.Campaign{Launches: corpus.Launches(e.Counts)})
	e.Counts = oracle.Counts{}
	return nil
}

// cellOf is a pipeline's column in the grid of a report.
func cellOf(p runner.Pipeline) string { return p.Selector() + " -O" + strconv.Itoa(p.Flags.Opt()) }

// count accounts for each kernel's verdict with llc alone.
func (c *comparison) count(p runner.Pipeline, results []runner.Result) {
	part := corpus.EmptyCampaign()
	part.Kernels, part.Grid[p.Flags.CPU()] = len(results), map[string]corpus.Counts{cellOf(p): part.Verdicts}
	for i, r := range results {
		verdict, yield := string(r.Verdict), corpus.Yield{Kernels: 1}
		if part.Verdicts[verdict]++; r.Reason != "" {
			if part.Reasons[verdict] == nil {
				part.Reasons[verdict] = corpus.Counts{}
			}
			part.Reasons[verdict][r.Reason]++
		}
		if r.Unvalidated {
			part.Unvalidated++
		}
		if r.Verdict.IsFinding() {
			yield.Failed++
		} else if r.Verdict == oracle.Refused {
			yield.Refused++
		}
		c.credit(i, yield)
		if r.Program != nil {
			for opcode := range r.Program.Opcodes {
				if !c.opcodes[opcode] {
					c.opcodes[string([]byte(opcode))] = true // a copy, or it would hold on to all of llc's output
				}
			}
		}
	}
	c.Add(&part)
}

// credit adds to the tally of each option that kernel i has.
func (c *comparison) credit(i int, yield corpus.Yield) {
	if c.borrowed {
		return
	}
	options := append(slices.Clip(c.options), allOptions)
	if !c.aimed {
		origin := c.recipes[i].Origin
		options = append(options, freshKernels, c.familyOption(origin))
		for _, feature := range c.features[i] {
			if options = append(options, c.familyOption(feature)); c.baseline != nil {
				options = append(options, originOption(origin, feature))
			}
		}
	}
	for _, option := range options {
		addTally(c.tally, corpus.Tally{option: yield})
	}
}

// changed accounts for a kernel whose code differs from the baseline's, and keeps it if both are right.
func (c *comparison) changed(p runner.Pipeline, i int, before, after runner.Result) {
	genes := c.recipes[i].Genes
	part := corpus.Comparison{Changed: 1, ChangedIn: map[string]corpus.Counts{"cpu": {p.Flags.CPU(): 1}, "selector": {cellOf(p): 1}, "origin": {genes.Origin: 1}}}
	if before.Program != nil && after.Program != nil {
		part.Before, part.After = sizeOf(before.Program), sizeOf(after.Program)
	}
	c.Add(&corpus.Campaign{Comparison: &part})
	c.credit(i, corpus.Yield{Changed: 1})
	if before.Verdict == oracle.Match && after.Verdict == oracle.Match && len(genes.Mutations) < maxMutations {
		addTally(c.tally, corpus.Tally{aimOption(p.Flags): {Kept: []corpus.Genes{genes}, Flags: p.Flags}})
	}
}

func sizeOf(p oracle.Program) corpus.Counts {
	sgprs, vgprs := p.Registers()
	return corpus.Counts{"instructions": p.Len(), "sgprs": sgprs, "vgprs": vgprs}
}

// fail hands kernel i to triage. together are the kernels of its module.
func (c *comparison) fail(p runner.Pipeline, i int, r oracle.Result, together []int) *triage.Case {
	if r.Launch != nil {
		r.Launch = own(r.Launch)
	}
	r.Reason, r.Detail = strings.Clone(r.Reason), strings.Clone(r.Detail) // they may be parts of the whole batch's assembly
	recipes := c.recipes                                                  // and not the kernels, which would stay in memory for as long as it waits
	failure := &triage.Case{Pipeline: p, Func: c.tests[i].Func, Result: r, Origin: recipes[i].Origin}
	failure.Neighbors = func() (before, after []*ir.Func) {
		for _, j := range together {
			if j < i {
				before = append(before, recipes[j].kernel())
			} else if j > i {
				after = append(after, recipes[j].kernel())
			}
		}
		return before, after
	}
	c.failures = append(c.failures, failure)
	return failure
}

// own is a copy of a launch that lets go of the memory which it shares with others.
func own(l *ir.Launch) *ir.Launch {
	clone := *l
	clone.Args = make([][]byte, len(l.Args))
	for i, arg := range l.Args {
		clone.Args[i] = slices.Clone(arg)
	}
	return &clone
}

// alone hands on the kernels that fail, and as regressions those that a previous llc does better on.
func (c *comparison) alone(ctx context.Context, p runner.Pipeline, results []runner.Result, previous *llvmbridge.LLC) error {
	var bad []int
	for i, r := range results {
		if r.Verdict.IsFinding() || r.Verdict == oracle.Refused {
			bad = append(bad, i)
		}
	}
	var before []runner.Result
	if earlier := runner.Plain(previous, p.Flags); previous != nil && len(bad) > 0 {
		why, err := earlier.Lacks(ctx)
		if why == nil && err == nil {
			before, err = c.runSome(ctx, earlier, bad, false)
		}
		if err != nil {
			return err
		}
	}
	for j, i := range bad {
		switch r := results[i]; {
		case before != nil && (before[j].Verdict.IsJudged() || before[j].Verdict == oracle.Refused) && runner.Worse(before[j].Verdict, r.Verdict):
			c.fail(p, i, r.Result, r.Together).Baseline = previous
		case r.Verdict.IsFinding():
			c.fail(p, i, r.Result, r.Together)
		}
	}
	return nil
}

// against accounts for what differs from the baseline.
func (c *comparison) against(p runner.Pipeline, results, baseline []runner.Result) {
	counts := corpus.Comparison{Lost: corpus.Counts{}}
	for i, after := range results {
		before := baseline[i]
		if !runner.SameCode(before, after) {
			c.changed(p, i, before, after)
		}
		switch {
		case runner.Worse(before.Verdict, after.Verdict):
			counts.Regressed++
			c.fail(p, i, after.Result, after.Together).Baseline = c.baseline
		case after.Verdict.IsFinding():
			counts.Shared++
		case before.Verdict.IsJudged() && (after.Verdict == oracle.Unsupported || after.Verdict == oracle.Undecided):
			counts.Lost[after.Reason]++
		case before.Verdict.IsFinding() && after.Verdict == oracle.Match:
			counts.Improved++
			fixed := c.fail(runner.Plain(c.baseline, p.Flags), i, before.Result, before.Together)
			fixed.Baseline, fixed.Fixed = p.LLC, true
		}
	}
	c.Add(&corpus.Campaign{Comparison: &counts})
}

// runSome runs the tests at some indices.
func (c *comparison) runSome(ctx context.Context, p runner.Pipeline, some []int, onlyFired bool) ([]runner.Result, error) {
	request := runner.Request{OnlyFired: onlyFired}
	for _, i := range some {
		request.Tests = append(request.Tests, c.tests[i])
	}
	return c.executor.Run(ctx, request, p)
}

// withPass accounts for the kernels that a Go pass changes.
func (c *comparison) withPass(ctx context.Context, alone runner.Pipeline, pass *passes.Pass, before []runner.Result) error {
	var some, worse []int
	for i, r := range before {
		if (!c.ownFamily || c.recipes[i].Origin == pass.Family) && r.Verdict != oracle.Refused {
			some = append(some, i)
		}
	}
	counts := &corpus.PassCounts{}
	defer c.Add(&corpus.Campaign{Passes: map[string]*corpus.PassCounts{pass.Name: counts}})
	p, err := alone.WithPass(ctx, pass)
	if why, skipped := runner.Skipped(err); skipped {
		counts.Skipped = corpus.Counts{why: len(some)}
		return nil
	} else if err != nil {
		return err
	}
	results, err := c.runSome(ctx, p, some, true)
	if err != nil {
		return err
	}
	after := map[int]runner.Result{}
	for j, i := range some {
		if counts.Tried++; results[j].Fired == 0 {
			continue
		}
		counts.Fired++
		switch was, is := before[i], results[j]; {
		case was.Verdict == oracle.Match && is.Verdict.IsFinding():
			worse, after[i] = append(worse, i), is
		case !was.Verdict.IsJudged() || !is.Verdict.IsJudged():
			counts.Unjudged++
		case was.Verdict == oracle.Match:
			counts.InstructionsSaved += was.Program.Len() - is.Program.Len()
		case is.Verdict == oracle.Match:
			counts.Repaired++
		}
	}
	// What an unedited stop and resume also breaks is not the pass's doing.
	idle, err := c.runSome(ctx, p.RoundTrip(), worse, false)
	for j, r := range idle {
		if r.Verdict != oracle.Match {
			counts.Unjudged++
			continue
		}
		counts.Broke++
		c.fail(p, worse[j], after[worse[j]].Result, some)
	}
	return err
}
