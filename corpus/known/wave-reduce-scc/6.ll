; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: wave-reduce-scc
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:select op:trunc op:wave.reduce.min pass:required right:GlobalISel type:32 type:64 use:select>trunc use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2497993758737028088
; launch-arg: 00000000*2
; launch-arg: 01000000
; launch-arg: 00000000*64
; launch-arg: 00000000*64
; launch-arg: 02000000 00000000

define amdgpu_kernel void @k(i64 %arg0, i32 %a, ptr addrspace(1) %out2, ptr addrspace(1) %out3, i64 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = trunc i32 %a to i1
  %v2 = select i1 %v1, i64 %arg0, i64 %b
  %v3 = call i32 @llvm.amdgcn.wave.reduce.min.i32(i32 %v0, i32 1)
  %v4 = trunc i64 %v2 to i32
  store i32 %v3, ptr addrspace(1) %out2, align 4
  store i32 %v4, ptr addrspace(1) %out3, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.min.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
