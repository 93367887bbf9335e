; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 -verify-machineinstrs < %s
; wavefuzz-format: 1
; id: 09f85d4b7d
; title: [AMDGPU] invalid: Virtual register killed in block, but needed live out.
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Virtual_register_killed_in_block,_but_needed_live_out.

define amdgpu_kernel void @k(i32 %a, i32 %b, i8 %c, i32 %d) {
entry:
  %v0 = trunc i32 %d to i1
  %v1 = trunc i32 %a to i1
  %v2 = alloca i16, align 16, addrspace(5)
  br label %bb1
bb1:
  br i1 %v0, label %bb3, label %bb2
bb2:
  %v5 = getelementptr i8, ptr addrspace(5) %v2, i32 %b
  store i8 %c, ptr addrspace(5) %v5, align 1
  br i1 %v1, label %bb1, label %bb3
bb3:
  ret void
}

