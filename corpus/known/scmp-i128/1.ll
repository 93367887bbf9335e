; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx904 -O2 < %s
; wavefuzz-format: 2
; id: scmp-i128
; title: [AMDGPU] wrong code for a three-way compare over 32 bits
; verdict: wrong-value
; found-with: 19.1.7
; signature: backend:amdgcn fails:-O0 fails:-O2 fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 op:scmp pass:required type:128
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 10900144630111604870
; launch-arg: 00000000*256
; launch-arg: 00000000*3 000000ff
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i128 %a, i128 %b) {
entry:
  %v0 = call i128 @llvm.scmp.i128.i128(i128 %a, i128 %b)
  store i128 %v0, ptr addrspace(1) %out2, align 8
  ret void
}

declare i128 @llvm.scmp.i128.i128(i128, i128)
