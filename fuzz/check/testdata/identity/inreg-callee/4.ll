; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a private array
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13544529170356111576
; launch-arg: 00008d00

define amdgpu_kernel void @k(i32 %arg0) {
entry:
  call fastcc void @f1(i32 inreg %arg0)
  ret void
}

define internal fastcc void @f1(i32 inreg %arg0) noinline {
entry:
  %v0 = alloca i32, align 16, addrspace(5)
  %v1 = alloca i64, align 16, addrspace(5)
  %v2 = getelementptr i16, ptr addrspace(5) %v1, i32 %arg0
  store ptr addrspace(5) %v2, ptr addrspace(5) %v0, align 16
  ret void
}

