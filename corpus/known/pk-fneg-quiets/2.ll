; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: pk-fneg-quiets
; title: [AMDGPU] wrong code for copysign on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_pk_add_f32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx950 op:copysign pass:required right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 stem:and stem:pk type:vfloat wrong:quieted
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 13996540588834087858
; launch-arg: 00000000*128
; launch-arg: 000081ff 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x float>, ptr addrspace(1) %v1, align 8
  %v3 = call <2 x float> @llvm.copysign.v2f32(<2 x float> %v2, <2 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000>)
  %v4 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store <2 x float> %v3, ptr addrspace(1) %v4, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
