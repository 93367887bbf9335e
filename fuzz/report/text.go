package report

import (
	"fmt"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/wavefuzz/wavefuzz/corpus"
)

const (
	columns   = 100
	unlimited = math.MaxInt32
	// inFull is how many findings a terminal shows with their witness, if fewer are new.
	inFull = 5
)

// Text writes the summary that a run ends with.
func Text(w io.Writer, c *corpus.Campaign, findings []*corpus.Finding) {
	v := newView(c, findings)
	fmt.Fprint(w, wrap(v.Setup(), "", columns), wrap(v.Effort(), "", columns), "\n")
	for _, row := range v.VerdictRows(3) {
		fmt.Fprintf(w, "  %-12s %10s %7s\n", row.Name, number(row.Count), row.Share)
		for _, reason := range row.Reasons {
			fmt.Fprint(w, wrap(reason.Name, fmt.Sprintf("%25s   ", number(reason.Count)), columns))
		}
	}
	fmt.Fprint(w, "\n", wrap(v.Interpreted(), "", columns))
	passTable(w, v.PassRows())

	fmt.Fprintf(w, "\n%s\n", v.Headline())
	listEntries(w, v.Met)
	if len(v.Gone) > 0 {
		fmt.Fprintf(w, "\nFixed since the baseline: %s\n", count(len(v.Gone), "bug"))
		listEntries(w, v.Gone)
	}
	notes := v.Caveats()
	if len(v.Earlier) > 0 {
		notes = append(notes, fmt.Sprintf("The folder also holds %s that only earlier runs met.", count(len(v.Earlier), "finding")))
	}
	if len(notes) > 0 {
		fmt.Fprintln(w)
	}
	for _, note := range notes {
		fmt.Fprint(w, wrap(note, "", columns))
	}
}

func passTable(w io.Writer, rows []passRow) {
	if len(rows) == 0 {
		return
	}
	line := func(name string, cells []string) {
		fmt.Fprintf(w, "  %-14s", oneLine(name))
		for i, cell := range cells {
			fmt.Fprintf(w, " %*s", max(9, len(passColumns[i])+1), cell)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w)
	line("Go pass", passColumns)
	for _, p := range rows {
		if p.Tried == 0 {
			fmt.Fprint(w, wrap(p.Note, fmt.Sprintf("  %-14s ", oneLine(p.Name)), columns))
			continue
		}
		line(p.Name, p.Numbers())
		if p.Alarm != "" {
			fmt.Fprint(w, wrap(p.Alarm, "    ^ ", columns))
		}
	}
}

func listEntries(w io.Writer, entries []entry) {
	const indent = "    "
	brief := false
	for i, e := range entries {
		if e.Status != "new" && i >= inFull {
			if !brief {
				fmt.Fprintln(w)
			}
			brief = true
			fmt.Fprintf(w, "  %-5s %-26s %11s  %s\n", e.Status, oneLine(e.ID), count(e.Hits, "hit"), oneLine(e.Title))
			continue
		}
		status := e.Status
		if status == "new" {
			status = "NEW"
		}
		fmt.Fprint(w, "\n", wrap(e.Title, fmt.Sprintf("  %s, %s: ", status, count(e.Hits, "hit")), columns))
		if f := e.Finding; f != nil {
			fmt.Fprint(w, indent, oneLine(configuration(f)), "\n")
			if f.Reason != "" && !strings.Contains(e.Title, f.Reason) {
				fmt.Fprint(w, wrap(f.Reason, indent, columns))
			}
			Witness(w, indent, f.Witness)
			for _, fact := range causeFacts(f) {
				fmt.Fprint(w, wrap(fact.Text, indent+fact.Label+": ", columns))
			}
		}
		if e.Repro != "" {
			fmt.Fprint(w, indent, tidy(e.Repro))
		}
	}
}

// configuration is the command as the user would type it.
func configuration(f *corpus.Finding) string {
	return corpus.Command(f.LLC, f.Flags, "")
}

// Finding writes one finding in full.
func Finding(w io.Writer, f *corpus.Finding) {
	fmt.Fprint(w, wrap(f.Title, "", columns), wrap(lead(f), "", columns))
	section := func(heading, text string) {
		if text != "" {
			fmt.Fprint(w, "\n", heading, prefixLines("  ", text))
		}
	}
	section("", configuration(f))
	section("", f.IR)
	section("Reason:\n", f.Reason)
	section("Log:\n", head(f.Log, maxLogLines))
	if x := f.Witness; x != nil {
		fmt.Fprintln(w)
		Witness(w, "", x)
		section("The instructions that fed it, with what each wrote in that lane:\n", listSteps(x.Steps))
	}
	section("The machine verifier says:\n", head(f.Verifier, maxLogLines))
	facts := append(causeFacts(f), spreadFacts(f)...)
	if f.Upstream != "" {
		facts = append(facts, fact{"upstream", f.Upstream})
	}
	if len(facts) > 0 {
		fmt.Fprint(w, "\n", listFacts(facts, columns))
	}
}

// Witness writes a lane's inputs, and the expected and actual values. It writes nothing for nil.
func Witness(w io.Writer, indent string, x *corpus.Witness) {
	if x == nil {
		return
	}
	lane := fmt.Sprintf("%slane %d of %d", indent, x.Lane, x.Lanes)
	if x.WorkItem != "" {
		lane = indent + oneLine(x.WorkItem)
	}
	if len(x.Inputs) == 0 {
		fmt.Fprintln(w, lane)
	} else {
		fmt.Fprint(w, fill(strings.SplitAfter(oneLine(strings.Join(x.Inputs, ", ")), ", "), lane+": ", columns))
	}
	place, expected, actual := indent+oneLine(x.Place)+": ", "expected "+oneLine(x.Expected), oneLine(x.Actual)
	if line := place + expected + ", actual " + actual; len(line) <= columns {
		fmt.Fprintln(w, line)
	} else { // one above the other, digit by digit
		fmt.Fprintf(w, "%s%s\n%*sactual   %s\n", place, expected, utf8.RuneCountInString(place), "", actual)
	}
}

func listFacts(facts []fact, width int) string {
	labels, text := 0, ""
	for _, f := range facts {
		labels = max(labels, len(f.Label)+2)
	}
	for _, f := range facts {
		text += fill(strings.SplitAfter(oneLine(f.Text), ", "), fmt.Sprintf("%-*s", labels, f.Label+":"), width)
	}
	return text
}

// wrap breaks text between words, and indents the lines that follow the first as far as its prefix.
func wrap(text, prefix string, width int) string {
	return fill(strings.SplitAfter(oneLine(text), " "), prefix, width)
}

func fill(pieces []string, prefix string, width int) string {
	var b strings.Builder
	line := prefix
	for i, piece := range pieces {
		if i > 0 && utf8.RuneCountInString(strings.TrimRight(line+piece, " ")) > width {
			b.WriteString(strings.TrimRight(line, " ") + "\n")
			line = strings.Repeat(" ", utf8.RuneCountInString(prefix))
		}
		line += piece
	}
	return b.String() + strings.TrimRight(line, " ") + "\n"
}
