; Code generated from memory.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %0 = icmp ult i64 %bytes, 4294967296
  br i1 %0, label %cond.end, label %cond.end.thread

cond.end:
  %conv = trunc i64 %bytes to i32
  %call = tail call i32 @mmap(i32 0, i32 %conv, i32 3, i32 34, i32 -1, i32 0, i32 0, i32 0) #2
  %cmp4 = icmp eq i32 %call, -1
  br i1 %cmp4, label %cond.end.thread, label %1

cond.end.thread:
  br label %1

1:
  %2 = phi i32 [ 0, %cond.end.thread ], [ %call, %cond.end ]
  %conv10 = zext i32 %2 to i64
  ret i64 %conv10
}

declare i32 @mmap(i32, i32, i32, i32, i32, i32, i32, i32) #1

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %conv = trunc i64 %start to i32
  %0 = inttoptr i32 %conv to i8*
  %conv1 = trunc i64 %bytes to i32
  %call = tail call i32 @munmap(i8* %0, i32 %conv1) #2
  ret void
}

declare i32 @munmap(i8*, i32) #1

define zeroext i1 @populate(i64 %start, i64 %bytes, i1 zeroext %written) #0 {
entry:
  %add = add i64 %bytes, %start
  %0 = icmp ult i64 %add, 4294967296
  br i1 %0, label %land.rhs, label %land.end

land.rhs:
  %conv4 = trunc i64 %start to i32
  %1 = inttoptr i32 %conv4 to i8*
  %conv5 = trunc i64 %bytes to i32
  %cond = select i1 %written, i32 23, i32 22
  %call = tail call i32 @madvise(i8* %1, i32 %conv5, i32 %cond) #2
  %tobool7.not = icmp eq i32 %call, 0
  br label %land.end

land.end:
  %2 = phi i1 [ false, %entry ], [ %tobool7.not, %land.rhs ]
  ret i1 %2
}

declare i32 @madvise(i8*, i32, i32) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

