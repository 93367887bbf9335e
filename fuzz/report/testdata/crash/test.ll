; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s | FileCheck %s

; [AMDGPU] crash: Cannot select: BUILD_VECTOR
;
; llc 22.1.8 crashes on this IR. The baseline, llc-19 (19.1.7), gets it right.
; Cannot select: BUILD_VECTOR
;
; Once llc is fixed, add the assertions with
; llvm/utils/update_llc_test_checks.py.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a) {
entry:
  %v0 = ashr i16 %a, 8
  store i16 %v0, ptr addrspace(1) %out, align 2
  ret void
}
