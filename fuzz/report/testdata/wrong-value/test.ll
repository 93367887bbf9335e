; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s | FileCheck %s

; [AMDGPU] wrong value from ashr i16
;
; llc 22.1.8 emits code that computes a wrong value on this IR.
;
; lane:     3 of 64
; inputs:   %a = 0x8000
; place:    %out+0
; expected: 0xff80
; actual:   0x0080
;
; Once llc is fixed, add the assertions with
; llvm/utils/update_llc_test_checks.py.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a) {
entry:
  %v0 = ashr i16 %a, 8
  store i16 %v0, ptr addrspace(1) %out, align 2
  ret void
}
