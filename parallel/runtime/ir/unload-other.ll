; Code generated from unload.c by parallel/runtime/generate. DO NOT EDIT.

define void @at_unload(i32 %which, void ()* nocapture %function) #0 {
entry:
  ret void
}

attributes #0 = { nounwind }

