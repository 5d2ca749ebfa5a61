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

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

