package oracle_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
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
)

// guards are the instructions that llc inserts only to keep the machine's rules.
var guards = map[string]*regexp.Regexp{
	"waits": regexp.MustCompile(`(?m)^\ts_wait(cnt|_(load|ds|km|store)cnt)\w* .*\n`),
	"nops":  regexp.MustCompile(`(?m)^\ts_nop .*\n`),
}

// BenchmarkMissingGuards deletes one wait and, apart, one s_nop from each of some 2,000 kernels. It measures
// how many of those that run are caught, and with -v shows the others, which need not have been needed.
func BenchmarkMissingGuards(b *testing.B) {
	llc, families := llvmtest.LLC(b, "llc-22"), gen.Families()
	for b.Loop() {
		tally := guardTally{rng: rand.New(rand.NewPCG(1, 1)), run: map[string]float64{}, caught: map[string]float64{}}
		for batch := range 176 {
			p := runner.Plain(llc, llvmbridge.Flags{"-mtriple=" + llvmbridge.AMDHSA, "-mcpu=" + runner.MainCPUs[batch%len(runner.MainCPUs)]})
			target, err := p.GenTarget(b.Context())
			if err != nil {
				b.Fatal(err)
			}
			kernels := make([]*ir.Func, 14)
			for i := range kernels {
				kernels[i] = gen.Kernel(gen.FromSeed(uint64(batch), uint64(i)), families[(batch+3*i)%len(families)], target)
				kernels[i].Name = fmt.Sprint("k", i)
			}
			cmd := exec.CommandContext(b.Context(), llc.Path, p.Flags.With("-asm-verbose=false")...)
			cmd.Stdin = bytes.NewReader(ir.Print(ir.AMDGCN, kernels...))
			if code, err := cmd.Output(); err == nil { // else it met one of llc's crashes
				for _, f := range kernels {
					tally.try(b, f, code, p.Target())
				}
			}
		}
		b.ReportMetric(tally.kernels, "kernels")
		for kind, n := range tally.run {
			b.ReportMetric(n, kind)
			b.ReportMetric(100*tally.caught[kind]/n, "%"+kind+"-caught")
		}
	}
}

type guardTally struct {
	oracle.Oracle
	rng         *rand.Rand
	kernels     float64
	run, caught map[string]float64
}

func (t *guardTally) try(b *testing.B, f *ir.Func, code []byte, target oracle.Target) {
	b.Helper()
	launches := inputs.Launches(f, target.Wave, 0)
	judge := func(parts ...[]byte) oracle.Verdict {
		p, err := oracle.Load(slices.Concat(parts...), target).Program(f.Name)
		if err != nil {
			return oracle.Halted(err).Verdict
		}
		return t.Judge(f, target.Wave, launches, p)[0].Verdict
	}
	if judge(code) != oracle.Match {
		return
	}
	t.kernels++
	start := bytes.Index(code, []byte("\n"+f.Name+":"))
	body, _, _ := bytes.Cut(code[start:], []byte(".Lfunc_end"))
	for _, kind := range []string{"waits", "nops"} {
		places := guards[kind].FindAllIndex(body, -1)
		if len(places) == 0 {
			continue
		}
		at := places[t.rng.IntN(len(places))]
		before, after := code[:start+at[0]], code[start+at[1]:]
		if judge(before, []byte("\ts_trap 2\n"), after) != oracle.Fault {
			continue // no launch comes there
		}
		if t.run[kind]++; judge(before, after).IsFinding() {
			t.caught[kind]++
		} else if testing.Verbose() {
			b.Logf("%s: %s", target.CPU, strings.Join(strings.Split(string(body[max(at[0]-90, 0):at[0]])+">>"+string(body[at[0]:min(at[1]+90, len(body))]), "\n\t"), " / "))
		}
	}
}
