; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: true16-load-lost
; title: [AMDGPU] wrong code for copysign on half
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12761124047759307379
; launch-arg: 00ca0000 00000000*3
; launch-arg: 0000
; launch-arg: 00000000*16
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %in, half %a2, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = load half, ptr addrspace(1) %in, align 2
  %v3 = trunc i32 %v0 to i1
  br i1 %v3, label %bb1, label %bb2
bb1:
  store i32 %v0, ptr addrspace(1) %v1, align 4
  br label %bb2
bb2:
  %v7 = call half @llvm.copysign.f16(half %a2, half %v2)
  store half %v7, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare half @llvm.copysign.f16(half, half)
