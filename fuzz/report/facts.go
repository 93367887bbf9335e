package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
)

// The most lines that a report gives to each of these. finding.json has them whole.
const (
	maxDiffLines = 40
	maxLogLines  = 30
	maxSteps     = 24
)

// fact is a labelled line about a finding.
type fact struct{ Label, Text string }

var symptoms = map[string]string{
	"wrong-value": "emits code that computes a wrong value",
	"fault":       "emits code that faults",
	"crash":       "crashes",
	"invalid":     "emits invalid code",
}

// lead says what is wrong, and whose fault that is.
func lead(f *corpus.Finding) string {
	symptom := cmp.Or(symptoms[f.Verdict], "fails") + " on this IR"
	switch {
	case f.Pass != "":
		return fmt.Sprintf("With wavefuzz's Go pass %s, llc %s %s. Without the pass it does not: either the pass is wrong, or it brings out a bug in a later pass.",
			f.Pass, f.Version, symptom)
	case f.Blame != nil && f.Blame.Tool != "":
		return fmt.Sprintf("opt %s changes what this IR does. llc then compiles opt's output rightly, so the code %s.", f.Version, strings.TrimPrefix(symptoms[f.Verdict], "emits code that "))
	case f.Fixed:
		return fmt.Sprintf("This is fixed in %s. The baseline, llc %s, %s.", cmp.Or(f.Baseline, "the llc under test"), f.Version, symptom)
	case f.Baseline != "":
		return fmt.Sprintf("llc %s %s. The baseline, %s, gets it right.", f.Version, symptom, f.Baseline)
	}
	return fmt.Sprintf("llc %s %s.", f.Version, symptom)
}

// replayCommand judges the reproducer at a path again.
func replayCommand(f *corpus.Finding, path string) string {
	words := []string{"wavefuzz", "check", path, "--llc", f.LLC}
	if f.Pass != "" {
		words = append(words, "--pass", f.Pass)
	}
	return corpus.ShellWords(words)
}

// witnessFacts are one lane's inputs and results.
func witnessFacts(x *corpus.Witness) []fact {
	lane := fmt.Sprintf("%d of %d", x.Lane, x.Lanes)
	if x.WorkItem != "" {
		lane += ", " + x.WorkItem
	}
	return []fact{
		{"lane", lane},
		{"inputs", cmp.Or(strings.Join(x.Inputs, ", "), "none")},
		{"place", x.Place},
		{"expected", x.Expected},
		{"actual", x.Actual},
	}
}

// causeFacts say which pass is to blame and which makes up for it.
func causeFacts(f *corpus.Finding) (facts []fact) {
	switch b := f.Blame; {
	case f.Pass != "":
		facts = append(facts, fact{"guilty pass", "the Go pass " + f.Pass})
	case b == nil:
	case b.Tool != "":
		facts = append(facts, fact{"guilty pass", fmt.Sprintf("%s in opt (fails from opt's -opt-bisect-limit=%d on)", cmp.Or(b.Pass, "a required one"), b.Limit)})
	case b.Pass == "":
		facts = append(facts, fact{"guilty pass", "a required one (it fails with -opt-bisect-limit=0 too)"})
	default:
		facts = append(facts, fact{"guilty pass", fmt.Sprintf("%s (fails from -opt-bisect-limit=%d on)", b.Pass, b.Limit)})
	}
	if len(f.RepairedBy) > 0 {
		facts = append(facts, fact{"repaired by", "wavefuzz's Go pass " + strings.Join(f.RepairedBy, ", or ")})
	}
	return facts
}

var axes = []fact{{"CPUs", "cpu"}, {"selectors", "selector"}, {"levels", "level"}, {"versions", "version"}}

// spreadRow sorts the trials on one axis. Other holds those that neither pass nor fail alike.
type spreadRow struct {
	Axis                 string
	Fails, Passes, Other []string
}

func spread(f *corpus.Finding) (rows []spreadRow) {
	for _, axis := range axes {
		row := spreadRow{Axis: axis.Label}
		for _, t := range f.Spread {
			switch {
			case t.Axis != axis.Text:
			case t.Verdict == f.Verdict:
				row.Fails = append(row.Fails, t.Value)
			case t.Verdict == "match":
				row.Passes = append(row.Passes, t.Value)
			default:
				row.Other = append(row.Other, t.Value+" ("+t.Verdict+")")
			}
		}
		if len(row.Fails)+len(row.Passes)+len(row.Other) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// spreadFacts has a line for each axis.
func spreadFacts(f *corpus.Finding) (facts []fact) {
	for _, row := range spread(f) {
		var parts []string
		for i, values := range [][]string{row.Fails, row.Passes, row.Other} {
			if len(values) > 0 {
				parts = append(parts, []string{"fails: ", "right: ", "other: "}[i]+strings.Join(values, ", "))
			}
		}
		facts = append(facts, fact{row.Axis, strings.Join(parts, "; ")})
	}
	return facts
}

// alignSteps lists instructions beside what each wrote.
func alignSteps(steps []ir.Step) string {
	var b strings.Builder
	width := 0
	for _, s := range steps {
		width = max(width, min(60, utf8.RuneCountInString(oneLine(s.Text))))
	}
	for _, s := range steps {
		if s.Values == "" {
			fmt.Fprintln(&b, oneLine(s.Text))
		} else {
			fmt.Fprintf(&b, "%-*s  ; %s\n", width, oneLine(s.Text), oneLine(s.Values))
		}
	}
	return b.String()
}

// blameDiff is what the guilty pass changes in the assembly.
func blameDiff(b *corpus.Blame) string {
	if b == nil || b.Pass == "" || b.Before == "" || b.After == "" {
		return ""
	}
	text := diff.Diff("before", []byte(tidy(b.Before)), "after", []byte(tidy(b.After)))
	_, hunks, _ := strings.Cut(string(text), "+++ after\n")
	return head(hunks, maxDiffLines)
}

func head(text string, limit int) string {
	lines := slices.Collect(strings.Lines(text))
	if len(lines) <= limit {
		return text
	}
	return strings.Join(lines[:limit], "") + "... " + count(len(lines)-limit, "more line") + "\n"
}

// tidy makes text safe for a terminal, and ends it with one newline.
func tidy(text string) string {
	return strings.Trim(strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return -1
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			return unicode.ReplacementChar
		}
		return r
	}, text), "\n") + "\n"
}

func oneLine(text string) string { return strings.Join(strings.Fields(tidy(text)), " ") }

func prefixLines(prefix, text string) string {
	var b strings.Builder
	for line := range strings.Lines(tidy(text)) {
		b.WriteString(strings.TrimRight(prefix+line, " \t\n") + "\n")
	}
	return b.String()
}
