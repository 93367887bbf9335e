package check

import (
	"context"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/fuzz/triage"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

// reduceFileFor bounds the reduction of one function of a user's file.
const reduceFileFor = 5 * time.Minute

// Reduce makes a finding in the store of each function that fails in a file, from the first
// configuration where it does. Functions that come down to one cause give one finding.
func Reduce(ctx context.Context, f *source.File, o Options, out string) ([]*corpus.Finding, error) {
	known := o.Known
	o.Known = nil
	checked, err := File(ctx, f, o)
	if err != nil {
		return nil, err
	}
	var cases []*triage.Case
	taken := map[string]bool{}
	for _, row := range checked.Rows {
		if !row.Verdict.IsFinding() || taken[row.Function] {
			continue
		}
		taken[row.Function], cases = true, append(cases, row.failure)
	}
	if len(cases) == 0 {
		return nil, errors.WithHint(errors.Newf("%s: nothing fails, so there is nothing to reduce", f.Name),
			"'wavefuzz check' shows each verdict. Give the llc that has the bug with --llc, and its flags after '--'.")
	}
	store, err := corpus.Open(out)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	var w triage.Worker
	var findings []*corpus.Finding
	installed, saved := llvmbridge.Usable(ctx, o.LLCs[0].Timeout), map[string]bool{}
	for _, c := range cases {
		var r *triage.Reduced
		if c != nil {
			if c, err = w.Reproduce(ctx, c); c != nil {
				r, err = w.Reduce(ctx, c, reduceFileFor)
			}
		}
		if r != nil && err == nil {
			err = known.Name(ctx, &w, r)
		}
		if err != nil {
			return nil, err
		}
		if r == nil || saved[r.Finding.ID] {
			continue
		}
		if err := w.Survey(ctx, r, installed); err != nil {
			return nil, err
		}
		if err := r.Save(store); err != nil {
			return nil, err
		}
		saved[r.Finding.ID], findings = true, append(findings, r.Finding)
	}
	if len(findings) == 0 {
		return nil, errors.WithHint(errors.Newf("%s fails only with something that the reducer cannot hold: an attribute or metadata", f.Name),
			"Use llvm-reduce with 'wavefuzz check' as its test; docs/check.md shows how.")
	}
	return findings, nil
}
