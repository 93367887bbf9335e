package gen_test

import (
	"os"
	"strings"
	"testing"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/ir"
)

// evolve mutates f for some generations, checks each mutant, and counts those that differ.
func evolve(t *testing.T, src *gen.Source, f *ir.Func, target gen.Target, generations int) (last *ir.Func, changed int) {
	t.Helper()
	for range generations {
		before := f.String()
		mutant := gen.Mutate(src, f, target, gen.Anywhere)
		if f.String() != before {
			t.Fatalf("Mutate wrote to its input:\n%s", before)
		}
		if err := ir.Verify(mutant); err != nil {
			t.Fatalf("%v\n%s\nfrom\n%s", err, mutant, before)
		}
		if gen.Fits(f, target) && !gen.Fits(mutant, target) {
			t.Fatalf("the mutant does not fit %+v:\n%s", target, mutant)
		}
		if f = mutant; f.String() != before {
			changed++
		}
	}
	return f, changed
}

func TestMutantsVerifyAndDiffer(t *testing.T) {
	changed, total := 0, 0
	for n, family := range families {
		for i := range 20 {
			target := targets[i%len(targets)]
			_, c := evolve(t, gen.FromSeed(uint64(n), uint64(i)), kernel(family, target, i), target, 10)
			changed, total = changed+c, total+10
		}
	}
	if changed*100 < total*97 {
		t.Errorf("only %d of %d mutants differ from their parent", changed, total)
	}
}

func TestMutantsStaySmall(t *testing.T) {
	for i := range 3 {
		f, _ := evolve(t, gen.FromSeed(3, uint64(i)), kernel("mixed", amdgcn, i), amdgcn, 600)
		size := 0
		for _, arg := range inputs.Launches(f, 64, 0)[0].Args {
			size += len(arg)
		}
		if f.Len() > 200 || f.Len() < 10 || size > 64*600 {
			t.Errorf("after 600 generations: %d instructions and %d bytes of buffers", f.Len(), size)
		}
	}
}

func TestMutateUsersFunctions(t *testing.T) {
	texts := []string{callable, shader, countedLoop, gather}
	for _, path := range llvmtest.Cases(t, "*/*.ll") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	for i, text := range texts {
		if _, changed := evolve(t, gen.FromSeed(4, uint64(i)), parse(t, text), amdgcn, 40); changed < 25 {
			t.Errorf("only %d of 40 mutants differ from their parent:\n%s", changed, text)
		}
	}
	if _, changed := evolve(t, gen.FromSeed(4, 0), parse(t, "define void @f() {\n  ret void\n}"), amdgcn, 5); changed != 0 {
		t.Error("an empty function changed")
	}
}

func BenchmarkMutate(b *testing.B) {
	f, src := kernel("mixed", amdgcn, 0), gen.FromSeed(1, 1)
	b.ReportAllocs()
	for b.Loop() {
		gen.Mutate(src, f, amdgcn, gen.Anywhere)
	}
}

func TestMutationsGoForTheFocus(t *testing.T) {
	const kernel = `define i32 @k(i32 %a, i32 %b) {
  %c = call i32 @llvm.ctpop.i32(i32 %a)
  %v0 = add i32 %c, 7
  %v1 = mul i32 %v0, 3
  %v2 = mul i32 %v1, 5
  %v3 = mul i32 %v2, 9
  %v4 = mul i32 %v3, 11
  %v5 = mul i32 %v4, 13
  %v6 = mul i32 %v5, 15
  ret i32 %v6
}`
	f, err := ir.ParseFunc([]byte(kernel))
	if err != nil {
		t.Fatal(err)
	}
	changedUser := func(focus ir.Op) (n int) {
		for serial := range uint64(200) {
			if !strings.Contains(gen.Mutate(gen.FromSeed(1, serial), f, amdgcn, focus).String(), ", 7\n") {
				n++
			}
		}
		return n
	}
	if near, anywhere := changedUser(ir.CtPop), changedUser(gen.Anywhere); 2*near < 3*anywhere {
		t.Errorf("the user of the focus changes %d times, and %d without one", near, anywhere)
	}
}
