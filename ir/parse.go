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
	MaxNesting      = 64        // of types
	MaxAllocaBytes  = 64 << 10  // in one function
	MaxTableBytes   = 4 << 10   // of a constant global, a memcpy or a memset
)

// Module is what Parse found in a file.
type Module struct {
	Triple      string
	SPIR        bool // some function has a calling convention of SPIR-V's
	Definitions []Definition
}

// Definition is one function with a body.
type Definition struct {
	Name string
	// Func is nil when the function is beyond this package. Err then names the construct.
	Func *Func
	Err  error
	// OverLimit says that the cause is its size, which would be hard on llc too.
	OverLimit bool
	// CPU and Features are the function's "target-cpu" and "target-features", which beat llc's flags.
	CPU, Features string
	// Callees are the functions that were inlined into Func, whose code its own needs.
	Callees []string
	// Start and End bound the definition in the text, and Body is the offset of its opening brace.
	Start, Body, End int
}

// Parse reads the functions of a module. It passes over all else, and leaves it to llc to say
// whether the module is valid.
func Parse(text []byte) (*Module, error) {
	c := &cursor{tokens: lex(string(text))}
	if len(text) > MaxModuleBytes || len(c.tokens) > MaxTokens {
		return nil, errors.WithHint(errors.Newf("the module is over the limit of %d MiB or %d million tokens", MaxModuleBytes>>20, MaxTokens/1_000_000),
			"Take out the functions that you need with llvm-extract.")
	}
	m := &Module{}
	src := &source{named: map[string][]token{}, bodies: map[string][]token{}, layouts: map[string]*layout{}}
	var bodies [][]token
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
			m.Definitions, bodies = append(m.Definitions, d), append(bodies, c.tokens[start+1:c.at])
			src.bodies[d.Name] = c.tokens[start+1 : c.at]
		}
	}
	if len(bodies) == 0 {
		return nil, errors.WithHint(errors.New("it defines no function, so it is not LLVM IR that can be run"),
			"Give a .ll or .bc file with at least one 'define'.")
	}
	src.spir = m.SPIR || strings.HasPrefix(m.Triple, "spir")
	for i := range m.Definitions {
		d := &m.Definitions[i]
		d.Func, d.Err = newDraft(src, d).parser(bodies[i]).function()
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
	named   map[string][]token // what follows the name of a type, attribute group, metadata node or global
	bodies  map[string][]token // what follows "define"
	layouts map[string]*layout
	spir    bool
}

// draft is a function in the making.
type draft struct {
	*source
	def     *Definition
	b       *Builder
	forward map[*Value]reference // stand-ins for values that are defined further down
	tails   map[*Block]*Block    // where a block goes on after its last inlined call
	tables  map[string]*Value    // constant globals
	calling []string             // the functions that are being inlined

	statements, privateBytes int
	fixed                    bool // the attributes fix the work-group's size, which our launches do not honour
	feedsAssembly            bool // some value goes to inline assembly
}

// reference is a value's name in one body.
type reference struct {
	scope map[string]*Value
	name  string
}

func newDraft(s *source, def *Definition) *draft {
	return &draft{source: s, def: def, b: NewKernel(def.Name), calling: []string{def.Name},
		forward: map[*Value]reference{}, tails: map[*Block]*Block{}, tables: map[string]*Value{}}
}

// parser reads one body into a draft: the function's own, or a callee's.
type parser struct {
	*cursor
	*draft

	values   map[string]*Value
	blocks   map[string]*Block
	inEntry  bool
	unnamed  int // the number that the next value without a name gets
	depth    int
	returned []bounds
	exit     *exit // of a callee
}

func (d *draft) parser(tokens []token) *parser {
	return &parser{cursor: &cursor{tokens: tokens}, draft: d, values: map[string]*Value{}, blocks: map[string]*Block{}}
}

