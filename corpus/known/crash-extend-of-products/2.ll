; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -O2 < %s
; wavefuzz-format: 1
; id: 577de94e60
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: Cannot select: i32 = sign_extend
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_Cannot_select:_i32_=_sign_extend

define amdgpu_kernel void @k(ptr addrspace(1) %out2, i32 %b, i32 %c, i32 %d, i32 %a) {
entry:
  %v0 = ashr i32 %c, 24
  %v1 = trunc i32 %v0 to i16
  %v2 = shl i32 %b, 24
  %v3 = ashr i32 %v2, 24
  %v4 = trunc i32 %v3 to i16
  %v5 = mul i16 %v1, %v4
  %v6 = sext i16 %v5 to i32
  %v7 = ashr i32 %d, 24
  %v8 = trunc i32 %v7 to i16
  %v9 = ashr i32 %a, 24
  %v10 = trunc i32 %v9 to i16
  %v11 = mul i16 %v8, %v10
  %v12 = sext i16 %v11 to i32
  %v13 = add i32 %v12, %v6
  store i32 %v13, ptr addrspace(1) %out2, align 4
  ret void
}

