package ir

import (
	"iter"
	"math/bits"
	"slices"
)

// Pages is a set of the up to 64 equal parts of a buffer. They keep a large buffer cheap where little of it is written.
type Pages uint64

// AllPages is the whole of any buffer.
const AllPages = ^Pages(0)

func pageBits(size int) int { return max(bits.Len(uint(size))-6, 10) }

// Spans yields the start and the end of each run of these pages, in a buffer of some size.
func (p Pages) Spans(size int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for shift := pageBits(size); p != 0; p &= p + p&-p {
			first := bits.TrailingZeros64(uint64(p))
			end := first + bits.TrailingZeros64(uint64(^(p >> first)))
			if first<<shift >= size || !yield(first<<shift, min(end<<shift, size)) {
				return
			}
		}
	}
}

// Overlay is a copy of a launch's buffer that a machine may write to, if it says where with Touch.
type Overlay struct {
	Memory
	source []byte
}

// Reset makes it a copy of a buffer. If it was one of the same before, only the touched pages are copied.
func (o *Overlay) Reset(buffer []byte, withUndefined bool) {
	if n := len(buffer); n == 0 || n != len(o.source) || &buffer[0] != &o.source[0] {
		o.source, o.Bytes, o.Untouched = buffer, slices.Grow(o.Bytes[:0], n)[:n], 0
		if withUndefined {
			o.Undefined = slices.Grow(o.Undefined[:0], n)[:n]
		}
	}
	for from, to := range (^o.Untouched).Spans(len(buffer)) {
		if copy(o.Bytes[from:to], buffer[from:to]); withUndefined {
			clear(o.Undefined[from:to])
		}
	}
	o.Untouched = AllPages
}

// Touch notes a write of n bytes.
func (o *Overlay) Touch(at, n int) {
	shift := pageBits(len(o.source))
	o.Untouched &^= Pages(2)<<((at+max(n, 1)-1)>>shift) - 1<<(at>>shift)
}
