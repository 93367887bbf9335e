package evidence

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// standIns defines in plain IR the amdgcn intrinsics that one lane can compute by itself.
//
//go:embed standins.ll
var standIns string

var (
	addressSpaces = regexp.MustCompile(`,? addrspace\(\d+\)`)
	declaration   = regexp.MustCompile(`(?m)^declare .* @llvm\.(amdgcn\.[\w.]+)\(.*\n`)
	standInCall   = regexp.MustCompile(`call .*@(amdgcn\.[\w.]+)\(`)
)

const hostMain = `
@format = constant [%d x i8] c"0x%s\0A\00"
declare i32 @printf(ptr, ...)

define i32 @main() {
  call void @launch()
%s  call i32 (ptr, ...) @printf(ptr @format%s)
  ret i32 0
}
`

// hostModule is the IR as one work-item runs it on a CPU, with a main that prints the bytes at the
// wrong place. Only ids, the wave, address spaces and conventions change, so that it is plainly the same code.
func (c *failure) hostModule() (string, error) {
	f := c.f.Clone()
	for _, g := range f.Module().Funcs {
		if err := c.forHost(g); err != nil {
			return "", err
		}
	}
	if slices.Contains([]string{"main", "printf", "launch", "format"}, f.Name) {
		f.Name = "k"
	}
	launcher, shown := c.launcher(f)
	text := addressSpaces.ReplaceAllString(string(ir.Print(ir.AMDGCN, launcher)), "")
	text, err := withStandIns(strings.ReplaceAll(text, "addrspacecast", "bitcast"), c.writer.Lane)
	if err != nil {
		return "", err
	}
	offset, size := c.place()
	if c.Place.Param == ir.ResultParam {
		offset %= f.Result.Size()
	}
	var loads, args, format strings.Builder
	for size > 0 { // from the highest word down
		n := (size-1)%4 + 1
		size -= n
		fmt.Fprintf(&loads, "  %%w%d = load i%d, ptr getelementptr (i8, ptr @%s, i32 %d), align 1\n", size, 8*n, shown, offset+size)
		name := "%w" + strconv.Itoa(size)
		if n < 4 {
			fmt.Fprintf(&loads, "  %%top = zext i%d %s to i32\n", 8*n, name)
			name = "%top"
		}
		args.WriteString(", i32 " + name)
		fmt.Fprintf(&format, "%%0%dx", 2*n)
	}
	return text + fmt.Sprintf(hostMain, len("0x\n\x00")+format.Len(), &format, &loads, &args), nil
}

// forHost takes out of a function what only a GPU has. Its values keep their names.
func (c *failure) forHost(f *ir.Func) error {
	f.Conv, f.Attributes = ir.Callable, ir.Attributes{FastMath: f.FastMath}
	alone := c.Launch.Items() == 1
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			switch {
			case v.Op.Is(ir.HasDim):
				v.Op, v.Args = ir.Freeze, []*ir.Value{ir.ConstOf(v.Type, int64(c.position(v)))}
			case alone && v.Op == ir.Ballot && !v.Type.IsVec():
				v.Op = ir.ZExt
			case alone && v.Op.Is(ir.CrossLane) && v.Op.Is(ir.AlwaysUniform) && v.Type == v.Args[0].Type: // a read or a reduction of one lane
				v.Op, v.Args = ir.Freeze, v.Args[:1]
			case v.Op.Is(ir.CrossLane) && v.Op != ir.InverseBallot,
				!alone && (v.Op.Is(ir.Synchronizes) || v.Op.Is(ir.Reads) && v.Op.Is(ir.Writes) && v.Op != ir.Call):
				return errors.Newf("with %s, the value depends on other work-items", v.Op)
			case v.Op == ir.FMA && v.Type.Bits == 16, (v.Op == ir.SIToFP || v.Op == ir.UIToFP) && v.Type.Kind == ir.KindBFloat && v.Args[0].Type.Bits > 24:
				return errors.Newf("lli does this %s in float and rounds twice, so it may print a wrong value itself", v.Op)
			case v.Op == ir.Store && storesNarrowPointer(v):
				return errors.New("it stores a pointer of 32 bits, which a 64-bit host lacks")
			}
		}
		b.Values = slices.DeleteFunc(b.Values, func(v *ir.Value) bool {
			return v.Type == ir.Void && (v.Op.Is(ir.Synchronizes) && !v.Op.Is(ir.Writes) || v.Op.Is(ir.Hint) || v.Op == ir.LifetimeStart || v.Op == ir.LifetimeEnd)
		})
	}
	return nil
}

