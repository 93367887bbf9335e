; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: c51fff77c1
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; launch-lanes: 1
; launch-seed: 3527450276102883352
; launch-arg: 00000000
; launch-arg: 00ff0000 00000000*31
; launch-arg: 00000000*64
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %d, ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v3 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v4 = load i16, ptr addrspace(1) %v3, align 2
  %v5 = sext i16 %v4 to i32
  %v6 = ashr i16 %v4, 8
  %v7 = zext i16 %v6 to i32
  %v8 = add i32 %v7, %d
  store i32 %v5, ptr addrspace(1) %v2, align 4
  store i32 %v8, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
