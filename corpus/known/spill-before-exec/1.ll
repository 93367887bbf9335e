; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O0 < %s
; wavefuzz-format: 2
; id: spill-before-exec
; title: [AMDGPU] wrong code for a compare-and-swap up to 16 bits
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_and_b32 code:s_lshl_b32 code:v_lshrrev_b32 fails:-O0 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:add op:alloca op:atomic.max op:atomicrmw op:cmpxchg op:select op:trunc pass:required right:-O2 right:GlobalISel space:5 stem:and stem:lshl stem:lshrrev type:16 type:32 type:64 use:add>select use:alloca>cmpxchg use:select>add use:select>cmpxchg use:trunc>select
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 16258990429543420846
; launch-arg: 00000000*4
; launch-arg: 0000
; launch-arg: 00000000*32
; launch-arg: 0000
; launch-arg: 00
; launch-arg: 0000
; launch-arg: 00000000*2
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %counters, i16 %arg1, ptr addrspace(1) %out2, i16 %a, i8 %d, i16 %a2, i64 %b, i16 %c) {
entry:
  %v0 = alloca [4 x i32], align 16, addrspace(5)
  %v1 = atomicrmw max ptr addrspace(1) %counters, i8 %d syncscope("agent") monotonic, align 1
  store i8 %v1, ptr addrspace(1) %out2, align 1
  %v3 = trunc i16 %arg1 to i1
  %v4 = select i1 %v3, i16 %c, i16 %arg1
  %v5 = add i16 %a, %v4
  store i64 %b, ptr addrspace(5) %v0, align 8
  %v7 = select i1 %v3, i16 %v5, i16 %a2
  %v8 = cmpxchg ptr addrspace(5) %v0, i16 %v7, i16 %arg1 syncscope("workgroup") seq_cst seq_cst, align 2
  ret void
}

