package triage

import (
	"context"
	"sort"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// blame finds the optional pass with which wrong code first appears.
func (w *Worker) blame(ctx context.Context, c *Case) (*corpus.Blame, error) {
	if c.Pipeline.Pass != nil || !isWrongCode(c.Result) {
		return nil, nil
	}
	if c.Pipeline.Flags.HasOpt() {
		if b, err := w.blameOpt(ctx, c); b != nil || err != nil {
			return b, err
		}
	}
	var failure error
	code := map[int]string{}
	fails := func(limit int) bool {
		result, err := w.under(ctx, c, c.Pipeline.LLC, c.Pipeline.Flags.Without("opt-bisect-limit").With(llvmbridge.Limit(limit)))
		if err != nil {
			failure = err
			return true
		}
		if result.Program != nil {
			code[limit] = result.Program.Text()
		}
		return c.failsAlike(result.Result)
	}
	if fails(0) {
		return &corpus.Blame{}, failure
	}
	module, _ := c.Pipeline.Print(c.Func)
	passes, err := c.Pipeline.OptionalPasses(ctx, module)
	if err != nil {
		return nil, err
	}
	i := sort.Search(len(passes), func(i int) bool { return fails(i + 1) })
	if i == len(passes) {
		return nil, failure // the option itself hides the bug
	}
	return &corpus.Blame{Pass: passes[i], Limit: i + 1, Before: code[i], After: code[i+1]}, failure
}
