; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 1
; id: bad25ee5a4
; title: [AMDGPU] si-fold-operands miscompiles division
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/189655
; signature: backend:amdgcn edit:s_mov_b64 edit:v_or_b32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:or op:sdiv op:trunc pass:si-fold-operands right:-O0 type:64 use:or>or use:or>sdiv use:sdiv>trunc
; launch-lanes: 1
; launch-seed: 10995833392240449752
; launch-arg: 00000000*2
; launch-arg: 00000000 00000040
; launch-arg: 00000000*128
; launch-arg: 00000000*128
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i64 %a, i64 %b, ptr addrspace(1) %x, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out3, i32 %v0
  %v2 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v3 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v4 = load i64, ptr addrspace(1) %v3, align 8
  %v5 = or i64 %v4, 4294967295
  %v6 = sdiv i64 %v5, %b
  %v7 = trunc i64 %v6 to i32
  %v8 = or i64 %v5, %a
  store i32 %v7, ptr addrspace(1) %v1, align 4
  store i64 %v8, ptr addrspace(1) %v2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
