; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O0 -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: true16-cvt-pk-halves
; title: [AMDGPU] wrong code for fptrunc on <2 x half>
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 code:v_cvt_pk_f16_f32 code:v_mov_b16 fails:-O0 fails:SelectionDAG flag:-mattr=+real-true16 op:fptrunc pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:and stem:cvt stem:mov type:vfloat wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14153644128935613882
; launch-arg: 00000000*64
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x float>, ptr addrspace(1) %v1, align 8
  %v3 = fptrunc <2 x float> %v2 to <2 x half>
  store <2 x half> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