func storesNarrowPointer(store *ir.Value) bool {
	for _, leaf := range store.Args[0].Type.Leaves() {
		if leaf.Kind == ir.KindPtr && leaf.Bits < 64 {
			return true
		}
	}
	return false
}

// position is the value of an id or a size.
func (c *failure) position(v *ir.Value) int {
	axis, w := int(v.Dim), c.writer.Wave
	local, size, groups := c.Launch.Local.ID(w.Local + c.writer.Lane)[axis], c.Launch.Local.Size(axis), c.Launch.Groups.Size(axis)
	return map[ir.Op]int{
		ir.LocalID: local, ir.GroupID: w.Group[axis], ir.GlobalID: w.Group[axis]*size + local,
		ir.LocalSize: size, ir.NumGroups: groups, ir.GlobalSize: groups * size,
	}[v.Op]
}

// launcher fills the buffers and calls f with the work-item's arguments. It also names the global
// that then has the wrong place.
func (c *failure) launcher(f *ir.Func) (launcher *ir.Func, shown string) {
	b := ir.NewFunc("launch", ir.Callable)
	buffer := func(name string, size int, t ir.Type) *ir.Value {
		words := ir.Array(size/4+1, ir.I32)
		return ir.AddressOf(&ir.GlobalVar{Name: name, Type: words, Ptr: t, Align: 256, Init: ir.ConstOf(words, 0)})
	}
	args, shown := make([]*ir.Value, len(f.Params)), "result"
	for i, p := range f.Params {
		if !p.Type.IsPtr() {
			args[i] = ir.ConstWords(p.Type, wordsIn(c.valueIn(c.f.Args[i], c.writer.Lane))...)
			continue
		}
		data, name := c.Launch.Args[i], f.ParamName(i)+".buffer"
		if args[i] = buffer(name, len(data), p.Type); i == c.Place.Param {
			shown = name
		}
		at := func(offset int) *ir.Value { return b.GEP(args[i], ir.ConstOf(ir.I32, int64(offset)), 1) }
		for offset := range c.wordsToFill(i) {
			b.Store(ir.ConstOf(ir.I32, int64(binary.LittleEndian.Uint32(append(slices.Clip(data[offset:min(offset+4, len(data))]), 0, 0, 0)))), at(offset), 4)
		}
		if start := c.Launch.Start(&c.f.Signature, i, c.writer.Lane); start != 0 {
			args[i] = at(start)
		}
	}
	if result := b.Call(f, args...); c.Place.Param == ir.ResultParam {
		b.Store(result, buffer(shown, f.Result.Size(), ir.GlobalPtr), 1)
	}
	b.Emit(&ir.Value{Op: ir.Ret})
	b.Func.Number()
	return b.Func, shown
}

// wordsToFill yields the offsets of a buffer's words that are not zero.
func (c *failure) wordsToFill(param int) iter.Seq[int] {
	return func(yield func(int) bool) {
		data := c.Launch.Args[param]
		for offset := 0; offset < len(data); offset += 4 {
			if slices.Max(data[offset:min(offset+4, len(data))]) != 0 && !yield(offset) {
				return
			}
		}
	}
}

// withStandIns defines the amdgcn intrinsics that a module declares, and the conversions that a host may lack.
func withStandIns(text string, lane int) (string, error) {
	var names []string
	for _, m := range declaration.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	text = strings.ReplaceAll(declaration.ReplaceAllString(text, ""), "@llvm.amdgcn.", "@amdgcn.")
	if strings.Contains(text, "bfloat") {
		names = append(names, "__truncsfbf2", "__truncdfbf2")
	}
	for i := 0; i < len(names); i++ {
		body := regexp.MustCompile(`(?m)^define .* @` + regexp.QuoteMeta(names[i]) + `\((?s:.*?)^}\n`).FindString(standIns)
		if body == "" {
			return "", errors.Newf("only a GPU has llvm.%s", names[i])
		}
		text += "\n" + strings.ReplaceAll(body, "LANE", strconv.Itoa(lane))
		for _, m := range standInCall.FindAllStringSubmatch(body, -1) {
			if !slices.Contains(names, m[1]) {
				names = append(names, m[1])
			}
		}
	}
	return text, nil
}
