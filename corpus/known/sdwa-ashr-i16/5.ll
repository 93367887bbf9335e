; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 6fc0236a4d
; title: [AMDGPU] si-peephole-sdwa miscompiles a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_cmp_gt_i32_sdwa code:v_cndmask_b32 edit:v_cmp_gt_i32 edit:v_cmp_gt_i32_sdwa fails:-O2 fails:SelectionDAG fails:gfx900 fails:gfx950 op:fshr op:icmp op:sext op:trunc op:zext pass:si-peephole-sdwa right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 stem:cmp stem:cndmask stem:sdwa type:16 type:32 type:8 use:fshr>trunc use:icmp>zext use:sext>zext use:trunc>fshr use:trunc>sext use:zext>icmp
; launch-lanes: 1
; launch-seed: 5727199037816821395
; launch-arg: 00000000*16
; launch-arg: 0000
; launch-arg: 00000000
; launch-arg: 00ff0000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a, i32 %b, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i8, ptr addrspace(1) %out2, i32 %v0
  %v4 = trunc i32 %v2 to i16
  %v5 = call i16 @llvm.fshr.i16(i16 %a, i16 %v4, i16 8)
  %v6 = trunc i16 %v5 to i8
  %v7 = sext i8 %v6 to i16
  %v8 = zext i16 %v7 to i32
  %v9 = icmp sgt i32 %v8, %b
  %v10 = zext i1 %v9 to i8
  store i8 %v10, ptr addrspace(1) %v3, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i16 @llvm.fshr.i16(i16, i16, i16)
