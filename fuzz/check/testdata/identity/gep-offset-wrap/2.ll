; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 < %s
; wavefuzz-format: 2
; id: gep-offset-wrap
; title: [AMDGPU] separate-const-offset-from-gep miscompiles a buffer pointer
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 15352897818344576249
; launch-arg: d9000000 00000000*511
; launch-arg: 00000000*64
; launch-arg: 7d000000
; launch-arg: 00000040 00000000
; launch-arg: 00000000
; launch-arg: 0000

define amdgpu_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %out2, i32 %a, i64 %b, i32 %c, i16 %d) {
entry:
  %v0 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %table, i16 %d, i64 %b, i32 %c)
  %v1 = addrspacecast ptr addrspace(8) %v0 to ptr addrspace(7)
  %v2 = getelementptr i8, ptr addrspace(7) %v1, i32 512
  %v3 = add nsw i32 %a, 3
  %v4 = trunc i32 %v3 to i8
  %v5 = sext i8 %v4 to i64
  %v6 = getelementptr i32, ptr addrspace(7) %v2, i64 %v5
  %v7 = load i32, ptr addrspace(7) %v6, align 4
  store i32 %v7, ptr addrspace(1) %out2, align 4
  ret void
}

declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)
