; Code generated from memory.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %0 = icmp ult i64 %bytes, 4294967296
  br i1 %0, label %cond.true, label %cond.end

cond.true:
  %conv = trunc i64 %bytes to i32
  %call = tail call i8* @malloc(i32 %conv) #2
  %1 = ptrtoint i8* %call to i32
  %conv4 = zext i32 %1 to i64
  br label %cond.end

cond.end:
  %cond = phi i64 [ %conv4, %cond.true ], [ 0, %entry ]
  ret i64 %cond
}

declare i8* @malloc(i32) #1

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %conv = trunc i64 %start to i32
  %0 = inttoptr i32 %conv to i8*
  tail call void @free(i8* %0) #2
  ret void
}

declare void @free(i8*) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

