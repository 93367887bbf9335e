; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: ballot-fcmp-one
; title: [AMDGPU] wrong code for a ballot
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 14435033566441384346
; launch-arg: 00000000*128
; launch-arg: 0000
; launch-arg: 00fe

define amdgpu_kernel void @k(ptr addrspace(1) %out2, half %a, half %b) {
entry:
  %v0 = fcmp one half %b, %a
  %v1 = call i64 @llvm.amdgcn.ballot.i64(i1 %v0)
  store i64 %v1, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1)
