; RUN: llc -mtriple=spirv32-unknown-unknown -O2 < %s
; wavefuzz-format: 2
; id: invalid-spirv-extract-poison
; title: [SPIR-V] invalid: Index is out of bounds, can not find index N in the structure <id> 'N'. This structure has N members. Largest valid index is N.
; verdict: invalid
; found-with: 22.1.8
; signature: message:spirv_invalid_Index_is_out_of_bounds,_can_not_find_index_N_in_the_structure_<id>_'N'._This_structure_has_N_members._Largest_valid_index_is_N.

define spir_kernel void @k(ptr addrspace(1) %out, i32 %a2) {
entry:
  switch i32 %a2, label %bb3 [
    i32 1, label %bb1
    i32 3, label %bb2
    i32 5, label %bb1
  ]
bb1:
  %v1 = add i32 0, 0
  store i32 %v1, ptr addrspace(1) %out, align 4
  br label %bb3
bb2:
  %v4 = extractvalue { i1, i32 } poison, 0
  %v5 = sext i1 %v4 to i32
  store i32 %v5, ptr addrspace(1) %out, align 4
  br label %bb3
bb3:
  ret void
}

