package report

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string

	page = template.Must(template.New("page").Funcs(template.FuncMap{
		"style":        func() template.CSS { return template.CSS(pageStyle) },
		"passColumns":  func() []string { return passColumns },
		"isLink":       webLink.MatchString,
		"number":       number,
		"count":        count,
		"lead":         lead,
		"command":      configuration,
		"replay":       func(f *corpus.Finding) string { return replayCommand(f, f.Folder()+"/"+corpus.ReproFile) },
		"witnessFacts": witnessFacts,
		"causeFacts":   causeFacts,
		"spreadFacts":  spreadFacts,
		"steps":        listSteps,
		"diff":         diffLines,
		"tidy":         tidy,
		"kind":         kind,
	}).Parse(pageSource))
)

// Page is one HTML page that needs no other file, script or network. Findings that c does not name
// are shown apart, as those of earlier runs.
func Page(c *corpus.Campaign, findings []*corpus.Finding) ([]byte, error) {
	var b bytes.Buffer
	err := page.Execute(&b, newView(c, findings))
	return b.Bytes(), errors.Wrap(err, "writing the page")
}

// kind is the style of a verdict.
func kind(verdict string) string {
	switch {
	case slices.Contains(failing, verdict):
		return "bad"
	case slices.Contains(unjudged, verdict):
		return "open"
	}
	return "good"
}

// diffLines labels each line of the guilty pass's change with its style.
func diffLines(b *corpus.Blame) (lines []fact) {
	for line := range strings.Lines(blameDiff(b)) {
		lines = append(lines, fact{map[byte]string{'-': "bad", '+': "good", '@': "dim"}[line[0]], line})
	}
	return lines
}

type grid struct {
	Selectors []tally // each with its number of levels
	Levels    []string
	Rows      []gridRow
}

type gridRow struct {
	CPU   string
	Cells []gridCell
}

type gridCell struct {
	Kernels, Failed, Unjudged int
	Style, Verdicts           string
}

// Configurations is the grid of CPUs against selectors and levels.
func (v *view) Configurations() (g grid) {
	var names []string
	for _, row := range v.Grid {
		names = slices.AppendSeq(names, maps.Keys(row))
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, name := range names {
		selector, level, _ := strings.Cut(name, " ")
		if len(g.Selectors) == 0 || g.Selectors[len(g.Selectors)-1].Name != selector {
			g.Selectors = append(g.Selectors, tally{Name: selector})
		}
		g.Selectors[len(g.Selectors)-1].Count++
		g.Levels = append(g.Levels, level)
	}
	// Shorter names first puts gfx900 before gfx1030.
	byGeneration := func(a, b string) int {
		return cmp.Or(cmp.Compare(a[:min(len(a), 3)], b[:min(len(b), 3)]), len(a)-len(b), cmp.Compare(a, b))
	}
	for _, cpu := range slices.SortedFunc(maps.Keys(v.Grid), byGeneration) {
		row := gridRow{CPU: cpu}
		for _, name := range names {
			row.Cells = append(row.Cells, newCell(v.Grid[cpu][name]))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

func newCell(counts corpus.Counts) gridCell {
	c := gridCell{Kernels: sum(counts, verdicts), Failed: sum(counts, failing), Unjudged: sum(counts, unjudged), Style: "good"}
	if c.Failed > 0 {
		c.Style = "bad"
	} else if c.Unjudged > counts["match"] {
		c.Style = "open"
	}
	var parts []string
	for _, t := range ranked(counts) {
		parts = append(parts, number(t.Count)+" "+t.Name)
	}
	c.Verdicts = strings.Join(parts, ", ")
	return c
}

// plot is the number of findings against time. Places are percentages of the drawing from its top
// left, so that it stretches to any width while its text does not.
type plot struct {
	Line         string
	Marks        []mark
	Times, Finds []mark
}

type mark struct {
	X, Y         float64
	Label, Style string
}

func (v *view) Plot() (p plot) {
	finds := slices.SortedStableFunc(slices.Values(v.Met), func(a, b entry) int { return cmp.Compare(a.At, b.At) })
	end := max(v.Seconds, 0.1)
	for _, e := range finds {
		end = max(end, e.At)
	}
	step := max(1, (len(finds)+3)/4)
	top := max(1, (len(finds)+step-1)/step*step)
	x := func(at float64) float64 { return math.Round(1e4*at/end) / 100 }
	y := func(n int) float64 { return math.Round(1e4*float64(top-n)/float64(top)) / 100 }

	p.Line = "M0 100"
	for i, e := range finds {
		p.Line += fmt.Sprintf("H%gV%g", x(e.At), y(i+1))
		p.Marks = append(p.Marks, mark{x(e.At), y(i + 1), duration(e.At) + ": " + e.Title, e.Status})
	}
	p.Line += "H100"
	for n := 0; n <= top; n += step {
		p.Finds = append(p.Finds, mark{Y: y(n), Label: number(n)})
	}
	for i, anchor := range []string{"start", "middle", "end"} {
		p.Times = append(p.Times, mark{X: 50 * float64(i), Label: duration(end * float64(i) / 2), Style: anchor})
	}
	return p
}
