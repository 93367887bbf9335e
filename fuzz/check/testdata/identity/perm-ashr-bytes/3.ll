; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: perm-ashr-bytes
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 291552606105775542
; launch-arg: 00000000*64
; launch-arg: 00
; launch-arg: 000000ff 00000000*63

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i8 %a, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i32, ptr addrspace(1) %x, i32 %v0
  %v2 = load i32, ptr addrspace(1) %v1, align 4
  %v3 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  %v4 = ashr i32 %v2, 16
  %v5 = zext i8 %a to i32
  %v6 = lshr i32 %v4, 16
  %v7 = shl i32 %v6, 8
  %v8 = and i32 %v4, -16777216
  %v9 = add i32 %v7, %v5
  %v10 = add i32 %v8, %v9
  store i32 %v10, ptr addrspace(1) %v3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
