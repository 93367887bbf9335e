package report_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/report"
)

func save(t *testing.T, dir string, c *corpus.Campaign, findings []*corpus.Finding) {
	t.Helper()
	store, err := corpus.Open(dir)
	must(t, err)
	defer store.Close()
	for _, f := range findings {
		must(t, store.SaveFinding(f, report.Files(f, reproOf(f))))
	}
	must(t, report.Publish(store, c))
}

// shards makes all/one and all/nested/two in a new working directory. Both have wrongValue: the
// first as a known bug with a large reproducer and a larger variant, the second as new and small.
func shards(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	sized := func(n int) *corpus.Finding {
		f := wrongValue()
		f.Instructions, f.IR = n, f.IR+strings.Repeat("; larger\n", n-1)
		return f
	}
	first, findings := campaign()
	first.Findings[1].New = false
	save(t, "all/one", first, append(findings[2:], crash(), sized(3), sized(2)))

	second, _ := campaign()
	second.Started, second.Shard, second.LLCs, second.Finished = noon.Add(time.Hour), "2/2", []string{"llc-19 (19.1.7)"}, false
	second.Findings, second.Fixed = []corpus.Sighting{sighting(wrongValue(), true, 8, 1), sighting(awkward(), false, 2, 10)}, nil
	save(t, "all/nested/two", second, []*corpus.Finding{sized(1), awkward()})
}

func tree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func merge(t *testing.T, out string, dirs ...string) *corpus.Campaign {
	t.Helper()
	c, err := report.Merge(dirs, out)
	must(t, err)
	return c
}

func TestMerge(t *testing.T) {
	here, err := os.Getwd()
	must(t, err)
	shards(t)
	c := merge(t, "sum", "all")
	files := tree(t, "sum")
	for _, s := range slices.Concat(c.Findings, c.Fixed) {
		if files[strings.TrimPrefix(s.Repro, "sum/")] == "" {
			t.Errorf("%q is not in the merged folder", s.Repro)
		}
	}
	folder := wrongValue().Folder()
	for name, want := range report.Files(wrongValue(), reproOf(wrongValue())) {
		if got := files[folder+"/"+name]; got != string(want) {
			t.Errorf("%s is not that of the smallest reproducer:\n%s", name, got)
		}
	}
	if variants, _ := filepath.Glob("sum/*/*/variant-*.ll"); len(variants) != 2 {
		t.Errorf("want the two larger reproducers as variants, got %v", variants)
	}
	if !strings.Contains(files[report.PageFile], "24,000 kernels") || !strings.Contains(files[report.SummaryFile], "24,000 kernels") {
		t.Error("the pages do not show the sum")
	}
	t.Chdir(here)
	golden(t, "merged.json", []byte(files[corpus.CampaignFile]))
}

func TestMergeCountsEachRunOnce(t *testing.T) {
	for _, out := range []string{"sum", "all/sum", "all"} {
		t.Run(out, func(t *testing.T) {
			shards(t)
			must(t, os.CopyFS("copy", os.DirFS("all/one")))
			merge(t, out, "all")
			want := tree(t, out)
			for _, dirs := range [][]string{{"all"}, {"all/nested", "all/one"}, {"all/one/", "all", "copy"}, {out}} {
				merge(t, out, dirs...)
				if diff := cmp.Diff(want, tree(t, out)); diff != "" {
					t.Errorf("merging %v changed the result:\n%s", dirs, diff)
				}
			}
		})
	}
}

func TestMergeKeepsEarlierFindings(t *testing.T) {
	shards(t)
	merge(t, "sum", "all/one")
	c := merge(t, "sum", "all/nested/two")
	findings, err := corpus.ReadFindings("sum")
	must(t, err)
	if c.Kernels != 12000 || len(c.Findings) != 2 || len(findings) != 5 {
		t.Errorf("%d kernels, %d findings met, %d in the folder", c.Kernels, len(c.Findings), len(findings))
	}
}

func TestMergeOfARunIntoItselfOnlyWritesItsPages(t *testing.T) {
	shards(t)
	must(t, os.Remove("all/one/"+report.PageFile))
	if c := merge(t, "all/one", "all/one"); c.Shard != "1/2" || c.Jobs != 2 || c.Kernels != 12000 || tree(t, "all/one")[report.PageFile] == "" {
		t.Errorf("the record changed, or the page is missing: %+v", c)
	}
}

func TestMergeRefuses(t *testing.T) {
	shards(t)
	merge(t, "all/sum", "all/one")
	must(t, os.CopyFS("torn", os.DirFS("all/one")))
	must(t, os.Remove(filepath.Join("torn", crash().Folder(), corpus.ReproFile)))
	must(t, os.Mkdir("empty", 0o755))
	must(t, os.Mkdir("garbled", 0o755))
	must(t, os.WriteFile("garbled/"+corpus.CampaignFile, []byte("{"), 0o644))
	before := tree(t, ".")
	for _, test := range []struct{ dirs, out, want string }{
		{"", "new", "no campaign to merge"},
		{"absent", "new", "absent is no campaign"},
		{"all/one empty", "new", "empty is no campaign"},
		{"all/one/campaign.json", "new", "is no campaign"},
		{"garbled", "new", "is damaged"},
		{"torn", "new", "is damaged"},
		{"all/one all/nested", "all/one", "is one of the campaigns"},
		{"all/sum all/nested", "all/sum", "is one of the campaigns"},
		{"all/nested", "all/one", "holds the record of a run"},
		{"all", "new", "all/sum is a merge"},
	} {
		if _, err := report.Merge(strings.Fields(test.dirs), test.out); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
	if diff := cmp.Diff(before, tree(t, ".")); diff != "" {
		t.Errorf("a refused merge changed files:\n%s", diff)
	}
}
