package amdgcn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/wavefuzz/wavefuzz/ir"
)

// maxConstants bounds the data that one program names.
const maxConstants = 1 << 20

// links is what the decoder needs to join a function with its callees and its data.
type links struct {
	relocations []fixup
	addresses   map[string]uint64
	entries     map[uint64]uint64 // where the global offset table holds an address
}

var relocation = regexp.MustCompile(`^(.+)@(abs|rel|gotpcrel)(?:32@(lo|hi)|64|)([+-]\d+)?$`)

// link fills in the sources that name symbols. A callee's code follows the function's, and may
// bring more of them.
func (d *decoder) link() {
	if len(d.relocations) > 0 {
		d.addresses, d.entries, d.p.calleeBreaches = map[string]uint64{}, map[uint64]uint64{}, map[int]*ir.HaltError{}
	}
	for i := 0; i < len(d.relocations) && d.err == nil; i++ {
		r := d.relocations[i]
		d.line = d.p.code[r.inst].text
		m := relocation.FindStringSubmatch(r.text)
		if m == nil {
			d.badOperands(&d.p.code[r.inst])
			return
		}
		addend, _ := strconv.ParseInt(m[4], 10, 64)
		value := d.address(unquote(m[1]))
		if m[2] == "gotpcrel" {
			value = d.tableEntry(value)
		}
		if value += uint64(addend); m[2] != "abs" {
			value -= d.literalAddress(r.inst)
		}
		switch m[3] {
		case "lo":
			value = uint64(u32(value))
		case "hi":
			value >>= 32
		}
		d.p.code[r.inst].src[r.src].value = value
	}
}

// literalAddress is where an instruction's literal would lie, counted in true bytes from what the
// s_getpc_b64 before it gave. The instructions in between have one word, and one more for a symbol.
func (d *decoder) literalAddress(at int) uint64 {
	bytes := uint64(4)
	for i := at - 1; i >= 0; i-- {
		in := &d.p.code[i]
		if in.op.opcode == spellings["s_getpc_b64"].opcode {
			return codeBase + uint64(i+1)*instBytes + bytes
		}
		bytes += 4 + 4*uint64(strings.Count(in.text, "32@"))
	}
	d.badOperands(&d.p.code[at])
	return 0
}

// address gives a symbol's address, and brings in its code or data the first time.
func (d *decoder) address(symbol string) uint64 {
	address, known := d.addresses[symbol]
	if known {
		return address
	}
	address = codeBase + uint64(len(d.p.code))*instBytes
	f := d.p.module.functions[symbol]
	switch o, isData := d.p.module.objects[symbol]; {
	case f != nil:
		body, _ := f.cutDescriptor()
		d.p.callees += "\n" + symbol + ":\n" + body
		start := len(d.p.code)
		d.read(body)
		d.p.calleeBreaches[start] = d.p.checkRegisters(d.p.code[start:])
	case isData:
		data, pointers := d.data(o.text)
		address = d.place(data, o.writable)
		d.addresses[symbol] = address // it may point at itself
		for _, p := range pointers {
			target := d.address(p.symbol) + p.addend
			le.PutUint64(d.p.data[bit(o.writable)][int(u32(address))+p.at:], target)
		}
	case !d.library(symbol):
		d.unsupported("a function or variable that the file does not define")
	}
	d.addresses[symbol] = address
	return address
}

func (d *decoder) tableEntry(address uint64) uint64 {
	if d.entries[address] == 0 {
		d.entries[address] = d.place(le.AppendUint64(nil, address), false)
	}
	return d.entries[address]
}

// place adds data to the program's constants or variables.
func (d *decoder) place(data []byte, writable bool) uint64 {
	section := &d.p.data[bit(writable)]
	at := roundUp(len(*section), bufferAlign)
	*section = append(append(*section, make([]byte, at-len(*section))...), data...)
	return slotLine(regionConstants+int(bit(writable))) + uint64(at)
}

// pointer is a symbol's address among the data.
type pointer struct {
	at     int
	symbol string
	addend uint64
}

var symbolPlus = regexp.MustCompile(`^("[^"]*"|[\w.$]+)([+-]\d+)?$`)

var dataBytes = map[string]int{".byte": 1, ".short": 2, ".long": 4, ".quad": 8}

// data reads the directives of one object, up to its size.
func (d *decoder) data(text string) (data []byte, pointers []pointer) {
	for line := range strings.Lines(text) {
		directive, operand := cutWord(strings.TrimSpace(line))
		number, _ := nextLine(operand)
		number, filler, _ := strings.Cut(number, ",") // of .zero
		fill, _ := parseInteger(filler)
		n, isNumber := parseInteger(number)
		characters, err := strconv.Unquote(operand[:strings.LastIndexByte(operand, '"')+1])
		switch {
		case len(d.p.data[0])+len(d.p.data[1])+len(data) > maxConstants, directive == ".zero" && n > maxConstants:
			d.unsupported("over 1 MiB of global data")
			return nil, nil
		case directive == ".size":
			return data, pointers
		case directive == "", strings.HasSuffix(directive, ":"):
		case directive == ".zero" && isNumber:
			data = append(data, slices.Repeat([]byte{byte(fill)}, int(n))...)
		case dataBytes[directive] > 0 && isNumber:
			data = append(data, le.AppendUint64(nil, n)[:dataBytes[directive]]...)
		case directive == ".ascii" && err == nil:
			data = append(data, characters...)
		case directive == ".asciz" && err == nil:
			data = append(data, characters+"\x00"...)
		case directive == ".quad" && symbolPlus.MatchString(number):
			parts := symbolPlus.FindStringSubmatch(number)
			addend, _ := strconv.ParseInt(parts[2], 10, 64)
			pointers, data = append(pointers, pointer{len(data), unquote(parts[1]), uint64(addend)}), le.AppendUint64(data, 0)
		default:
			d.line = strings.TrimSpace(line)
			d.unsupported("global data other than numbers and pointers")
			return nil, nil
		}
	}
	return data, pointers
}
