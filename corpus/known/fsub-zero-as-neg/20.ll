; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: fsub-zero-as-neg
; title: [AMDGPU] wrong code for vector.reduce.fmul on half
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mul_f16 code:v_mul_f16_sdwa fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:fsub op:vector.reduce.fmul pass:required stem:mul stem:sdwa type:half use:fsub>vector.reduce.fmul use:zero>fsub wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16196289117887877717
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 00000000*64

define amdgpu_kernel void @k(half %arg0, ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = fsub half 0.0, %arg0
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v1
  %v3 = load <2 x half>, ptr addrspace(1) %v2, align 4
  %v4 = call half @llvm.vector.reduce.fmul.v2f16(half %v0, <2 x half> %v3)
  store half %v4, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare half @llvm.vector.reduce.fmul.v2f16(half, <2 x half>)
