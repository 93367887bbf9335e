package spirv

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Names lists the functions that have a body and a name. The helpers that llc adds, such as
// spirv.llvm_fshl_i32, are among them.
func (m *Module) Names() []string { return slices.Clone(m.names) }

// addFunction names a function after its entry point, else its linkage, else its OpName.
func (m *Module) addFunction(insts []words, debugName words) {
	id := insts[0][2]
	m.functions[id] = insts
	if m.nameOf[id] == "" {
		m.nameOf[id] = literalString(debugName)
	}
	switch {
	case !hasBody(insts):
	case m.nameOf[id] == "":
		m.unnamed = append(m.unnamed, id)
	default:
		m.name(id, m.nameOf[id])
	}
}

func (m *Module) name(id uint32, name string) {
	if _, taken := m.byName[name]; !taken {
		m.nameOf[id], m.byName[name], m.names = name, id, append(m.names, name)
	}
}

// number gives the unnamed functions the numbers that they have in the IR, if their order is sure.
// llc moves a function with an aggregate in its signature to the module's end.
func (m *Module) number(defined []string) {
	numbers := slices.DeleteFunc(slices.Clone(defined), func(name string) bool {
		_, named := m.byName[name]
		return named || strings.Trim(name, "0123456789") != ""
	})
	if len(numbers) != len(m.unnamed) || len(numbers) > 1 && slices.ContainsFunc(m.unnamed, m.passesAggregate) {
		return
	}
	for i, id := range m.unnamed {
		m.name(id, numbers[i])
	}
}

func (m *Module) passesAggregate(function uint32) bool {
	return slices.ContainsFunc(m.functions[function], func(w words) bool {
		if w.code() != opFunction && w.code() != opFunctionParameter || len(w) < 2 {
			return false
		}
		t := m.typeOf(w[1])
		return t.err != nil || t.kind == kindArray || t.kind == kindStruct
	})
}

var escape = regexp.MustCompile(`\\(\\|[[:xdigit:]]{2})`)

// find looks up a name, which may have escapes as in the IR.
func (m *Module) find(name string) (id uint32, ok bool) {
	if id, ok = m.byName[name]; ok {
		return id, true
	}
	name = escape.ReplaceAllStringFunc(name, func(s string) string {
		if c, err := strconv.ParseUint(s[1:], 16, 8); err == nil {
			return string([]byte{byte(c)})
		}
		return `\`
	})
	id, ok = m.byName[name]
	return id, ok
}
