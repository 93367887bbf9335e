package gen

import (
	"math/bits"

	fuzz "github.com/AdaLogics/go-fuzz-headers"
)

// BytesPerKernel is enough fuzzer input for a full-size kernel.
const BytesPerKernel = 2048

// Source is a stream of choices. Wherever it is read, zero is the simplest choice.
type Source struct {
	bytes *fuzz.ConsumeFuzzer // nil for a seeded source
	rng   rng
}

// FromSeed is the endless source of one kernel of a campaign.
func FromSeed(seed, index uint64) *Source {
	r := rng(seed)
	r = rng(r.next() ^ index)
	return &Source{rng: rng(r.next())}
}

// FromBytes reads choices from a fuzzer's input, and zeros after its end.
func FromBytes(data []byte) *Source { return &Source{bytes: fuzz.NewConsumer(data)} }

// bits gives so many bits, rounded up to whole bytes, at the top of a word.
func (s *Source) bits(n int) uint64 {
	if s.bytes == nil {
		return s.rng.next()
	}
	var x uint64
	for i := 0; i < n; i += 8 {
		b, err := s.bytes.GetByte()
		if err != nil {
			break
		}
		x |= uint64(b) << (56 - i)
	}
	return x
}

// intn is a number below n.
func (s *Source) intn(n int) int {
	x, _ := bits.Mul64(s.bits(bits.Len(uint(n))), uint64(n))
	return int(x)
}

// between is a number from lo to hi.
func (s *Source) between(lo, hi int) int { return lo + s.intn(max(hi-lo, 0)+1) }

// chance is true so many times in a hundred.
func (s *Source) chance(percent int) bool { return percent > 0 && s.intn(100) >= 100-percent }

func (s *Source) coin() bool { return s.intn(2) == 1 }

// pick is one of the options. Listing one twice doubles its weight.
func pick[T any](s interface{ intn(int) int }, options ...T) T {
	return options[s.intn(len(options))]
}

// rng is wyrand: one multiplication a number.
type rng uint64

func (r *rng) next() uint64 {
	*r += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(uint64(*r), uint64(*r)^0xe7037ed1a0b428db)
	return hi ^ lo
}

func (r *rng) intn(n int) int {
	x, _ := bits.Mul64(r.next(), uint64(n))
	return int(x)
}

// ones is a mask of the low n bits.
func ones(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

func roundUp(x, unit int) int { return (x + unit - 1) / unit * unit }

// container is the width of the smallest ordinary integer that holds so many bits.
func container(width int) int { return max(8, 1<<bits.Len(uint(width-1))) }
