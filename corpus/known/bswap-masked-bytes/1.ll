; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: bswap-masked-bytes
; title: [AMDGPU] wrong code for a byte swap
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn edit:v_and_b32 edit:v_lshlrev_b32 edit:v_or_b32 edit:v_perm_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:bswap op:or op:trunc pass:amdgpu-isel right:-O0 right:GlobalISel type:64 use:and>bswap use:bswap>or use:or>trunc
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8010091002142256400
; launch-arg: 00000000*64
; launch-arg: 00000000 00ff0000 00000000*126
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %z, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %z, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = and i64 %v2, 280379743273215
  %v4 = call i64 @llvm.bswap.i64(i64 %v3)
  %v5 = or i64 %a, %v4
  %v6 = trunc i64 %v5 to i32
  %v7 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v6, ptr addrspace(1) %v7, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.bswap.i64(i64)
