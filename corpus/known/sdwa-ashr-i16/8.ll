; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 1
; id: a5d03453f3
; title: [AMDGPU] si-peephole-sdwa miscompiles a branch
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn edit:v_cmp_eq_u32 edit:v_cmp_eq_u32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:ashr op:br op:icmp op:zext pass:si-peephole-sdwa right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 type:0 type:1 type:16 type:32 use:ashr>zext use:icmp>br use:zext>icmp
; launch-lanes: 1
; launch-seed: 2562619298241623567
; launch-arg: ffff0000
; launch-arg: a5000000 00000000*63
; launch-arg: 00000000*32
; launch-arg: 00ff0000 00000000*31

define amdgpu_kernel void @k(i32 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load i16, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i16, ptr addrspace(1) %out3, i32 %v0
  %v4 = ashr i16 %v2, 8
  %v5 = zext i16 %v4 to i32
  %v6 = icmp eq i32 %b, %v5
  br i1 %v6, label %bb1, label %bb2
bb1:
  store i32 %v0, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  store i16 %v2, ptr addrspace(1) %v3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
