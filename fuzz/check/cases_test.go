package check_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/fuzz/check"
	"github.com/wavefuzz/wavefuzz/fuzz/source"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	"github.com/wavefuzz/wavefuzz/passes"
)

// checkOne checks a file with one RUN line, and gives the row of its last function.
func checkOne(t *testing.T, path string, llc *llvmbridge.LLC, pass *passes.Pass) (*source.File, check.Checked) {
	t.Helper()
	file, err := source.ReadFile(t.Context(), path, llc)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := check.File(t.Context(), file, check.Options{LLCs: []*llvmbridge.LLC{llc}, Pass: pass})
	if err != nil || len(checked.Rows) == 0 {
		t.Fatalf("%s: %d rows, %v", path, len(checked.Rows), err)
	}
	return file, checked.Rows[len(checked.Rows)-1]
}

// headerVerdict reads the header that testdata/cases/README.md describes.
func headerVerdict(text []byte, major int) oracle.Verdict {
	lists := func(key string) bool {
		line := regexp.MustCompile(`(?m)^; ` + key + `:.*`).Find(text)
		return slices.Contains(strings.Fields(string(line)), strconv.Itoa(major))
	}
	switch {
	case lists("crash"):
		return oracle.Crash
	case lists("bad") && bytes.Contains(text, []byte("depends on timing")):
		return oracle.Fault
	case lists("bad"):
		return oracle.WrongValue
	case lists("good"):
		return oracle.Match
	}
	return ""
}

func TestCasesGetTheirHeadersVerdict(t *testing.T) {
	for _, name := range []string{"llc-16", "llc-19", "llc-22"} {
		t.Run(name, func(t *testing.T) {
			llc := llvmtest.LLC(t, name)
			for _, path := range llvmtest.Cases(t, "*/*.ll") {
				text, err := os.ReadFile(path)
				want := headerVerdict(text, llc.Major)
				if err == nil && want == "" {
					continue
				}
				_, got := checkOne(t, path, llc, nil)
				if got.Verdict != want {
					t.Errorf("%s: %s %s, want %s", filepath.Base(path), got.Verdict, got.Reason, want)
				}
				if got.Verdict == oracle.WrongValue && (got.Witness == nil || got.Witness.Expected == got.Witness.Actual) {
					t.Errorf("%s: the witness is %+v", filepath.Base(path), got.Witness)
				}
			}
		})
	}
}

func TestCasesThatAPassRepairs(t *testing.T) {
	for _, c := range []struct{ pass, llc, cases string }{
		{"widen", "llc-22", "spirv/*_i4.ll spirv/*_i12.ll spirv/*_i24.ll spirv/*_i33.ll"},
		{"ballot", "llc-19", "amdgcn/ballot_*.ll"},
	} {
		llc := llvmtest.LLC(t, c.llc)
		pass, _ := passes.Named(c.pass)
		for pattern := range strings.FieldsSeq(c.cases) {
			for _, path := range llvmtest.Cases(t, pattern) {
				file, got := checkOne(t, path, llc, &pass)
				if got.Verdict != oracle.Match || got.Fired == 0 || got.WithoutPass != headerVerdict(file.Text, llc.Major) {
					t.Errorf("%s: %s after %d rewrites, and %s without", filepath.Base(path), got.Verdict, got.Fired, got.WithoutPass)
				}
			}
		}
	}
}
