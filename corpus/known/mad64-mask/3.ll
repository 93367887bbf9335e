; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 < %s
; wavefuzz-format: 1
; id: f3e04ffbf5
; title: [AMDGPU] wrong code for a multiply over 32 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198729
; launch-lanes: 1
; launch-seed: 3896025875983849082
; launch-arg: 000000ff 00000000
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00ff0000 00000000*63

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2, i64 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = lshr i32 %v2, 8
  %v5 = zext i32 %v4 to i64
  %v6 = and i64 %arg0, 16777215
  %v7 = mul i64 %v5, %v6
  %v8 = add i64 %v7, %a
  store i64 %v8, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
