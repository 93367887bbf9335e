; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfe_i32 code:v_cmp_ge_i64 code:v_cndmask_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:icmp op:sext op:trunc pass:required right:SelectionDAG stem:bfe stem:cmp stem:cndmask type:32 type:64 type:odd use:icmp>sext use:trunc>icmp
; launch-lanes: 1
; launch-seed: 12528575145990571790
; launch-arg: 00000000*64
; launch-arg: ff000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = trunc i64 %v2 to i33
  %v5 = icmp sge i33 0, %v4
  %v6 = sext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
