// Package inputs makes the launches that a function is run on.
package inputs

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/wavefuzz/wavefuzz/ir"
)

const numLaunches = 32

// Launches are the inputs to run f on, for a wave of 32 or 64 lanes: another set for each round.
// They depend on nothing but the signature and the code of f and its callees.
func Launches(f *ir.Func, wave, round int) (launches []ir.Launch) {
	f = promoted(inlined(f))
	r := rand.New(rand.NewPCG(fingerprint(f), uint64(round)))
	fl := &filler{rng: r, hints: hintsOf(f), palettes: map[ir.Type]*palette{}}
	for _, b := range planBatches(f, wave, round, r) {
		fl.layout = layoutOf(f, b.grid, fl.hints)
		launches = fl.appendBatch(launches, f, b)
	}
	return launches
}

func (fl *filler) appendBatch(launches []ir.Launch, f *ir.Func, b batch) []ir.Launch {
	n, fresh := len(f.Params), 0
	blank := make([][]byte, n)
	for i, size := range fl.sizes {
		if fl.read[i] {
			fresh += size
		}
		if fl.noisy[i] {
			blank[i] = noise()[:size:size]
		} else if !fl.read[i] || fl.written[i] {
			blank[i] = pattern(size)
		}
	}
	row := make([]uint64, max(ir.MaxLanes, 1<<bits.Len(uint(b.width()-1))))
	args, bytes := make([][]byte, b.launches*n), make([]byte, b.launches*fresh)
	launches = slices.Grow(launches, b.launches)
	for i := range b.launches {
		own := args[i*n : (i+1)*n : (i+1)*n]
		for p, size := range fl.sizes {
			if own[p] = blank[p]; fl.read[p] {
				own[p], bytes = bytes[:size:size], bytes[size:]
				copy(own[p], blank[p])
			}
		}
		l := ir.Launch{Local: b.local, Groups: b.groups, Seed: fl.rng.Uint64(), Args: own, Lead: fl.lead}
		if b.fewest > 0 {
			l.Local[0] = max(fl.lanes(i, l.Local[0], b.thin), b.fewest)
		}
		if fl.previous = row; b.thin && l.Local[0] <= 16 {
			fl.previous = row[:16]
		}
		fl.fill(own, len(launches))
		launches = append(launches, l)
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

// noise fills tables, in which a wrong index must show however far off it is. All launches share it.
var noise = sync.OnceValue(func() []byte {
	b := make([]byte, maxSize)
	_, _ = rand.NewChaCha8([32]byte{}).Read(b)
	return b
})

func fingerprint(f *ir.Func) uint64 {
	var h uint64
	mix := func(x uint64) { h = bits.RotateLeft64((h^x)*0x9e3779b97f4a7c15, 29) }
	for v := range f.Values {
		mix(uint64(v.Op)<<40 | uint64(v.Pred)<<8 | uint64(v.Type.Bits)<<16 | uint64(v.Type.Len)<<24 | uint64(v.FPred)<<32)
		for _, a := range v.Args {
			if a.Op == ir.Const {
				mix(a.Words[0].Lo)
			} else if !a.IsLiteral() {
				mix(uint64(a.ID))
			}
		}
	}
	return h
}

// A filler writes launches' inputs.
type filler struct {
	*layout
	*hints
	rng      *rand.Rand
	palettes map[ir.Type]*palette
	previous []uint64 // for each work-item of a row, the last input; its length is a power of two
}

// lanes is how many of a wave's lanes launch i runs: mostly all.
func (fl *filler) lanes(i, all int, thin bool) int {
	switch i {
	case 10, 21:
		return 1
	case 5:
		return min(2+fl.rng.IntN(6), all)
	case 13:
		return all/2 + 1
	case 18, 27:
		return 1 + fl.rng.IntN(all)
	}
	if thin && i%7 != 0 {
		return min(all, 10)
	}
	return all
}

// fill writes the inputs in a new order each time, since each may relate to the one before.
func (fl *filler) fill(args [][]byte, launch int) {
	for i := len(fl.inputs) - 1; i > 0; i-- {
		j := fl.rng.IntN(i + 1)
		fl.inputs[i], fl.inputs[j] = fl.inputs[j], fl.inputs[i]
	}
	for _, c := range fl.inputs {
		fl.values(c, launch)
		put(args[c.param][c.offset:], c, fl.previous)
	}
}

// limit is what the input's values stay below in a launch, or 0 if they are free.
func (c input) limit(r *rand.Rand, launch int) int {
	switch {
	case c.role&Counts != 0 && launch%8 != 7, c.role&Wraps != 0 && launch%4 == 0:
		return pick(r, 2, 4, 4, 8, 16, 32, smallMax+1)
	case c.role&Shifts != 0 && launch%4 != 3:
		return pick(r, 8, min(c.width, 32), c.width, c.width+1)
	case c.role&Splits != 0 && launch%2 == 0:
		return pick(r, 32, smallMax+1)
	}
	return 0
}

// values replaces the previous input's values with c's.
func (fl *filler) values(c input, launch int) {
	lanes, r := fl.previous[:min(c.count, len(fl.previous))], fl.rng
	if limit := c.limit(r, launch); c.role&(Spaces|Wraps) == Spaces && launch%4 == 1 { // aligned, and apart from each other
		first := r.IntN(4)
		for i := range lanes {
			lanes[i] = uint64(16 * (first + i))
		}
	} else if limit > 0 {
		for i := range lanes {
			lanes[i] = uint64(r.IntN(limit))
		}
	} else {
		// In some launches all lanes follow one recipe, or one of two or four, so that they agree.
		first, vary := uint8(r.Uint64()), uint8(255)
		if launch%8 == 6 {
			vary = pick[uint8](r, 0, 0, 1, 3)
		}
		t := ir.Int(max(8, 1<<bits.Len(uint(c.width-1))))
		if c.float != ir.Void {
			t = c.float
			first, vary = fl.floatSection(launch, first, vary)
		}
		fl.palette(t).draw(lanes, r.Uint64(), first, vary)
	}
	if solutions := fl.solutions[c.source]; launch%8 == 3 && len(solutions) > 0 {
		for i := range lanes {
			if r.IntN(4) > 0 {
				lanes[i] = pick(r, solutions...)
			}
		}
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

// put writes an input. One that is longer than its values repeats them.
func put(b []byte, c input, values []uint64) {
	last := len(values) - 1
	switch c.width {
	case 32:
		for i := range c.count {
			binary.LittleEndian.PutUint32(b[i*c.stride:], uint32(values[i&last]))
		}
	case 64:
		for i := range c.count {
			binary.LittleEndian.PutUint64(b[i*c.stride:], values[i&last])
		}
	case 16:
		for i := range c.count {
			binary.LittleEndian.PutUint16(b[i*c.stride:], uint16(values[i&last]))
		}
	default:
		for at := 0; at < c.width; at += 8 {
			mask := byte(ones(c.width - at))
			for i := range c.count {
				b[i*c.stride+at/8] = byte(values[i&last]>>at) & mask
			}
		}
	}
}

func pick[T any](r *rand.Rand, options ...T) T {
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
