; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-load-i48
; title: [AMDGPU][GlobalISel] wrong code for a cast
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:trunc pass:required right:SelectionDAG type:odd
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4770010144015429483
; launch-arg: 00000000*4
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %v0 = load i48, ptr addrspace(1) %in, align 1
  %v1 = trunc i48 %v0 to i32
  store i32 %v1, ptr addrspace(1) %out, align 4
  ret void
}

