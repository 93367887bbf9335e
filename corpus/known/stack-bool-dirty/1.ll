; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; wavefuzz-format: 2
; id: stack-bool-dirty
; title: [AMDGPU] wrong code for a call
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:call op:trunc op:zext pass:required right:GlobalISel type:32 use:trunc>call
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 172928313719869286
; launch-arg: 00000000*4
; launch-arg: 0f000000

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) {
entry:
  %v0 = trunc i32 %x to i1
  %v1 = call i32 @f(<16 x i32> poison, <15 x i32> poison, i1 %v0)
  store i32 %v1, ptr addrspace(1) %out, align 4
  ret void
}

define i32 @f(<16 x i32> %a, <15 x i32> %b, i1 %c) noinline {
entry:
  %v0 = zext i1 %c to i32
  ret i32 %v0
}

