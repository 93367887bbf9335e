; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx10-3-generic -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10028890286492273558
; launch-arg: 00000000*2
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out) {
entry:
  call void @f1(i64 inreg %arg0, ptr addrspace(1) %out)
  ret void
}

define void @f1(i64 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i64 %arg0, ptr addrspace(1) %arg1, align 8
  ret void
}

