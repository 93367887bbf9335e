; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 1
; id: 050ffc655f
; title: [AMDGPU] crash in AMDGPU DAG->DAG Pattern Instruction Selection: unsupported library call operation
; verdict: crash
; found-with: 22.1.8
; signature: message:amdgcn_crash_AMDGPU_DAG->DAG_Pattern_Instruction_Selection_unsupported_library_call_operation

define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %out2) {
entry:
  %v0 = zext i32 %arg0 to i65
  %v1 = call i65 @llvm.fshr.i65(i65 0, i65 1, i65 %v0)
  %v2 = trunc i65 %v1 to i32
  store i32 %v2, ptr addrspace(1) %out2, align 4
  ret void
}

declare i65 @llvm.fshr.i65(i65, i65, i65)
