; Code generated from unload.c by parallel/runtime/generate. DO NOT EDIT.

@unloader = global void ()* @unload, section ".fini_array"
@registered = global [3 x i32] zeroinitializer, align 4
@cleanups = global [3 x i64] zeroinitializer, align 16
@unloaded = global i32 0, align 4

define void @unload() #0 {
entry:
  store atomic i32 1, i32* @unloaded seq_cst, align 4
  br label %for.body

for.body:
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.inc ]
  %arrayidx = getelementptr inbounds [3 x i64], [3 x i64]* @cleanups, i64 0, i64 %indvars.iv
  %0 = load i64, i64* %arrayidx, align 8
  %tobool.not = icmp eq i64 %0, 0
  br i1 %tobool.not, label %for.inc, label %if.then

if.then:
  %1 = inttoptr i64 %0 to void ()*
  tail call void %1() #2
  br label %for.inc

for.inc:
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3
  br i1 %exitcond.not, label %for.end, label %for.body

for.end:
  ret void
}

define zeroext i1 @at_unload(i32 %which, void ()* %function) #1 {
entry:
  %idxprom = zext i32 %which to i64
  %arrayidx = getelementptr inbounds [3 x i32], [3 x i32]* @registered, i64 0, i64 %idxprom
  %0 = atomicrmw xchg i32* %arrayidx, i32 1 seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.then, label %if.end

if.then:
  %1 = ptrtoint void ()* %function to i64
  %arrayidx2 = getelementptr inbounds [3 x i64], [3 x i64]* @cleanups, i64 0, i64 %idxprom
  store i64 %1, i64* %arrayidx2, align 8
  br label %if.end

if.end:
  %2 = load volatile i8, i8* bitcast (void ()** @unloader to i8*), align 8
  %3 = load atomic i32, i32* @unloaded seq_cst, align 4
  %tobool4.not = icmp eq i32 %3, 0
  ret i1 %tobool4.not
}

define zeroext i1 @at_exit(i32 %which, void ()* %function) #1 {
entry:
  %idxprom.i = zext i32 %which to i64
  %arrayidx.i = getelementptr inbounds [3 x i32], [3 x i32]* @registered, i64 0, i64 %idxprom.i
  %0 = atomicrmw xchg i32* %arrayidx.i, i32 1 seq_cst, align 4
  %tobool.not.i = icmp eq i32 %0, 0
  br i1 %tobool.not.i, label %if.then.i, label %at_unload.exit

if.then.i:
  %1 = ptrtoint void ()* %function to i64
  %arrayidx2.i = getelementptr inbounds [3 x i64], [3 x i64]* @cleanups, i64 0, i64 %idxprom.i
  store i64 %1, i64* %arrayidx2.i, align 8
  br label %at_unload.exit

at_unload.exit:
  %2 = load volatile i8, i8* bitcast (void ()** @unloader to i8*), align 8
  %3 = load atomic i32, i32* @unloaded seq_cst, align 4
  %tobool4.not.i = icmp eq i32 %3, 0
  ret i1 %tobool4.not.i
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

