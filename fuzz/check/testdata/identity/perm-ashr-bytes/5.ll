; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: perm-ashr-bytes
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14420011198141221462
; launch-arg: 000000ff 00000000*63
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %w, ptr addrspace(1) %out, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %out, i32 %v0
  %v2 = shl i32 %a, 8
  %v3 = getelementptr i32, ptr addrspace(1) %w, i32 %v0
  %v4 = load i32, ptr addrspace(1) %v3, align 4
  %v5 = ashr i32 %v4, 24
  %v6 = or i32 %v2, %v5
  store i32 %v6, ptr addrspace(1) %v1, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
