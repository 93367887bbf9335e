; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -global-isel < %s
; wavefuzz-format: 1
; id: 1b32d0cc76
; title: [AMDGPU] si-peephole-sdwa miscompiles a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:s_and_b32 code:v_cmp_ne_u32_sdwa code:v_cndmask_b32 code:v_sub_u32_sdwa edit:v_cmp_ne_u32 edit:v_cmp_ne_u32_sdwa edit:v_sub_u32 edit:v_sub_u32_sdwa fails:-O2 fails:GlobalISel fails:gfx900 fails:gfx950 op:ashr op:extractvalue op:usub.with.overflow op:zext pass:si-peephole-sdwa right:-O0 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 stem:and stem:cmp stem:cndmask stem:sdwa stem:sub type:16 type:32 use:ashr>usub.with.overflow use:extractvalue>zext use:usub.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 13190373501748615014
; launch-arg: 00000000*4
; launch-arg: 00800000 00000000*3
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x, i16 %a) {
entry:
  %v0 = load i16, ptr addrspace(1) %x, align 2
  %v1 = ashr i16 %v0, 8
  %v2 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %a, i16 %v1)
  %v3 = extractvalue { i16, i1 } %v2, 1
  %v4 = zext i1 %v3 to i32
  store i32 %v4, ptr addrspace(1) %out2, align 1
  ret void
}

declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16)
