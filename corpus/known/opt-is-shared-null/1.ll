; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -S < %s | llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2
; wavefuzz-format: 2
; id: opt-is-shared-null
; title: [AMDGPU] infer-address-spaces miscompiles a choice of addresses
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:opt fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 flag:-opt=-O2 op:bitcast op:is.shared op:select op:trunc op:zext pass:infer-address-spaces type:32 type:64 use:bitcast>select use:is.shared>zext use:select>is.shared use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 79444059714614788
; launch-arg: 00000000*4
; launch-arg: 00000000

@lds1 = internal addrspace(3) global [1 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %a to i1
  %v1 = addrspacecast ptr addrspace(3) @lds1 to ptr
  %v2 = select i1 %v0, ptr %v1, ptr null
  %v3 = call i1 @llvm.amdgcn.is.shared(ptr %v2)
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

declare i1 @llvm.amdgcn.is.shared(ptr)
