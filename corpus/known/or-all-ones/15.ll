; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 < %s
; wavefuzz-format: 1
; id: 46a271ff65
; title: [AMDGPU] si-fold-operands miscompiles logic
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:v_not_b32 edit:v_or_b32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:xor op:zext pass:si-fold-operands right:-O0 right:GlobalISel type:64 use:xor>or use:zext>xor
; launch-lanes: 1
; launch-seed: 14218849944762400463
; launch-arg: 00000000*4
; launch-arg: 00000000*2
; launch-arg: 00000000*128
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %in, i64 %b, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  store i32 %v0, ptr addrspace(1) %v1, align 4
  %v3 = load i32, ptr addrspace(1) %in, align 4
  %v4 = zext i32 %v3 to i64
  %v5 = xor i64 %v4, -1
  %v6 = or i64 %b, %v5
  store i64 %v6, ptr addrspace(1) %out2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
