; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: dot4-repeated-product
; title: [AMDGPU] wrong code for multiply-adds selected as v_dot
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_dot4c_i32_i8 edit:s_bfe_i32 edit:s_sext_i32_i8 edit:v_add3_u32 edit:v_bfe_i32 edit:v_dot4_i32_iu8 edit:v_lshrrev_b16 edit:v_mad_i32_i24 edit:v_mov_b16 edit:v_mul_i32_i24 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx950 op:add op:extractelement op:mul op:sext op:vector.reduce.add pass:amdgpu-isel right:-O0 right:GlobalISel right:gfx900 stem:dot4c type:32 type:v32 use:extractelement>add use:mul>extractelement use:mul>vector.reduce.add use:sext>mul use:vector.reduce.add>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1725093166213605910
; launch-arg: 000100
; launch-arg: 00000000*64
; launch-arg: 00810000 00000000*63

define amdgpu_kernel void @k(<3 x i8> %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = sext <3 x i8> %arg0 to <3 x i32>
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v1
  %v3 = load <3 x i8>, ptr addrspace(1) %v2, align 4
  %v4 = sext <3 x i8> %v3 to <3 x i32>
  %v5 = mul <3 x i32> %v0, %v4
  %v6 = call i32 @llvm.vector.reduce.add.v3i32(<3 x i32> %v5)
  %v7 = extractelement <3 x i32> %v5, i32 1
  %v8 = add i32 %v6, %v7
  %v9 = getelementptr i32, ptr addrspace(1) %out2, i32 %v1
  store i32 %v8, ptr addrspace(1) %v9, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.vector.reduce.add.v3i32(<3 x i32>)
