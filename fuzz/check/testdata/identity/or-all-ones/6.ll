; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles logic
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 9831159410294678070
; launch-arg: 00000000*128
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(1) %v1, align 8
  %v3 = or <2 x i32> %v2, <i32 1, i32 -1>
  %v4 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store <2 x i32> %v3, ptr addrspace(1) %v4, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
