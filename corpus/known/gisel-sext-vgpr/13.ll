; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for min, max or abs over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_add_co_u32 code:v_ashrrev_i32_sdwa code:v_xor_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:abs op:trunc pass:required right:SelectionDAG stem:add stem:ashrrev stem:sdwa stem:xor type:64 type:odd use:abs>trunc use:trunc>abs
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4033127866017220824
; launch-arg: 00d20000 00000000*127
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %x, ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i64 %v2 to i48
  %v4 = call i48 @llvm.abs.i48(i48 %v3, i1 true)
  %v5 = trunc i48 %v4 to i32
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare i48 @llvm.abs.i48(i48, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
