; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: inreg-callee
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:call op:extractvalue op:insertvalue pass:required type:128 use:call>extractvalue use:insertvalue>insertvalue
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7741833440443566635
; launch-arg: 00000000*4
; launch-arg: 00000000*4
; launch-arg: 01000000

define amdgpu_kernel void @k(i128 %arg0, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call { i128, i32, i1 } @f3(i128 inreg %arg0, i32 inreg %b)
  %v1 = extractvalue { i128, i32, i1 } %v0, 1
  store i32 %v1, ptr addrspace(1) %out2, align 1
  ret void
}

define internal { i128, i32, i1 } @f3(i128 inreg %arg0, i32 inreg %arg1) noinline {
entry:
  %v0 = insertvalue { i128, i32, i1 } poison, i128 %arg0, 0
  %v1 = insertvalue { i128, i32, i1 } %v0, i32 %arg1, 1
  ret { i128, i32, i1 } %v1
}

