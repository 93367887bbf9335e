; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for a vector element
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_and_b32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:insertelement pass:required right:GlobalISel stem:and type:vhalf use:zero>insertelement wrong:zero-sign
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15842918203884442177
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x half>, ptr addrspace(1) %v1, align 4
  %v3 = insertelement <2 x half> %v2, half -0.0, i32 0
  %v4 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store <2 x half> %v3, ptr addrspace(1) %v4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
