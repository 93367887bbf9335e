; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: carry-i128
; title: [AMDGPU] wrong code for a subtraction over 64 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204502
; signature: backend:amdgcn code:v_ashrrev_i32 code:v_subb_co_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:sext op:sub op:trunc op:zext pass:required right:GlobalISel stem:ashrrev stem:subb type:128 type:odd use:and>sub use:sext>and use:sub>zext use:trunc>sub
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 122974408237247416
; launch-arg: 00000000*4
; launch-arg: 00000000*64
; launch-arg: 00000000 00000080 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i128 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i128 %a to i96
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 2
  %v4 = sext i32 %v3 to i96
  %v5 = and i96 %v4, -18446744073709551616
  %v6 = sub i96 %v5, %v1
  %v7 = zext i96 %v6 to i128
  store i128 %v7, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
