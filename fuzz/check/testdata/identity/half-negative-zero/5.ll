; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for uitofp on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10672871184898049477
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v2 = trunc i32 %v0 to i1
  %v3 = uitofp i1 %v2 to bfloat
  %v4 = insertelement <2 x bfloat> <bfloat -0.0, bfloat -5.5>, bfloat %v3, i32 1
  store <2 x bfloat> %v4, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
