; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 < %s
; wavefuzz-format: 2
; id: bitcmp-two-compares
; title: [AMDGPU] peephole-opt miscompiles a vector element
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 2641732908983378932
; launch-arg: 00000000*10 09000000 00000000*5
; launch-arg: 00000000
; launch-arg: 00000000*4

define amdgpu_kernel void @k(ptr addrspace(1) %in, i32 %arg1, ptr addrspace(1) %out2) {
entry:
  %v0 = getelementptr i8, ptr addrspace(1) %in, i64 32
  %v1 = load <2 x i64>, ptr addrspace(1) %v0, align 16
  %v2 = getelementptr i8, ptr addrspace(1) %in, i64 48
  %v3 = load i64, ptr addrspace(1) %v2, align 16
  %v4 = and i32 %arg1, 1
  %v5 = insertelement <2 x i64> %v1, i64 %v3, i32 %v4
  store <2 x i64> %v5, ptr addrspace(1) %out2, align 16
  ret void
}

