; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-sgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15393424120094812822
; launch-arg: 00000000*128
; launch-arg: 00000000 05000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = trunc i64 %a to i48
  %v1 = sext i48 %v0 to i64
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