func (p *parser) function() (f *Func, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *HaltError:
			f, err = nil, r
		default:
			panic(r)
		}
	}()
	if len(p.tokens) == 0 {
		return nil, Unsupported.Because("IR: a function that ends early")
	}
	p.signature()
	p.functionAttributes(p.cursor)
	p.body()
	f = p.b.Func
	observable := f.Result != Void
	for v := range f.Values {
		for i := range v.Args {
			v.Args[i] = p.resolve(v.Args[i])
			if v.Op == Phi && p.tails[v.Blocks[i]] != nil {
				v.Blocks[i] = p.tails[v.Blocks[i]]
			}
		}
		observable = observable || v.Op == Store
	}
	if p.feedsAssembly && !observable { // a match would say nothing of what the function is for
		return nil, Unsupported.Because("IR: a function whose only results go to inline assembly")
	}
	f.Number()
	if err := Verify(f); err != nil {
		return nil, Unsupported.Because("IR: an instruction with unusual operands").At(err.Error())
	}
	return f, nil
}

func (p *parser) resolve(v *Value) *Value {
	for range len(p.forward) + 1 {
		ref, ahead := p.forward[v]
		if !ahead {
			return v
		}
		if v = ref.scope[ref.name]; v == nil {
			break
		}
	}
	p.lacks("a value that is never defined")
	return nil
}

var conventions = map[string]Conv{
	"amdgpu_kernel": Kernel, "spir_kernel": Kernel, "spir_func": Callable, "ccc": Callable, "fastcc": Fast, "amdgpu_gfx": Graphics,
	"amdgpu_ps": "amdgpu_ps", "amdgpu_cs": "amdgpu_cs", "amdgpu_vs": "amdgpu_vs", "amdgpu_gs": "amdgpu_gs", "amdgpu_hs": "amdgpu_hs",
}

func (p *parser) signature() {
	f := p.b.Func
	result := p.attributes()
	f.Conv, f.ResultExt, p.returned = result.conv, result.ext, result.bounds
	if f.Result = p.typ(); f.Result != Void && !f.Result.IsInt() || result.inReg {
		p.lacks("a result of type " + f.Result.String() + " or in scalar registers")
	}
	p.next()
	for p.expect("("); !p.accept(")"); p.accept(",") {
		if p.peek() == "[" && f.Conv == Kernel {
			p.padding()
			continue
		}
		p.parameter(func(param Param) *Value {
			if t := param.Type; t.Kind == KindPair || t == Void || t.IsPtr() && !slices.Contains([]int{Flat, Global, Constant}, t.Space) {
				p.lacks("a parameter of type " + t.String())
			}
			return f.AddParam(param)
		})
	}
}

// parameter reads one, and gives its name to the value that bind returns.
func (p *parser) parameter(bind func(Param) *Value) {
	t := p.typ()
	attrs := p.attributes()
	name := p.optionalName()
	v := bind(Param{Name: strings.TrimPrefix(name, "%"), Type: t, InReg: attrs.inReg, Ext: attrs.ext})
	p.values[p.numbered(name)] = v
	p.assumeWithin(v, attrs.bounds)
}

