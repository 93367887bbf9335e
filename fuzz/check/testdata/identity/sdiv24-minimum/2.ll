; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: sdiv24-minimum
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 3671350346863651207
; launch-arg: 00000000*4
; launch-arg: ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a) {
entry:
  %v0 = trunc i8 %a to i1
  %v1 = sext i1 %v0 to i64
  %v2 = sdiv i64 %v1, -1
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

