; Code generated from unload.c by parallel/runtime/generate. DO NOT EDIT.

@at_exit.registered = global [3 x i32] zeroinitializer, align 4

define zeroext i1 @at_exit(i32 %which, void ()* %function) #0 {
entry:
  %idxprom = sext i32 %which to i64
  %arrayidx = getelementptr inbounds [3 x i32], [3 x i32]* @at_exit.registered, i64 0, i64 %idxprom
  %0 = atomicrmw xchg i32* %arrayidx, i32 1 seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %lor.rhs, label %lor.end

lor.rhs:
  %call = tail call i32 @atexit(void ()* %function) #3
  %tobool1.not = icmp eq i32 %call, 0
  br label %lor.end

lor.end:
  %1 = phi i1 [ true, %entry ], [ %tobool1.not, %lor.rhs ]
  ret i1 %1
}

declare i32 @atexit(void ()*) #1

define zeroext i1 @at_unload(i32 %which, void ()* nocapture readnone %function) #2 {
entry:
  ret i1 true
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }
attributes #3 = { nounwind optsize }

