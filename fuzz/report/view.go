// Package report presents campaigns and findings: on a terminal, as Markdown for LLVM's tracker and
// for a job summary, and as one HTML page. It also merges campaigns.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// The verdicts by what they say of a kernel, each in the order in which it is shown.
var (
	failing  = []string{"wrong-value", "fault", "crash", "invalid"}
	unjudged = []string{"refused", "unsupported", "undecided"}
	verdicts = slices.Concat([]string{"match"}, failing, unjudged)
)

// view is a campaign joined with its findings. Every medium takes its facts and wording from here.
type view struct {
	*corpus.Campaign
	Met     []entry // by this campaign, new ones first
	Gone    []entry // the baseline's bugs that the llc under test lacks
	Earlier []entry // only by earlier runs in the same folder
}

// entry is a finding as it is listed. Finding is nil if its folder is gone.
type entry struct {
	corpus.Sighting
	Status  string // new, known, fixed or earlier
	Finding *corpus.Finding
}

func newView(c *corpus.Campaign, findings []*corpus.Finding) *view {
	unlisted := map[string]*corpus.Finding{}
	for _, f := range findings {
		unlisted[f.Folder()] = f
	}
	list := func(sightings []corpus.Sighting, fixed bool) (entries []entry) {
		for _, s := range sightings {
			e := entry{s, "known", unlisted[folderOf(s, fixed)]}
			delete(unlisted, folderOf(s, fixed))
			if fixed {
				e.Status = "fixed"
			} else if s.New {
				e.Status = "new"
			}
			entries = append(entries, e)
		}
		slices.SortStableFunc(entries, func(a, b entry) int {
			return cmp.Or(cmp.Compare(b.Status, a.Status), b.Hits-a.Hits) // "new" sorts after "known"
		})
		return entries
	}
	v := &view{Campaign: c, Met: list(c.Findings, false), Gone: list(c.Fixed, true)}
	for _, folder := range slices.Sorted(maps.Keys(unlisted)) {
		f := unlisted[folder]
		v.Earlier = append(v.Earlier, entry{corpus.Sighting{ID: f.ID, Title: f.Title, Verdict: f.Verdict}, "earlier", f})
	}
	return v
}

func folderOf(s corpus.Sighting, fixed bool) string {
	return (&corpus.Finding{ID: s.ID, Fixed: fixed}).Folder()
}

func sum(counts corpus.Counts, keys []string) (n int) {
	for _, key := range keys {
		n += counts[key]
	}
	return n
}

func (v *view) NewCount() (n int) {
	for _, e := range v.Met {
		if e.New {
			n++
		}
	}
	return n
}

// Headline is the outcome in a few words.
func (v *view) Headline() string {
	switch {
	case v.Comparison != nil && v.Regressed > 0:
		return fmt.Sprintf("%s, in %s", count(v.Regressed, "regressed kernel"), count(len(v.Met), "finding"))
	case len(v.Met) > 0 && v.NewCount() == 0 && v.IsInconclusive():
		return count(len(v.Met), "finding") + ", none new, but inconclusive"
	case len(v.Met) > 0:
		return fmt.Sprintf("%s, %s new", count(len(v.Met), "finding"), cmp.Or(nonZero(v.NewCount()), "none"))
	case v.Triage.Unexplained() > 0:
		return count(v.Triage.Unexplained(), "failed kernel") + ", not traced to a cause"
	case v.IsInconclusive():
		return "No findings, but inconclusive"
	case v.Verdicts["match"]+sum(v.Verdicts, failing) == 0:
		return "Nothing was judged"
	}
	return "No findings"
}

// Setup says what was tested.
func (v *view) Setup() string {
	parts := []string{strings.Join(v.LLCs, ", ")}
	if v.Baseline != "" {
		parts[0] += " against the baseline " + v.Baseline
	}
	if !isMerge(v.Campaign) || v.Seed != 0 {
		parts = append(parts, fmt.Sprint("seed ", v.Seed))
	}
	if v.Shard != "" {
		parts = append(parts, "shard "+v.Shard)
	}
	return strings.Join(parts, ", ")
}

