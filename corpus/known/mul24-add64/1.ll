; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: mul24-add64
; title: [AMDGPU] wrong code for a 24-bit multiply intrinsic
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:v_mad_u64_u32 fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:mul.u24 pass:required right:GlobalISel stem:mad type:64 use:mul.u24>add
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 7141519899014076184
; launch-arg: 00000000*64
; launch-arg: 54000000
; launch-arg: 00000000*2
; launch-arg: 000000fc

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i64 %c, i32 %b) {
entry:
  %v0 = call i64 @llvm.amdgcn.mul.u24.i64(i32 %b, i32 %a)
  %v1 = add i64 %v0, %c
  store i64 %v1, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.amdgcn.mul.u24.i64(i32, i32)
