; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: pk-fneg-quiets
; title: [AMDGPU] wrong code for a float's negation or magnitude on <2 x float>
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14643286847945015347
; launch-arg: 00000000*128
; launch-arg: 0000a07f 00000000*127

define amdgpu_kernel void @k(ptr addrspace(1) %out2, ptr addrspace(1) %x) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = getelementptr i64, ptr addrspace(1) %x, i32 %v0
  %v2 = load <2 x float>, ptr addrspace(1) %v1, align 8
  %v3 = getelementptr i64, ptr addrspace(1) %out2, i32 %v0
  %v4 = fneg <2 x float> %v2
  store <2 x float> %v4, ptr addrspace(1) %v3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
