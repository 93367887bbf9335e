; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1102 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: de56dfa474
; title: [AMDGPU] si-fold-operands miscompiles a byte swap
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_perm_b32 edit:v_mov_b16 fails:-O2 fails:GlobalISel fails:gfx1100 op:bswap op:trunc pass:si-fold-operands right:-O0 right:SelectionDAG right:gfx1030 right:gfx1200 right:gfx900 right:gfx950 stem:perm type:16 type:32
; launch-lanes: 1
; launch-seed: 13583823063061590162
; launch-arg: 00000000*128
; launch-arg: 00000000
; launch-arg: c100

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %arg1, i16 %arg2) {
entry:
  %v0 = trunc i32 %arg1 to i16
  %v1 = call i16 @llvm.bswap.i16(i16 %arg2)
  store i16 %v0, ptr addrspace(1) %out, align 2
  %v3 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i16 %v1, ptr addrspace(1) %v3, align 2
  ret void
}

declare i16 @llvm.bswap.i16(i16)
