; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O0 -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: true16-copysign-f64
; title: [AMDGPU] wrong code for copysign on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_bfi_b32 code:v_lshrrev_b32 code:v_mov_b16 fails:-O0 fails:SelectionDAG fails:gfx1100 fails:gfx1200 flag:-mattr=+real-true16 op:copysign op:fptrunc pass:required right:-O2 right:GlobalISel right:gfx1030 right:gfx900 right:gfx950 stem:bfi stem:lshrrev stem:mov type:double type:half use:fptrunc>copysign wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4693578874335981252
; launch-arg: 00000000*32
; launch-arg: 00000000 00000080 00000000*126
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, half %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v2 = load double, ptr addrspace(1) %v1, align 8
  %v3 = fptrunc double %v2 to half
  %v4 = call half @llvm.copysign.f16(half %a, half %v3)
  %v5 = getelementptr i16, ptr addrspace(1) %out2, i32 %v0
  store half %v4, ptr addrspace(1) %v5, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare half @llvm.copysign.f16(half, half)
