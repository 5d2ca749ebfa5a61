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

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

