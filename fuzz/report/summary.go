package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// GitHub drops a job summary of over 1 MiB, so the summary is bounded.
const (
	maxListed   = 200
	maxDetailed = 20
	maxLines    = 120 // for each of those
)

// Summary is Markdown for a GitHub job summary.
func Summary(c *corpus.Campaign, findings []*corpus.Finding) []byte {
	v := newView(c, findings)
	var m markdown
	m.block("# wavefuzz: %s", v.Headline())
	m.block("Tested: %s. %s.", escape(v.Setup()), v.Effort())
	for _, note := range v.Caveats() {
		m.block("> **Note:** %s", escape(note))
	}
	entryTable(&m, "Findings", v.Met)
	for _, e := range v.Met[:min(v.NewCount(), maxDetailed)] {
		if f := e.Finding; f != nil {
			m.block("### New: %s", escape(e.Title))
			var details strings.Builder
			Finding(&details, f)
			m.fenced("text", head(details.String(), maxLines))
		}
	}
	entryTable(&m, "Fixed since the baseline", v.Gone)
	if len(v.Earlier) > 0 {
		m.block("The folder also holds %s that only earlier runs met.", count(len(v.Earlier), "finding"))
	}

	m.block("## Verdicts")
	m.table("verdict", "kernels:", "share:", "commonest reasons")
	for _, row := range v.VerdictRows(3) {
		var reasons []string
		for _, r := range row.Reasons {
			reasons = append(reasons, number(r.Count)+" "+escape(r.Name))
		}
		m.row(row.Name, number(row.Count), escape(row.Share), strings.Join(reasons, "<br>"))
	}
	m.block("%s", escape(v.Interpreted()))

	if rows := v.PassRows(); len(rows) > 0 {
		m.block("## Go passes")
		m.table(strings.Split("pass|"+strings.Join(passColumns, ":|")+":|note", "|")...)
		for _, p := range rows {
			note := escape(p.Note)
			if p.Alarm != "" {
				note = "**" + p.Alarm + "**"
			}
			m.row(slices.Concat([]string{escape(p.Name)}, p.Numbers(), []string{note})...)
		}
	}
	return m.Bytes()
}

func entryTable(m *markdown, heading string, entries []entry) {
	if len(entries) == 0 {
		return
	}
	m.block("## %s", heading)
	m.table("status", "title", "hits:", "LLVM", "folder")
	for _, e := range entries[:min(len(entries), maxListed)] {
		status := e.Status
		if status == "new" {
			status = "**new**"
		}
		version := cmp.Or(e.Finding, &corpus.Finding{}).Version
		m.row(status, escape(e.Title), number(e.Hits), escape(version), escape(folderOf(e.Sighting, e.Status == "fixed")))
	}
	if rest := len(entries) - maxListed; rest > 0 {
		m.block("`%s` has %s more.", PageFile, number(rest))
	}
}
