; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: c51fff77c1
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; launch-lanes: 1
; launch-seed: 11148896696758324750
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00ff0000 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = trunc i32 %v2 to i16
  %v5 = lshr i16 %v4, 8
  %v6 = trunc i16 %v5 to i8
  %v7 = sext i8 %v6 to i16
  %v8 = zext i16 %v7 to i32
  %v9 = add i32 %v8, %a
  store i32 %v9, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
