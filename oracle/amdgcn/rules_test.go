package amdgcn

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	alternatives = regexp.MustCompile(`\{([^|]*)\|([^}]*)\}`)
	shorthands   = strings.NewReplacer(" / ", "\n",
		"BUFFER", "s_load_dwordx2 s[4:5], s[0:1], 0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v0, 0", "ENTER", "s_waitcnt vmcnt(0) lgkmcnt(0)",
		"FOURTEEN_STORES", strings.Repeat("ds_write_b32 v0, v0\n", 14))
)

// runRule runs a line of rules.txt: a kernel on two waves or more, or a function on part of one.
func runRule(t *testing.T, kind, cpu, code string) (*Program, error) {
	t.Helper()
	sig, l := &oneInteger, &ir.Launch{Local: ir.Dim{40}, Args: [][]byte{make([]byte, 160)}}
	end := "\ns_setpc_b64 s[30:31]"
	if kind == "kernel" {
		sig, l = &oneBuffer, &ir.Launch{Local: ir.Dim{128}, Args: [][]byte{testBuffer()}}
		end = "\n.amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_system_vgpr_workitem_id 0"
		if !strings.Contains(code, ".amdhsa_kernel") {
			end = "\ns_endpgm\n.amdhsa_kernel k" + end
		}
	}
	module, _ := Parse([]byte(".amdgcn_target \"amdgcn-amd-amdhsa--"+cpu+"\"\n.type k,@function\nk:\n"+shorthands.Replace(code)+end), Target{})
	p, err := module.Program("k")
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	_, err = new(Machine).Run(p, sig, l)
	return p, err
}

func TestRules(t *testing.T) {
	text, err := os.ReadFile("testdata/rules.txt")
	if err != nil {
		t.Fatal(err)
	}
	var kind, cpu string
	planted := map[*hazard]bool{}
	for line := range strings.SplitSeq(string(text), "\n") {
		code, reason, isRule := strings.Cut(line, " | ")
		if line == "" || line[0] == '#' {
			continue
		} else if !isRule {
			kind, cpu = cutWord(line)
			continue
		}
		if _, err := runRule(t, kind, cpu, alternatives.ReplaceAllString(code, "$1")); err != nil {
			t.Errorf("%s: the legal code gives %v", line, err)
		}
		p, err := runRule(t, kind, cpu, alternatives.ReplaceAllString(code, "$2"))
		halt, _ := errors.AsType[*ir.HaltError](err)
		if halt == nil || halt.Halt != ir.Fault || !strings.Contains(halt.Reason, reason) {
			t.Errorf("%s: the breach gives %v", line, err)
			continue
		}
		for i, h := range hazards {
			planted[&hazards[i]] = planted[&hazards[i]] || h.cpus&p.module.quirks() != 0 && strings.HasSuffix(halt.Reason, h.rule)
		}
	}
	for i, h := range hazards {
		if !planted[&hazards[i]] {
			t.Errorf("no line breaches %s's rule that %s", h.source, h.rule)
		}
	}
}
