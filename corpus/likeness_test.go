package corpus_test

import (
	"testing"

	"github.com/wavefuzz/wavefuzz/corpus"
)

func TestLikenessFallsWithEachDifference(t *testing.T) {
	const core = "backend:amdgcn op:fsub use:zero>fsub type:float pass:required "
	const verdicts = "fails:-O0 fails:-O2 fails:SelectionDAG right:GlobalISel fails:gfx900 right:gfx1200 "
	var bug corpus.Profile
	bug.Add(core + verdicts + "op:fadd wrong:zero-sign")
	last := 1.0
	for _, c := range []struct {
		name      string
		signature corpus.Signature
	}{
		{"another user", core + verdicts + "op:fmul wrong:zero-sign"},
		{"a verdict more", core + verdicts + "fails:gfx950 op:fmul wrong:zero-sign"},
		{"another symptom", core + verdicts + "fails:gfx950 op:fmul wrong:quieted"},
		{"another backend", "backend:spirv op:fsub use:zero>fsub type:float pass:required"},
	} {
		likeness := bug.Likeness(c.signature.Weighed())
		if likeness > last-0.1 {
			t.Errorf("with %s the likeness is %.2f, after %.2f", c.name, likeness, last)
		}
		last = likeness
	}
}
