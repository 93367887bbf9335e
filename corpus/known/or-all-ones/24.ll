; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: or-all-ones
; title: [AMDGPU] si-fold-operands miscompiles saturating arithmetic
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_min_u64 edit:s_mov_b64 edit:v_or_b32 fails:-O2 fails:SelectionDAG op:uadd.sat pass:si-fold-operands right:-O0 right:GlobalISel right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:min type:64
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7392125763172126949
; launch-arg: 00000000*2
; launch-arg: 00000000*128

define amdgpu_kernel void @k(i64 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = call i64 @llvm.uadd.sat.i64(i64 %arg0, i64 -2)
  store i64 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.uadd.sat.i64(i64, i64)
