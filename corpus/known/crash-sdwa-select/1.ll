; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90c -O2 < %s
; wavefuzz-format: 1
; id: afd2036c62
; title: [AMDGPU] crash: Illegal instruction detected: VOP* instruction violates constant bus restriction
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_Illegal_instruction_detected:_VOP*_instruction_violates_constant_bus_restriction

define amdgpu_kernel void @k(ptr addrspace(1) %out2, <2 x i16> %a, <2 x i16> %b, <2 x i16> %c) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 %v0, i32 1)
  %v2 = icmp eq <2 x i16> %a, %c
  %v3 = bitcast i32 %v1 to <2 x i16>
  %v4 = select <2 x i1> %v2, <2 x i16> %b, <2 x i16> %v3
  store <2 x i16> %v4, ptr addrspace(1) %out2, align 4
  ret void
}

declare i32 @llvm.amdgcn.wave.reduce.xor.i32(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
