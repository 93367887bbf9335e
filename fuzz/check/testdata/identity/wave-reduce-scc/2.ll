; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 < %s
; wavefuzz-format: 2
; id: wave-reduce-scc
; title: [AMDGPU] wrong code for a wave reduction
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 17907073160977319080
; launch-arg: 00000000
; launch-arg: 00800000
; launch-arg: 00000000*64
; launch-arg: 00000000

define amdgpu_kernel void @k(i32 %arg0, i32 %arg1, ptr addrspace(1) %out2, i32 %a) {
entry:
  %v0 = trunc i32 %arg0 to i1
  %v1 = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %a, i32 0)
  %v2 = select i1 %v0, i32 %v1, i32 %arg1
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.add.i32(i32, i32)
