; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 1
; id: 32e2ac82aa
; title: [AMDGPU] wrong code for a carry
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/204362
; signature: backend:amdgcn edit:s_add_co_i32 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:br op:extractvalue op:icmp op:usub.with.overflow op:zext pass:amdgpu-isel right:-O0 right:GlobalISel type:0 type:1 type:32 use:add>add use:add>icmp use:extractvalue>zext use:icmp>br use:usub.with.overflow>extractvalue use:zext>add
; launch-lanes: 1
; launch-seed: 16324200805106741647
; launch-arg: 00000000
; launch-arg: 00000091
; launch-arg: 00000000
; launch-arg: 0000007f
; launch-arg: 00000000*64

define amdgpu_kernel void @k(i32 %a, i32 %b, i32 %c, i32 %d, ptr addrspace(1) %out2) {
entry:
  %v0 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %c, i32 %a)
  %v1 = extractvalue { i32, i1 } %v0, 1
  %v2 = zext i1 %v1 to i32
  %v3 = add i32 %b, %d
  %v4 = add i32 %v3, %v2
  %v5 = icmp ult i32 %v4, %v3
  br i1 %v5, label %bb2, label %bb1
bb1:
  store i32 %v4, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
