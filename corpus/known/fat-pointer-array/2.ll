; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1153 -O2 < %s
; wavefuzz-format: 2
; id: fat-pointer-array
; title: [AMDGPU] wrong code for a buffer pointer
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:bitcast op:extractvalue op:make.buffer.rsrc pass:required space:7 type:128 type:odd type:v16 use:make.buffer.rsrc>bitcast
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14877010034762400522
; launch-arg: 00000000*4 c8000000 00000000*1531
; launch-arg: 00000000*128
; launch-arg: 00000040 00000000
; launch-arg: 00000000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i64 %b, i32 %c, i16 %d) {
entry:
  %v0 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %table, i16 %d, i64 %b, i32 %c)
  %v1 = addrspacecast ptr addrspace(8) %v0 to ptr addrspace(7)
  %v2 = load [3 x <3 x i16>], ptr addrspace(7) %v1, align 8
  %v3 = extractvalue [3 x <3 x i16>] %v2, 2
  store <3 x i16> %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)
