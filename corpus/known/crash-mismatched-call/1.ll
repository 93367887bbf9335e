; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O2 -mattr=+wavefrontsize64 < %s
; wavefuzz-format: 2
; id: crash-mismatched-call
; title: [AMDGPU] crash in Function register usage analysis: segmentation fault
; verdict: crash
; found-with: 19.1.7
; signature: message:amdgcn_crash_Function_register_usage_analysis_segmentation_fault

define amdgpu_kernel void @k(i32 %a, i32 %c, i32 %d) {
entry:
  %v0 = select i1 false, ptr @f2, ptr @f5
  %v1 = call i128 %v0(i32 %a, i32 %c, i32 %d)
  ret void
}

define internal i128 @f2(i32 %arg0, i32 %arg1, i32 %arg2, i128 %arg3) noinline {
entry:
  ret i128 %arg3
}

define internal i128 @f5(i32 %arg0, i32 %arg1, i32 %arg2) noinline {
entry:
  ret i128 0
}

