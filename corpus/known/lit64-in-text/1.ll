; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: lit64-in-text
; title: [AMDGPU] si-shrink-instructions miscompiles frexp.exp
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_frexp_exp_i32_f64 edit:s_mov_b64 fails:-O2 fails:GlobalISel fails:SelectionDAG op:frexp.exp pass:si-shrink-instructions right:-O0 right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 right:gfx950 stem:frexp type:double
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17539876006996125014
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.frexp.exp.i32.f64(double 0x0000000000008000)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.frexp.exp.i32.f64(double)
