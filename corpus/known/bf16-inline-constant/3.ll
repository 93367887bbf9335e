; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: bf16-inline-constant
; title: [AMDGPU] si-fold-operands miscompiles log2
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_log_bf16 fails:-O2 fails:SelectionDAG op:log2 pass:si-fold-operands right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:log type:bfloat
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16003329366561330221
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call bfloat @llvm.log2.bf16(bfloat 1.0)
  store bfloat %v0, ptr addrspace(1) %out2, align 2
  ret void
}

declare bfloat @llvm.log2.bf16(bfloat)
