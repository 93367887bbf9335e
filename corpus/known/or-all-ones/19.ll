; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -global-isel -O2 < %s
; wavefuzz-format: 1
; id: 31687a5fe4
; title: [AMDGPU] si-fold-operands miscompiles min, max or abs
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:umin pass:si-fold-operands right:-O0 right:SelectionDAG type:64 use:or>umin use:umin>or
; launch-lanes: 1
; launch-seed: 14784554845996678704
; launch-arg: 00000000*128
; launch-arg: 00000000*2

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a) {
entry:
  %v0 = or i64 %a, -4194304
  %v1 = call i64 @llvm.umin.i64(i64 %v0, i64 -4194303)
  %v2 = or i64 %v1, %a
  store i64 %v2, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.umin.i64(i64, i64)
