; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-lds-in-callee
; title: [AMDGPU][GlobalISel] crash in AMDGPU Assembly Printer: segmentation fault
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_Assembly_Printer_segmentation_fault

@lds1 = internal addrspace(3) global [3 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call i32 @f4()
  store i32 %v0, ptr addrspace(1) %out2, align 4
  ret void
}

define internal i32 @f4() noinline {
entry:
  %v0 = addrspacecast ptr addrspace(3) @lds1 to ptr
  %v1 = load i32, ptr %v0, align 4
  ret i32 %v1
}

