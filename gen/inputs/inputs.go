// Package inputs makes the launches that a function is run on.
package inputs

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

const numLaunches = 32

// Launches are the inputs to run f on, for a wave of 32 or 64 lanes: another set for each round.
// They depend on nothing but f's signature and code.
func Launches(f *ir.Func, wave, round int) []ir.Launch {
	l := layoutOf(f, wave)
	fl := &filler{layout: l, rng: rand.New(rand.NewPCG(fingerprint(f), uint64(round)))}
	n, fresh := len(f.Params), 0
	blank := make([][]byte, n)
	for i, size := range l.sizes {
		if l.read[i] {
			fresh += size
		}
		if !l.read[i] || l.written[i] {
			blank[i] = pattern(size)
		}
	}
	launches, args, bytes := make([]ir.Launch, numLaunches), make([][]byte, numLaunches*n), make([]byte, numLaunches*fresh)
	for i := range launches {
		own := args[i*n : (i+1)*n : (i+1)*n]
		for p, size := range l.sizes {
			if own[p] = blank[p]; l.read[p] {
				own[p], bytes = bytes[:size:size], bytes[size:]
				copy(own[p], blank[p])
			}
		}
		launches[i] = ir.Launch{Local: ir.Dim{min(fl.lanes(i, wave), cmp.Or(f.GroupLimit(), wave))}, Seed: fl.rng.Uint64(), Args: own}
		fl.fill(own, i)
	}
	return launches
}

// pattern is the start of a buffer that is only written: no result is likely to look like it.
func pattern(size int) []byte {
	b := make([]byte, size)
	for n := copy(b, "\xa5\xc3\x96\xd2\xb4\xe1\x87"); n < size; n *= 2 {
		copy(b[n:], b[:n])
	}
	return b
}

func fingerprint(f *ir.Func) uint64 {
	var h uint64
	mix := func(x uint64) { h = bits.RotateLeft64((h^x)*0x9e3779b97f4a7c15, 29) }
	for v := range f.Values {
		mix(uint64(v.Op) | uint64(v.Pred)<<8 | uint64(v.Type.Bits)<<16 | uint64(v.Type.Len)<<24)
		for _, a := range v.Args {
			if a.Op == ir.Const {
				mix(a.Words[0].Lo)
			} else if a.Op != ir.Poison {
				mix(uint64(a.ID))
			}
		}
	}
	return h
}

// A filler writes launches' inputs.
type filler struct {
	*layout
	rng      *rand.Rand
	books    [4]*book // by container: 8, 16, 32 and 64 bits
	previous [ir.MaxLanes]uint64
}

// lanes is how many lanes launch i runs: mostly all.
func (fl *filler) lanes(i, wave int) int {
	switch i {
	case 10, 21:
		return 1
	case 5:
		return 2 + fl.rng.IntN(6)
	case 13:
		return wave/2 + 1
	case 18, 27:
		return 2 + fl.rng.IntN(wave-2)
	}
	return wave
}

// fill writes the columns in a new order each time, since each may relate to the one before.
func (fl *filler) fill(args [][]byte, launch int) {
	for i := len(fl.columns) - 1; i > 0; i-- {
		j := fl.rng.IntN(i + 1)
		fl.columns[i], fl.columns[j] = fl.columns[j], fl.columns[i]
	}
	for _, c := range fl.columns {
		fl.values(c, launch)
		put(args[c.param][c.offset:], c, &fl.previous)
	}
}

// limit is what the column's values stay below in a launch, or 0 if they are free.
func (c column) limit(r *rand.Rand, launch int) int {
	switch {
	case c.role&Counts != 0 && launch%8 != 7:
		return pick(r, 2, 4, 4, 8, 16, 32, smallMax+1)
	case c.role&Shifts != 0 && launch%4 != 3:
		return pick(r, 8, min(c.width, 32), c.width, c.width+1)
	case c.role&Splits != 0 && launch%2 == 0:
		return pick(r, 32, smallMax+1)
	}
	return 0
}

// values replaces the previous column's values with c's.
func (fl *filler) values(c column, launch int) {
	lanes, r := fl.previous[:min(c.count, ir.MaxLanes)], fl.rng
	if limit := c.limit(r, launch); limit > 0 {
		for i := range lanes {
			lanes[i] = uint64(r.IntN(limit))
		}
	} else {
		// In some launches all lanes follow one recipe, or one of two or four, so that they agree.
		first, spread := uint8(r.Uint64()), uint8(255)
		if launch%8 == 6 {
			spread = pick[uint8](r, 0, 0, 1, 3)
		}
		fl.book(c.width).cook(lanes, r.Uint64(), first, spread)
	}
	if c.role&Divides != 0 && launch%8 != 7 {
		for i, x := range lanes {
			if x&ones(min(c.width, 8)) == 0 && (launch%2 == 0 || x&ones(c.width) == 0) {
				lanes[i] |= 1
			}
		}
	}
	if c.count == 1 {
		for i := range fl.previous {
			fl.previous[i] = lanes[0]
		}
	}
}

// put writes a column. One that is longer than a wave repeats.
func put(b []byte, c column, values *[ir.MaxLanes]uint64) {
	switch c.width {
	case 32:
		for i := range c.count {
			binary.LittleEndian.PutUint32(b[i*c.stride:], uint32(values[i&63]))
		}
	case 64:
		for i := range c.count {
			binary.LittleEndian.PutUint64(b[i*c.stride:], values[i&63])
		}
	case 16:
		for i := range c.count {
			binary.LittleEndian.PutUint16(b[i*c.stride:], uint16(values[i&63]))
		}
	default:
		for at := 0; at < c.width; at += 8 {
			mask := byte(ones(c.width - at))
			for i := range c.count {
				b[i*c.stride+at/8] = byte(values[i&63]>>at) & mask
			}
		}
	}
}

func pick[T uint8 | int | uint64 | recipe](r *rand.Rand, options ...T) T {
	return options[r.IntN(len(options))]
}

// ones is a mask of the low n bits.
func ones(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

func signed(x uint64, width int) int64 { return int64(x<<(64-width)) >> (64 - width) }

func roundUp(x, unit int) int { return (x + unit - 1) / unit * unit }

func splat(v *ir.Value) (uint64, bool) {
	if v.Op != ir.Const || slices.ContainsFunc(v.Words, func(w ir.Word) bool { return w != ir.Word{Lo: v.Words[0].Lo} }) {
		return 0, false
	}
	return v.Words[0].Lo, true
}

func isShift(op ir.Op) bool {
	return slices.Contains([]ir.Op{ir.Shl, ir.LShr, ir.AShr, ir.UShlSat, ir.SShlSat}, op)
}
