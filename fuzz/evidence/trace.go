package evidence

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// site names an instruction in any run of one program: by its text, and by how many steps with
// that text come after it.
type site struct {
	text  string
	later int
}

// slot is a place for a value in an instruction's results: some bits of one of their 32-bit words.
type slot struct {
	site
	word        int
	shift, bits int // a shift of laneBit stands for the lane's own bit of a mask
}

const laneBit = -1

// word is 32 bits of a result.
type word struct {
	name             string
	value, undefined uint32
	mask             uint64 // all of a scalar register or pair, in its first word
	isMask           bool
}

// results are what each instruction of a run wrote.
type results struct {
	sites []site
	words map[site][]word
	lane  int
}

func resultsOf(trace []ir.Step, lane int) results {
	r, later := results{make([]site, len(trace)), map[site][]word{}, lane}, map[string]int{}
	for i := len(trace) - 1; i >= 0; i-- {
		s := site{trace[i].Text, later[trace[i].Text]}
		r.sites[i], r.words[s] = s, wordsOf(trace[i].Values)
		later[s.text]++
	}
	return r
}

var (
	// A step's values are such as "v1=0x0000ff00 scc=1", or SPIR-V's "%3=<0x1, 0x??>".
	resultPattern = regexp.MustCompile(`(?:([^\s=<]+)=)?(<[^>]*>|0x[0-9a-f?]+|\b[01]\b)`)
	rangePattern  = regexp.MustCompile(`^(\w+)\[(\d+):\d+\]$`)
	maskPattern   = regexp.MustCompile(`^(s[\d\[]|vcc|exec)`)
)

func wordsOf(values string) (words []word) {
	for _, m := range resultPattern.FindAllStringSubmatch(values, -1) {
		name, elements := m[1], strings.Split(strings.Trim(m[2], "<>"), ", ")
		for e, digits := range elements {
			digits, first := strings.TrimPrefix(digits, "0x"), len(words)
			// SPIR-V's numbers have no leading zeros, and up to 64 bits.
			spirv := name == "" || name[0] == '%'
			n := (len(digits) + 7) / 8
			if spirv {
				n = 2
			}
			digits = strings.Repeat("0", max(8*n-len(digits), 0)) + digits
			for i := range n {
				w := parseWord(digits[len(digits)-8*(i+1):][:8])
				w.name = wordName(name, i, n > 1 && !spirv || i > 0)
				if len(elements) > 1 {
					w.name = fmt.Sprintf("component %d of %s", e, w.name)
				}
				words = append(words, w)
			}
			if w := &words[first]; n <= 2 && maskPattern.MatchString(name) {
				w.mask, _ = strconv.ParseUint(digits, 16, 64)
				w.isMask = true
			}
		}
	}
	return words
}

func parseWord(digits string) (w word) {
	for _, digit := range digits {
		n, err := strconv.ParseUint(string(digit), 16, 4)
		if w.value, w.undefined = w.value<<4|uint32(n), w.undefined<<4; err != nil {
			w.undefined |= 15
		}
	}
	return w
}

func wordName(name string, i int, among bool) string {
	switch m := rangePattern.FindStringSubmatch(name); {
	case m != nil:
		first, _ := strconv.Atoi(m[2])
		return m[1] + strconv.Itoa(first+i)
	case name == "":
		name = "its value"
	}
	if among {
		return fmt.Sprintf("bits %d-%d of %s", 32*i, 32*i+31, name)
	}
	return name
}

// slots lists where an instruction could keep a value of up to 32 bits.
func (r results) slots(s site, bits int) (slots []slot) {
	for i, w := range r.words[s] {
		switch slots = append(slots, slot{s, i, 0, bits}); {
		case bits == 1 && w.isMask:
			slots = append(slots, slot{s, i, laneBit, 1})
		case bits > 1 && bits <= 16:
			slots = append(slots, slot{s, i, 16, bits})
		}
	}
	return slots
}

// read gives a slot's bits, and those of them that are undefined. ok is false if the run never wrote it.
func (r results) read(s slot) (value, undefined uint32, ok bool) {
	words := r.words[s.site]
	if s.word >= len(words) {
		return 0, 0, false
	}
	w, mask := words[s.word], uint32(1<<s.bits-1)
	if s.shift == laneBit {
		return uint32(w.mask >> r.lane & 1), 0, true
	}
	return w.value >> s.shift & mask, w.undefined >> s.shift & mask, true
}

func (r results) name(s slot) string {
	switch w := r.words[s.site][s.word]; {
	case s.shift == laneBit && r.lane >= 32:
		return fmt.Sprintf("bit %d of the mask that starts in %s", r.lane, w.name)
	case s.shift == laneBit:
		return fmt.Sprintf("bit %d of %s", r.lane, w.name)
	case s.bits == 1 && w.isMask:
		return "bit 0 of " + w.name
	case s.shift > 0 || s.bits > 1 && s.bits < 32:
		return fmt.Sprintf("bits %d-%d of %s", s.shift, s.shift+s.bits-1, w.name)
	default:
		return w.name
	}
}
