; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: c51fff77c1
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_cmp_le_u32_sdwa code:v_cndmask_b32 edit:v_cmp_le_u32 edit:v_cmp_le_u32_sdwa fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx900 fails:gfx950 op:ashr op:icmp op:trunc op:zext pass:si-peephole-sdwa right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 stem:cmp stem:cndmask stem:sdwa type:16 type:32 use:ashr>zext use:icmp>zext use:trunc>ashr use:zext>icmp
; launch-lanes: 1
; launch-seed: 5113270126809322841
; launch-arg: 00003000
; launch-arg: 00ff0000 00000000*63
; launch-arg: 00000000*4

define amdgpu_kernel void @k(i32 %b, ptr addrspace(1) %x, ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = trunc i32 %v2 to i16
  %v4 = ashr i16 %v3, 8
  %v5 = zext i16 %v4 to i32
  %v6 = icmp ule i32 %b, %v5
  %v7 = zext i1 %v6 to i32
  store i32 %v7, ptr addrspace(1) %out, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
