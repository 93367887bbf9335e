package ir

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"
)

// Limits of a launch.
const (
	MaxGroupSize = 1024 // work-items in a work-group
	MaxItems     = 4096 // work-items in the grid
)

// Dim is a size or an id in x, y and z. In a size 0 stands for 1, so Dim{n} is a row of n.
type Dim [3]int

// Size is the extent in one dimension.
func (d Dim) Size(axis int) int { return max(d[axis], 1) }

// Count is the number of points in a size.
func (d Dim) Count() int { return d.Size(0) * d.Size(1) * d.Size(2) }

// ID is point number i of a size. x varies fastest.
func (d Dim) ID(i int) Dim {
	if x := d.Size(0); i >= x {
		return Dim{i % x, i / x % d.Size(1), i / x / d.Size(1)}
	}
	return Dim{i}
}

// Rank is the number of dimensions that a size uses, from 1 to 3.
func (d Dim) Rank() int {
	rank := len(d)
	for rank > 1 && d.Size(rank-1) == 1 {
		rank--
	}
	return rank
}

// String spells a size, such as 64 or 8x4.
func (d Dim) String() string {
	text := fmt.Sprint(d.Size(0))
	for axis := 1; axis < d.Rank(); axis++ {
		text += fmt.Sprint("x", d.Size(axis))
	}
	return text
}

// ParseDim reads a size as String spells it.
func ParseDim(text string) (size Dim, err error) {
	for axis, field := range strings.SplitN(text, "x", len(size)) {
		if size[axis], err = strconv.Atoi(field); err != nil || size[axis] < 1 {
			return Dim{}, errors.Newf("%q is not a size such as 64, 8x8 or 4x4x2", text)
		}
	}
	return size, nil
}

// Items is the number of work-items in the grid. They are numbered work-group by work-group, so
// in a launch of one wave a work-item's number is its lane.
func (l *Launch) Items() int { return l.Local.Count() * l.Groups.Count() }

// Rank is the number of dimensions that the launch uses.
func (l *Launch) Rank() int { return max(l.Local.Rank(), l.Groups.Rank()) }

// WavesPerGroup is the number of waves of this size in a work-group.
func (l *Launch) WavesPerGroup(waveSize int) int { return (l.Local.Count() + waveSize - 1) / waveSize }

// IsOneWave reports whether the launch is a single row of work-items that fits in a wave.
func (l *Launch) IsOneWave(waveSize int) bool {
	return l.Items() == l.Local.Size(0) && l.Items() <= waveSize
}

// CheckGrid says why a function of this convention cannot run on the launch's grid, if it cannot.
func (l *Launch) CheckGrid(conv Conv, waveSize int) *HaltError {
	for axis := range l.Local {
		if min(l.Local[axis], l.Groups[axis]) < 0 || max(l.Local[axis], l.Groups[axis]) > MaxItems {
			return errLargeGrid
		}
	}
	switch {
	case l.Local.Count() > MaxGroupSize:
		return Unsupported.Because("a work-group of over 1,024 work-items")
	case l.Items() > MaxItems:
		return errLargeGrid
	case conv != Kernel && !l.IsOneWave(waveSize):
		return Unsupported.Because("more than one wave for a function that is no kernel")
	}
	return nil
}

var errLargeGrid = Unsupported.Because("a grid of over 4,096 work-items")

// Wave is one wave's place in a launch. Work-items fill the waves of a group in the order of Dim.ID.
type Wave struct {
	Group Dim // the id of its work-group
	Index int // among the waves of that group
	Lanes int // how many run, counted from lane 0
	Local int // the number of lane 0 in the group: Launch.Local.ID(Local+lane) is a lane's id
	Item  int // the number of lane 0 in the grid
}

// Mask has a bit set for each lane that runs.
func (w Wave) Mask() uint64 { return ^uint64(0) >> (MaxLanes - w.Lanes) }

// WaveOf finds the wave and the lane of a work-item, by its number in the grid.
func (l *Launch) WaveOf(item, waveSize int) (w Wave, lane int) {
	size := l.Local.Count()
	local := item % size
	lane = local % waveSize
	return Wave{
		Group: l.Groups.ID(item / size), Index: local / waveSize, Lanes: min(size-(local-lane), waveSize),
		Local: local - lane, Item: item - lane,
	}, lane
}

// Ended is what Executor.Resume returns for a wave that has run to its end.
const Ended = -1

// Executor is a machine that runs the waves of one work-group at a time.
type Executor interface {
	// StartGroup gives a work-group fresh local memory. The one before it has ended.
	StartGroup(id Dim)
	// StartWave readies a wave of that group, just before its first Resume.
	StartWave(w Wave)
	// Resume runs a wave until it ends or waits at a barrier. It returns Ended, or a number from 0
	// up that names the barrier. Round counts the barriers that the group has passed.
	Resume(w Wave, round int) (barrier int, halt *HaltError)
}

// Scheduler runs launches in the order that their seeds give. Its zero value is ready.
type Scheduler struct {
	// Uneven is the halt for a work-group whose waves do not all wait at the same barrier. If it is
	// nil, any barrier matches any other and a wave that has ended counts as there, as in AMD's hardware.
	Uneven *HaltError

	// Reversed turns each order round.
	Reversed bool

	random        rand.PCG
	groups, waves []int
}

// Run runs all waves of a launch that passes CheckGrid.
func (s *Scheduler) Run(l *Launch, waveSize int, e Executor) *HaltError {
	s.random.Seed(l.Seed, 0)
	s.groups = s.shuffled(upTo(s.groups, l.Groups.Count()))
	for _, group := range s.groups {
		e.StartGroup(l.Groups.ID(group))
		s.waves = upTo(s.waves, l.WavesPerGroup(waveSize))
		for round := 0; len(s.waves) > 0; round++ {
			waiting, first := s.waves[:0], Ended
			for i, index := range s.shuffled(s.waves) {
				w, _ := l.WaveOf(group*l.Local.Count()+index*waveSize, waveSize)
				if round == 0 {
					e.StartWave(w)
				}
				barrier, halt := e.Resume(w, round)
				switch {
				case halt != nil:
					return halt
				case i == 0:
					first = barrier
				case barrier != first && s.Uneven != nil:
					return s.Uneven
				}
				if barrier != Ended {
					waiting = append(waiting, index)
				}
			}
			s.waves = waiting
		}
	}
	return nil
}

func upTo(numbers []int, n int) []int {
	numbers = numbers[:0]
	for i := range n {
		numbers = append(numbers, i)
	}
	return numbers
}

// shuffled spells out its method, since stored launches must replay under any release of Go.
func (s *Scheduler) shuffled(numbers []int) []int {
	for i := len(numbers) - 1; i > 0; i-- {
		j := s.random.Uint64() % uint64(i+1)
		numbers[i], numbers[j] = numbers[j], numbers[i]
	}
	if s.Reversed {
		slices.Reverse(numbers)
	}
	return numbers
}
