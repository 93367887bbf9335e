; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: half-negative-zero
; title: [AMDGPU] wrong code for fptrunc on bfloat
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17681476029095456872
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load float, ptr addrspace(1) %v1, align 4
  %v3 = fptrunc float %v2 to bfloat
  %v4 = insertelement <2 x bfloat> <bfloat -0.0, bfloat 0.0>, bfloat %v3, i32 1
  %v5 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store <2 x bfloat> %v4, ptr addrspace(1) %v5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
