; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O2 < %s
; wavefuzz-format: 2
; id: crash-preload-unused-gep
; title: [AMDGPU] crash in AMDGPU Preload Kernel Arguments: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_Preload_Kernel_Arguments_segmentation_fault

define amdgpu_kernel void @k() {
entry:
  %v0 = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %v1 = getelementptr i8, ptr addrspace(4) %v0, i32 12
  %v2 = load i16, ptr addrspace(4) %v1, align 2
  %v3 = zext i16 %v2 to i32
  %v4 = icmp ult i32 %v3, 0
  br i1 %v4, label %bb1, label %bb1
bb1:
  ret void
}

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
