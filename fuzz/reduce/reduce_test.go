package reduce_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
)

const wave = 64

// confusion stands in for llc: a compiler that takes one operation for another.
type confusion struct {
	family   string
	from, to ir.Op
}

var confusions = []confusion{
	{"subpow2", ir.AShr, ir.LShr},
	{"divide", ir.SDiv, ir.UDiv},
	{"flow", ir.Xor, ir.Or},
	{"vector", ir.SExt, ir.ZExt},
	{"memory", ir.Add, ir.Sub},
	{"ballot", ir.And, ir.Or},
}

// answer finds the first launch on which the miscompiled f stores something else.
func (c confusion) answer(f *ir.Func, launches ...ir.Launch) reduce.Answer {
	miscompiled := f.Clone()
	for v := range miscompiled.Values {
		if v.Op == c.from {
			v.Op, v.Flags = c.to, 0
		}
	}
	var right, wrong interp.Machine
	if right.Load(f, wave) != nil || wrong.Load(miscompiled, wave) != nil {
		return reduce.Answer{}
	}
	for _, l := range launches {
		expected, undefined := right.Run(&l)
		actual, halted := wrong.Run(&l)
		if undefined != nil || halted != nil {
			continue
		}
		for param, want := range expected.Buffers {
			for i, b := range want.Bytes {
				if b != actual.Buffers[param].Bytes[i] && defined(want, i) && defined(actual.Buffers[param], i) {
					return reduce.Answer{Tried: true, Fails: true, Launch: &l, Place: ir.Place{Param: param, Offset: i}}
				}
			}
		}
	}
	return reduce.Answer{Tried: true}
}

func defined(m ir.Memory, i int) bool { return len(m.Undefined) == 0 || m.Undefined[i] == 0 }

// test also holds the reducer to offering only well-formed functions.
func (c confusion) test(t *testing.T) reduce.Test {
	return func(candidates []reduce.Candidate) (answers []reduce.Answer, _ error) {
		for _, candidate := range candidates {
			if err := ir.Verify(candidate.Func); err != nil {
				t.Fatalf("%v\n%s", err, candidate.Func)
			}
			answers = append(answers, c.answer(candidate.Func, candidate.Launches...))
		}
		return answers, nil
	}
}

// cases are the first n generated kernels that the confusion gets wrong.
func (c confusion) cases(t *testing.T, n int) (cases []reduce.Case) {
	t.Helper()
	for index := uint64(0); len(cases) < n; index++ {
		if index == 500 {
			t.Fatalf("only %d kernels fail", len(cases))
		}
		f := gen.Kernel(gen.FromSeed(1, index), c.family, gen.Target{Wave: wave})
		if a := c.answer(f, inputs.Launches(f, wave, 0)...); a.Fails {
			cases = append(cases, reduce.Case{Func: f, Launch: a.Launch, Place: a.Place})
		}
	}
	return cases
}

func shrink(t *testing.T, c reduce.Case, test reduce.Test) reduce.Case {
	t.Helper()
	r := reduce.Reducer{Wave: wave}
	c, err := r.Carve(c, test)
	if err == nil {
		c, err = r.Simplify(c, test)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// expectSound wants a function that survives printing, and has no undefined behaviour on its launch.
func expectSound(t *testing.T, c reduce.Case) {
	t.Helper()
	var m interp.Machine
	f, err := ir.ParseFunc(ir.Print(ir.AMDGCN, c.Func))
	if err == nil {
		err = errors.Join(ir.Verify(c.Func), m.Load(f, wave))
	}
	if err == nil {
		_, err = m.Run(c.Launch)
	}
	if err != nil {
		t.Errorf("%v\n%s", err, c.Func)
	}
}

func TestWrongValueBecomesSmallAndStillFails(t *testing.T) {
	for _, c := range confusions {
		t.Run(c.family, func(t *testing.T) {
			var sizes []int
			for _, large := range c.cases(t, 5) {
				before := large.Func.String()
				small := shrink(t, large, c.test(t))
				expectSound(t, small)
				if !c.answer(small.Func, *small.Launch).Fails {
					t.Errorf("it no longer fails:\n%s", small.Func)
				}
				if large.Func.String() != before {
					t.Error("the caller's function was changed")
				}
				sizes = append(sizes, reduce.Size(small.Func))
			}
			// The operation, and at most a cast on each side of it.
			if slices.Sort(sizes); sizes[len(sizes)/2] > 3 || slices.Max(sizes) > 8 {
				t.Errorf("the sizes are %v", sizes)
			}
		})
	}
}

func TestCrashKeepsWhatItNeeds(t *testing.T) {
	crashes := func(f *ir.Func) bool {
		return slices.ContainsFunc(slices.Collect(f.Values), func(v *ir.Value) bool { return v.Op == ir.Phi })
	}
	reduced := 0
	for index := range uint64(8) {
		f := gen.Kernel(gen.FromSeed(1, index), "flow", gen.Target{Wave: wave})
		if !crashes(f) {
			continue
		}
		small := shrink(t, reduce.Case{Func: f, Launch: reduce.Defined(new(interp.Machine), f, wave)}, func(candidates []reduce.Candidate) (answers []reduce.Answer, _ error) {
			for _, c := range candidates {
				answers = append(answers, reduce.Answer{Tried: true, Fails: crashes(c.Func)})
			}
			return answers, nil
		})
		expectSound(t, small)
		if reduced++; !crashes(small.Func) || reduce.Size(small.Func) > 8 {
			t.Errorf("kernel %d became\n%s", index, small.Func)
		}
	}
	if reduced == 0 {
		t.Error("no kernel has a phi")
	}
}

func TestLaunchShrinksToOneLaneAndFewBytes(t *testing.T) {
	c := confusions[0]
	small := shrink(t, c.cases(t, 1)[0], c.test(t))
	fails := func(l *ir.Launch) bool { return c.answer(small.Func, *l).Fails }
	got := reduce.Launch(small.Func, *small.Launch, reduce.Observe(new(interp.Machine), small, wave).Lane, fails)
	all := slices.Concat(got.Args...)
	if set := len(all) - bytes.Count(all, []byte{0}); !fails(&got) || got.Items() != 1 || set > 2 {
		t.Errorf("%d lanes, %d bytes that are not zero", got.Items(), set)
	}
}

func TestReducerStopsAtAnErrorAndAtItsDeadline(t *testing.T) {
	large, broken := confusions[0].cases(t, 1)[0], errors.New("llc is gone")
	test := func([]reduce.Candidate) ([]reduce.Answer, error) { return nil, broken }
	if _, err := (&reduce.Reducer{Wave: wave}).Carve(large, test); !errors.Is(err, broken) {
		t.Errorf("the error is %v", err)
	}
	got, err := (&reduce.Reducer{Wave: wave, Deadline: time.Unix(1, 0)}).Carve(large, test)
	if err != nil || got.Func.String() != large.Func.String() {
		t.Errorf("past its deadline: %v", err)
	}
}
