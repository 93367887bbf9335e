package campaign

import (
	"context"
	"slices"
	"strconv"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// worker runs batches and triages between them.
type worker struct {
	*campaign
	oracle oracle.Oracle
	bench  triage.Bench
}

// column is a batch as one setup built it. Kernels that it left out have the zero Build.
type column struct {
	runner.Setup
	builds  []runner.Build
	results []oracle.Result
}

// comparison is the columns of one llc under test.
type comparison struct {
	alone  *column
	passes []*column
}

func (w *worker) runBatch(ctx context.Context, b *batch) error {
	funcs := make([]*ir.Func, len(b.recipes))
	for i, r := range b.recipes {
		funcs[i] = r.kernel(w.Seed, b.target)
		b.lessons = append(b.lessons, lesson{origin: r.origin})
	}
	columns, comparisons, err := w.buildAll(ctx, b, funcs)
	if err != nil {
		return err
	}
	var baseline *column
	if w.Baseline != nil {
		if baseline, err = buildColumn(ctx, runner.Plain(w.Baseline, b.setups[0].Flags), funcs, nil); err != nil {
			return err
		}
		columns = append(columns, baseline)
	}
	w.judge(funcs, columns)
	for _, c := range comparisons {
		if err := w.compareAlone(ctx, b, c.alone, baseline, funcs); err != nil {
			return err
		}
		for _, with := range c.passes {
			if err := w.comparePass(ctx, b, c.alone, with, funcs); err != nil {
				return err
			}
		}
	}
	b.done <- struct{}{}
	w.finished(b, &w.oracle)
	return nil
}

func (w *worker) buildAll(ctx context.Context, b *batch, funcs []*ir.Func) (columns []*column, comparisons []comparison, err error) {
	for _, setup := range b.setups {
		var c comparison
		if c.alone, err = buildColumn(ctx, setup, funcs, nil); err != nil {
			return nil, nil, err
		}
		for _, pass := range b.passes {
			with, err := w.buildWithPass(ctx, b, c.alone, &pass, funcs)
			if err != nil {
				return nil, nil, err
			}
			if with != nil {
				c.passes = append(c.passes, with)
			}
		}
		columns, comparisons = append(append(columns, c.alone), c.passes...), append(comparisons, c)
	}
	return columns, comparisons, nil
}

// buildColumn builds the kernels that wanted accepts, or all if that is nil.
func buildColumn(ctx context.Context, s runner.Setup, funcs []*ir.Func, wanted func(i int) bool) (*column, error) {
	var indices []int
	var some []*ir.Func
	for i, f := range funcs {
		if wanted == nil || wanted(i) {
			indices, some = append(indices, i), append(some, f)
		}
	}
	builds, err := s.Build(ctx, some...)
	c := &column{s, make([]runner.Build, len(funcs)), make([]oracle.Result, len(funcs))}
	for j, i := range indices {
		c.builds[i] = builds[j]
	}
	return c, err
}

// buildWithPass leaves out the kernels that the pass does not change. It is nil if the pass does not apply.
func (w *worker) buildWithPass(ctx context.Context, b *batch, alone *column, pass *passes.Pass, funcs []*ir.Func) (*column, error) {
	wanted := func(i int) bool {
		return (!b.ownFamily || b.recipes[i].origin == pass.Family) && alone.builds[i].Result.Verdict != oracle.Refused
	}
	tried := 0
	for i := range funcs {
		if wanted(i) {
			tried++
		}
	}
	setup, err := alone.WithPass(ctx, pass)
	if why, skipped := runner.Skipped(err); skipped {
		w.countPass(pass.Name, func(c *corpus.PassCounts) { c.Skipped[why] += tried })
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	w.countPass(pass.Name, func(c *corpus.PassCounts) { c.Tried += tried })
	with, err := buildColumn(ctx, setup, funcs, wanted)
	for i := range with.builds {
		if with.builds[i].Fired == 0 {
			with.builds[i] = runner.Build{}
		}
	}
	return with, err
}

// judge runs each kernel once in the interpreter, for all its builds.
func (w *worker) judge(funcs []*ir.Func, columns []*column) {
	builds := make([]runner.Build, len(columns))
	for i, f := range funcs {
		var launches []ir.Launch
		wave := columns[0].Wave(f)
		for j, c := range columns {
			if builds[j] = c.builds[i]; builds[j].Program != nil && launches == nil {
				launches = inputs.Launches(f, wave, 0)
			}
		}
		for j, r := range runner.Judge(&w.oracle, f, launches, builds...) {
			if r.Launch != nil { // let go of the other launches
				r.Launch = &ir.Launch{Local: r.Launch.Local, Groups: r.Launch.Groups, Seed: r.Launch.Seed, Args: cloneArgs(r.Launch.Args)}
			}
			columns[j].results[i] = r
		}
	}
}

func cloneArgs(args [][]byte) [][]byte {
	clones := make([][]byte, len(args))
	for i, arg := range args {
		clones[i] = slices.Clone(arg)
	}
	return clones
}

func (w *worker) submit(ctx context.Context, b *batch, from *column, i int, f *ir.Func, c triage.Case) error {
	if w.desk == nil {
		return nil
	}
	c.Setup, c.Func, c.Result, c.Origin = from.Setup, f, from.results[i], b.lessons[i].origin
	return w.desk.Submit(ctx, &w.bench, &c, from.builds[i].Program)
}

// compareAlone accounts for llc without any Go pass.
func (w *worker) compareAlone(ctx context.Context, b *batch, alone, baseline *column, funcs []*ir.Func) (err error) {
	w.countVerdicts(alone)
	for i, r := range alone.results {
		l := &b.lessons[i]
		l.failed, l.refused = l.failed || r.Verdict.IsFinding(), l.refused || r.Verdict == oracle.Refused
		switch {
		case baseline == nil && r.Verdict.IsFinding():
			err = w.submit(ctx, b, alone, i, funcs[i], triage.Case{})
		case baseline == nil:
		case r.Verdict.IsFinding() && baseline.results[i].Verdict == oracle.Match:
			err = w.submit(ctx, b, alone, i, funcs[i], triage.Case{Baseline: baseline.LLC})
		case r.Verdict == oracle.Match && baseline.results[i].Verdict.IsFinding():
			err = w.submit(ctx, b, baseline, i, funcs[i], triage.Case{Baseline: alone.LLC, Fixed: true})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// comparePass accounts for the kernels that a Go pass changed.
func (w *worker) comparePass(ctx context.Context, b *batch, alone, with *column, funcs []*ir.Func) error {
	worse := func(i int) bool {
		return alone.results[i].Verdict == oracle.Match && with.results[i].Verdict.IsFinding()
	}
	// What an unedited stop and resume also breaks is not the pass's doing.
	idle, err := buildColumn(ctx, with.RoundTrip(), funcs, worse)
	if err != nil {
		return err
	}
	w.judge(funcs, []*column{idle})
	for i, after := range with.results {
		if with.builds[i].Fired == 0 {
			continue
		}
		before, broke := alone.results[i], worse(i) && idle.results[i].Verdict == oracle.Match
		w.countPass(with.Pass.Name, func(c *corpus.PassCounts) {
			switch c.Fired++; {
			case broke:
				c.Broke++
			case worse(i) || !before.Verdict.IsJudged() || !after.Verdict.IsJudged():
				c.Unjudged++
			case before.Verdict == oracle.Match:
				c.InstructionsSaved += alone.builds[i].Program.Len() - with.builds[i].Program.Len()
			case after.Verdict == oracle.Match:
				c.Repaired++
			}
		})
		if broke {
			if err := w.submit(ctx, b, with, i, funcs[i], triage.Case{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// cellOf is a setup's column in the grid of a report.
func cellOf(s runner.Setup) string { return s.Selector() + " -O" + strconv.Itoa(s.Flags.Opt()) }
