; Code generated from memory.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %call = tail call i64 @mmap(i64 0, i64 %bytes, i64 3, i64 34, i64 -1, i64 0, i64 0, i64 0) #2
  %cmp1 = icmp eq i64 %call, -1
  %cond5 = select i1 %cmp1, i64 0, i64 %call
  ret i64 %cond5
}

declare i64 @mmap(i64, i64, i64, i64, i64, i64, i64, i64) #1

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %0 = inttoptr i64 %start to i8*
  %call = tail call i32 @munmap(i8* %0, i64 %bytes) #2
  ret void
}

declare i32 @munmap(i8*, i64) #1

define zeroext i1 @populate(i64 %start, i64 %bytes, i1 zeroext %written) #0 {
entry:
  %0 = inttoptr i64 %start to i8*
  %1 = select i1 %written, i64 23, i64 22
  %call = tail call i32 @madvise(i8* %0, i64 %bytes, i64 %1) #2
  %tobool2.not = icmp eq i32 %call, 0
  ret i1 %tobool2.not
}

declare i32 @madvise(i8*, i64, i64) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

