; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: e3e4832048
; title: [AMDGPU][GlobalISel] wrong code for loads and stores
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/185834
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:s_or_b32 edit:v_and_b32 edit:v_lshlrev_b32 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 pass:load-store-vectorizer right:-O0 right:SelectionDAG stem:and stem:lshl stem:or
; launch-lanes: 1
; launch-seed: 15220247387153407581
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: ff00

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i16 %c) {
entry:
  store i16 %c, ptr addrspace(1) %out, align 2
  %v1 = getelementptr i8, ptr addrspace(1) %out, i32 2
  store i16 %c, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i32 %a, ptr addrspace(1) %v3, align 4
  ret void
}

