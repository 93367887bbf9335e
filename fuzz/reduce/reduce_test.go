package reduce_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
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
	{"fma", ir.FSub, ir.FAdd},
	{"fsign", ir.FAbs, ir.FNeg},
}

// answer finds the first launch on which the miscompiled f stores something else.
func (c confusion) answer(f *ir.Func, launches ...ir.Launch) reduce.Answer {
	miscompiled := f.Clone()
	for v := range miscompiled.Module().Values {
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
	got := reduce.Launch(small.Func, *small.Launch, reduce.Observe(new(interp.Machine), small, wave).Item, fails)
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

// inCallee needs a call, which reads a table; the LDS and the other callee are beside the point.
const inCallee = `
@table = internal addrspace(4) constant [8 x i32] [i32 -7, i32 -9, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10]
@tile = internal addrspace(3) global [128 x i32] poison
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) "denormal-fp-math"="preserve-sign" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = shl i32 %group, 7
  %item = add i32 %first, %id
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %item
  %x = load i32, ptr addrspace(1) %p
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  store i32 %x, ptr addrspace(3) %mine
  call void @llvm.amdgcn.s.barrier()
  %y = load i32, ptr addrspace(3) %mine
  %z = call i32 @other(i32 %y)
  %r = call i32 @needed(i32 %z, i32 %x)
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %q
  ret void
}
define internal i32 @other(i32 %x) noinline {
  %r = xor i32 %x, 3
  ret i32 %r
}
define internal i32 @needed(i32 %x, i32 %y) noinline {
  %i = and i32 %y, 1
  %p = getelementptr i32, ptr addrspace(4) @table, i32 %i
  %t = load i32, ptr addrspace(4) %p
  %u = mul i32 %t, %x
  %s = ashr i32 %u, 3
  %r = add i32 %s, %y
  ret i32 %r
}`

func TestModuleKeepsOnlyWhatTheFailureNeeds(t *testing.T) {
	f, err := ir.ParseFunc([]byte(inCallee))
	if err != nil {
		t.Fatal(err)
	}
	fault := confusion{from: ir.AShr, to: ir.LShr}
	launch := ir.Launch{Local: ir.Dim{128}, Groups: ir.Dim{2}, Args: [][]byte{make([]byte, 1024), make([]byte, 1024)}}
	for name, c := range map[string]struct {
		needs          func(*ir.Func, *ir.Launch) bool
		funcs, globals int
		items          int // at most
	}{
		"nothing": {func(*ir.Func, *ir.Launch) bool { return true }, 1, 0, 1},
		"a callee with the shift": {func(f *ir.Func, _ *ir.Launch) bool {
			return !slices.ContainsFunc(slices.Collect(f.Values), func(v *ir.Value) bool { return v.Op == ir.AShr })
		}, 2, 0, 1},
		"the table": {func(f *ir.Func, _ *ir.Launch) bool {
			return slices.ContainsFunc(f.Module().Globals, func(g *ir.GlobalVar) bool { return g.ReadOnly })
		}, 1, 1, 1},
		"two work-groups": {func(_ *ir.Func, l *ir.Launch) bool { return l.Groups.Count() > 1 }, 1, 0, 2},
	} {
		answer := func(f *ir.Func, launches ...ir.Launch) reduce.Answer {
			return fault.answer(f, slices.DeleteFunc(slices.Clone(launches), func(l ir.Launch) bool { return !c.needs(f, &l) })...)
		}
		small := shrink(t, reduce.Case{Func: f, Launch: &launch, Place: answer(f, launch).Place}, func(candidates []reduce.Candidate) (answers []reduce.Answer, _ error) {
			for _, candidate := range candidates {
				answers = append(answers, answer(candidate.Func, candidate.Launches...))
			}
			return answers, nil
		})
		expectSound(t, small)
		final := reduce.Launch(small.Func, *small.Launch, 0, func(l *ir.Launch) bool { return answer(small.Func, *l).Fails })
		m := small.Func.Module()
		if !answer(small.Func, final).Fails || len(m.Funcs) != c.funcs || len(m.Globals) != c.globals || final.Items() > c.items ||
			small.Func.Attributes != (ir.Attributes{}) || reduce.Size(small.Func) > 4 || c.globals > 0 && m.Globals[0].Type.Size() > 8 {
			t.Errorf("a failure that needs %s became, on %v by %v:\n%s", name, final.Local, final.Groups, small.Func)
		}
	}
}

func TestSignedOperationGivesWayToItsExtension(t *testing.T) {
	f, err := ir.ParseFunc([]byte(`define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a) {
  %narrow = trunc i64 %a to i48
  %least = call i48 @llvm.smin.i48(i48 %narrow, i48 5)
  %wide = zext i48 %least to i64
  store i64 %wide, ptr addrspace(1) %out
  ret void
}`))
	if err != nil {
		t.Fatal(err)
	}
	// The fault is in the extension, which a signed minimum needs too.
	either := func(candidates []reduce.Candidate) ([]reduce.Answer, error) {
		answers, _ := confusion{from: ir.SMin, to: ir.UMin}.test(t)(candidates)
		for i, c := range candidates {
			if !answers[i].Fails {
				answers[i] = confusion{from: ir.SExt, to: ir.ZExt}.answer(c.Func, c.Launches...)
			}
			answers[i].Fails = answers[i].Fails && strings.Contains(c.Func.String(), "to i48")
		}
		return answers, nil
	}
	first, _ := either([]reduce.Candidate{{Func: f, Launches: inputs.Launches(f, wave, 0)}})
	got := shrink(t, reduce.Case{Func: f, Launch: first[0].Launch, Place: first[0].Place}, either)
	if reduce.Root(got.Func).Op != ir.SExt {
		t.Errorf("want the extension alone, got\n%s", got.Func)
	}
}
