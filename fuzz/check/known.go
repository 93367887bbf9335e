package check

import (
	"context"
	"sync"
	"time"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

const (
	// nameFor bounds the reduction of a failure that has no known shape.
	nameFor = 5 * time.Second
	// explainFor bounds all that is done for one failure. Each try of code that does not end takes seconds.
	explainFor = 30 * time.Second
	// maxUnknown is after how many such failures a configuration's others go unnamed. A patch may break every function.
	maxUnknown = 6
)

// Knowing is a triager for Options.Known.
func Knowing(ctx context.Context, known []*corpus.Repro, timeout time.Duration) (*triage.Triager, error) {
	installed := sync.OnceValue(func() []*llvmbridge.LLC { return llvmbridge.Usable(ctx, timeout) })
	return triage.New(triage.Options{Known: known, Installed: installed, ReduceFor: nameFor})
}

// nameBugs sets Known in those rows of one configuration that known bugs explain in full.
func nameBugs(ctx context.Context, t *triage.Triager, rows []Checked) error {
	var w triage.Worker
	unknown := 0
	for i, row := range rows {
		if unknown == maxUnknown || row.failure == nil || !row.failure.Result.Verdict.IsFinding() {
			continue
		}
		f := triage.NewFailure(row.failure)
		bounded, cancel := context.WithTimeout(ctx, explainFor)
		known, err := t.ExplainByKnown(bounded, &w, f)
		late := bounded.Err() != nil && ctx.Err() == nil
		cancel()
		switch {
		case late:
			return nil
		case err != nil:
			return err
		case known:
			rows[i].Known = f.Causes[0].ID
		default:
			unknown++
		}
	}
	return nil
}
