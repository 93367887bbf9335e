; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: 289bbdd82e
; title: [AMDGPU] si-peephole-sdwa miscompiles a multiply with overflow
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198491
; signature: backend:amdgcn code:s_and_b32 code:s_lshr_b32 code:v_and_b32_sdwa code:v_cmp_ne_u16_sdwa code:v_cndmask_b32 code:v_mul_u32_u24 code:v_mul_u32_u24_sdwa code:v_perm_b32 edit:v_and_b32 edit:v_and_b32_sdwa edit:v_cmp_ne_u16 edit:v_cmp_ne_u16_sdwa edit:v_mul_u32_u24 edit:v_mul_u32_u24_sdwa fails:-O2 fails:SelectionDAG fails:gfx900 fails:gfx950 op:extractvalue op:sext op:umul.with.overflow pass:si-peephole-sdwa right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 stem:and stem:cmp stem:cndmask stem:lshr stem:mul stem:perm stem:sdwa type:v16 use:extractvalue>sext use:sext>umul.with.overflow use:umul.with.overflow>extractvalue
; launch-lanes: 1
; launch-seed: 10239447935028904216
; launch-arg: 00000000*64
; launch-arg: 00000100
; launch-arg: 00ff0000 00000000*31

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i16, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i8>, ptr addrspace(1) %v1, align 2
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = sext <2 x i8> %v2 to <2 x i16>
  %v5 = call { <2 x i16>, <2 x i1> } @llvm.umul.with.overflow.v2i16(<2 x i16> %a, <2 x i16> %v4)
  %v6 = extractvalue { <2 x i16>, <2 x i1> } %v5, 1
  %v7 = sext <2 x i1> %v6 to <2 x i16>
  store <2 x i16> %v7, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare { <2 x i16>, <2 x i1> } @llvm.umul.with.overflow.v2i16(<2 x i16>, <2 x i16>)
