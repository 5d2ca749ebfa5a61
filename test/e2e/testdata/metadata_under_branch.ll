; Copies elements of 256 or more unchanged. For those, %early is poison, and the call whose
; argument is noundef does not run.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer
outer:
  %j = phi i64 [0, %entry], [%j1, %latch]
  br label %inner
inner:
  %i = phi i64 [0, %outer], [%i1, %join]
  %p = getelementptr [600 x i32], ptr %a, i64 %i, i64 %j
  %early = load i32, ptr %p, align 4, !range !0
  %x = load i32, ptr %p, align 4
  %small = icmp ult i32 %x, 256
  %sum = add nsw i32 %x, 5
  br i1 %small, label %then, label %join
then:
  %m = call i32 @llvm.smax.i32(i32 noundef %sum, i32 %early)
  br label %join
join:
  %r = phi i32 [%m, %then], [%x, %inner]
  %q = getelementptr [600 x i32], ptr %b, i64 %i, i64 %j
  store i32 %r, ptr %q, align 4
  %i1 = add nuw nsw i64 %i, 1
  %c = icmp slt i64 %i1, %n
  br i1 %c, label %inner, label %latch
latch:
  %j1 = add nuw nsw i64 %j, 1
  %d = icmp slt i64 %j1, %n
  br i1 %d, label %outer, label %exit
exit:
  ret void
}
declare i32 @llvm.smax.i32(i32, i32)
!0 = !{i32 0, i32 256}
