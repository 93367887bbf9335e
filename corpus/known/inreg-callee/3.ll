; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:call pass:required right:gfx1100 right:gfx1200 right:gfx950 type:16
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15209500094387589505
; launch-arg: ff00
; launch-arg: 00000000*32

define amdgpu_kernel void @k(i16 %a, ptr addrspace(1) %out) {
entry:
  call void @f1(i16 inreg %a, ptr addrspace(1) %out)
  ret void
}

define internal void @f1(i16 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i16 %arg0, ptr addrspace(1) %arg1, align 2
  ret void
}

