package wavefuzz_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport holds the table in docs/architecture.md. The interpreter, the simulators and the passes
// must share no arithmetic, since a shared mistake would cancel out.
var mayImport = map[string]string{
	"ir":            "",
	"llvmbridge":    "",
	"gen":           "ir ir/analysis gen/inputs",
	"ir/analysis":   "ir",
	"gen/inputs":    "ir",
	"corpus":        "ir llvmbridge",
	"passes/mir":    "",
	"passes":        "ir passes/mir",
	"oracle/interp": "ir",
	"oracle/amdgcn": "ir",
	"oracle/spirv":  "ir",
	"oracle":        "ir oracle/interp oracle/amdgcn oracle/spirv",
	"fuzz":          "",
	"fuzz/report":   "ir corpus",
	"fuzz/source":   "corpus ir llvmbridge",
	"fuzz/sim":      "corpus fuzz/runner fuzz/source ir oracle oracle/amdgcn",
	"fuzz/runner":   "gen gen/inputs ir llvmbridge oracle oracle/amdgcn passes passes/mir",
	"fuzz/reduce":   "gen/inputs ir ir/analysis oracle/interp",
	"fuzz/evidence": "corpus gen/inputs ir oracle oracle/interp",
	"fuzz/triage":   "corpus fuzz/evidence fuzz/reduce fuzz/report fuzz/runner gen ir llvmbridge oracle oracle/amdgcn oracle/interp passes",
	"fuzz/campaign": "corpus fuzz/report fuzz/runner fuzz/source fuzz/triage gen ir llvmbridge oracle oracle/amdgcn passes",
	"fuzz/check":    "corpus fuzz/runner fuzz/source fuzz/triage ir llvmbridge oracle passes",
}

func TestImportsFollowTheLayout(t *testing.T) {
	const module = "github.com/wavefuzz/wavefuzz/"
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		name, below := strings.CutPrefix(paths[0], module)
		allowed, listed := mayImport[name]
		if top, _, _ := strings.Cut(name, "/"); !listed && (!below || slices.Contains([]string{"cmd", "internal"}, top)) {
			continue // these may import all the others
		}
		checked++
		for _, path := range paths[1:] {
			if imported, ours := strings.CutPrefix(path, module); ours && !slices.Contains(strings.Fields(allowed), imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
	if checked != len(mayImport) {
		t.Errorf("the table has %d packages, and the module %d", len(mayImport), checked)
	}
}
