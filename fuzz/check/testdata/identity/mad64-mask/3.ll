; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx908 -O2 < %s
; wavefuzz-format: 2
; id: mad64-mask
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1039929257982520439
; launch-arg: 00000000*128
; launch-arg: 0000007f 00000000*127
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i64 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = and i64 %v2, 16777215
  %v4 = mul i64 56, %v3
  %v5 = add i64 %a, %v4
  %v6 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v5, ptr addrspace(1) %v6, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
