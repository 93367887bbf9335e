// Package amdgcn runs the assembly text that llc prints for AMD GPUs.
// docs/amdgcn.md says what is simulated.
package amdgcn

import (
	"slices"
	"strings"
)

// CPU is a processor that the simulator knows.
type CPU struct {
	Name  string
	Major int   // the generation: 9 for gfx90a, 11 for gfx1100
	Waves []int // its wave sizes, the default first
	// Dot says that llvm.amdgcn.udot2, sdot2, udot4 and sdot4 can all be selected.
	Dot bool
	// Generic says that it is no processor, but what a family of them has in common.
	Generic bool

	packedIDs   bool // v0 holds the three work-item ids, ten bits each
	flatScratch bool // the stack is never reached through a buffer descriptor
	gfx125      bool
	quirks      quirk
}

// quirk is a set of the groups of hazards that a processor has.
type quirk uint16

const (
	noInterlocks quirk = 1 << iota // up to gfx9, software keeps dependent instructions apart
	gfx8And9
	gfx9Only
	replays // under XNACK, a clause of memory accesses may be run again
	lateDots
	coexecutes
	firstRDNA
	lateTranscendentals
	scalarRewrites

	gfx9Quirks = noInterlocks | gfx8And9 | gfx9Only | replays
)

var cpus = func() (all []CPU) {
	wave64, either := []int{64}, []int{32, 64}
	for _, family := range []struct {
		names string
		CPU
	}{
		{"gfx600 gfx601 gfx602 tahiti pitcairn verde oland hainan", CPU{Major: 6, Waves: wave64, quirks: noInterlocks}},
		{"gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 kaveri hawaii kabini mullins bonaire", CPU{Major: 7, Waves: wave64, quirks: noInterlocks}},
		{"gfx801 gfx802 gfx803 gfx805 gfx810 carrizo iceland tonga fiji polaris10 polaris11 tongapro stoney", CPU{Major: 8, Waves: wave64, quirks: noInterlocks | gfx8And9}},
		{"gfx900 gfx902 gfx904 gfx909 gfx90c gfx9-generic", CPU{Major: 9, Waves: wave64, quirks: gfx9Quirks}},
		{"gfx906 gfx908", CPU{Major: 9, Waves: wave64, Dot: true, quirks: gfx9Quirks}},
		{"gfx90a", CPU{Major: 9, Waves: wave64, Dot: true, packedIDs: true, quirks: gfx9Quirks | lateDots}},
		{"gfx940 gfx941 gfx942 gfx950 gfx9-4-generic", CPU{Major: 9, Waves: wave64, Dot: true, packedIDs: true, flatScratch: true, quirks: gfx9Quirks | lateDots | coexecutes}},
		{"gfx1010 gfx1013 gfx10-1-generic", CPU{Major: 10, Waves: either, quirks: firstRDNA}},
		{"gfx1011 gfx1012", CPU{Major: 10, Waves: either, Dot: true, quirks: firstRDNA}},
		{"gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic", CPU{Major: 10, Waves: either, Dot: true}},
		{"gfx1100 gfx1101 gfx1102 gfx1103 gfx11-generic", CPU{Major: 11, Waves: either, packedIDs: true, flatScratch: true, quirks: lateTranscendentals}},
		{"gfx1150 gfx1151 gfx1152 gfx1153", CPU{Major: 11, Waves: either, packedIDs: true, flatScratch: true}},
		{"gfx1200 gfx1201 gfx12-generic", CPU{Major: 12, Waves: either, packedIDs: true, flatScratch: true, quirks: scalarRewrites}},
		{"gfx1250 gfx1251", CPU{Major: 12, Waves: []int{32}, packedIDs: true, flatScratch: true, gfx125: true}},
	} {
		for family.Name = range strings.FieldsSeq(family.names) {
			family.Generic = strings.HasSuffix(family.Name, "-generic")
			all = append(all, family.CPU)
		}
	}
	return all
}()

// CPUs lists the processors, oldest generation first.
func CPUs() []CPU { return slices.Clone(cpus) }

// Lookup finds a processor by the name that -mcpu takes.
func Lookup(name string) (CPU, bool) {
	i := slices.IndexFunc(cpus, func(c CPU) bool { return c.Name == name })
	if i < 0 {
		return CPU{}, false
	}
	return cpus[i], true
}
