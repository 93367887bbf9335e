package ir_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
)

func TestOverlayKnowsWhereItDiffers(t *testing.T) {
	var o ir.Overlay
	r := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{1, 1024, 1025, 65535, 65536, 65537, 1 << 20} {
		buffer := bytes.Repeat([]byte{7}, size)
		for range 20 {
			if o.Reset(buffer, true); !bytes.Equal(o.Bytes, buffer) || bytes.Count(o.Undefined, []byte{0}) != size {
				t.Fatalf("a copy of %d bytes keeps an earlier write", size)
			}
			for _, at := range []int{r.IntN(size), r.IntN(size), size - 1}[:1+r.IntN(3)] {
				n := min(1+r.IntN(3000), size-at)
				clear(o.Bytes[at : at+n])
				o.Undefined[at] = 1
				o.Touch(at, n)
			}
			written, spanned := 0, 0
			for from, to := range (^o.Untouched).Spans(size) {
				written, spanned = written+bytes.Count(o.Bytes[from:to], []byte{0}), spanned+to-from
			}
			if written != bytes.Count(o.Bytes, []byte{0}) || size == 1<<20 && spanned > size/4 {
				t.Fatalf("of %d bytes, %d in touched pages hold %d written ones", size, spanned, written)
			}
		}
	}
}
