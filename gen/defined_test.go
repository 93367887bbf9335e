package gen_test

import (
	"slices"
	"testing"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

// tally counts how launches end under the interpreter.
type tally struct {
	launches, halted, poisoned int
	halt                       string // the last
}

// run runs every nth launch of f.
func (c *tally) run(t *testing.T, m *interp.Machine, f *ir.Func, wave, nth int) {
	t.Helper()
	if err := m.Load(f, wave); err != nil {
		t.Fatalf("%v\n%s", err, f)
	}
	for i, launch := range inputs.Launches(f, wave, 0) {
		if i%nth != nth-1 {
			continue
		}
		c.launches++
		outcome, err := m.Run(&launch)
		var halt *ir.HaltError
		switch {
		case errors.As(err, &halt):
			c.halted, c.halt = c.halted+1, err.Error()
		case err != nil:
			t.Fatal(err)
		case slices.ContainsFunc(outcome.Buffers, hasPoison):
			c.poisoned++
		}
	}
}

func hasPoison(m ir.Memory) bool {
	return slices.ContainsFunc(m.Undefined, func(b byte) bool { return b != 0 })
}

func TestKernelsAreDefinedOnEveryLaunch(t *testing.T) {
	var m interp.Machine
	for _, family := range append(gen.IntegerFamilies(), gen.KernelFamilies()...) {
		for i := range 300 {
			target := targets[i%len(targets)]
			f := kernel(family, target, i)
			var c tally
			if c.run(t, &m, f, target.Wave, 7); c.halted+c.poisoned > 0 {
				t.Errorf("%s %d: %+v\n%s", family, i, c, f)
				break
			}
		}
	}
}

func TestMutantsAreRarelyUndefined(t *testing.T) {
	var m interp.Machine
	var c tally
	for n, family := range gen.IntegerFamilies() {
		for i := range 30 {
			target := targets[i%len(targets)]
			f, src := kernel(family, target, i), gen.FromSeed(uint64(n), uint64(i))
			for range 5 {
				f = gen.Mutate(src, f, target, gen.Anywhere)
				c.run(t, &m, f, target.Wave, 9)
			}
		}
	}
	t.Logf("%+v", c)
	if c.halted*100 > c.launches || c.poisoned*50 > c.launches {
		t.Errorf("want under 1%% halted and 2%% with poison, got %+v", c)
	}
}
