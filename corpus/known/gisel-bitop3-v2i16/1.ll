; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O1 -global-isel < %s
; wavefuzz-format: 1
; id: e009445202
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/217048
; signature: backend:amdgcn fails:-O0 fails:GlobalISel fails:gfx950 op:and op:xor pass:required right:-O2 right:SelectionDAG right:gfx1030 right:gfx1100 right:gfx1200 right:gfx900 type:v16 use:and>xor use:xor>and
; launch-lanes: 1
; launch-seed: 9573016183427803972
; launch-arg: 00000000*4
; launch-arg: 00000000
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x i16>, ptr addrspace(1) %v1, align 4
  %v3 = and <2 x i16> %a, %v2
  %v4 = xor <2 x i16> %v3, <i16 -1, i16 -1>
  %v5 = xor <2 x i16> %a, <i16 -1, i16 -1>
  %v6 = and <2 x i16> %v5, %v4
  store <2 x i16> %v6, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
