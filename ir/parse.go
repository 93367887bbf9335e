package ir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"
)

// Limits on what Parse reads.
const (
	MaxModuleBytes  = 64 << 20
	MaxTokens       = 8_000_000 // outside comments
	MaxInstructions = 20_000    // in one function
	MaxBlocks       = 2_000     // in one function
	MaxNesting      = 64        // of types and constants
	MaxFunctions    = 256       // that one function reaches
	MaxAllocaBytes  = 64 << 10  // in one function
	MaxGlobalBytes  = 64 << 10  // of one global variable
	MaxCopyBytes    = 4 << 10   // of a memcpy or a memset
)

// File is what Parse found in a module's text.
type File struct {
	Triple      string
	SPIR        bool    // some function has a calling convention of SPIR-V's
	Dialect     Dialect // as the triple or those conventions tell
	Definitions []Definition
}

// Definition is one function with a body.
type Definition struct {
	Name string
	// Func is nil when the function is beyond this package, or no launch could run it. Err then names the construct.
	Func *Func
	Err  error
	// OverLimit says that the cause is its size, which would be hard on llc too.
	OverLimit bool
	// CPU and Features are the function's "target-cpu" and "target-features", which beat llc's flags.
	CPU, Features string
	// DeniesQueue says that an attribute withholds a pointer through which gfx7 and gfx8 find the apertures.
	DeniesQueue bool
	// Callees are the functions that it reaches, whose code its own needs.
	Callees []string
	// AssemblyParams counts the last parameters of Func, which stand for operands of inline assembly.
	AssemblyParams int
	// Start and End bound the definition in the text, and Body is the offset of its opening brace.
	Start, Body, End int
}

// Parse reads the functions of a module. It passes over all else, and leaves it to llc to say
// whether the module is valid.
func Parse(text []byte) (*File, error) {
	c := &cursor{tokens: lex(string(text))}
	if len(text) > MaxModuleBytes || len(c.tokens) > MaxTokens {
		return nil, errors.WithHint(errors.Newf("the module is over the limit of %d MiB or %d million tokens", MaxModuleBytes>>20, MaxTokens/1_000_000),
			"Take out the functions that you need with llvm-extract.")
	}
	m := &File{}
	src := &source{named: map[string][]token{}, bodies: map[string]*body{}, types: map[string]Type{}, globals: map[string]*GlobalVar{}}
	src.namedTwice = namedTwice(text, c.tokens)
	var bodies []*body
	for c.peek() != "" {
		start := c.at
		word := c.next()
		switch {
		case word == "target" && c.accept("triple", "="):
			m.Triple = strings.Trim(c.peek(), `"`)
		case word[0] == '%' && c.accept("=", "type"), word[0] == '!' && c.accept("=", "!"), word[0] == '#' && c.accept("="),
			word[0] == '@' && c.accept("="):
			src.named[word] = c.tokens[c.at:]
		case word == "define":
			for c.peek() != "" && c.peek()[0] != '@' {
				m.SPIR = strings.HasPrefix(c.next(), "spir_") || m.SPIR
			}
			d := Definition{Name: strings.TrimPrefix(c.peek(), "@"), Start: c.tokens[start].offset}
			for c.peek() != "" && c.peek() != "{" {
				c.skipGroup()
			}
			brace := c.token(0)
			c.skipGroup()
			d.End = c.tokens[c.at-1].offset + 1
			d.Body = cmp.Or(brace.offset, d.End)
			src.bodies[d.Name] = &body{Definition: d, draft: &Func{}, tokens: c.tokens[start+1 : c.at]}
			bodies = append(bodies, src.bodies[d.Name])
		}
	}
	if len(bodies) == 0 {
		return nil, errors.WithHint(errors.New("it defines no function, so it is not LLVM IR that can be run"),
			"Give a .ll or .bc file with at least one 'define'.")
	}
	switch arch, _, _ := strings.Cut(m.Triple, "-"); {
	case arch == "spir", strings.HasPrefix(arch, "spirv32"):
		m.Dialect = SPIRV32
	case m.SPIR, strings.HasPrefix(arch, "spir"):
		m.Dialect = SPIRV64
	}
	src.dialect = m.Dialect
	for _, b := range bodies {
		src.parse(b, (*parser).function)
	}
	for _, b := range bodies {
		m.Definitions = append(m.Definitions, src.entry(b))
	}
	return m, nil
}

// ParseFunc reads a module's first function.
func ParseFunc(text []byte) (*Func, error) {
	m, err := Parse(text)
	if err != nil {
		return nil, err
	}
	return m.Definitions[0].Func, m.Definitions[0].Err
}

// source is what the functions of a module share.
type source struct {
	dialect Dialect
	named   map[string][]token // what follows the name of a type, attribute group, metadata node or global
	bodies  map[string]*body
	types   map[string]Type
	globals map[string]*GlobalVar

	namedTwice map[string]bool
}

