; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; wavefuzz-format: 2
; id: bitcmp-two-compares
; title: [AMDGPU] peephole-opt miscompiles a 64-bit sign extension selected as a bit-field extract
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 5246455770478352184
; launch-arg: 00000000
; launch-arg: 00000000*256
; launch-arg: a9
; launch-arg: 0000

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2, i8 %a, <2 x i8> %b) {
entry:
  %v0 = sext <2 x i8> %b to <2 x i64>
  %v1 = sext i8 %a to i64
  %v2 = and i32 %arg0, 1
  %v3 = insertelement <2 x i64> %v0, i64 %v1, i32 %v2
  store <2 x i64> %v3, ptr addrspace(1) %out2, align 16
  ret void
}

