package interp

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// nearest rounds with math/big, which shares nothing with format.
func nearest(f *format, x *big.Float) float64 {
	// Adding the least normal number gives a denormal that number's last place.
	var bias big.Float
	if new(big.Float).Abs(x).Cmp(big.NewFloat(f.normal)) < 0 {
		bias.SetFloat64(math.Copysign(f.normal, float64(x.Sign())))
	}
	rounded := new(big.Float).SetPrec(uint(f.fraction+1)).Add(x, &bias)
	r, _ := rounded.Sub(rounded, &bias).Float64()
	if math.Abs(r) > f.largest {
		return r * infinity
	}
	return r
}

// lli is no judge of bfloat, nor of a narrow fma.
func TestNarrowFormatsRoundOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	exactly := func(x float64) *big.Float { return big.NewFloat(x).SetPrec(1024) }
	for _, f := range []*format{half, bfloat, single} {
		draw := func() float64 {
			for {
				// Few digits make ties likely.
				if x := f.decode(r.Uint64() >> (64 - f.bits) &^ (1<<r.IntN(f.fraction) - 1)); isFinite(x) && x != 0 {
					return x
				}
			}
		}
		for range 20_000 {
			a, b, c, n := draw(), draw(), draw(), r.Uint64()>>r.IntN(64)&^(r.Uint64()&r.Uint64()>>8)|1
			product := exactly(a).Mul(exactly(a), exactly(b))
			got := [...]float64{f.round(a / b), f.round(f.fma(a, b, c)), f.round(f.fromInteger(small(n)))}
			want := [...]float64{nearest(f, exactly(a).Quo(exactly(a), exactly(b))), nearest(f, product.Add(product, exactly(c))), nearest(f, exactly(0).SetUint64(n))}
			if got != want {
				t.Fatalf("%d bits of fraction: a/b, a*b+c and n for %x, %x, %x and %#x are %x, want %x", f.fraction, a, b, c, n, got, want)
			}
		}
	}
}
