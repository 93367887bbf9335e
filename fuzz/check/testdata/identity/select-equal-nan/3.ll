; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1150 -O2 < %s
; wavefuzz-format: 2
; id: select-equal-nan
; title: [AMDGPU] wrong code for a float compare on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12423092245951556566
; launch-arg: 00000000*32
; launch-arg: 00fe

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a) {
entry:
  %v0 = fneg half %a
  %v1 = fcmp one half %a, 0xH0800
  %v2 = select i1 %v1, half %v0, half 0xH8800
  %v3 = fadd half %v2, %v2
  store half %v3, ptr addrspace(1) %out2, align 2
  ret void
}

