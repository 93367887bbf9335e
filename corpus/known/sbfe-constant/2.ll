; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 -O2 < %s
; wavefuzz-format: 1
; id: 3a5ffc940c
; title: [AMDGPU] crash in AMDGPU Assembly Printer: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_Assembly_Printer_segmentation_fault

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %v0 = call i32 @llvm.amdgcn.sbfe.i32(i32 -8192, i32 8, i32 24)
  %v1 = xor i32 %v0, -65536
  store i32 %v1, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.sbfe.i32(i32, i32, i32)
