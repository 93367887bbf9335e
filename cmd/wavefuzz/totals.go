package main

import (
	"context"
	"fmt"
	"io"
	"iter"
	"maps"
	"runtime"
	"slices"
	"strings"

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

// checkedFile is all that became of one file.
type checkedFile struct {
	path string
	file *source.File
	check.Report
	err error
}

// checkFiles works ahead on all cores, and yields the files in their order.
func checkFiles(ctx context.Context, paths []string, o check.Options) iter.Seq[checkedFile] {
	return func(yield func(checkedFile) bool) {
		ctx, cancel := context.WithCancel(ctx)
		ahead := make(chan chan checkedFile, 2*runtime.GOMAXPROCS(0))
		go func() {
			defer close(ahead)
			for i := 0; i < len(paths) && ctx.Err() == nil; i++ {
				done := make(chan checkedFile, 1)
				ahead <- done
				go func() {
					c := checkedFile{path: paths[i]}
					if c.file, c.err = source.ReadFile(ctx, c.path, o.LLCs[0]); c.err == nil {
						c.Report, c.err = check.File(ctx, c.file, o)
					}
					done <- c
				}()
			}
		}()
		for done := range ahead { // to the end, so that no llc is left running
			if c := <-done; ctx.Err() == nil && !yield(c) {
				cancel()
			}
		}
		cancel()
	}
}

// add counts a file, and says which of its RUN lines are not run.
func (t *checkTotals) add(w io.Writer, checked checkedFile, o check.Options) {
	file, path := checked.file, checked.path
	if file != nil && len(o.Flags) == 0 { // the user's flags replace the RUN lines
		for _, line := range file.NotRun {
			fmt.Fprintf(w, "%s:%d: this RUN line is not run: %s\n", path, line.Line, line.Why)
			if t.notRun++; line.Unjudged {
				t.unjudgedLines++
			}
		}
		if len(file.Ignored) > 0 {
			fmt.Fprintf(w, "%s: not passed on from the RUN lines: %s\n", path, strings.Join(file.Ignored, " "))
		}
	}
	t.leftOut += checked.LeftOut
	for _, row := range checked.Rows {
		if t.verdicts[row.Verdict]++; row.Unjudged > 0 {
			t.partial, t.launches = t.partial+1, t.launches+row.Unjudged
		}
		if row.Build.Unvalidated {
			t.unvalidated++
		}
	}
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
