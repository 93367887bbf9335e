; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-bitop3-v2i16
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11663932218780950802
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, <2 x i16> %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i16>, ptr addrspace(1) %v1, align 4
  %v3 = or <2 x i16> %v2, %a
  %v4 = xor <2 x i16> %v2, <i16 -1, i16 -1>
  %v5 = xor <2 x i16> %v3, <i16 -1, i16 -1>
  %v6 = or <2 x i16> %v4, %v5
  %v7 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store <2 x i16> %v6, ptr addrspace(1) %v7, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
