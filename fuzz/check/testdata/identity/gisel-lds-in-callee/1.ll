; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 -global-isel < %s
; wavefuzz-format: 2
; id: gisel-lds-in-callee
; title: [AMDGPU][GlobalISel] wrong code for a call
; verdict: fault
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 11458829882554334145
; launch-arg: 00000000*4

@lds4 = internal addrspace(3) global [3 x i32] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out2) {
entry:
  %v0 = call fastcc i32 @f5()
  store i32 %v0, ptr addrspace(1) %out2, align 1
  ret void
}

define internal fastcc i32 @f5() noinline {
entry:
  %v0 = addrspacecast ptr addrspace(3) @lds4 to ptr
  %v1 = load i32, ptr %v0, align 1
  ret i32 %v1
}

