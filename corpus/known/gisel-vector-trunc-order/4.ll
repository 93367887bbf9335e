; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 2efc48da59
; title: [AMDGPU][GlobalISel] wrong code for a private array
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 fails:-O0 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx900 op:alloca op:shufflevector op:trunc pass:required right:SelectionDAG right:gfx1100 right:gfx1200 right:gfx950 space:5 stem:and stem:lshl stem:or type:32 type:v32 use:shufflevector>trunc
; launch-lanes: 1
; launch-seed: 5918319380391251599
; launch-arg: 00000000
; launch-arg: 00000000*32
; launch-arg: 00000000 ff000000

define amdgpu_kernel void @k(i32 %a, ptr addrspace(1) %out2, <2 x i32> %c) {
entry:
  %v0 = alloca [6 x i8], align 16, addrspace(5)
  %v1 = shufflevector <2 x i32> %c, <2 x i32> <i32 0, i32 0>, <3 x i32> <i32 1, i32 0, i32 1>
  %v2 = trunc <3 x i32> %v1 to <3 x i16>
  store <3 x i16> %v2, ptr addrspace(5) %v0, align 8
  %v4 = getelementptr i16, ptr addrspace(5) %v0, i32 %a
  %v5 = load i16, ptr addrspace(5) %v4, align 2
  store i16 %v5, ptr addrspace(1) %out2, align 2
  ret void
}

