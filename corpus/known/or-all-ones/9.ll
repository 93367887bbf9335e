; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1151 -O2 < %s
; wavefuzz-format: 1
; id: 0ab7390e81
; title: [AMDGPU] si-fold-operands miscompiles a shift
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_or_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:and op:ashr op:or op:xor pass:si-fold-operands right:-O0 type:64 use:and>xor use:ashr>or use:xor>ashr
; launch-lanes: 1
; launch-seed: 6131386666334208215
; launch-arg: 00000000*128
; launch-arg: 00000000*2
; launch-arg: 00000000*128

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i64 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load i64, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = and i64 %v2, 7147923069772881319
  %v5 = xor i64 %v4, -1
  %v6 = ashr i64 %v5, 40
  %v7 = or i64 %v6, %a
  store i64 %v7, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
