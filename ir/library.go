package ir

import (
	"bytes"
	"regexp"
	"strings"
)

var builtinDeclaration = regexp.MustCompile(`(?m)^declare (.* @_Z\w+\(.*\))(.*)$`)

// WithLibrary defines, after the end of an amdgcn module, the OpenCL built-ins that it only declares.
// SPIR-V's backend has them built in.
func WithLibrary(text []byte) []byte {
	var library []byte
	text = builtinDeclaration.ReplaceAllFunc(text, func(line []byte) []byte {
		m := builtinDeclaration.FindSubmatch(line)
		f := builtinDefinition(string(m[1]))
		if f == nil {
			return line
		}
		// It keeps its attributes, which name the CPU and the float mode.
		for own := range bytes.Lines(bytes.Replace(Print(AMDGCN, f), []byte(" {\n"), []byte(string(m[2])+" {\n"), 1)) {
			if name := calledName.Find(own); !bytes.HasPrefix(own, []byte("declare")) || !bytes.Contains(text, name) && !bytes.Contains(library, own) {
				library = append(library, own...)
			}
		}
		return append([]byte(";"), line[1:]...)
	})
	if library == nil {
		return text
	}
	return append(append(text, '\n'), library...)
}

var calledName = regexp.MustCompile(`@[\w.]+\(`)

// builtinDefinition gives nil for a function that we cannot define.
func builtinDefinition(signature string) *Func {
	def := &body{draft: &Func{}, tokens: lex(signature)}
	def.Name = strings.Trim(calledName.FindString(signature), "@(")
	(&source{}).parse(def, func(p *parser) {
		p.signature()
		f := p.b.Func
		if v := p.openCL(&call{typ: f.Result, callee: f.Name, args: f.Args}); f.Result == Void {
			p.b.Op(Ret)
		} else {
			p.b.Op(Ret, v)
		}
		f.Number()
	})
	if def.Err != nil || verifyBody(def.draft) != nil {
		return nil
	}
	for v := range def.draft.Values {
		// llc cannot compile the elementary functions of a double.
		if v.Op.Is(Approximate) && v.Type.Bits == 64 {
			return nil
		}
	}
	return def.draft
}
