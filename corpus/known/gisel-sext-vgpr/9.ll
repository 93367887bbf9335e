; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_ashrrev_i64 code:v_bfe_i32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:ashr op:call op:trunc pass:required right:SelectionDAG stem:ashrrev stem:bfe type:64 type:odd use:ashr>trunc
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9876524075362181611
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  call fastcc void @f1(ptr addrspace(1) %out, i48 1)
  ret void
}

define internal fastcc void @f1(ptr addrspace(1) %arg0, i48 %arg1) noinline {
entry:
  %v0 = ashr i48 %arg1, 1
  %v1 = trunc i48 %v0 to i32
  store i32 %v1, ptr addrspace(1) %arg0, align 4
  ret void
}