// body is a definition as it is read.
type body struct {
	Definition
	tokens        []token // what follows "define"
	draft         *Func   // which calls point to, before it is read too
	mentions      []*body // the functions that it calls or takes the address of
	verified      bool
	feedsAssembly bool // some value goes to inline assembly
}

// entry is a definition as the start of a launch. All that it reaches must have been understood.
func (s *source) entry(b *body) Definition {
	d, reached, feedsAssembly := b.Definition, []*body{b}, false
	for i := 0; i < len(reached) && len(reached) <= MaxFunctions; i++ {
		for _, callee := range reached[i].mentions {
			if !slices.Contains(reached, callee) {
				reached, d.Callees = append(reached, callee), append(d.Callees, callee.Name)
			}
		}
	}
	if len(reached) > MaxFunctions {
		d.Err = Unsupported.Because("IR: a function that reaches over " + strconv.Itoa(MaxFunctions) + " others")
	}
	for _, r := range reached {
		d.Err, d.OverLimit, feedsAssembly = cmp.Or(d.Err, r.Err), d.OverLimit || r.OverLimit, feedsAssembly || r.feedsAssembly
		d.DeniesQueue = d.DeniesQueue || r.DeniesQueue
	}
	for _, r := range reached {
		if d.Err != nil || r.verified {
			continue
		}
		if err := cmp.Or(checkCalls(r.draft), verifyBody(r.draft)); err != nil {
			d.Err = Unsupported.Because("IR: an instruction with unusual operands").At(err.Error())
		}
		r.verified = d.Err == nil
	}
	if d.Err != nil {
		return d
	}
	if why := s.unlaunchable(b.draft, feedsAssembly); why != "" {
		d.Err = Unsupported.Because("IR: " + why)
	} else {
		d.Func = b.draft
	}
	return d
}

// checkCalls holds each direct call to its callee, whose signature is the one that is printed. llc
// goes by the call's convention and inreg, and may take a mismatch for unreachable code.
func checkCalls(f *Func) error {
	for v := range f.Values {
		if v.Op != Call || v.Proto == nil {
			continue
		}
		if v.Proto.Conv != v.Callee.Conv || !slices.EqualFunc(v.Proto.Params, v.Callee.Params, func(a, b Param) bool { return a.By == b.By && (b.InReg || !a.InReg) }) {
			return errors.Newf("a call does not fit @%s", v.Callee.Name)
		}
		v.Proto = nil
	}
	return nil
}

func holdsOnlyNumbers(t Type) bool {
	for _, leaf := range t.Leaves() {
		if !leaf.IsNumeric() {
			return false
		}
	}
	return true
}

// unlaunchable says why a function can only be a callee, and is empty if a launch can start it.
func (s *source) unlaunchable(f *Func, feedsAssembly bool) string {
	if f.Result != Void && !holdsOnlyNumbers(f.Result) {
		return "a result of type " + f.Result.String()
	}
	for _, p := range f.Params {
		t := p.Type
		notInArguments := t.Space == BufferFat || p.By == ByRef && (t.Space == Local || t.Space == Private)
		if !t.IsPtr() && !holdsOnlyNumbers(t) || p.By == ByVal || notInArguments && f.Conv == Kernel || t.Space == Private && s.dialect != AMDGCN {
			return "a parameter of type " + t.String()
		}
	}
	if f.Conv != Kernel && !f.IsShader() && s.dialect == AMDGCN && slices.ContainsFunc(f.Module().Globals, func(g *GlobalVar) bool { return g.Ptr.Space == Local }) {
		return "an LDS variable that no kernel has allocated"
	}
	observable := f.Result != Void
	for v := range f.Module().Values {
		if observable = observable || v.Op.Is(Writes) && v.Operand(Address) != nil; v.Op.Is(Dispatch) && (f.IsShader() || f.Conv == Graphics) {
			return v.Op.Info().Name + " in graphics code"
		}
	}
	if feedsAssembly && !observable { // a match would say nothing of what the function is for
		return "a function whose only results go to inline assembly"
	}
	return ""
}

// parser reads one body.
type parser struct {
	*cursor
	*source
	def *body
	b   *Builder

	values   map[string]*Value
	blocks   map[string]*Block
	forward  map[*Value]string // stand-ins for values that are defined further down
	unnamed  int               // the number that the next value without a name gets
	depth    int               // of types and constants
	returned attributeSet

	statements, privateBytes int
}

// parse leaves in def.Err what read finds that we lack.
func (s *source) parse(def *body, read func(*parser)) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *HaltError:
			def.Err = r
		default:
			panic(r)
		}
	}()
	if len(def.tokens) == 0 {
		panic(Unsupported.Because("IR: a function that ends early"))
	}
	p := &parser{
		cursor: &cursor{tokens: def.tokens}, source: s, def: def, b: &Builder{Func: def.draft},
		values: map[string]*Value{}, blocks: map[string]*Block{}, forward: map[*Value]string{},
	}
	p.b.Func.Name = def.Name
	p.b.Enter(&Block{})
	read(p)
}

