; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: c51fff77c1
; title: [AMDGPU] si-peephole-sdwa miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:v_add_u32_sdwa edit:v_add_u32 edit:v_add_u32_sdwa fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:add op:ashr op:zext pass:si-peephole-sdwa right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:add stem:sdwa type:16 type:32 use:ashr>zext use:zext>add
; launch-lanes: 1
; launch-seed: 12756839021280982829
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00ff0000 00000000*3

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = ashr i16 %v0, 8
  %v2 = zext i16 %v1 to i32
  %v3 = add i32 %a, %v2
  store i32 %v3, ptr addrspace(1) %out2, align 4
  ret void
}

