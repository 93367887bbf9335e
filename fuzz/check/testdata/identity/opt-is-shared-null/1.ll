; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2
; wavefuzz-format: 2
; id: opt-is-shared-null
; title: [AMDGPU] infer-address-spaces miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1314271551667314688
; launch-arg: 00000000*4
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = alloca [4 x i32], align 16, addrspace(5)
  %v2 = addrspacecast ptr addrspace(5) %v1 to ptr
  %v3 = select i1 %v0, ptr %v2, ptr null
  %v4 = call i1 @llvm.amdgcn.is.private(ptr %v3)
  %v5 = zext i1 %v4 to i32
  store i32 %v5, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.amdgcn.is.private(ptr)
