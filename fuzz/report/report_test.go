package report_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
)

func TestFindingGolden(t *testing.T) {
	for name, f := range map[string]*corpus.Finding{
		"wrong-value": wrongValue(), "crash": crash(), "pass": brokenByPass(), "fixed": fixed(), "awkward": awkward(),
	} {
		files := report.Files(f, reproOf(f))
		if !bytes.Equal(files[corpus.ReproFile], reproOf(f).Encode()) {
			t.Errorf("%s: repro.ll is not the reproducer", name)
		}
		var text bytes.Buffer
		report.Finding(&text, f)
		golden(t, name+"/terminal.txt", text.Bytes())
		golden(t, name+"/"+report.ReportFile, files[report.ReportFile])
		golden(t, name+"/"+report.TestFile, files[report.TestFile])
	}
}

func text(c *corpus.Campaign, findings []*corpus.Finding) string {
	var b strings.Builder
	report.Text(&b, c, findings)
	return b.String()
}

func TestCampaignGolden(t *testing.T) {
	golden(t, "campaign.txt", []byte(text(campaign())))
	golden(t, report.SummaryFile, report.Summary(campaign()))
}

func TestLitTestCompiles(t *testing.T) {
	f := wrongValue()
	f.Title, f.Reason = awkwardText, awkwardText
	test := report.Files(f, reproOf(f))[report.TestFile]
	flags := corpus.RunFlags(test)
	if bytes.Count(test, []byte("RUN:")) != 1 || !slices.Equal(flags, f.Flags) {
		t.Fatalf("want one RUN line with %v in:\n%s", f.Flags, test)
	}
	llc := exec.CommandContext(t.Context(), llvmtest.Tool(t, "llc-22"), flags...)
	llc.Stdin = bytes.NewReader(test)
	if out, err := llc.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("s_endpgm")) {
		t.Errorf("llc: %v\n%s", err, out)
	}
}

func TestOnlyACleanRunSaysNoFindings(t *testing.T) {
	for want, c := range map[string]*corpus.Campaign{
		"No findings":        {Kernels: 5, Verdicts: corpus.Counts{"match": 5}},
		"Nothing was judged": {Kernels: 5, Verdicts: corpus.Counts{"refused": 5}},
		"2 failed kernels, not traced to a cause": {Kernels: 5, Verdicts: corpus.Counts{"match": 3, "crash": 2}, Triage: corpus.Triage{Failed: 2}},
		"1 finding, none new":                     {Findings: []corpus.Sighting{sighting(crash(), false, 1, 0)}}, // and its folder is gone
	} {
		page, err := report.Page(c, nil)
		must(t, err)
		for _, got := range []string{text(c, nil), string(report.Summary(c, nil)), string(page)} {
			if !strings.Contains(got, want) || strings.Contains(got, "NaN") {
				t.Errorf("want %q, and no NaN, in:\n%s", want, got)
			}
		}
	}
}

func TestManyFindings(t *testing.T) {
	many := func(fresh, known int) (c *corpus.Campaign, findings []*corpus.Finding) {
		c = &corpus.Campaign{}
		for i := range known + fresh {
			f := wrongValue()
			f.Title = fmt.Sprintf("cause %d.", i)
			f.ID = corpus.IDOf(f.Title)
			findings, c.Findings = append(findings, f), append(c.Findings, sighting(f, i >= known, 1, 0))
		}
		return c, findings
	}
	for _, test := range []struct{ fresh, known, witnesses int }{{1, 2, 3}, {1, 30, 5}, {8, 30, 8}} {
		got := text(many(test.fresh, test.known))
		if n := strings.Count(got, "expected 0xff80"); n != test.witnesses || strings.Count(got, "cause ") != test.fresh+test.known {
			t.Errorf("%+v: %d witnesses in:\n%s", test, n, got)
		}
	}
	if size := len(report.Summary(many(20_000, 0))); size > 1<<20 {
		t.Errorf("the summary has %d bytes, more than GitHub shows", size)
	}
}

func TestWideWitnessKeepsToTheColumns(t *testing.T) {
	wide := "0x" + strings.Repeat("ab", 32)
	var b bytes.Buffer
	report.Witness(&b, "  ", &corpus.Witness{
		Lane: 1, Lanes: 32, Inputs: slices.Repeat([]string{"[%in+8] = 0xffffffffffffffff"}, 4), Place: "%out+32", Expected: wide, Actual: wide[:60] + "??????",
	})
	golden(t, "witness.txt", b.Bytes())
	for line := range strings.SplitSeq(b.String()+text(campaign()), "\n") {
		if len(line) > 100 {
			t.Errorf("%d columns: %s", len(line), line)
		}
	}
}
