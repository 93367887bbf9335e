; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: f13f3ba893
; title: [AMDGPU] wrong code for logic selected as v_bitop3
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/198556
; launch-lanes: 2
; launch-seed: 1518700637969794630
; launch-arg: 00000000*64
; launch-arg: 00000000
; launch-arg: 00000000

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %b) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %b, %v0
  %v2 = xor i32 %v1, -1
  %v3 = and i32 %v0, %v2
  %v4 = xor i32 %v3, %a
  %v5 = xor i32 %v1, -1
  %v6 = or i32 %v4, %v5
  store i32 %v6, ptr addrspace(1) %out2, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
