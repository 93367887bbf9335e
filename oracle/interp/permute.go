package interp

import "github.com/wavefuzz/wavefuzz/ir"

// The operations that give each lane another's value.

var (
	errDPPControl = ir.Unsupported.Because("IR: a DPP control that moves values between rows")
	errSwizzle    = ir.Unsupported.Because("IR: a swizzle that rotates, or is for an FFT")
)

// pull gives poison where CPUs differ: some read within each half of a wave of 64 lanes.
func (w *wave) pull(in *instruction, dst []register) *ir.HaltError {
	d, address, x := &dst[0], in.operand(0, 0), in.operand(1, 0)
	d.poison, d.uniform = address.poison, false
	for lane := range w.active.each {
		from := int(address.lo[lane]/4) % w.m.waveSize
		if d.set(lane, x.at(from)); from/32 != lane/32 || !w.active.has(from) || x.poison.has(from) {
			d.poison |= 1 << lane
		}
	}
	return nil
}

func (w *wave) updateDPP(in *instruction, dst, old, src *register) *ir.HaltError {
	fixed := func(i int) int { return int(in.Args[i].Words[0].Lo) }
	control, rows, banks, zeroIfAbsent := fixed(2), lanes(fixed(3)), lanes(fixed(4)), fixed(5) != 0
	dst.copy(old)
	dst.uniform = false
	for lane := range w.active.each {
		row, place, by := lane&^15, lane&15, control&15
		switch {
		case control <= 0xff:
			place = place&^3 | control>>(2*(place&3))&3
		case control&^15 == 0x100 && by > 0:
			place += by
		case control&^15 == 0x110 && by > 0:
			place -= by
		case control&^15 == 0x120 && by > 0:
			place = (place - by) & 15
		case control&^15 == 0x150:
			place = by
		case control&^15 == 0x160:
			place ^= by
		case control == 0x140:
			place ^= 15
		case control == 0x141:
			place ^= 7
		default:
			return errDPPControl
		}
		present := place >= 0 && place < 16 && w.active.has(row+place)
		if !rows.has(lane>>4) || !banks.has(lane>>2&3) || !present && !zeroIfAbsent {
			continue
		}
		dst.set(lane, pick(present, src.at(row+place), word{}))
		dst.poison = dst.poison&^(1<<lane) | everyone(present && src.poison.has(row+place))&(1<<lane)
	}
	return nil
}

// permute gives each active lane the source of the lane that from names, or if that is not active, its own otherwise.
func (w *wave) permute(dst, src, otherwise *register, from func(lane int) int) {
	dst.poison, dst.uniform = 0, false
	for lane := range w.active.each {
		giver, at := src, from(lane)
		if !w.active.has(at) {
			giver, at = otherwise, lane
		}
		dst.set(lane, giver.at(at))
		dst.poison |= everyone(giver.poison.has(at)) & (1 << lane)
	}
}

// allPoison stands for what inactive lanes hold.
var allPoison = &register{uniform: true, poison: everyone(true)}

func (w *wave) permuteRows(in *instruction, dst []register) *ir.HaltError {
	low, halt := w.shared(in.operand(2, 0))
	high, haltHigh := w.shared(in.operand(3, 0))
	if halt != nil || haltHigh != nil {
		return errNotUniform
	}
	selectors, across := low.lo|high.lo<<32, 16*int(in.Op-ir.PermLane16)
	for e := range dst {
		otherwise := in.operand(0, e)
		if fetchesInactive := in.Args[4].Words[0].Lo != 0; fetchesInactive {
			otherwise = allPoison
		} else if in.Args[5].Words[0].Lo != 0 {
			otherwise = absent
		}
		w.permute(&dst[e], in.operand(1, e), otherwise, func(lane int) int { return (lane/16*16 ^ across) + int(selectors>>(lane%16*4)%16) })
	}
	return nil
}

// swapHalves gives poison in a wave of 32 lanes, where the instruction writes nothing.
func (w *wave) swapHalves(in *instruction, dst []register) *ir.HaltError {
	for e := range dst {
		w.permute(&dst[e], in.operand(0, e), allPoison, func(lane int) int { return (lane + 32) % 64 })
	}
	return nil
}

func (w *wave) swizzle(in *instruction, dst []register) *ir.HaltError {
	pattern := int(uint16(in.Args[1].Words[0].Lo))
	if pattern >= 0xc000 {
		return errSwizzle
	}
	w.permute(&dst[0], in.operand(0, 0), absent, func(lane int) int {
		if pattern >= 0x8000 {
			return lane/4*4 + pattern>>(lane%4*2)%4
		}
		and, or, xor := pattern%32, pattern/32%32, pattern/1024
		return lane/32*32 + ((lane%32&and | or) ^ xor)
	})
	return nil
}
