; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 2
; id: sdwa-ashr-i16
; title: [AMDGPU] si-peephole-sdwa miscompiles a funnel shift
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 1754852611801776236
; launch-arg: 00000000*3 00ff0000 00000000*252
; launch-arg: 00000000*16
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr [4 x i32], ptr addrspace(1) %in, i32 %v0
  %v2 = getelementptr i8, ptr addrspace(1) %v1, i32 12
  %v3 = load i16, ptr addrspace(1) %v2, align 2
  %v4 = call i16 @llvm.fshl.i16(i16 %v3, i16 %v3, i16 8)
  %v5 = getelementptr i8, ptr addrspace(1) %v1, i32 14
  %v6 = load i16, ptr addrspace(1) %v5, align 2
  %v7 = and i16 %v6, -256
  %v8 = add i16 %v4, %v7
  %v9 = trunc i16 %v8 to i8
  %v10 = sext i8 %v9 to i16
  %v11 = zext i16 %v10 to i32
  %v12 = icmp slt i32 %v11, %b
  %v13 = zext i1 %v12 to i8
  store i8 %v13, ptr addrspace(1) %out2, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i16 @llvm.fshl.i16(i16, i16, i16)
