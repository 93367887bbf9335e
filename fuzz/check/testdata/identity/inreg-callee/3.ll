; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 18182087721409064589
; launch-arg: 01000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out) {
entry:
  call void @f3(i32 inreg %arg0, ptr addrspace(1) %out)
  ret void
}

define internal void @f3(i32 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i32 %arg0, ptr addrspace(1) %arg1, align 2
  ret void
}

