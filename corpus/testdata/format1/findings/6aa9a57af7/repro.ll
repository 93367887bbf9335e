; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 6aa9a57af7
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; launch-lanes: 1
; launch-seed: 3834106868521499079
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: 00ff0000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %x, i32 %a, ptr addrspace(1) %y) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v4 = trunc i32 %v2 to i16
  %v5 = ashr i16 %v4, 8
  %v6 = zext i16 %v5 to i32
  %v7 = add i32 %v6, %a
  store i32 %v7, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
