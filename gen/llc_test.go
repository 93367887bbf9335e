package gen_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/fuzz/runner"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
	"github.com/wavefuzz/wavefuzz/oracle"
	simulator "github.com/wavefuzz/wavefuzz/oracle/amdgcn"
)

func config(t *testing.T, major int, flags string) llvmbridge.Config {
	t.Helper()
	llc, err := llvmbridge.Find(t.Context(), llvmtest.Tool(t, fmt.Sprint("llc-", major)), llvmbridge.DefaultTimeout)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(flags, "-mtriple") {
		flags += " -mtriple=" + llvmbridge.AMDHSA
	}
	return llvmbridge.Config{LLC: llc, Flags: llvmbridge.ParseFlags(strings.Fields(flags))}
}

func compile(t *testing.T, c llvmbridge.Config, kernels []*ir.Func) []llvmbridge.Compiled {
	t.Helper()
	dialect := ir.AMDGCN
	if c.Flags.SPIRV() {
		dialect = ir.SPIRV64
	}
	batch := llvmbridge.Batch{Config: c, Module: func(some []int) []byte {
		var funcs []*ir.Func
		for _, i := range some {
			funcs = append(funcs, kernels[i])
		}
		return ir.Print(dialect, funcs...)
	}}
	for i, f := range kernels {
		f.Name = fmt.Sprint("k", i)
	}
	batch.Tests, batch.Stages, batch.Generated = len(kernels), []llvmbridge.Stage{llvmbridge.Whole()}, true
	batch.Uses = func(i int, function string) bool { return strings.HasPrefix(function+".", kernels[i].Name+".") }
	compiled, err := batch.Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

func TestLLCTakesEveryFamily(t *testing.T) {
	for flags, major := range map[string]int{
		"-mcpu=gfx906 -O2": 22, "-mcpu=gfx1030 -O1 -global-isel": 22, "-mcpu=gfx1100 -O2": 19, "-mcpu=gfx900 -O1": 16,
		"-mtriple=" + llvmbridge.SPIRV64: 22,
	} {
		t.Run(flags, func(t *testing.T) {
			c := config(t, major, flags)
			target, err := runner.Plain(c.LLC, c.Flags).GenTarget(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			var kernels []*ir.Func
			for _, family := range gen.Families() {
				for i := range 4 {
					kernels = append(kernels, kernel(family, target, i))
				}
			}
			failed := 0
			for i, c := range compile(t, c, kernels) {
				if c.Failure == nil {
					continue
				}
				if failed++; c.Failure.Kind == llvmbridge.Rejected {
					t.Errorf("%s\n%s", c.Failure.Message, kernels[i])
				}
			}
			if failed*10 > len(kernels) {
				t.Errorf("llc gave no code for %d of %d kernels", failed, len(kernels))
			}
		})
	}
}

// A family is worth its name only if llc does not fold its shapes away.
func TestFamiliesReachTheirInstructions(t *testing.T) {
	c := config(t, 22, "-mcpu=gfx950 -O2")
	for family, mnemonics := range map[string][]string{
		"bytes":    {"v_perm_b32", "_sdwa"},
		"bitfield": {"v_bfe_u32", "v_alignbit_b32", "v_ffbh_u32"},
		"logic":    {"v_bitop3_b32", "v_add3_u32"},
		"divide":   {"v_rcp_", "v_mul_hi_u32"},
		"multiply": {"v_dot4", "_i32_i24", "v_mad_u64_u32"},
		"clamp":    {"v_med3_", "v_min3_", " clamp"},
		"compare":  {"s_bitcmp", "s_cselect_b32"},
		"half":     {"v_pk_", "op_sel"},
		"memory":   {"scratch_store"},
		"wave":     {"_dpp", "v_readlane_b32", "v_writelane_b32", "v_mbcnt_lo"},
	} {
		var kernels []*ir.Func
		for i := range 50 {
			kernels = append(kernels, kernel(family, amdgcn, i))
		}
		compiled := compile(t, c, kernels)
		for _, mnemonic := range mnemonics {
			if !slices.ContainsFunc(compiled, func(c llvmbridge.Compiled) bool {
				return c.Object != nil && strings.Contains(string(c.Object.Code), mnemonic)
			}) {
				t.Errorf("no %s in %d kernels of %s", mnemonic, len(kernels), family)
			}
		}
	}
}

var wrongCodeCase = regexp.MustCompile(`; RUN: llc (.*) < %s\n; bad:.* (19|22)\n`)

func TestLaunchesExposeEveryKnownMiscompile(t *testing.T) {
	var o oracle.Oracle
	for _, path := range llvmtest.Cases(t, "*/*.ll") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		header := wrongCodeCase.FindStringSubmatch(string(text))
		if header == nil || strings.Contains(path, "crash") {
			continue
		}
		f, c := parse(t, string(text)), config(t, map[string]int{"19": 19, "22": 22}[header[2]], header[1])
		batch := llvmbridge.Batch{Config: c, Tests: 1, Stages: []llvmbridge.Stage{llvmbridge.Whole()}, Uses: func(int, string) bool { return true }, Module: func([]int) []byte { return text }}
		compiled, err := batch.Compile(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if failure := compiled[0].Failure; failure != nil {
			if failure.Kind != llvmbridge.Invalid {
				t.Errorf("%s: %s", path, failure.Message)
			}
			continue
		}
		target := oracle.Target{SPIRV: c.Flags.SPIRV(), Target: simulator.Target{CPU: c.Flags.CPU(), Wave: 64}}
		if target.CPU == "gfx1030" {
			target.Wave = 32
		}
		program, err := oracle.Load(compiled[0].Object.Code, target).Program(f.Name)
		if err != nil {
			t.Fatal(err)
		}
		for round := range 20 {
			if r := o.Judge(f, target.Wave, inputs.Launches(f, target.Wave, round), program)[0]; !r.Verdict.IsFinding() {
				t.Errorf("%s, round %d: %s %s", path, round, r.Verdict, r.Reason)
			}
		}
	}
}
