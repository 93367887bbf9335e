; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 1
; id: 83028a5fc8
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198708
; signature: backend:amdgcn code:v_perm_b32 edit:s_ashr_i32 edit:v_lshl_or_b32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1100 fails:gfx1200 fails:gfx950 op:ashr op:or op:shl pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx1030 right:gfx900 stem:perm type:32 use:ashr>or use:shl>or
; launch-lanes: 1
; launch-seed: 3315775069843140786
; launch-arg: 00000000*64
; launch-arg: 000000ff

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = ashr i32 %a, 8
  %v3 = shl i32 %v0, 24
  %v4 = or i32 %v2, %v3
  store i32 %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
