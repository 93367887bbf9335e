; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 1
; id: 0ab7390e81
; title: [AMDGPU] si-fold-operands miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn code:v_ashrrev_i32 code:v_sub_u32 code:v_xor_b32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:lshr op:sext op:trunc pass:si-fold-operands right:-O0 right:GlobalISel stem:ashrrev stem:sub stem:xor type:v64 use:add>add use:add>lshr use:lshr>trunc use:sext>add
; launch-lanes: 1
; launch-seed: 17300888762400375185
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = sext <2 x i32> %v2 to <2 x i64>
  %v5 = add <2 x i64> %v4, <i64 32768, i64 -1>
  %v6 = add <2 x i64> %v5, <i64 1, i64 1>
  %v7 = lshr <2 x i64> %v6, <i64 1, i64 1>
  %v8 = trunc <2 x i64> %v7 to <2 x i32>
  store <2 x i32> %v8, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
