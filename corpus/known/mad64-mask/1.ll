; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: f3e04ffbf5
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; signature: backend:amdgcn code:v_mad_u64_u32 edit:v_and_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:and op:mul pass:amdgpu-isel right:-O0 right:GlobalISel stem:mad type:64 use:and>mul use:mul>add
; launch-lanes: 1
; launch-seed: 2422945166772149853
; launch-arg: 00000000*128
; launch-arg: 00000080 00000000*127
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = and i64 %v2, 16777215
  %v5 = mul i64 %v4, 32768
  %v6 = add i64 %v5, %a
  store i64 %v6, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
