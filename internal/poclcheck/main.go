// Poclcheck holds the SPIR-V simulator against PoCL, on generated kernels that llc compiles
// rightly or wrongly. scripts/pocl-check sets it up and runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/gen"
	"github.com/wavefuzz/wavefuzz/gen/inputs"
	"github.com/wavefuzz/wavefuzz/ir"
	"github.com/wavefuzz/wavefuzz/oracle/interp"
	"github.com/wavefuzz/wavefuzz/oracle/spirv"
)

const (
	wave      = 64
	batchSize = 25
)

type checker struct {
	llc, host string
	families  []string
	simulator spirv.Machine
	reference interp.Machine

	generated, compared, miscompiled, disagreed, launches, bytes int
	leftOut                                                      map[string]int
}

func main() {
	c := &checker{leftOut: map[string]int{}}
	flag.StringVar(&c.llc, "llc", "llc-22", "the llc that compiles the kernels")
	flag.StringVar(&c.host, "host", "", "the program built from host/host.c")
	kernels := flag.Int("kernels", 200, "how many kernels to compare, at least")
	seed := flag.Uint64("seed", 1, "the generator's seed")
	families := flag.String("family", strings.Join(gen.Families(), ","), "the families to take kernels from, in turn")
	flag.Parse()
	c.families = strings.Split(*families, ",")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := c.run(ctx, *kernels, *seed)
	stop()
	c.summarize()
	if err != nil {
		fmt.Fprintln(os.Stderr, "pocl-check:", err)
		os.Exit(2)
	}
	if c.disagreed > 0 {
		os.Exit(1)
	}
}

func (c *checker) run(ctx context.Context, kernels int, seed uint64) error {
	if _, err := c.compile(ctx, "-O0"); err != nil {
		return errors.Wrap(err, "pass -llc with one that has the SPIR-V target")
	}
	if i := slices.IndexFunc(c.families, func(name string) bool { return gen.Describe(name) == "" }); i >= 0 {
		return errors.Newf("there is no family %q: choose from %s", c.families[i], gen.Families())
	}
	for round := 0; c.compared < kernels; round++ {
		level := []string{"-O0", "-O2"}[round%2]
		var batch []*ir.Func
		for range 4 * batchSize {
			if len(batch) == batchSize || ctx.Err() != nil {
				break
			}
			source := gen.FromSeed(seed, uint64(c.generated))
			f := gen.Kernel(source, c.families[c.generated%len(c.families)], gen.Target{SPIRV: true, Wave: wave})
			f.Name = fmt.Sprint("k", c.generated)
			c.generated++
			if why := c.obstacle(ctx, level, f); why != "" {
				c.leftOut[why]++
			} else {
				batch = append(batch, f)
			}
		}
		before := c.compared
		if err := c.check(ctx, level, batch); err != nil {
			return err
		}
		if c.compared == before {
			return errors.New("no kernel of a whole batch could be compared")
		}
		fmt.Fprintf(os.Stderr, "compared %d of %d\n", c.compared, kernels)
	}
	return nil
}

func (c *checker) compile(ctx context.Context, level string, funcs ...*ir.Func) ([]byte, error) {
	return output(ctx, ir.Print(ir.SPIRV64, funcs...), c.llc, "-mtriple=spirv64-unknown-unknown", level, "-filetype=obj", "-o", "-")
}

// obstacle says why a kernel cannot go into a module with others, if so.
func (c *checker) obstacle(ctx context.Context, level string, f *ir.Func) string {
	for v := range f.Module().Values {
		if v.Type.First().Elem() == ir.Half {
			return "PoCL's library has no half"
		}
	}
	for _, callee := range f.Module().Funcs[1:] {
		if slices.ContainsFunc(callee.Module().Globals, func(g *ir.GlobalVar) bool { return g.Ptr.Space == ir.Local }) {
			return "PoCL gives a callee other local variables than its kernel"
		}
	}
	binary, err := c.compile(ctx, level, f)
	if err != nil {
		return "llc refuses it or crashes"
	}
	p, err := decode(binary, f.Name)
	var halt *ir.HaltError
	switch {
	case errors.As(err, &halt) && halt.Halt == ir.Malformed:
		return "llc's module is invalid"
	case err != nil:
		return "the simulator lacks " + err.Error()
	}
	for v := range f.Module().Values {
		if (v.Op == ir.FShl || v.Op == ir.FShr) && v.Type.Bits != 8*v.Type.Elem().AllocSize() {
			return "PoCL cannot read a funnel shift of an odd width"
		}
	}
	for opcode := range p.Opcodes {
		switch opcode {
		case "OpIAddCarry", "OpISubBorrow", "OpUMulExtended", "OpSMulExtended":
			return "PoCL cannot link carries or extended multiplies"
		case "OpGroupNonUniformBroadcastFirst":
			return "PoCL cannot link broadcast-first"
		case "s_abs":
			return "PoCL's s_abs is wrong on the least value"
		case "OpGroupNonUniformBallot":
			if len(f.Blocks) > 1 {
				return "PoCL's ballot is wrong among branches"
			}
		}
	}
	return ""
}

func decode(binary []byte, name string) (*spirv.Program, error) {
	m, err := spirv.Parse(binary)
	if err != nil {
		return nil, err
	}
	return m.Program(name)
}

// prediction is what the simulator says of a kernel's launches, with all their buffers end to end.
type prediction struct {
	kernel      *ir.Func
	launches    int
	memory      ir.Memory
	miscompiled bool // a defined bit is not what the IR gives
}

