; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-sext-vgpr
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12940606480047236623
; launch-arg: 00000000*128
; launch-arg: fd000000 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i64 %v2 to i48
  %v4 = ashr i48 %v3, 1
  %v5 = zext i48 %v4 to i64
  %v6 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v5, ptr addrspace(1) %v6, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
