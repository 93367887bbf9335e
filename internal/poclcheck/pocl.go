package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"math/bits"
	"os/exec"
	"strings"
	"time"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

const hostDeadline = 5 * time.Minute

// request is the input of host/host.c.
type request []byte

func (r *request) number(n int) { *r = binary.LittleEndian.AppendUint32(*r, uint32(n)) }

func (r *request) blob(b []byte) {
	r.number(len(b))
	*r = append(*r, b...)
}

func (r *request) launch(sig *ir.Signature, l *ir.Launch) {
	r.blob([]byte(sig.Name))
	for axis := range l.Local {
		r.number(l.Local.Size(axis))
		r.number(l.Groups.Size(axis))
	}
	r.number(len(l.Args))
	for i, arg := range l.Args {
		if t := sig.Params[i].Type; t.IsPtr() {
			r.number(1)
			r.blob(arg)
		} else {
			r.number(0)
			r.blob(inContainers(t, arg))
		}
	}
}

// inContainers lays a value out as OpenCL takes it: each element in a power of two bytes, and a
// power of two elements.
func inContainers(t ir.Type, packed []byte) []byte {
	size := t.Elem().AllocSize()
	out := make([]byte, size<<bits.Len(uint(t.Elems()-1)))
	for i := range t.TotalBits() {
		to := i/t.Bits*size*8 + i%t.Bits
		out[to/8] |= packed[i/8] >> (i % 8) & 1 << (to % 8)
	}
	return out
}

// output runs a program, and puts what it said into its error.
func output(ctx context.Context, input []byte, program string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, hostDeadline)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &stderr
	out, err := cmd.Output()
	return out, errors.Wrap(err, strings.TrimSpace(program+" "+stderr.String()))
}
