package interp

import (
	"slices"

	"github.com/wavefuzz/wavefuzz/ir"
)

var (
	errRace = ir.Undecided.Because("work-items race on memory")
	// errNeedsTracking makes Run start again, now that an object's accesses are tracked.
	errNeedsTracking = ir.Undecided.Because("work-items share memory")
)

// The classes of memory that a barrier can order apart, in the order of OpenCL's fence flags.
const (
	localClass = iota
	globalClass
	numClasses
)

var allClasses = [numClasses]bool{true, true}

func (o *object) class() int {
	if o.space == ir.Local {
		return localClass
	}
	return globalClass
}

// clock counts epochs: stretches in which no work-item's accesses are ordered with another's. It
// runs on through a module's launches, so that no shadow needs clearing.
type clock struct {
	last          uint32
	launch, group uint32 // their first epochs
	now           [numClasses]uint32
}

func (c *clock) startLaunch() { c.launch = c.last + 1 }

func (c *clock) startGroup() {
	c.passBarrier(allClasses)
	c.group = c.last
}

func (c *clock) passBarrier(released [numClasses]bool) {
	c.last++
	for class, yes := range released {
		if yes {
			c.now[class] = c.last
		}
	}
}

// fences is what a wave has done to order its accesses. A barrier orders those that are before a
// release fence with those that are after an acquire fence.
type fences struct {
	unreleased [numClasses]bool   // it has made accesses since its last release
	acquired   [numClasses]uint32 // the epoch of its last acquire
	twoWay     [numClasses]bool   // its last fence both released and acquired
}

// acquireNext stands in fences.acquired for the epoch after the barrier at which the wave waits.
const acquireNext = 0

func (w *wave) fence(in *instruction, _ []register) *ir.HaltError {
	if in.Scope > ir.GroupScope || w.active != w.all() {
		return nil
	}
	for class, other := range [numClasses]ir.Flags{localClass: ir.OnlyGlobal, globalClass: ir.OnlyLocal} {
		if in.Flags&other == 0 && in.Ordering != ir.Acquire {
			w.fences.unreleased[class], w.fences.twoWay[class] = false, in.Ordering != ir.Release
		}
		if in.Flags&other == 0 && in.Ordering != ir.Release {
			w.fences.acquired[class] = w.m.clock.now[class]
		}
	}
	return nil
}

// arrive brings the wave to a barrier.
func (w *wave) arrive(in *instruction) {
	for class := range numClasses {
		if in.Op == ir.WorkGroupBarrier && in.Args[0].Words[0].Lo>>class&1 != 0 {
			w.fences.unreleased[class], w.fences.acquired[class] = false, acquireNext
		}
		if w.m.presumesAcquire && w.fences.twoWay[class] && !w.fences.unreleased[class] {
			w.fences.acquired[class] = acquireNext
		}
		w.m.group.released[class] = w.m.group.released[class] && !w.fences.unreleased[class]
	}
}

// depart takes the wave on from a barrier.
func (w *wave) depart() {
	for class, epoch := range w.fences.acquired {
		if epoch == acquireNext {
			w.fences.acquired[class] = w.m.clock.now[class]
		}
	}
}

// The kinds of access.
const (
	reading = iota
	writing
	updating // any atomic access
	numKinds
)

// shadow is who has accessed one byte.
type shadow struct {
	// lanes and wave say, for each kind of access, who made it in the epoch.
	lanes [numKinds]lanes
	epoch uint32
	wave  [numKinds]int8
	// before has a bit for each kind that the group made in earlier epochs, and foreign for each that
	// other groups made.
	before, foreign uint8
}

const severalWaves = -1

func (s *shadow) kinds() uint8 {
	return uint8(truth(s.lanes[reading] != 0).lo | truth(s.lanes[writing] != 0).lo<<writing | truth(s.lanes[updating] != 0).lo<<updating)
}

// shadowsOf brings the shadows of some bytes into the present epoch.
func (w *wave) shadowsOf(o *object, at, size int) []shadow {
	if n := len(o.shadows); n < o.size {
		o.shadows = slices.Grow(o.shadows, o.size-n)[:o.size]
		clear(o.shadows[n:])
	}
	c, class, shadows := &w.m.clock, o.class(), o.shadows[at:at+size]
	w.fences.unreleased[class] = true
	for i := range shadows {
		switch s, now := &shadows[i], c.now[class]; {
		case s.epoch == now:
		case s.epoch >= c.group:
			*s = shadow{epoch: now, before: s.before | s.kinds(), foreign: s.foreign}
		case s.epoch >= c.launch && class == globalClass:
			*s = shadow{epoch: now, foreign: s.foreign | s.before | s.kinds()}
		default:
			*s = shadow{epoch: now}
		}
	}
	return shadows
}

