; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17593277365108133993
; launch-arg: 00000000*128
; launch-arg: ff000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = shl i64 %v2, 31
  %v4 = ashr i64 %v3, 31
  %v5 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v4, ptr addrspace(1) %v5, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
