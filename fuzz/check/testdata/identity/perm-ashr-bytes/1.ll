; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 -O2 < %s
; wavefuzz-format: 2
; id: perm-ashr-bytes
; title: [AMDGPU] wrong code for bytes shuffled by v_perm
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17429972478471382082
; launch-arg: 00000000*4
; launch-arg: 00000090
; launch-arg: 00000000*32

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, ptr addrspace(1) %x) {
entry:
  %v0 = ashr i32 %a, 24
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = getelementptr i32, ptr addrspace(1) %x, i32 %v1
  %v3 = load i32, ptr addrspace(1) %v2, align 4
  %v4 = shl i32 %v3, 8
  %v5 = or i32 %v0, %v4
  store i32 %v5, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