// Effort says how much was tested.
func (v *view) Effort() string {
	text := count(v.Kernels, "kernel") + " in " + duration(v.Seconds)
	if isMerge(v.Campaign) {
		text += " of merged runs"
	} else {
		text += " on " + count(v.Jobs, "job")
	}
	if v.Seconds > 0 {
		text += ", " + number(int(float64(v.Kernels)/v.Seconds+0.5)) + " a second"
	}
	return text
}

// Interpreted says what the comparison left out.
func (v *view) Interpreted() string {
	l := v.Launches
	text := fmt.Sprintf("Launches: %s; %s (%s) discarded as UB or undecided; %s not compared.",
		number(l.Run), number(l.Discarded), percent(l.Discarded, l.Run), count(l.PoisonBytes, "poison byte"))
	if l.Floats > 0 {
		text += fmt.Sprintf(" Of %s, %s had to be one value or one of a few.", count(l.Floats, "stored float"), percent(l.ExactFloats, l.Floats))
	}
	return text
}

// Caveats are what a reader must know before taking the findings for all that there is.
func (v *view) Caveats() (notes []string) {
	if !v.Finished {
		notes = append(notes, "The campaign has not finished: it was cut short, or is still running.")
	}
	if n := v.Triage.Untraced(); n > 0 {
		notes = append(notes, fmt.Sprintf("Unexplained: triage had no time for %s of the %s. More bugs may hide there. The next run in the same folder takes them up, and --triage 1 traces all.",
			number(n), count(v.Triage.Failed, "failed kernel")))
	}
	if n := v.Triage.Flaky; n > 0 {
		notes = append(notes, "Unexplained: "+count(n, "kernel")+" failed once, and not again.")
	}
	if t := v.Triage; t.Inherited > 0 {
		notes = append(notes, fmt.Sprintf("An earlier run left %s pending, of which %s no longer fail.", count(t.Inherited, "failure"), number(t.Cleared)))
	}
	if v.Comparison != nil {
		notes = append(notes, v.compared()...)
	}
	if v.CutOff > 0 {
		notes = append(notes, "The end of the run cut off "+count(v.CutOff, "more kernel")+".")
	}
	if v.Unvalidated > 0 {
		notes = append(notes, "spirv-val or llvm-mc is missing, or gave no answer, for "+count(v.Unvalidated, "kernel")+".")
	}
	byReason := map[string][]string{}
	for _, what := range slices.Sorted(maps.Keys(v.LeftOut)) {
		byReason[v.LeftOut[what]] = append(byReason[v.LeftOut[what]], what)
	}
	for i, why := range slices.Sorted(maps.Keys(byReason)) {
		const most = 8
		if i == most {
			return append(notes, fmt.Sprintf("%s has %s for leaving something out.", corpus.CampaignFile, count(len(byReason)-most, "more reason")))
		}
		notes = append(notes, fmt.Sprintf("Left out: %s (%s).", strings.Join(byReason[why], ", "), why))
	}
	return notes
}

// compared says what differs from the baseline.
func (v *view) compared() (notes []string) {
	if v.Changed == 0 {
		notes = append(notes, "No kernel's code differs from the baseline's, so this run did not exercise the patch.")
	} else {
		notes = append(notes, fmt.Sprintf("Changed: the code of %s (%s) differs from the baseline's. %s got worse, and %s better.",
			count(v.Changed, "kernel"), percent(v.Changed, v.Kernels), number(v.Regressed), number(v.Improved)))
		notes = append(notes, v.changes()...)
	}
	if v.Shared > 0 {
		notes = append(notes, "The baseline does no better on "+count(v.Shared, "failed kernel")+", so triage passed over those.")
	}
	if lost := ranked(v.Lost); len(lost) > 0 {
		notes = append(notes, fmt.Sprintf("Inconclusive: this run could not judge %s that it could with the baseline (most often: %s).",
			count(sum(v.Lost, slices.Collect(maps.Keys(v.Lost))), "kernel"), lost[0].Name))
	}
	if len(v.LostTargets) > 0 {
		notes = append(notes, "Inconclusive: only the baseline compiles for "+strings.Join(v.LostTargets, ", ")+".")
	}
	return notes
}

