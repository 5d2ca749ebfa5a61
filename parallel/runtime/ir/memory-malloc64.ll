; Code generated from memory.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %call = tail call i8* @malloc(i64 %bytes) #2
  %0 = ptrtoint i8* %call to i64
  ret i64 %0
}

declare i8* @malloc(i64) #1

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %0 = inttoptr i64 %start to i8*
  tail call void @free(i8* %0) #2
  ret void
}

declare void @free(i8*) #1

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

