; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 < %s
; wavefuzz-format: 2
; id: crash-ctlz-extended-element
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32 = AMDGPUISD::FFBH_U32
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32_=_AMDGPUISD::FFBH_U32

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %a, i32 %c, <5 x i16> %b, i16 %d) {
entry:
  %v0 = insertelement <5 x i16> %b, i16 %d, i32 %a
  %v1 = extractelement <5 x i16> %v0, i32 %c
  %v2 = zext i16 %v1 to i64
  %v3 = call i64 @llvm.ctlz.i64(i64 %v2, i1 false)
  store i64 %v3, ptr addrspace(1) %out2, align 8
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1)
