package ir

// A buffer intrinsic is held as an address and a plain access to it, so that all that knows of memory
// applies. The two are printed as one call.

import (
	"regexp"
	"slices"
	"strings"
)

// ParamStride is the size of the records of a buffer resource that a launch passes.
const ParamStride = 16

var (
	bufferIntrinsic = regexp.MustCompile(`^llvm\.amdgcn\.(raw|struct|s)(?:\.ptr)?\.buffer\.(load|store|atomic\.[a-z]+)(?:\.(?:v\d+)?(?:i|f|bf)\d+)?$`)
	bufferAddresses = map[string]Op{"raw": RawAddress, "struct": StructAddress, "s": ScalarAddress}
	bufferAtomics   = []string{
		RMWXchg: "swap", RMWAdd: "add", RMWSub: "sub", RMWAnd: "and", RMWOr: "or", RMWXor: "xor", RMWMax: "smax", RMWMin: "smin",
		RMWUMax: "umax", RMWUMin: "umin", RMWUIncWrap: "inc", RMWUDecWrap: "dec", RMWFAdd: "fadd", RMWFMax: "fmax", RMWFMin: "fmin",
	}
	descriptorWords = Vec(4, 32)
)

// IsBufferAddress reports whether the operation gives a place in a buffer resource.
func (o Op) IsBufferAddress() bool { return RawAddress <= o && o <= ScalarAddress }

// BufferOffsets are the operands of a buffer address that count bytes.
func (v *Value) BufferOffsets() []*Value {
	if v.Op == StructAddress {
		return v.Args[2:4]
	}
	return v.Args[1 : len(v.Args)-1]
}

// BufferAlign is the alignment that a load or a store at a buffer address needs.
func (v *Value) BufferAlign(t Type) int {
	if v.Op == ScalarAddress {
		return min(t.Align(), 4)
	}
	return min(t.Elem().Align(), 4)
}

// RecordSize is the stride of a buffer resource, if the code shows it. launched says that only a launch passes the parameters.
func (v *Value) RecordSize(launched bool) (bytes int, known bool) {
	switch {
	case v.Op == Arg:
		return ParamStride, launched
	case v.Op == MakeBufferRsrc && v.Args[1].Op == Const:
		return int(v.Args[1].Words[0].Lo), true
	case v.Op == Select && v.Args[1].Op != Select && v.Args[2].Op != Select:
		bytes, known = v.Args[1].RecordSize(launched)
		other, alsoKnown := v.Args[2].RecordSize(launched)
		return bytes, known && alsoKnown && bytes == other
	}
	return 0, false
}

// fitsBuffers reports whether v uses buffer resources only as an intrinsic can.
func fitsBuffers(v *Value) bool {
	for i, a := range v.Args {
		if accessed := v.Role(i)&Address != 0 && a.Type.Space == BufferResource; accessed != a.Op.IsBufferAddress() || accessed && !isBufferAccess(v, a) {
			return false
		}
	}
	return true
}

func isBufferAccess(v, address *Value) bool {
	switch t := v.Accessed(); {
	case !t.IsNumeric(), address.Op == ScalarAddress && v.Op != Load:
		return false
	case v.Op == AtomicRMW:
		return int(v.RMW) < len(bufferAtomics) && bufferAtomics[v.RMW] != "" && v.Ordering == Monotonic && v.Scope == DeviceScope
	default:
		return v.Ordering == 0 && v.Align == address.BufferAlign(t)
	}
}

// bufferAccess adds the address and the access that a call stands for.
func (p *parser) bufferAccess(c *call) *Value {
	name := bufferIntrinsic.FindStringSubmatch(c.callee)
	verb, args, data := name[2], c.args, (*Value)(nil)
	if verb != "load" && len(args) > 0 {
		data, args = args[0], args[1:]
	}
	rmw := slices.Index(bufferAtomics, strings.TrimPrefix(verb, "atomic."))
	if len(args) == 0 || rmw < 0 && verb != "load" && verb != "store" {
		p.lacks("a call of " + c.callee)
	}
	args[0] = p.resource(args[0])
	address := p.b.Op(bufferAddresses[name[1]], args...)
	switch verb {
	case "load":
		return p.b.Load(c.typ, address, address.BufferAlign(c.typ))
	case "store":
		return p.b.Store(data, address, address.BufferAlign(data.Type))
	}
	return p.b.Atomic(RMW(rmw), address, data, DeviceScope)
}

// resource is the pointer that a descriptor's words stand for. A parameter becomes that pointer, which travels alike.
func (p *parser) resource(v *Value) *Value {
	switch {
	case v.Type != descriptorWords:
	case v.Op == Arg:
		v.Type = Ptr(BufferResource)
		p.b.Func.Params[v.Index].Type = v.Type
	case v.Op == Bitcast && v.Args[0].Op == PtrToInt:
		if values := p.b.Block.Values; slices.Equal(values[max(len(values)-2, 0):], []*Value{v.Args[0], v}) { // as the printer has it
			p.b.Block.Values = values[:len(values)-2]
		}
		return v.Args[0].Args[0]
	default:
		p.lacks("a buffer descriptor that is made of numbers")
	}
	return v
}

// bufferAccess prints an access with its address.
func (p *printer) bufferAccess(v, address *Value) {
	verb, args := v.Op.String(), address.Args
	if v.Op == AtomicRMW {
		verb = "atomic." + bufferAtomics[v.RMW]
	}
	if v.Op != Load {
		args = slices.Concat([]*Value{v.Stored()}, args)
	}
	if address.Op == ScalarAddress { // its intrinsic takes no pointer
		words := p.name(address)
		p.put("  ", words, ".bits = ptrtoint ")
		p.typed(args[0])
		p.put(" to i128\n  ", words, " = bitcast i128 ", words, ".bits to ", p.typ(descriptorWords), "\n")
		args = slices.Concat([]*Value{{Op: Bitcast, Type: descriptorWords, ID: address.ID}}, args[1:])
	}
	p.result(v)
	p.call(address.Op.Info().Name+"."+verb+"."+p.mangled(v.Accessed()), 0, v.Type, args)
}
