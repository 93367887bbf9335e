; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: bitop3-shared-node
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 8823173494254624436
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %b, %v0
  %v2 = and i32 %v1, %v0
  %v3 = xor i32 %v1, %v2
  %v4 = getelementptr i32, ptr addrspace(1) %out2, i32 %v0
  store i32 %v3, ptr addrspace(1) %v4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
