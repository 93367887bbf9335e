; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 < %s
; wavefuzz-format: 1
; id: f3e04ffbf5
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; launch-lanes: 1
; launch-seed: 5768979447709163997
; launch-arg: 00000000*128
; launch-arg: 00000080
; launch-arg: 00000000 00800000 00000000*126

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = lshr i64 %v2, 40
  %v5 = trunc i32 %a to i24
  %v6 = zext i24 %v5 to i64
  %v7 = mul i64 %v4, %v6
  %v8 = add i64 %v7, %v7
  store i64 %v8, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
