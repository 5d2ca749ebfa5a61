; Code generated from kernel.c by parallel/runtime/generate. DO NOT EDIT.

define i64 @map_memory(i64 %bytes) #0 {
entry:
  %0 = call i64 asm sideeffect "syscall", "={ax},{di},{si},{dx},{r10},{r8},{r9},0,~{rcx},~{r11},~{memory},~{dirflag},~{fpsr},~{flags}"(i64 0, i64 %bytes, i64 3, i64 34, i64 -1, i64 0, i64 9) #1
  %1 = icmp sgt i64 %0, 0
  %cond = select i1 %1, i64 %0, i64 0
  ret i64 %cond
}

define void @unmap_memory(i64 %start, i64 %bytes) #0 {
entry:
  %0 = call i64 asm sideeffect "syscall", "={ax},{di},{si},{dx},{r10},{r8},{r9},0,~{rcx},~{r11},~{memory},~{dirflag},~{fpsr},~{flags}"(i64 %start, i64 %bytes, i64 0, i64 0, i64 0, i64 0, i64 11) #1
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { nounwind }

