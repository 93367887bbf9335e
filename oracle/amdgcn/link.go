package amdgcn

import (
	"regexp"
	"strconv"
	"strings"
)

// maxConstants bounds the data that one program names.
const maxConstants = 1 << 20

// links is what the decoder needs to join a function with its callees and its data.
type links struct {
	relocations []fixup
	addresses   map[string]uint64
	entries     map[uint64]uint64 // where the global offset table holds an address
}

// The work-item functions of OpenCL, which clang leaves undefined without a device library. They
// take a dimension in v0, and give what holds for the only work-group of a 1-D grid.
const (
	enter     = "s_waitcnt vmcnt(0) lgkmcnt(0)\n"
	leave     = "v_mov_b32 v1, 0\ns_setpc_b64 s[30:31]\n"
	laneID    = enter + "v_min_u32 v0, 1, v0\nv_mul_u32_u24 v0, 10, v0\nv_bfe_u32 v0, v31, v0, 10\n" + leave
	groupSize = enter + "v_lshlrev_b32 v0, 1, v0\nglobal_load_ushort v0, v0, s[4:5] offset:4\n" + enter + leave
)

var workItemFunctions = map[string]string{
	"_Z13get_global_idj": laneID, "_Z12get_local_idj": laneID,
	"_Z15get_global_sizej": groupSize, "_Z14get_local_sizej": groupSize,
	"_Z12get_group_idj":   enter + "v_mov_b32 v0, 0\n" + leave,
	"_Z14get_num_groupsj": enter + "v_mov_b32 v0, 1\n" + leave,
}

var relocation = regexp.MustCompile(`^(.+)@(abs|rel|gotpcrel)32@(lo|hi)([+-]\d+)?$`)

// link fills in the sources that name symbols. A callee's code follows the function's, and may
// bring more of them.
func (d *decoder) link() {
	if len(d.relocations) > 0 {
		d.addresses, d.entries = map[string]uint64{}, map[uint64]uint64{}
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
		if m[3] == "hi" {
			value >>= 32
		}
		d.p.code[r.inst].src[r.src].value = uint64(u32(value))
	}
}

// literalAddress is where an instruction's literal would lie, counted in true bytes from what the
// s_getpc_b64 before it gave. The instructions in between have one word, and one more for a symbol.
func (d *decoder) literalAddress(at int) uint64 {
	bytes := uint64(4)
	for i := at - 1; i >= 0; i-- {
		in := &d.p.code[i]
		if in.op.name == "s_getpc_b64" {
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
	body := workItemFunctions[symbol]
	isCode := body != "" && d.p.module.system == hsa
	if f := d.p.module.functions[symbol]; f != nil {
		body, _ = f.cutDescriptor()
		isCode = true
	}
	switch text, isData := d.p.module.objects[symbol]; {
	case isCode:
		address = codeBase + uint64(len(d.p.code))*instBytes
		d.p.callees += "\n" + symbol + ":\n" + body
		d.read(body)
	case isData:
		address = d.place(d.data(text))
	default:
		d.unsupported("a function or variable that the file does not define")
	}
	d.addresses[symbol] = address
	return address
}

func (d *decoder) tableEntry(address uint64) uint64 {
	if d.entries[address] == 0 {
		d.entries[address] = d.place(le.AppendUint64(nil, address))
	}
	return d.entries[address]
}

// place adds data to the program's constants.
func (d *decoder) place(data []byte) uint64 {
	p := d.p
	at := roundUp(len(p.constants), bufferAlign)
	p.constants = append(append(p.constants, make([]byte, at-len(p.constants))...), data...)
	return slotLine(regionConstants) + uint64(at)
}

var dataBytes = map[string]int{".byte": 1, ".short": 2, ".long": 4, ".quad": 8}

// data reads the directives of one object, up to its size.
func (d *decoder) data(text string) (data []byte) {
	for line := range strings.Lines(text) {
		directive, operand := cutWord(strings.TrimSpace(line))
		number, _ := nextLine(operand)
		n, isNumber := parseInteger(number)
		characters, err := strconv.Unquote(operand[:strings.LastIndexByte(operand, '"')+1])
		switch {
		case len(d.p.constants)+len(data) > maxConstants, directive == ".zero" && n > maxConstants:
			d.unsupported("over 1 MiB of global data")
			return nil
		case directive == ".size":
			return data
		case directive == "", strings.HasSuffix(directive, ":"):
		case directive == ".zero" && isNumber:
			data = append(data, make([]byte, n)...)
		case dataBytes[directive] > 0 && isNumber:
			data = append(data, le.AppendUint64(nil, n)[:dataBytes[directive]]...)
		case directive == ".ascii" && err == nil:
			data = append(data, characters...)
		case directive == ".asciz" && err == nil:
			data = append(data, characters+"\x00"...)
		default:
			d.unsupported("global data other than numbers")
			return nil
		}
	}
	return data
}
