; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 2
; id: mad64-mask
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8129685421509099544
; launch-arg: 00000000*128
; launch-arg: 000000ff 00000000*63
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i64 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = trunc i32 %v2 to i24
  %v4 = zext i24 %v3 to i64
  %v5 = mul i64 %v4, 8191
  %v6 = add i64 %v5, %b
  %v7 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  store i64 %v6, ptr addrspace(1) %v7, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
