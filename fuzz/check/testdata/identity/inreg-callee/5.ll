; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10243712162737448424
; launch-arg: 00000000*2
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out) {
entry:
  call fastcc void @f2(i64 inreg %arg0, ptr addrspace(1) %out)
  ret void
}

define internal fastcc void @f2(i64 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i64 %arg0, ptr addrspace(1) %arg1, align 8
  ret void
}

