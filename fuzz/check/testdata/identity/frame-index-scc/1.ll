; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: frame-index-scc
; title: [AMDGPU] si-fold-operands miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8615031142573310380
; launch-arg: 00000000*4
; launch-arg: 0000
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i16 %a, i32 %b) {
entry:
  %v0 = call i16 @f2(i32 %b, i16 %a)
  store i16 %v0, ptr addrspace(1) %out2, align 2
  ret void
}

define internal i16 @f2(i32 %arg0, i16 %arg1) noinline {
entry:
  %v0 = alloca i16, align 16, addrspace(5)
  %v1 = alloca i16, align 16, addrspace(5)
  store i16 %arg1, ptr addrspace(5) %v1, align 2
  %v3 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg0)
  %v4 = trunc i32 %v3 to i1
  %v5 = select i1 %v4, ptr addrspace(5) %v1, ptr addrspace(5) %v0
  %v6 = load i16, ptr addrspace(5) %v5, align 2
  ret i16 %v6
}

declare i32 @llvm.amdgcn.readfirstlane(i32)
