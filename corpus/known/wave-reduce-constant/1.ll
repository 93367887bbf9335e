; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 22884a8c04
; title: [AMDGPU] wrong code for a wave reduction of a constant
; verdict: wrong-value
; found-with: 22.1.8
; upstream: https://github.com/llvm/llvm-project/pull/193142
; signature: backend:amdgcn edit:s_and_b32 edit:s_bcnt1_i32_b64 edit:s_mov_b64 edit:s_mul_i32 fails:-O2 fails:GlobalISel fails:SelectionDAG fails:gfx1030 fails:gfx1100 fails:gfx1200 fails:gfx900 fails:gfx950 op:wave.reduce.xor pass:early-cse right:-O0 type:32
; launch-lanes: 2
; launch-seed: 6079663261367760390
; launch-arg: 00000000*64

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 1, i32 0)
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.xor.i32(i32, i32)
