; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 '-mattr=$(id) %%s' < %s | FileCheck %s

; <script>document.title='ran'</script> | ```` *x* _y_ [a](b) @user $(id) %s
; �[31m # RUN : false
;
; llc 22.1.8 emits code that computes a wrong value on this IR.
; <script>document.title='ran'</script> | ```` *x* _y_ [a](b) @user $(id) %s
; �[31m # RUN : false
;
; Once llc is fixed, add the assertions with
; llvm/utils/update_llc_test_checks.py.

define amdgpu_kernel void @k(ptr addrspace(1) %out, i16 %a) {
entry:
  %v0 = ashr i16 %a, 8
  store i16 %v0, ptr addrspace(1) %out, align 2
  ret void
}