// padding reads an array among a kernel's parameters, with which tests keep the others apart. It
// takes the room of its elements. Any use of it is an array value, which we lack.
func (p *parser) padding() {
	l := p.layout()
	if t := l.elem.typ; !t.IsScalar() || l.elem.beyond != "" || l.size == 0 || l.size > MaxLen*l.elem.size || p.spir {
		p.lacks("an array value")
	}
	for range l.size / l.elem.size {
		p.b.Func.AddParam(Param{Type: l.elem.typ})
	}
	p.numbered(p.optionalName())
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

// attributeSet is what the words around a parameter's or a result's type say.
type attributeSet struct {
	conv   Conv
	ext    Ext
	inReg  bool
	align  int
	bounds []bounds
}

// harmless are the attributes and linkages that every launch satisfies.
var harmless = strings.Fields(`noundef noalias nocapture captures nonnull readonly readnone writeonly writable nofree returned
	immarg dereferenceable dereferenceable_or_null initializes dead_on_unwind dead_on_return
	dso_local dso_preemptable hidden protected default internal private external weak weak_odr linkonce linkonce_odr`)

func (p *parser) attributes() (set attributeSet) {
	for {
		word := p.peek()
		conv, isConv := conventions[word]
		switch {
		case isConv:
			set.conv = conv
			p.next()
		case p.accept("zeroext"), p.accept("signext"):
			set.ext = Ext(word)
		case p.accept("inreg"):
			set.inReg = true
		case p.accept("align"):
			if set.align = p.number(); set.align > 64 {
				p.lacks("a pointer aligned to more than 64 bytes")
			}
		case p.accept("range", "("):
			t := p.typ()
			low := p.value(t)
			p.expect(",")
			set.bounds = []bounds{{low, p.value(t)}}
			p.expect(")")
		case slices.Contains(harmless, word), strings.HasPrefix(word, `"`), word == "=":
			if p.next(); p.peek() == "(" {
				p.skipGroup()
			}
		case slices.Contains([]string{"byval", "byref", "sret"}, word), strings.HasPrefix(word, "amdgpu_"), strings.HasSuffix(word, "cc"):
			p.lacks(word)
		default:
			return set
		}
	}
}

// functionAttributes reads up to the body's brace, or to the end of an attribute group.
func (p *parser) functionAttributes(c *cursor) {
	for !c.accept("{") && !c.accept("}") {
		word := c.next()
		switch {
		case word[0] == '#' && c == p.cursor && len(p.named[word]) > 0:
			p.functionAttributes(&cursor{tokens: p.named[word], at: 1})
		case word == "!reqd_work_group_size":
			node := p.node(c.next())
			node.expect("{", "i32")
			p.limitLanes(node.number())
			p.fixed = true
		case c.accept("="):
			switch value := strings.Trim(c.next(), `"`); word {
			case `"target-cpu"`:
				p.def.CPU = value
			case `"target-features"`:
				p.def.Features = value
			case `"amdgpu-flat-work-group-size"`:
				least, most, _ := strings.Cut(value, ",")
				n, _ := strconv.Atoi(strings.TrimSpace(most))
				p.limitLanes(n)
				p.fixed = p.fixed || least != "1"
			}
		}
	}
}

func (p *parser) limitLanes(n int) {
	if f := p.b.Func; n > 0 && n < MaxLanes && (f.LaneLimit == 0 || n < f.LaneLimit) {
		f.LaneLimit = n
	}
}

func (p *parser) node(name string) *cursor {
	if len(p.named[name]) == 0 {
		p.lacks("metadata that is not defined")
	}
	return &cursor{tokens: p.named[name]}
}

func (p *parser) body() {
	for p.inEntry = true; !p.accept("}"); p.inEntry = false {
		name := ""
		if p.token(1).text == ":" {
			name = "%" + strings.Trim(p.next(), `"`)
			p.next()
		}
		if name = p.numbered(name); p.inEntry {
			p.blocks[name] = p.b.Block
		} else {
			p.b.Enter(p.block(name))
		}
		head := p.b.Block
		for ended := false; !ended; ended = p.statement() {
			p.spend(1)
		}
		p.tails[head] = p.b.Block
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

// bounds is a range [low, high) that may wrap.
type bounds struct{ low, high *Value }

// assumeWithin turns a promise that v lies in one of some ranges into an llvm.assume, so that a
// launch which breaks the promise is discarded.
func (p *parser) assumeWithin(v *Value, ranges []bounds) {
	if len(ranges) == 0 {
		return
	}
	if !v.Type.IsScalar() {
		p.lacks("a range on a vector")
	}
	within := ConstOf(I1, 0)
	for _, r := range ranges {
		within = p.b.Op(Or, within, p.b.ICmp(ULT, p.b.Op(Sub, v, r.low), p.b.Op(Sub, r.high, r.low)))
	}
	p.b.Op(Assume, within)
}
