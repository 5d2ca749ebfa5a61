; for (unsigned x = 0; x != width; x++) { if (x >= length) fail(); row[x] += 1; }
; The vectors stop short of either end, and always leave the scalar loop an iteration.
define void @bounded(ptr %row, i32 %width, i64 %length) {
entry:
  %any = icmp sgt i32 %width, 0
  br i1 %any, label %checks, label %done
checks:
  %last = add i32 %width, -1
  %last.wide = zext i32 %last to i64
  %safe = call i64 @llvm.umin.i64(i64 %length, i64 %last.wide)
  %short = icmp ult i64 %safe, 4
  br i1 %short, label %before.rest, label %before.vectors
before.vectors:
  %count = add i64 %safe, 1
  %over = and i64 %count, 3
  %even = icmp eq i64 %over, 0
  %left = select i1 %even, i64 4, i64 %over
  %whole = sub i64 %count, %left
  br label %vectors
vectors:
  %v = phi i64 [ 0, %before.vectors ], [ %v.next, %vectors ]
  %four.at = getelementptr i32, ptr %row, i64 %v
  %four = load <4 x i32>, ptr %four.at, align 4
  %sums = add <4 x i32> %four, <i32 1, i32 1, i32 1, i32 1>
  store <4 x i32> %sums, ptr %four.at, align 4
  %v.next = add i64 %v, 4
  %v.end = icmp eq i64 %v.next, %whole
  br i1 %v.end, label %before.rest, label %vectors
before.rest:
  %from = phi i64 [ 0, %checks ], [ %whole, %vectors ]
  br label %rest
rest:
  %x = phi i64 [ %from, %before.rest ], [ %x.next, %inside ]
  %fits = icmp ult i64 %x, %length
  br i1 %fits, label %inside, label %outside
inside:
  %one.at = getelementptr i32, ptr %row, i64 %x
  %one = load i32, ptr %one.at, align 4
  %sum = add i32 %one, 1
  store i32 %sum, ptr %one.at, align 4
  %x.next = add i64 %x, 1
  %x.narrow = trunc i64 %x.next to i32
  %end = icmp eq i32 %x.narrow, %width
  br i1 %end, label %after, label %rest
outside:
  unreachable
after:
  br label %done
done:
  ret void
}

declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
