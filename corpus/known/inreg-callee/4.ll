; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:call pass:required right:gfx1100 right:gfx1200 right:gfx950 type:128
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15508599931890907062
; launch-arg: 00000000*256
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out, i128 %a) {
entry:
  call void @f5(i128 inreg %a, ptr addrspace(1) %out)
  ret void
}

define void @f5(i128 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i128 %arg0, ptr addrspace(1) %arg1, align 8
  ret void
}