// others reports whether another work-item has made an access that is not ordered with the lane's next.
func (w *wave) others(o *object, s *shadow, kind, lane int) bool {
	unordered := s.foreign
	if class := o.class(); w.fences.acquired[class] != w.m.clock.now[class] {
		unordered |= s.before
	}
	return unordered>>kind&1 != 0 || s.lanes[kind] != 0 && (int(s.wave[kind]) != w.Index || s.lanes[kind] != 1<<lane)
}

func (w *wave) record(s *shadow, kind, lane int) {
	if s.lanes[kind] == 0 {
		s.wave[kind] = int8(w.Index)
	} else if int(s.wave[kind]) != w.Index {
		s.wave[kind] = severalWaves
	}
	s.lanes[kind] |= 1 << lane
}

func (w *wave) trackLoad(o *object, lane, at, size int) (safe bool) {
	shadows := w.shadowsOf(o, at, size)
	for i := range shadows {
		// Those that wrote a byte all wrote the same, so each of them may read it.
		s := &shadows[i]
		if wrote := int(s.wave[writing]) == w.Index && s.lanes[writing].has(lane); !wrote && w.others(o, s, writing, lane) || w.others(o, s, updating, lane) {
			return false
		}
		w.record(s, reading, lane)
	}
	return true
}

// content is all that a byte holds.
type content struct {
	bits, undefined byte
	part            part
}

func (m *Machine) contentAt(o *object, at int) content {
	c := content{bits: o.Bytes[at], undefined: o.Undefined[at]}
	if c.undefined == 0xff && len(o.tags) > 0 && o.tags[at] != 0 {
		c.part = m.parts[o.tags[at]-1]
	}
	return c
}

// isAlone reports whether all accesses to some bytes are ordered with the lane's next, as they mostly are.
func (w *wave) isAlone(o *object, shadows []shadow, lane int) bool {
	for i := range shadows {
		s := &shadows[i]
		touched := s.before|s.foreign != 0 || s.lanes[reading]|s.lanes[writing]|s.lanes[updating] != 0
		if touched && (w.others(o, s, writing, lane) || w.others(o, s, reading, lane) || w.others(o, s, updating, lane)) {
			return false
		}
	}
	return true
}

// trackStore makes a store. Work-items may all store the same value to a byte, but no two values.
func (w *wave) trackStore(o *object, lane, at int, t *ir.Type, src []register) (safe bool) {
	shadows := w.shadowsOf(o, at, t.Size())
	if w.isAlone(o, shadows, lane) {
		w.m.put(o, at, t, src, lane)
		for i := range shadows {
			w.record(&shadows[i], writing, lane)
		}
		return true
	}
	old := make([]content, 0, 16)
	for i := range shadows {
		old = append(old, w.m.contentAt(o, at+i))
	}
	w.m.put(o, at, t, src, lane)
	for i := range shadows {
		s := &shadows[i]
		changed, rewritten := old[i] != w.m.contentAt(o, at+i), w.others(o, s, writing, lane)
		if changed && rewritten || (changed || s.lanes[writing] == 0) && w.others(o, s, reading, lane) || w.others(o, s, updating, lane) {
			return false
		}
		w.record(s, writing, lane)
	}
	return true
}

// trackAtomic allows other atomics on the same bytes, if they come from within the scope.
func (w *wave) trackAtomic(o *object, lane, at, size int, scope ir.Scope) (safe bool) {
	shadows := w.shadowsOf(o, at, size)
	for i := range shadows {
		s := &shadows[i]
		if w.others(o, s, reading, lane) || w.others(o, s, writing, lane) {
			return false
		}
		if w.others(o, s, updating, lane) {
			inGroup := s.foreign>>updating&1 == 0
			inWave := inGroup && s.before>>updating&1 == 0 && int(s.wave[updating]) == w.Index
			if w.m.contended = true; scope == ir.ThreadScope || scope == ir.WaveScope && !inWave || scope == ir.GroupScope && !inGroup {
				return false
			}
		}
		w.record(s, updating, lane)
	}
	return true
}
