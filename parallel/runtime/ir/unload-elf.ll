; Code generated from unload.c by parallel/runtime/generate. DO NOT EDIT.

@unloader = global void ()* @unload, section ".fini_array"
@registered = global [2 x i32] zeroinitializer, align 4
@cleanups = global [2 x i64] zeroinitializer, align 16
@unloaded = global i32 0, align 4

define void @unload() #0 {
entry:
  store atomic i32 1, i32* @unloaded seq_cst, align 4
  br label %for.body

for.body:
  %cmp = phi i1 [ true, %entry ], [ false, %for.inc ]
  %indvars.iv = phi i64 [ 0, %entry ], [ 1, %for.inc ]
  %arrayidx = getelementptr inbounds [2 x i64], [2 x i64]* @cleanups, i64 0, i64 %indvars.iv
  %0 = load i64, i64* %arrayidx, align 8
  %tobool.not = icmp eq i64 %0, 0
  br i1 %tobool.not, label %for.inc, label %if.then

if.then:
  %1 = inttoptr i64 %0 to void ()*
  tail call void %1() #2
  br label %for.inc

for.inc:
  br i1 %cmp, label %for.body, label %for.end

for.end:
  ret void
}

define zeroext i1 @at_unload(i32 %which, void ()* %function) #1 {
entry:
  %idxprom = zext i32 %which to i64
  %arrayidx = getelementptr inbounds [2 x i32], [2 x i32]* @registered, i64 0, i64 %idxprom
  %0 = atomicrmw xchg i32* %arrayidx, i32 1 seq_cst, align 4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.then, label %if.end

if.then:
  %1 = ptrtoint void ()* %function to i64
  %arrayidx2 = getelementptr inbounds [2 x i64], [2 x i64]* @cleanups, i64 0, i64 %idxprom
  store i64 %1, i64* %arrayidx2, align 8
  br label %if.end

if.end:
  %2 = load volatile i8, i8* bitcast (void ()** @unloader to i8*), align 8
  %3 = load atomic i32, i32* @unloaded seq_cst, align 4
  %tobool4.not = icmp eq i32 %3, 0
  ret i1 %tobool4.not
}

attributes #0 = { nounwind optsize }
attributes #1 = { nounwind optsize }
attributes #2 = { nounwind optsize }

