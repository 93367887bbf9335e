; RUN: llc -mtriple=spirv64-unknown-unknown -O0 -verify-machineinstrs < %s | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown -O0 -verify-machineinstrs < %s -filetype=obj | spirv-val %}

; [SPIR-V] invalid: operand widths differ
;
; This is fixed in build/bin/llc (23.0.0). The baseline, llc 22.1.8, emits
; invalid code on this IR.
;
; Add the assertions with llvm/utils/update_llc_test_checks.py and the fixed
; llc.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a) {
entry:
  %v0 = ashr i16 %a, 8
  store i16 %v0, ptr addrspace(1) %out, align 2
  ret void
}
