; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for loads and stores
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 894157074251408315
; launch-arg: 00000000*512
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out, half %d) {
entry:
  store half %d, ptr addrspace(1) %out, align 2
  %v1 = getelementptr i8, ptr addrspace(1) %out, i64 2
  store half -0.0, ptr addrspace(1) %v1, align 2
  ret void
}

