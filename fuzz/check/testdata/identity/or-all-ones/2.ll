; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1033 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3937430655703210681
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = load i32, ptr addrspace(1) %x, align 1
  %v1 = trunc i32 %v0 to i1
  %v2 = select i1 %v1, i64 0, i64 6196673257291087617
  %v3 = sub i64 -1095216660480, %v2
  %v4 = ashr i64 %v3, 48
  store i64 %v4, ptr addrspace(1) %out2, align 8
  ret void
}

