; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: e009445202
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 4091393051021537860
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 01000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i32> %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(1) %v1, align 8
  %v3 = xor <2 x i32> %v2, %a
  %v4 = shufflevector <2 x i32> %v3, <2 x i32> %v2, <2 x i32> <i32 0, i32 0>
  %v5 = xor <2 x i32> %v3, %v4
  %v6 = shufflevector <2 x i32> %v5, <2 x i32> %v2, <2 x i32> <i32 2, i32 0>
  %v7 = xor <2 x i32> %v5, %v6
  store <2 x i32> %v7, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
