package ir

import (
	"fmt"
	"slices"
	"testing"
)

// schedule is an Executor whose waves wait at the barriers that stops gives them.
type schedule struct {
	stops func(w Wave, round int) int
	order []string
	items []int
}

func (*schedule) StartGroup(Dim) {}

func (s *schedule) StartWave(w Wave) {
	for lane := range w.Lanes {
		s.items = append(s.items, w.Item+lane)
	}
}

func (s *schedule) Resume(w Wave, round int) (int, *HaltError) {
	s.order = append(s.order, fmt.Sprint(w.Group[1], round, w.Index))
	return s.stops(w, round), nil
}

func TestSchedulerRunsEachItemOnceInASeededOrder(t *testing.T) {
	run := func(seed uint64) []string {
		s := &schedule{stops: func(_ Wave, round int) int { return []int{7, Ended}[round] }}
		l := &Launch{Local: Dim{10, 7}, Groups: Dim{1, 2}, Seed: seed}
		if halt := new(Scheduler).Run(l, 32, s); halt != nil {
			t.Fatal(halt)
		}
		if slices.Sort(s.items); !slices.Equal(s.items, upTo(nil, 140)) {
			t.Fatalf("ran the work-items %v", s.items)
		}
		for i, turn := range s.order {
			if round := int(turn[2] - '0'); round != i/3%2 || turn[0] != s.order[i/6*6][0] {
				t.Fatalf("a wave ran ahead of its group: %q", s.order)
			}
		}
		return s.order
	}
	if !slices.Equal(run(1), run(1)) || slices.Equal(run(1), run(2)) {
		t.Errorf("seed 1 gives %q, and seed 2 %q", run(1), run(2))
	}
}

func TestUnevenBarriers(t *testing.T) {
	uneven := Undefined.Because("uneven")
	for _, want := range []*HaltError{nil, uneven} {
		s := &schedule{stops: func(w Wave, round int) int { return []int{Ended, Ended, 0, Ended}[2*w.Index+round] }}
		if got := (&Scheduler{Uneven: want}).Run(&Launch{Local: Dim{64}}, 32, s); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestGridLimits(t *testing.T) {
	for _, c := range []struct {
		l    Launch
		conv Conv
		ok   bool
	}{
		{Launch{Local: Dim{1024}, Groups: Dim{2, 2}}, Kernel, true},
		{Launch{Local: Dim{32, 33}}, Kernel, false},
		{Launch{Local: Dim{64}, Groups: Dim{65}}, Kernel, false},
		{Launch{Groups: Dim{1 << 32, 1 << 32}}, Kernel, false},
		{Launch{Local: Dim{32}}, Callable, true},
		{Launch{Local: Dim{33}}, Callable, false},
	} {
		if halt := c.l.CheckGrid(c.conv, 32); (halt == nil) != c.ok {
			t.Errorf("%v of %v: %v", c.l.Groups, c.l.Local, halt)
		}
	}
}
