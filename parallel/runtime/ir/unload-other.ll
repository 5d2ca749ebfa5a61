; Code generated from unload.c by parallel/runtime/generate. DO NOT EDIT.

define zeroext i1 @at_unload(i32 %which, void ()* nocapture readnone %function) #0 {
entry:
  ret i1 true
}

attributes #0 = { nounwind optsize }

