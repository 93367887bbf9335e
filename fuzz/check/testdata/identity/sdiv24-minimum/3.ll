; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: sdiv24-minimum
; title: [AMDGPU] wrong code for signed division done in floats
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1471961777938588523
; launch-arg: 00000000*64
; launch-arg: 1a000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = ashr i32 -32768, %b
  %v1 = sdiv i32 -32768, %v0
  store i32 %v1, ptr addrspace(1) %out2, align 4
  ret void
}

