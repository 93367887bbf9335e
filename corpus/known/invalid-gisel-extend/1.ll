; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 -global-isel -verify-machineinstrs < %s
; wavefuzz-format: 1
; id: cbd4361149
; title: [AMDGPU][GlobalISel] invalid: Generic extend has destination type no larger than source
; verdict: invalid
; found-with: 22.1.8
; signature: message:amdgcn_invalid_Generic_extend_has_destination_type_no_larger_than_source

define amdgpu_kernel void @k(i8 %a, ptr addrspace(1) %out2, i32 %b) {
entry:
  %v0 = shl i32 %b, 8
  %v1 = trunc i32 %v0 to i8
  %v2 = add i8 %a, %v1
  store i8 %v2, ptr addrspace(1) %out2, align 1
  ret void
}

