; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:call pass:required right:gfx1100 right:gfx1200 right:gfx950 type:8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5470164779914631642
; launch-arg: 7f
; launch-arg: 00000000*16

define amdgpu_kernel void @k(i8 %a, ptr addrspace(1) %out) {
entry:
  call fastcc void @f2(i8 inreg %a, ptr addrspace(1) %out)
  ret void
}

define internal fastcc void @f2(i8 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i8 %arg0, ptr addrspace(1) %arg1, align 1
  ret void
}

