package main

import (
	"bytes"
	"testing"

	"github.com/wavefuzz/wavefuzz/ir"
)

func TestInContainers(t *testing.T) {
	if got := inContainers(ir.Vec(3, 4), []byte{0x21, 0x03}); !bytes.Equal(got, []byte{1, 2, 3, 0}) {
		t.Errorf("<3 x i4> becomes %x", got)
	}
	if got := inContainers(ir.Int(24), []byte{1, 2, 0x83}); !bytes.Equal(got, []byte{1, 2, 0x83, 0}) {
		t.Errorf("i24 becomes %x", got)
	}
}

func TestOnlyDefinedBitsDiffer(t *testing.T) {
	simulated := ir.Memory{Bytes: []byte{1, 2}, Undefined: []byte{0x0f, 0}}
	for want, pocl := range map[int][]byte{-1: {9, 2}, 0: {0x11, 2}, 1: {9, 3}} {
		if got := firstDifference(simulated, ir.Memory{Bytes: pocl}); got != want {
			t.Errorf("%x differs at %d, want %d", pocl, got, want)
		}
	}
}
