; Code generated from memory.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %0 = icmp ult i64 %bytes, 4294967296
  br i1 %0, label %cond.true, label %cond.end

cond.true:
  %conv = trunc i64 %bytes to i32
  %call = call i32 @mmap(i32 0, i32 %conv, i32 3, i32 34, i32 -1, i32 0, i32 0, i32 0) #2
  br label %cond.end

cond.end:
  %cond = phi i32 [ %call, %cond.true ], [ -1, %entry ]
  %cmp4 = icmp eq i32 %cond, -1
  %cond9 = select i1 %cmp4, i32 0, i32 %cond
  %conv10 = zext i32 %cond9 to i64
  ret i64 %conv10
}

declare i32 @mmap(i32, i32, i32, i32, i32, i32, i32, i32) #1

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %conv = trunc i64 %start to i32
  %0 = inttoptr i32 %conv to i8*
  %conv1 = trunc i64 %bytes to i32
  %call = call i32 @munmap(i8* %0, i32 %conv1) #2
  ret void
}

declare i32 @munmap(i8*, i32) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { nounwind }

