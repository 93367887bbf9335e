; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O0 < %s
; wavefuzz-format: 1
; id: b424118fe9
; title: [AMDGPU] wrong code for a byte swap
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mov_b16 code:v_perm_b32 fails:-O0 fails:SelectionDAG fails:gfx1100 op:bswap pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:mov stem:perm type:64
; launch-lanes: 1
; launch-seed: 7612193606179046584
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = call i64 @llvm.bswap.i64(i64 %v2)
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.bswap.i64(i64)
