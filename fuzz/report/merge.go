package report

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// Publish writes campaign.json, and the page and the summary of the store's findings.
func Publish(s *corpus.Store, c *corpus.Campaign) error {
	if err := s.SaveCampaign(c); err != nil {
		return err
	}
	findings, err := corpus.ReadFindings(s.Dir)
	if err != nil {
		return err
	}
	page, err := Page(c, findings)
	if err != nil {
		return err
	}
	return errors.CombineErrors(s.Write(PageFile, page), s.Write(SummaryFile, Summary(c, findings)))
}

// isMerge tells Merge's record from a run's, which had at least one job.
func isMerge(c *corpus.Campaign) bool { return c.Jobs == 0 }

// source is a campaign's folder.
type source struct {
	dir string
	*corpus.Campaign
	specimens []specimen
}

// Merge sums the campaigns in and below dirs, and publishes the sum in out with one folder for each
// finding. An earlier merge in out loses its counts and keeps its findings. If out is itself the
// only campaign, its pages are written afresh.
func Merge(dirs []string, out string) (*corpus.Campaign, error) {
	sources, err := findCampaigns(dirs, out)
	if err != nil {
		return nil, err
	}
	for i := range sources { // before out is touched, so that a refusal leaves nothing behind
		if sources[i].specimens, err = readSpecimens(sources[i].dir); err != nil {
			return nil, err
		}
	}
	store, err := corpus.Open(out)
	if err != nil {
		return nil, err
	}
	defer store.Close()

	total := sources[0].Campaign
	if len(sources) > 1 || !sameFolder(sources[0].dir, out) {
		if err := mayReplace(out, sources); err != nil {
			return nil, err
		}
		ids, err := mergeFindings(store, sources)
		if err != nil {
			return nil, err
		}
		for _, s := range sources {
			for i := range s.Findings {
				s.Findings[i].ID = cmp.Or(ids[s.Findings[i].ID], s.Findings[i].ID)
			}
		}
		total = sumCampaigns(sources)
	}
	pointInto(out, total.Findings, false)
	pointInto(out, total.Fixed, true)
	return total, Publish(store, total)
}

func sameFolder(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

// mayReplace refuses to write over a record that the sum would lose, or would count again next time.
func mayReplace(out string, sources []source) error {
	old, err := corpus.ReadCampaign(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case slices.ContainsFunc(sources, func(s source) bool { return sameFolder(s.dir, out) }):
		err = errors.Newf("%s is one of the campaigns to merge, and cannot also hold their sum", out)
	case !isMerge(old):
		err = errors.Newf("%s holds the record of a run, which the merge would replace", out)
	}
	return errors.WithHint(err, "Give the merge a folder of its own with --out.")
}

// findCampaigns lists each campaign once, oldest first.
func findCampaigns(dirs []string, out string) (all []source, err error) {
	const hint = "Name the --out folder of a 'wavefuzz run', or a folder of such folders."
	if len(dirs) == 0 {
		return nil, errors.WithHint(errors.New("there is no campaign to merge"), hint)
	}
	for _, dir := range dirs {
		found, err := campaignsIn(dir, out)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, errors.WithHint(errors.Newf("%s is no campaign: there is no %s in or below it", dir, corpus.CampaignFile), hint)
		}
		for _, s := range found {
			// The same record again is the same run: a folder named twice, or a copy of it.
			if i := slices.IndexFunc(all, func(t source) bool { return reflect.DeepEqual(s.Campaign, t.Campaign) }); i < 0 {
				all = append(all, s)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b source) int {
		return cmp.Or(a.Started.Compare(b.Started), slices.Compare(a.LLCs, b.LLCs), cmp.Compare(a.Shard, b.Shard))
	})
	return all, nil
}

func campaignsIn(root, out string) (found []source, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return nil, errors.WithHint(errors.Newf("%s is no campaign: there is no such folder", root), "Name the --out folder of a 'wavefuzz run'.")
	}
	var ownSum []source
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return errors.Wrapf(err, "reading %s", root)
		}
		dir := filepath.Join(root, name)
		c, err := corpus.ReadCampaign(dir)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case isMerge(c) && sameFolder(dir, out): // the last merge's result, whose parts may lie beside or below it
			ownSum = []source{{dir: dir, Campaign: c}}
			return nil
		}
		found = append(found, source{dir: dir, Campaign: c})
		return fs.SkipDir
	})
	if err != nil || len(found) == 0 {
		return ownSum, err
	}
	merged := func(s source) bool { return isMerge(s.Campaign) }
	if i := slices.IndexFunc(found, merged); i >= 0 && slices.ContainsFunc(found, func(s source) bool { return !merged(s) }) {
		return nil, errors.WithHint(errors.Newf("%s is a merge, and may already count the runs beside it", found[i].dir),
			"Move it away, or name each folder that you want merged.")
	}
	return found, nil
}

// sumCampaigns lays the campaigns end to end in time.
func sumCampaigns(sources []source) *corpus.Campaign {
	t := new(corpus.EmptyCampaign())
	t.Started, t.Seed, t.Finished = sources[0].Started, sources[0].Seed, true
	var baselines []string
	for _, c := range sources {
		if c.Seed != t.Seed {
			t.Seed = 0
		}
		t.LLCs = append(t.LLCs, c.LLCs...)
		if c.Baseline != "" {
			baselines = append(baselines, c.Baseline)
		}
		t.Finished = t.Finished && c.Finished
		t.Findings = addSightings(t.Findings, c.Findings, t.Seconds)
		t.Fixed = addSightings(t.Fixed, c.Fixed, t.Seconds)
		t.Seconds += c.Seconds
		t.Add(c.Campaign)
	}
	slices.Sort(t.LLCs)
	slices.Sort(baselines)
	t.LLCs, t.Baseline = slices.Compact(t.LLCs), strings.Join(slices.Compact(baselines), ", ")
	return t
}

func addSightings(total, part []corpus.Sighting, start float64) []corpus.Sighting {
	for _, s := range part {
		if i := slices.IndexFunc(total, func(t corpus.Sighting) bool { return t.ID == s.ID }); i >= 0 {
			total[i].Hits += s.Hits
			total[i].New = total[i].New || s.New
		} else {
			s.At += start
			total = append(total, s)
		}
	}
	return total
}

// pointInto sets each path to the reproducer in out, or to nothing if no campaign brought one.
func pointInto(out string, sightings []corpus.Sighting, fixed bool) {
	for i := range sightings {
		s := &sightings[i]
		s.Repro = filepath.Join(out, folderOf(*s, fixed), corpus.ReproFile)
		if _, err := os.Stat(s.Repro); err != nil {
			s.Repro = ""
		}
	}
}