// within reads other tokens for a while.
func (p *parser) within(tokens []token, read func()) {
	outer := p.cursor
	p.cursor = &cursor{tokens: tokens}
	read()
	p.cursor = outer
}

func (p *parser) function() {
	f := p.b.Func
	p.signature()
	attributes := p.functionAttributes()
	for _, name := range []string{"amdgpu-no-queue-ptr", "amdgpu-no-implicitarg-ptr"} {
		_, denies := attributes[name]
		p.def.DeniesQueue = p.def.DeniesQueue || denies
	}
	if dims := attributes["amdgpu-cluster-dims"]; dims != "" && dims != "0,0,0" {
		p.lacks("clusters of work-groups")
	}
	// The sanitizer moves the LDS to global memory that a kernel allocates.
	if _, sanitized := attributes["sanitize_address"]; sanitized && f.Conv != Kernel && slices.ContainsFunc(f.Params, func(param Param) bool { return param.Type.Space == Local }) {
		p.lacks("an LDS parameter under the address sanitizer")
	}
	p.statementsToEnd()
	for v := range f.Values {
		for i := range v.Args {
			v.Args[i] = p.resolve(v.Args[i])
		}
		if v.Flags |= f.FastMath & v.AllowedFlags(); v.Op.Is(Dispatch | HasDim) {
			if _, breaks := attributes[ruledOut(v)]; breaks && (f.Conv != Kernel || !v.Op.Is(HasDim) || v.Dim > 0) { // a kernel always gets x
				p.lacks("a function that breaks its promise " + ruledOut(v))
			}
		}
	}
	f.Number()
}

func (p *parser) resolve(v *Value) *Value {
	for range len(p.forward) + 1 {
		name, ahead := p.forward[v]
		if !ahead {
			return v
		}
		if v = p.values[name]; v == nil {
			break
		}
	}
	p.lacks("a value that is never defined")
	return nil
}

func (p *parser) signature() {
	f := p.b.Func
	p.returned = p.attributes()
	f.Conv, f.ResultExt, f.Linkage = p.returned.conv, p.returned.ext, p.returned.linkage
	if f.Result = p.typ(); p.returned.inReg && f.Conv != Callable && f.Conv != Fast { // these two pay it no heed
		p.lacks("a result in scalar registers")
	}
	p.next()
	for p.expect("("); !p.accept(")"); p.accept(",") {
		if p.peek() == "[" && f.Conv == Kernel {
			p.padding()
			continue
		}
		t := p.typ()
		attrs := p.attributes()
		name := p.optionalName()
		if t == Void {
			p.lacks("a parameter of type void")
		}
		v := f.AddParam(attrs.param(strings.TrimPrefix(name, "%"), t))
		p.values[p.numbered(name)] = p.promised(v, attrs)
	}
}

// padding reads an array among a kernel's parameters, with which tests keep the others apart. It
// takes the room of its items, which become parameters of their own.
func (p *parser) padding() {
	t := p.typ()
	if !t.Field(0).IsNumeric() || t.NumFields() > MaxLen || p.dialect != AMDGCN {
		p.lacks("a parameter of type " + t.String())
	}
	name, whole := p.numbered(p.optionalName()), PoisonOf(t)
	used := slices.ContainsFunc(p.tokens[p.at:], func(t token) bool { return t.text == name })
	for i := range t.NumFields() {
		if item := p.b.Func.AddParam(Param{Type: t.Field(i)}); used {
			whole = p.b.WithField(whole, i, item)
		}
	}
	p.values[name] = whole
}

func (p *parser) optionalName() string {
	if strings.HasPrefix(p.peek(), "%") {
		return p.next()
	}
	return ""
}

// numbered gives a value or block that has no name its number, and keeps count.
func (p *parser) numbered(name string) string {
	if name == "" {
		name = "%" + strconv.Itoa(p.unnamed)
	}
	if n, err := strconv.Atoi(name[1:]); err == nil {
		p.unnamed = n + 1
	}
	return name
}

func (p *parser) statementsToEnd() {
	for first := true; !p.accept("}"); first = false {
		name := ""
		if p.token(1).text == ":" {
			name = "%" + strings.Trim(p.next(), `"`)
			p.next()
		}
		if name = p.numbered(name); first {
			p.blocks[name] = p.b.Block
		} else {
			p.b.Enter(p.block(name))
		}
		for ended := false; !ended; ended = p.statement() {
			p.spend(1)
		}
	}
}

// spend counts instructions against the limit.
func (p *parser) spend(instructions int) {
	if p.statements += instructions; p.statements > MaxInstructions || len(p.b.Func.Blocks) > MaxBlocks {
		p.def.OverLimit = true
		p.lacks("a function of over " + strconv.Itoa(MaxInstructions) + " instructions or " + strconv.Itoa(MaxBlocks) + " blocks")
	}
}

func (p *parser) block(name string) *Block {
	if p.blocks[name] == nil {
		p.blocks[name] = &Block{}
	}
	return p.blocks[name]
}