// predict simulates the launches on which both the IR and the compiled code have defined
// behaviour, and adds those to a request.
func (c *checker) predict(p *spirv.Program, f *ir.Func, r *request) (prediction, error) {
	pr := prediction{kernel: f}
	if err := c.reference.Load(f, wave); err != nil {
		return pr, err
	}
	crossLane := false
	for v := range f.Module().Values {
		crossLane = crossLane || v.Op.Is(ir.CrossLane)
	}
	for _, l := range inputs.Launches(f, wave, 0) {
		if crossLane && (l.Local.Count() > wave || l.Local.Rank() > 1) {
			continue // PoCL's subgroups are the rows of a work-group
		}
		want, wantErr := c.reference.Run(&l)
		got, gotErr := c.simulate(p, f, &l)
		if wantErr == nil && gotErr == nil {
			for i, b := range got {
				pr.miscompiled = pr.miscompiled || firstDifference(b, want.Buffers[i]) >= 0
				for at, bits := range want.Buffers[i].Undefined { // where the IR leaves a float open, so does the code
					b.Undefined[at] |= bits
				}
				pr.memory.Bytes, pr.memory.Undefined = append(pr.memory.Bytes, b.Bytes...), append(pr.memory.Undefined, b.Undefined...)
			}
			pr.launches++
			r.launch(&f.Signature, &l)
		}
	}
	return pr, nil
}

// simulate gives a launch's buffers. Bits are undefined where two readings of the specification differ.
func (c *checker) simulate(p *spirv.Program, f *ir.Func, l *ir.Launch) (buffers []ir.Memory, err error) {
	for reading, last := 0, 0; reading <= last; reading++ {
		c.simulator.Reading = reading
		got, err := c.simulator.Run(p, &f.Signature, l)
		if err != nil {
			return nil, err
		}
		for i, b := range got.Buffers {
			if reading == 0 {
				buffers, last = append(buffers, ir.Memory{Bytes: slices.Clone(b.Bytes), Undefined: slices.Clone(undefined(b))}), got.Readings
			}
			for at, bits := range b.Bytes {
				buffers[i].Undefined[at] |= bits ^ buffers[i].Bytes[at]
			}
		}
	}
	return buffers, nil
}

func undefined(m ir.Memory) []byte {
	if m.Undefined == nil {
		return make([]byte, len(m.Bytes))
	}
	return m.Undefined
}

// firstDifference is the first byte with a bit that both define, and differently; or -1.
func firstDifference(a, b ir.Memory) int {
	openA, openB := undefined(a), undefined(b)
	for i := range a.Bytes {
		if (a.Bytes[i]^b.Bytes[i])&^(openA[i]|openB[i]) != 0 {
			return i
		}
	}
	return -1
}

// check runs one module on both. Where PoCL fails, it halves the batch to find the kernel.
func (c *checker) check(ctx context.Context, level string, batch []*ir.Func) error {
	binary, err := c.compile(ctx, level, batch...)
	if err != nil {
		return err
	}
	var r request
	r.blob(binary)
	predictions := make([]prediction, len(batch))
	for i, f := range batch {
		p, err := decode(binary, f.Name)
		if err == nil {
			predictions[i], err = c.predict(p, f, &r)
		}
		if err != nil {
			return errors.Wrap(err, f.Name)
		}
	}
	out, failure := output(ctx, r, c.host)
	for len(batch) > 0 && len(out) >= len(predictions[0].memory.Bytes) {
		n := len(predictions[0].memory.Bytes)
		c.judge(level, predictions[0], out[:n])
		batch, predictions, out = batch[1:], predictions[1:], out[n:]
	}
	switch {
	case len(batch) == 0 || ctx.Err() != nil:
		return ctx.Err()
	case len(batch) == 1:
		c.leftOut["PoCL fails on it"]++
		fmt.Fprintf(os.Stderr, "PoCL fails on %s at %s: %v\n", batch[0].Name, level, failure)
		return nil
	}
	if err := c.check(ctx, level, batch[:len(batch)/2]); err != nil {
		return err
	}
	return c.check(ctx, level, batch[len(batch)/2:])
}

func (c *checker) judge(level string, pr prediction, pocl []byte) {
	if pr.launches == 0 {
		c.leftOut["every launch has undefined behaviour, in the IR or as compiled"]++
		return
	}
	c.compared++
	c.launches += pr.launches
	for _, open := range pr.memory.Undefined {
		if open != 0xff {
			c.bytes++
		}
	}
	if pr.miscompiled {
		c.miscompiled++
	}
	if i := firstDifference(pr.memory, ir.Memory{Bytes: pocl}); i >= 0 {
		c.disagreed++
		each := len(pocl) / pr.launches
		fmt.Printf("; At %s, in byte %d of the buffers of compared launch %d, the simulator has %#02x and PoCL %#02x.\n%s\n",
			level, i%each, i/each, pr.memory.Bytes[i], pocl[i], ir.Print(ir.SPIRV64, pr.kernel))
	}
}

func (c *checker) summarize() {
	fmt.Printf("%5d kernels generated\n", c.generated)
	fmt.Printf("%5d compared, on %d launches and %d defined bytes\n", c.compared, c.launches, c.bytes)
	fmt.Printf("%5d of those miscompiled by llc\n", c.miscompiled)
	fmt.Printf("%5d of those with a disagreement between the simulator and PoCL\n", c.disagreed)
	for _, why := range slices.Sorted(maps.Keys(c.leftOut)) {
		fmt.Printf("%5d left out: %s\n", c.leftOut[why], why)
	}
}
