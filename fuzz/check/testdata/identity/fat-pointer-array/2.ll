; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: fat-pointer-array
; title: [AMDGPU] wrong code for a buffer pointer
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8871896752512115837
; launch-arg: 00000000 0000a200 00000000*190
; launch-arg: 00000000*64
; launch-arg: 00000040 00000000
; launch-arg: 00000000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i64 %b, i32 %c, i16 %d) {
entry:
  %v0 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %table, i16 %d, i64 %b, i32 %c)
  %v1 = addrspacecast ptr addrspace(8) %v0 to ptr addrspace(7)
  %v2 = load [3 x <3 x i8>], ptr addrspace(7) %v1, align 4
  %v3 = extractvalue [3 x <3 x i8>] %v2, 2
  store <3 x i8> %v3, ptr addrspace(1) %out2, align 4
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)
