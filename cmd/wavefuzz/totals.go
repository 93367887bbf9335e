package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/oracle"
)

// checkTotals counts all that check has met, judged or not.
type checkTotals struct {
	verdicts map[oracle.Verdict]int
	// partial are the matches that leave launches out.
	partial, launches, leftOut, unvalidated int
	// unjudgedLines are those of notRun that make code for one of our targets.
	notRun, unjudgedLines int
	badInput              bool
}

func (t *checkTotals) checkFile(cmd *cobra.Command, path string, o check.Options) ([]check.Checked, error) {
	file, err := source.ReadFile(cmd.Context(), path, o.LLCs[0])
	if err != nil {
		return nil, err
	}
	if len(o.Flags) == 0 { // the user's flags replace the RUN lines
		for _, line := range file.NotRun {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s:%d: this RUN line is not run: %s\n", path, line.Line, line.Why)
			if t.notRun++; line.Unjudged {
				t.unjudgedLines++
			}
		}
		if len(file.Ignored) > 0 {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s: not passed on from the RUN lines: %s\n", path, strings.Join(file.Ignored, " "))
		}
	}
	checked, err := check.File(cmd.Context(), file, o)
	t.leftOut += checked.LeftOut
	for _, row := range checked.Rows {
		if t.verdicts[row.Verdict]++; row.Unjudged > 0 {
			t.partial, t.launches = t.partial+1, t.launches+row.Unjudged
		}
		if row.Build.Unvalidated {
			t.unvalidated++
		}
	}
	return checked.Rows, err
}

func (t *checkTotals) warn(w io.Writer) {
	if t.unvalidated > 0 {
		fmt.Fprintf(w, "run but not validated: %d functions; SPIR-V needs a recent spirv-val on PATH, and amdgcn an -mcpu and the llvm-mc of the same LLVM\n", t.unvalidated)
	}
	if t.notRun > 0 {
		fmt.Fprintf(w, "RUN lines not run: %d, of which %d make code that is thus not judged\n", t.notRun, t.unjudgedLines)
	}
	if t.leftOut > 0 {
		fmt.Fprintf(w, "left out of the sweep: %d, on targets that the function or the llc is not meant for\n", t.leftOut)
	}
}

func (t *checkTotals) print(w io.Writer) {
	if t.partial > 0 { // --quiet hides their own lines
		fmt.Fprintf(w, "launches not judged: %d, in %d of the matches\n", t.launches, t.partial)
	}
	var parts []string
	for _, v := range oracle.Verdicts {
		if t.verdicts[v] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", t.verdicts[v], v))
		}
	}
	if len(parts) > 0 {
		fmt.Fprintln(w, strings.Join(parts, ", "))
	}
}

func (t *checkTotals) status() error {
	met := slices.Collect(maps.Keys(t.verdicts))
	switch {
	case t.badInput:
		return couldNot
	case slices.ContainsFunc(met, oracle.Verdict.IsFinding):
		return foundBug
	case t.unjudgedLines > 0 || slices.ContainsFunc(met, func(v oracle.Verdict) bool { return !v.IsJudged() }):
		return notJudged
	}
	return nil
}
