; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: int-to-bf16-rounding
; title: [AMDGPU] wrong code for sitofp on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2050885938368879864
; launch-arg: 00000000*32
; launch-arg: 00ffffdf 27000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = sitofp i64 %a to bfloat
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