// changes says where the code differs, and how its size moved.
func (v *view) changes() (notes []string) {
	var places, sizes []string
	for _, axis := range []string{"cpu", "selector", "origin"} {
		var most []string
		for _, t := range ranked(v.ChangedIn[axis])[:min(3, len(v.ChangedIn[axis]))] {
			most = append(most, t.Name+" "+percent(t.Count, v.Changed))
		}
		if most != nil {
			places = append(places, strings.Join(most, ", "))
		}
	}
	for _, what := range []fact{{"instructions", "instructions"}, {"SGPRs", "sgprs"}, {"VGPRs", "vgprs"}} {
		if before := v.Before[what.Text]; before > 0 {
			sizes = append(sizes, fmt.Sprintf("%s %+.2f%%", what.Label, 100*float64(v.After[what.Text]-before)/float64(before)))
		}
	}
	if places != nil {
		notes = append(notes, "Most changed kernels are in: "+strings.Join(places, "; ")+".")
	}
	if sizes != nil {
		notes = append(notes, "In them: "+strings.Join(sizes, ", ")+".")
	}
	return notes
}

type tally struct {
	Name  string
	Count int
}

// ranked puts the largest count first.
func ranked(counts corpus.Counts) (all []tally) {
	for name, n := range counts {
		all = append(all, tally{name, n})
	}
	slices.SortFunc(all, func(a, b tally) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Name, b.Name)) })
	return all
}

type verdictRow struct {
	tally
	Share   string
	Reasons []tally
}

// VerdictRows has each verdict that occurred, with its commonest reasons and one row for the rest.
func (v *view) VerdictRows(reasons int) (rows []verdictRow) {
	for _, name := range verdicts {
		n := v.Verdicts[name]
		if n == 0 && name != "match" {
			continue
		}
		top := ranked(v.Reasons[name])
		if len(top) > reasons+1 {
			rest := tally{Name: "for " + count(len(top)-reasons, "other reason")}
			for _, t := range top[reasons:] {
				rest.Count += t.Count
			}
			top = append(top[:reasons], rest)
		}
		rows = append(rows, verdictRow{tally{name, n}, percent(n, v.Kernels), top})
	}
	return rows
}

type passRow struct {
	Name string
	corpus.PassCounts
	Alarm string // why the numbers must not reassure
	Note  string // where it did not apply
}

func (v *view) PassRows() (rows []passRow) {
	for _, name := range slices.Sorted(maps.Keys(v.Passes)) {
		p := passRow{Name: name, PassCounts: *cmp.Or(v.Passes[name], &corpus.PassCounts{})}
		switch {
		case p.Broke > 0:
			p.Alarm = "BROKE " + count(p.Broke, "kernel") + " that llc alone gets right"
		case p.Tried > 0 && p.Fired == 0:
			p.Alarm = "NEVER FIRED: agreement proves nothing"
		}
		var why []string
		for _, t := range ranked(p.Skipped) {
			why = append(why, t.Name)
		}
		switch {
		case p.Tried == 0:
			p.Note = "did not apply: " + cmp.Or(strings.Join(why, "; "), "no kernel reached it")
		case len(why) > 0:
			p.Note = "did not apply to " + count(sum(p.Skipped, slices.Collect(maps.Keys(p.Skipped))), "kernel") + ": " + strings.Join(why, "; ")
		}
		rows = append(rows, p)
	}
	return rows
}

// Numbers are the columns that passColumns names.
func (p passRow) Numbers() []string {
	var cells []string
	for _, n := range []int{p.Tried, p.Fired, p.Repaired, p.Broke, p.Unjudged, p.InstructionsSaved} {
		cells = append(cells, number(n))
	}
	return cells
}

var passColumns = []string{"tried", "fired", "repaired", "broke", "unjudged", "instrs saved"}

// number groups digits by three.
func number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

func nonZero(n int) string {
	if n == 0 {
		return ""
	}
	return number(n)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

// percent never rounds some to none, nor most to all.
func percent(n, of int) string {
	share := 100 * float64(n) / float64(max(of, 1))
	switch {
	case n > 0 && share < 0.1:
		return "<0.1%"
	case n < of && share > 99.9:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", share)
}

func duration(seconds float64) string {
	unit := time.Second
	if seconds < 10 {
		unit /= 10
	}
	return time.Duration(seconds * float64(time.Second)).Round(unit).String()
}
