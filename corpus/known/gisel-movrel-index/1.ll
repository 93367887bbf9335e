; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 2efc48da59
; title: [AMDGPU][GlobalISel] wrong code for a private array
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/216698
; signature: backend:amdgcn code:s_movrels_b64 edit:s_bfe_u32 edit:s_lshl_b32 edit:s_movrels_b64 edit:s_or_b32 edit:v_bfe_u32 edit:v_cmp_eq_u32 edit:v_cndmask_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:alloca pass:amdgpu-annotate-uniform right:-O0 right:SelectionDAG space:5 stem:movrels type:32
; launch-lanes: 1
; launch-seed: 14408638269238249516
; launch-arg: 00000000*128
; launch-arg: 02000000 00000000
; launch-arg: 00000000*2 80000000 00000000*13

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, <16 x i32> %b) {
entry:
  %v0 = alloca [16 x i32], align 16, addrspace(5)
  store <16 x i32> %b, ptr addrspace(5) %v0, align 8
  %v2 = getelementptr i64, ptr addrspace(5) %v0, i64 %a
  %v3 = load <2 x i32>, ptr addrspace(5) %v2, align 8
  store <2 x i32> %v3, ptr addrspace(1) %out2, align 8
  ret void
}

