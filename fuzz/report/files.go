package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// The files that this package adds to a finding's folder and to a campaign's.
const (
	ReportFile  = "report.md"
	TestFile    = "test.ll"
	PageFile    = "index.html"
	SummaryFile = "summary.md"
)

// Files are the contents of a finding's folder, by name, besides finding.json.
func Files(f *corpus.Finding, repro *corpus.Repro) map[string][]byte {
	files := map[string][]byte{corpus.ReproFile: repro.Encode(), ReportFile: issue(f), TestFile: litTest(f)}
	if f.Evidence != nil && f.Evidence.Module != "" {
		files[corpus.ModuleFile] = []byte(f.Evidence.Module)
	}
	return files
}

// issue is the report for LLVM's tracker.
func issue(f *corpus.Finding) []byte {
	var m markdown
	m.block("# %s", escape(f.Title))
	m.block("%s", escape(lead(f)))
	if f.Reason != "" {
		m.block("Reason: %s", code(f.Reason))
	}
	if f.Upstream != "" {
		m.block("Upstream report: %s", link(f.Upstream))
	}

	m.block("## Reproducer")
	if f.Pass == "" {
		m.block("With LLVM %s, and the IR below as %s:", escape(f.Version), code(corpus.ReproFile))
		m.fenced("sh", corpus.Command("llc", f.Flags, corpus.ReproFile)+assemblerCommand(f))
	} else {
		m.block("With LLVM %s, the Go pass and %s:", escape(f.Version), code(corpus.Command("llc", f.Flags, "")))
	}
	m.fenced("llvm", f.IR)
	if f.Log != "" {
		m.block("## Log")
		m.fenced("text", head(f.Log, maxLogLines))
	}
	if f.Assembly != "" {
		m.block("## Assembly")
		if isSPIRV(f) {
			m.block("The binary module (`-filetype=obj`), with its types and constants written in place and its ids renumbered:")
		}
		m.fenced("asm", f.Assembly)
	}
	if f.Evidence != nil {
		evidence(&m, f)
	} else if x := f.Witness; x != nil { // of format 1
		m.block("## Wrong value")
		m.fenced("text", listFacts(witnessFacts(x), unlimited))
		if len(x.Steps) > 0 {
			m.block("The instructions that fed it, with what each wrote in that lane:")
			m.fenced("asm", listSteps(x.Steps))
		}
	}
	if f.Verifier != "" {
		m.block("With `-verify-machineinstrs`, llc says:")
		m.fenced("text", head(f.Verifier, maxLogLines))
	}
	if facts := causeFacts(f); len(facts) > 0 {
		m.block("## Cause")
		for _, fact := range facts {
			m.block("%s%s: %s.", strings.ToUpper(fact.Label[:1]), fact.Label[1:], escape(fact.Text))
		}
	}
	if change := blameDiff(f.Blame); change != "" {
		what := map[string]string{"": "assembly", "opt": "IR"}[f.Blame.Tool]
		m.block("The %s at `-opt-bisect-limit=%d` against that at `%d`:", what, f.Blame.Limit-1, f.Blame.Limit)
		m.fenced("diff", change)
	}
	spreadTable(&m, spread(f))

	m.block("## How it was found")
	if f.Witness != nil || f.Verdict == "fault" {
		m.block("The fuzzer wavefuzz found and reduced this. A simulator ran the compiled code, not a GPU, " +
			"and an interpreter of the IR says what should happen. To replay it, with the inputs in the comments of `repro.ll`:")
	} else {
		m.block("The fuzzer wavefuzz found and reduced this. Nothing ran on a GPU. To replay it:")
	}
	m.fenced("sh", replayCommand(f, corpus.ReproFile))
	return m.Bytes()
}

// assemblerCommand pipes the code into llvm-mc, if that rejects it.
func assemblerCommand(f *corpus.Finding) string {
	if !strings.HasPrefix(f.Reason, "llvm-mc ") {
		return ""
	}
	words := []string{"llvm-mc"}
	for _, flag := range f.Flags {
		if name, value, _ := strings.Cut(flag, "="); name == "-mtriple" {
			words = append(words, "-triple="+value)
		} else if name == "-mcpu" || name == "-mattr" {
			words = append(words, flag)
		}
	}
	return " | " + corpus.ShellWords(words)
}

func isSPIRV(f *corpus.Finding) bool {
	return slices.ContainsFunc(f.Flags, func(flag string) bool { return strings.Contains(flag, "=spirv") })
}

func spreadTable(m *markdown, rows []spreadRow) {
	if len(rows) == 0 {
		return
	}
	columns := []string{"one thing changed", "fails", "right", "other"}
	if !slices.ContainsFunc(rows, func(r spreadRow) bool { return len(r.Other) > 0 }) {
		columns = columns[:3]
	}
	m.block("## Where it occurs")
	m.table(columns...)
	for _, r := range rows {
		cells := []string{r.Axis}
		for _, values := range [][]string{r.Fails, r.Passes, r.Other} {
			cells = append(cells, escape(strings.Join(values, ", ")))
		}
		m.row(cells[:len(columns)]...)
	}
}

// directives would be obeyed by lit or FileCheck wherever they stand in a comment.
var directives = strings.NewReplacer("RUN:", "RUN :", "CHECK", "check", "REQUIRES:", "REQUIRES :", "XFAIL:", "XFAIL :",
	"UNSUPPORTED:", "UNSUPPORTED :", "DEFINE:", "DEFINE :", "ALLOW_RETRIES:", "ALLOW_RETRIES :", "END.", "END .")

// litTest is the start of a regression test. It has no CHECK lines, since those of today's output
// would pin the bug, and so FileCheck fails until someone adds them.
func litTest(f *corpus.Finding) []byte {
	const commentWidth = 78
	flags := f.Flags
	if f.Verdict == "invalid" && !slices.Contains(flags, "-verify-machineinstrs") {
		flags = append(slices.Clone(flags), "-verify-machineinstrs")
	}
	// lit reads %% as a percent sign, and any other as the start of a substitution.
	flags = slices.Clone(flags)
	for i, flag := range flags {
		flags[i] = strings.NewReplacer("%", "%%", "\n", " ").Replace(flag)
	}
	command := corpus.Command("llc", flags, "%s")
	run := "; RUN: " + command + " | FileCheck %s\n"
	advice := "Once llc is fixed, add the assertions with llvm/utils/update_llc_test_checks.py."
	if f.Fixed {
		advice = "Add the assertions with llvm/utils/update_llc_test_checks.py and the fixed llc."
	}
	if isSPIRV(f) {
		run += fmt.Sprintf("; RUN: %%if spirv-tools %%{ %s -filetype=obj | spirv-val %%}\n", command)
	}
	notes := wrap(f.Title, "", commentWidth) + "\n" + wrap(lead(f), "", commentWidth)
	if f.Reason != "" {
		notes += wrap(f.Reason, "", commentWidth)
	}
	if f.Witness != nil {
		notes += "\n" + listFacts(witnessFacts(f.Witness), commentWidth)
	}
	notes += "\n" + wrap(advice, "", commentWidth)
	return []byte(run + "\n" + prefixLines("; ", directives.Replace(notes)) + "\n" + strings.Trim(f.IR, "\n") + "\n")
}
