; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx900 op:call pass:required right:gfx1100 right:gfx1200 right:gfx950 type:32
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 6334423844868106454
; launch-arg: fe000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out) {
entry:
  call void @f2(i32 inreg %arg0, ptr addrspace(1) %out)
  ret void
}

define internal void @f2(i32 inreg %arg0, ptr addrspace(1) %arg1) noinline {
entry:
  store i32 %arg0, ptr addrspace(1) %arg1, align 4
  ret void
}

