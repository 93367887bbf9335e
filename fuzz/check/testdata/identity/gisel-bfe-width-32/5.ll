; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: gisel-bfe-width-32
; title: [AMDGPU][GlobalISel] wrong code for a shift over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 4070254121153231879
; launch-arg: 00000000*128
; launch-arg: 0000ff00 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = lshr i64 %v2, 1
  %v4 = and i64 %v3, 4294967295
  %v5 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v4, ptr addrspace(1) %v5, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
