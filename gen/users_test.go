package gen_test

import (
	_ "embed"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Functions of the kinds that users bring.
var (
	//go:embed inputs/testdata/callable.ll
	callable string
	//go:embed inputs/testdata/shader.ll
	shader string
	//go:embed inputs/testdata/counted-loop.ll
	countedLoop string
	//go:embed inputs/testdata/gather.ll
	gather string
)

func parse(t *testing.T, text string) *ir.Func {
	t.Helper()
	f, err := ir.ParseFunc([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}
