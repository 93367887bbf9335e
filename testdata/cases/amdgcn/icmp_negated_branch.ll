; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 < %s
; bad: 19 22
; witness: two lanes, of which only the first has x < 8 and y > 8 -> expected 1, actual 2
; why: The mask of the lanes where %both is false is not zero if any lane is such. The code asks whether all are.
define i32 @k(i32 %x, i32 %y) {
  %low = icmp ult i32 %x, 8
  %high = icmp ugt i32 %y, 8
  %both = and i1 %low, %high
  %others = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %both, i1 false, i32 32)
  %any = icmp ne i64 %others, 0
  br i1 %any, label %some, label %none
some:
  %r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 1)
  ret i32 %r
none:
  ret i32 2
}
