; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel -verify-machineinstrs < %s
; wavefuzz-format: 1
; id: 60ef886655
; title: [AMDGPU][GlobalISel] invalid: Virtual register defs don't dominate all uses.
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Virtual_register_defs_don't_dominate_all_uses.

define amdgpu_kernel void @k(i8 %a, ptr addrspace(1) %x, ptr addrspace(1) %y, ptr addrspace(1) %out2, ptr addrspace(1) %out3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v2 = getelementptr i64, ptr addrspace(1) %y, i32 %v0
  %v3 = load <2 x i32>, ptr addrspace(1) %v2, align 8
  %v4 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v5 = load <2 x i32>, ptr addrspace(1) %v4, align 8
  %v6 = icmp sge <2 x i32> %v3, <i32 -32768, i32 -32768>
  %v7 = select <2 x i1> %v6, <2 x i32> %v3, <2 x i32> <i32 -32768, i32 -32768>
  %v8 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %v7, <2 x i32> <i32 32767, i32 32767>)
  %v9 = trunc i8 %a to i1
  br i1 %v9, label %bb1, label %bb2
bb1:
  %v11 = add <2 x i32> %v5, <i32 32767, i32 32767>
  store <2 x i32> %v11, ptr addrspace(1) %out3, align 4
  br label %bb2
bb2:
  store <2 x i32> %v8, ptr addrspace(1) %v1, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <2 x i32> @llvm.smin.v2i32(<2 x i32>, <2 x i32>)
