; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -O0 -global-isel -mattr=+real-true16 < %s
; wavefuzz-format: 2
; id: crash-true16-reload
; title: [Go pass ballot] crash: Illegal instruction detected: Operand has incorrect register class. SCRATCH
; verdict: crash
; found-with: 22.1.8
; go-pass: ballot
; signature: message:amdgcn_Go_pass_ballot_crash_Illegal_instruction_detected:_Operand_has_incorrect_register_class._SCRATCH

define amdgpu_kernel void @k(i16 %arg0, ptr addrspace(1) %out2, i32 %a, i16 %b) {
entry:
  %v0 = icmp eq i16 %arg0, %b
  %v1 = trunc i32 %a to i1
  br i1 %v1, label %bb1, label %bb2
bb1:
  %v3 = call i32 @llvm.amdgcn.ballot.i32(i1 %v0)
  store i32 %v3, ptr addrspace(1) %out2, align 4
  br label %bb2
bb2:
  ret void
}

declare i32 @llvm.amdgcn.ballot.i32(i1)
