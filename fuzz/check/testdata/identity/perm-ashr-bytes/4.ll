; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: perm-ashr-bytes
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10239968261920356286
; launch-arg: 00000000*64
; launch-arg: 000000ff 00000000*63
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %y, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = shl i32 %a, 16
  %v2 = getelementptr i32, ptr addrspace(1) %y, i32 %v0
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = ashr i32 %v3, 16
  %v5 = or i32 %v1, %v4
  %v6 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v5, ptr addrspace(1) %v6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
