; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: s-buffer-divergent-resource
; title: [AMDGPU] wrong code for a buffer pointer
; verdict: wrong-value
; found-with: 22.1.8
; signature: backend:amdgcn code:s_buffer_load_dword fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:make.buffer.rsrc op:s.buffer op:select op:trunc pass:required space:8 stem:buffer type:128 type:8 use:make.buffer.rsrc>select use:select>s.buffer use:trunc>select
; launch-group-size: 2
; launch-groups: 1
; launch-seed: 8409186177251178883
; launch-arg: 00000000*1024
; launch-arg: 00000000*4 ff000000 00000000*1019
; launch-arg: 00000000*1024
; launch-arg: 10000000
; launch-arg: 00ff0000 00000000*1023
; launch-arg: 00000040 00000000
; launch-arg: 00000000
; launch-arg: 00000040 00000000
; launch-arg: 00000000
; launch-arg: 0000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %table, ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x, i64 %b, i32 %c, i64 %d, i32 %a2, i16 %b2, i16 %c2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i8, ptr addrspace(1) %x, i32 %v0
  %v2 = load i8, ptr addrspace(1) %v1, align 1
  %v3 = trunc i8 %v2 to i1
  %v4 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %table, i16 %b2, i64 %b, i32 %c)
  %v5 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 %c2, i64 %d, i32 %a2)
  %v6 = select i1 %v3, ptr addrspace(8) %v4, ptr addrspace(8) %v5
  %v7.bits = ptrtoint ptr addrspace(8) %v6 to i128
  %v7 = bitcast i128 %v7.bits to <4 x i32>
  %v8 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %v7, i32 %a, i32 0)
  %v9 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v8, ptr addrspace(1) %v9, align 4
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)
declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
