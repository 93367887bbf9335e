; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx10-1-generic -O2 < %s
; wavefuzz-format: 1
; id: 73b27011dc
; title: [AMDGPU] wrong code for division over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 3589065203264589062
; launch-arg: 00000000 00fffffb
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = lshr i64 %arg0, 40
  %v1 = urem i64 %v0, 7
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

