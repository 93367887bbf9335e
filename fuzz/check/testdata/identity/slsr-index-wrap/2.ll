; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -O2 < %s
; wavefuzz-format: 2
; id: slsr-index-wrap
; title: [AMDGPU] slsr miscompiles an indexed load
; verdict: wrong-value
; found-with: 22.1.8
; launch-group-size: 1
; launch-groups: 1
; launch-seed: 12699654951898600871
; launch-arg: 00000000*1566 e9000000 00000000*65569
; launch-arg: 00000000*32
; launch-arg: c87f

define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %out2, i16 %a) {
entry:
  %v0 = getelementptr i8, ptr addrspace(4) %table, i32 65536
  %v1 = getelementptr i16, ptr addrspace(4) %v0, i16 %a
  %v2 = load i16, ptr addrspace(4) %v1, align 2
  %v3 = sext i16 %a to i32
  %v4 = add i32 %v3, 3188
  %v5 = trunc i32 %v4 to i16
  %v6 = getelementptr i16, ptr addrspace(4) %v0, i16 %v5
  %v7 = load i16, ptr addrspace(4) %v6, align 2
  %v8 = add i16 %v2, %v7
  store i16 %v8, ptr addrspace(1) %out2, align 2
  ret void
}

