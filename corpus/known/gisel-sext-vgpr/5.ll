; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 91046ab334
; title: [AMDGPU][GlobalISel] wrong code for a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-lanes: 1
; launch-seed: 17285553104783470559
; launch-arg: 00000000*32
; launch-arg: 00ff0000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = trunc i64 %v2 to i48
  %v4 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v5 = icmp slt i48 %v3, 0
  %v6 = zext i1 %v5 to i32
  store i32 %v6, ptr addrspace(1) %v4, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
