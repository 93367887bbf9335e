package amdgcn

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Target is what the assembly was compiled for. Where the text itself says, the text wins.
type Target struct {
	CPU  string
	Wave int // 0 for the CPU's default
	// OwnCPU says that CPU is the function's own, which the text does not name.
	OwnCPU bool
	// FlatScratch says that the enable-flat-scratch feature is on. It moves arguments even in code
	// that has no stack.
	FlatScratch bool
	// ArchitectedSGPRs says that the feature of that name is on, which puts ids where gfx12 has them.
	ArchitectedSGPRs bool
	// InReg is the register in which this llc passes the argument of
	//
	//	define i32 @f(i32 inreg %x) { ret i32 %x }
	//
	// for HSA on gfx900: "v0", "s6", or "s16", which is assumed if it is empty.
	InReg string
	// PacksHalves says that this llc passes 16-bit values on gfx6 and gfx7 as on later CPUs: floats
	// as their bits, and two elements of a vector in a register.
	PacksHalves bool
	// GlobalISel says that this selector made the code. It passes 16-bit floats as their bits on every CPU.
	GlobalISel bool
	// AssemblyParams is that of the function's ir.Definition.
	AssemblyParams int
}

// system is the operating system of the triple, which decides how a kernel is started.
type system uint8

const (
	noSystem system = iota
	hsa
	mesa
	pal
)

// Module is a file of assembly, cut into functions. It is safe for concurrent use.
type Module struct {
	target     Target
	cpu        CPU // zero if the target's is unknown
	system     system
	codeObject int
	xnack      bool // the target id does not rule it out
	names      []string
	functions  map[string]*function
	objects    map[string]object
}

// object is a global variable or constant.
type object struct {
	text     string // after its label
	writable bool
}

type function struct {
	config string // the .AMDGPU.config section before it
	body   string
	// descriptor is the text after its .amdhsa_kernel line, if that follows the function's end.
	descriptor string

	declared bool // by a .type directive

	once    sync.Once
	program *Program
	err     error
}

// Parse finds the functions in llc's output. It decodes none of them.
func Parse(asm []byte, t Target) (*Module, error) {
	if t.Wave != 0 && t.Wave != 32 && t.Wave != 64 {
		return nil, errors.Newf("a wave has 32 or 64 lanes, not %d", t.Wave)
	}
	m := &Module{target: t, functions: map[string]*function{}, objects: map[string]object{}}
	var line, config, declared, declaredAs string
	writable := false
	for rest := strings.TrimPrefix(string(asm), "\ufeff"); rest != ""; {
		line, rest = nextLine(rest)
		if label, ok := strings.CutSuffix(line, ":"); ok {
			if label == declared && declaredAs == "function" || label != declared && !strings.HasPrefix(label, ".") {
				end := strings.Index(rest, "\n.Lfunc_end")
				if end < 0 {
					end = len(rest)
				}
				m.add(unquote(label), &function{config: config, body: rest[:end], declared: label == declared})
				rest, config = rest[end:], ""
			} else if label == declared {
				m.objects[unquote(label)] = object{rest, writable}
			}
			continue
		}
		switch directive, args := cutWord(line); directive {
		case ".type":
			declared, declaredAs, _ = strings.Cut(args, ",@")
		case ".comm", ".lcomm":
			name, size, _ := strings.Cut(args, ",")
			size, _, _ = strings.Cut(size, ",")
			m.objects[unquote(name)] = object{".zero " + size, true}
		case ".data", ".bss":
			writable = true
		case ".section":
			writable = strings.Contains(args, `,"aw`) && !strings.HasPrefix(args, ".data.rel.ro")
			if strings.HasPrefix(args, ".AMDGPU.config") {
				config = rest
			}
		case ".amdhsa_kernel":
			if f := m.functions[unquote(args)]; f != nil {
				f.descriptor = rest
			}
			_, rest, _ = strings.Cut(rest, ".end_amdhsa_kernel")
		case ".amdgcn_target", ".amd_amdgpu_isa":
			m.readTarget(unquote(args))
		case ".amdhsa_code_object_version":
			m.codeObject, _ = strconv.Atoi(args)
		case ".amdgpu_metadata", ".amdgpu_pal_metadata":
			_, rest, _ = strings.Cut(rest, ".end_"+directive[1:])
		}
	}
	if t.OwnCPU {
		m.target.CPU = t.CPU
	}
	m.cpu, _ = Lookup(m.target.CPU)
	return m, nil
}

func (m *Module) add(name string, f *function) {
	if m.functions[name] == nil {
		m.names = append(m.names, name)
		m.functions[name] = f
	}
}

// readTarget reads a target id, such as amdgcn-amd-amdhsa--gfx90a:xnack+ or amdgpu9.0a-amd-amdhsa.
func (m *Module) readTarget(id string) {
	m.xnack = !strings.Contains(id, "xnack-")
	for s, name := range [...]string{hsa: "-amdhsa", mesa: "-mesa3d", pal: "-amdpal"} {
		if strings.Contains(id, name) {
			m.system = system(s)
		}
	}
	if i := strings.Index(id, "gfx"); i >= 0 {
		m.target.CPU = id[i:]
		if end := strings.IndexAny(id[i:], ":+"); end >= 0 {
			m.target.CPU = id[i : i+end]
		}
		return
	}
	arch, _, _ := strings.Cut(id, "-")
	switch version, ok := strings.CutPrefix(arch, "amdgpu"); {
	case !ok || version == "":
	case strings.LastIndexByte(version, '.') == len(version)-3 && len(version) > 3:
		m.target.CPU = "gfx" + strings.Replace(version, ".", "", 1)
	case m.target.CPU == "": // a family, of which -mcpu may have picked a member
		m.target.CPU = "gfx" + strings.Replace(version, ".", "-", 1) + "-generic"
	}
}

func (m *Module) quirks() quirk {
	if m.xnack {
		return m.cpu.quirks
	}
	return m.cpu.quirks &^ replays
}

// Names lists the functions in the order of the text.
func (m *Module) Names() []string { return slices.Clone(m.names) }

// Program decodes a function, the first time that it is asked for. The error is an *ir.HaltError.
func (m *Module) Program(name string) (*Program, error) {
	f := m.functions[name]
	if f == nil {
		return nil, ir.Unsupported.Because("function missing from the assembly").At(name)
	}
	f.once.Do(func() { f.program, f.err = m.decode(f) })
	return f.program, f.err
}

// nextLine cuts the first line off text, and strips its comment and outer space.
func nextLine(text string) (line, rest string) {
	line = text
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		line, rest = text[:i], text[i+1:]
	}
	if i := strings.IndexByte(line, ';'); i >= 0 && !strings.HasPrefix(line[i:], ir.AssemblyMark) {
		line = line[:i]
	}
	return strings.TrimSpace(line), rest
}

func cutWord(line string) (word, rest string) {
	for i := range len(line) {
		if line[i] <= ' ' {
			return line[:i], strings.TrimSpace(line[i:])
		}
	}
	return line, ""
}

func unquote(s string) string {
	if plain, err := strconv.Unquote(s); err == nil {
		return plain
	}
	return s
}
