; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel -O2 < %s
; wavefuzz-format: 2
; id: bitop3-shared-node
; title: [AMDGPU][GlobalISel] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5501189397039746109
; launch-arg: 00000000*64
; launch-arg: ff000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %a, %v0
  %v2 = xor i32 %a, %v1
  %v3 = xor i32 %v2, -1
  %v4 = or i32 %v1, %v3
  %v5 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v4, ptr addrspace(1) %v5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
