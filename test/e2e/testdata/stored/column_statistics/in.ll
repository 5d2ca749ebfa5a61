; ModuleID = 'programs/column_statistics.c'
source_filename = "programs/column_statistics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Summary = type { double, double, double, double }
%struct.timespec = type { i64, i64 }

@stderr = external local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"summaries\00", align 1
@seed = internal unnamed_addr global i32 12345, align 4
@.str.2 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline nounwind memory(write, argmem: readwrite) uwtable
define dso_local void @summarize(ptr nocapture noundef readonly %table, i64 noundef %rows, i64 noundef %cols, ptr nocapture noundef writeonly %out) local_unnamed_addr #0 {
entry:
  %cmp72.not = icmp eq i64 %cols, 0
  br i1 %cmp72.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %cmp361.not = icmp eq i64 %rows, 0
  %conv = uitofp i64 %rows to double
  %sub27 = add i64 %rows, -1
  %conv28 = uitofp i64 %sub27 to double
  %div79 = fdiv double 0.000000e+00, %conv
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.cond.cleanup16, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.cond.cleanup16
  %c.073 = phi i64 [ 0, %for.body.lr.ph ], [ %inc31, %for.cond.cleanup16 ]
  %arrayidx = getelementptr inbounds double, ptr %table, i64 %c.073
  %0 = load double, ptr %arrayidx, align 8, !tbaa !5
  br i1 %cmp361.not, label %for.cond.cleanup16, label %for.body5

for.cond.cleanup4:                                ; preds = %for.body5
  %div = fdiv double %add7, %conv
  br i1 %cmp361.not, label %for.cond.cleanup16, label %for.body17

for.body5:                                        ; preds = %for.body, %for.body5
  %sum.065 = phi double [ %add7, %for.body5 ], [ 0.000000e+00, %for.body ]
  %low.064 = phi double [ %low.1, %for.body5 ], [ %0, %for.body ]
  %high.063 = phi double [ %high.1, %for.body5 ], [ %0, %for.body ]
  %r.062 = phi i64 [ %inc, %for.body5 ], [ 0, %for.body ]
  %mul = mul i64 %r.062, %cols
  %add = add i64 %mul, %c.073
  %arrayidx6 = getelementptr inbounds double, ptr %table, i64 %add
  %1 = load double, ptr %arrayidx6, align 8, !tbaa !5
  %add7 = fadd double %sum.065, %1
  %cmp8 = fcmp olt double %1, %low.064
  %low.1 = select i1 %cmp8, double %1, double %low.064
  %cmp9 = fcmp ogt double %1, %high.063
  %high.1 = select i1 %cmp9, double %1, double %high.063
  %inc = add nuw i64 %r.062, 1
  %exitcond.not = icmp eq i64 %inc, %rows
  br i1 %exitcond.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !9

for.cond.cleanup16:                               ; preds = %for.body17, %for.body, %for.cond.cleanup4
  %div82 = phi double [ %div, %for.cond.cleanup4 ], [ %div79, %for.body ], [ %div, %for.body17 ]
  %low.0.lcssa81 = phi double [ %low.1, %for.cond.cleanup4 ], [ %0, %for.body ], [ %low.1, %for.body17 ]
  %high.0.lcssa80 = phi double [ %high.1, %for.cond.cleanup4 ], [ %0, %for.body ], [ %high.1, %for.body17 ]
  %squares.0.lcssa = phi double [ 0.000000e+00, %for.cond.cleanup4 ], [ 0.000000e+00, %for.body ], [ %3, %for.body17 ]
  %arrayidx25 = getelementptr inbounds %struct.Summary, ptr %out, i64 %c.073
  %div29 = fdiv double %squares.0.lcssa, %conv28
  %call = tail call double @sqrt(double noundef %div29) #11
  store double %div82, ptr %arrayidx25, align 8, !tbaa.struct !11
  %.compoundliteral.sroa.2.0.arrayidx25.sroa_idx = getelementptr inbounds i8, ptr %arrayidx25, i64 8
  store double %call, ptr %.compoundliteral.sroa.2.0.arrayidx25.sroa_idx, align 8, !tbaa.struct !12
  %.compoundliteral.sroa.3.0.arrayidx25.sroa_idx = getelementptr inbounds i8, ptr %arrayidx25, i64 16
  store double %low.0.lcssa81, ptr %.compoundliteral.sroa.3.0.arrayidx25.sroa_idx, align 8, !tbaa.struct !13
  %.compoundliteral.sroa.4.0.arrayidx25.sroa_idx = getelementptr inbounds i8, ptr %arrayidx25, i64 24
  store double %high.0.lcssa80, ptr %.compoundliteral.sroa.4.0.arrayidx25.sroa_idx, align 8, !tbaa.struct !14
  %inc31 = add nuw i64 %c.073, 1
  %exitcond75.not = icmp eq i64 %inc31, %cols
  br i1 %exitcond75.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15

for.body17:                                       ; preds = %for.cond.cleanup4, %for.body17
  %r12.070 = phi i64 [ %inc23, %for.body17 ], [ 0, %for.cond.cleanup4 ]
  %squares.069 = phi double [ %3, %for.body17 ], [ 0.000000e+00, %for.cond.cleanup4 ]
  %mul18 = mul i64 %r12.070, %cols
  %add19 = add i64 %mul18, %c.073
  %arrayidx20 = getelementptr inbounds double, ptr %table, i64 %add19
  %2 = load double, ptr %arrayidx20, align 8, !tbaa !5
  %sub = fsub double %2, %div
  %3 = tail call double @llvm.fmuladd.f64(double %sub, double %sub, double %squares.069)
  %inc23 = add nuw i64 %r12.070, 1
  %exitcond74.not = icmp eq i64 %inc23, %rows
  br i1 %exitcond74.not, label %for.cond.cleanup16, label %for.body17, !llvm.loop !16
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: mustprogress nofree nounwind willreturn memory(write)
declare double @sqrt(double noundef) local_unnamed_addr #3

; Function Attrs: nounwind uwtable
define dso_local i32 @main(i32 noundef %argc, ptr nocapture noundef readonly %argv) local_unnamed_addr #4 {
entry:
  %t.i35 = alloca %struct.timespec, align 8
  %t.i = alloca %struct.timespec, align 8
  %cmp = icmp sgt i32 %argc, 1
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %arrayidx = getelementptr inbounds ptr, ptr %argv, i64 1
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !17
  %call = tail call i64 @strtoul(ptr nocapture noundef %0, ptr noundef null, i32 noundef 10) #11
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i64 [ %call, %cond.true ], [ 1000, %entry ]
  %mul = mul i64 %cond, 20
  %add = or i64 %mul, 1
  %mul1 = mul i64 %add, %cond
  %mul2 = shl i64 %mul1, 3
  %call3 = tail call noalias ptr @malloc(i64 noundef %mul2) #12
  %call4 = tail call noalias ptr @calloc(i64 noundef %cond, i64 noundef 32) #13
  %cmp644.not = icmp eq i64 %mul1, 0
  br i1 %cmp644.not, label %for.cond.cleanup, label %for.body.preheader

for.body.preheader:                               ; preds = %cond.end
  %seed.promoted = load i32, ptr @seed, align 4, !tbaa !19
  br label %for.body

for.cond.for.cond.cleanup_crit_edge:              ; preds = %for.body
  store i32 %add.i, ptr @seed, align 4, !tbaa !19
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.for.cond.cleanup_crit_edge, %cond.end
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %t.i) #11
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #11
  %1 = load i64, ptr %t.i, align 8, !tbaa !21
  %tv_nsec.i = getelementptr inbounds %struct.timespec, ptr %t.i, i64 0, i32 1
  %2 = load i64, ptr %tv_nsec.i, align 8, !tbaa !24
  %conv1.i = sitofp i64 %2 to double
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %t.i) #11
  call void @summarize(ptr noundef %call3, i64 noundef %add, i64 noundef %cond, ptr noundef %call4)
  call void @summarize(ptr noundef %call3, i64 noundef %add, i64 noundef %cond, ptr noundef %call4)
  call void @summarize(ptr noundef %call3, i64 noundef %add, i64 noundef %cond, ptr noundef %call4)
  %conv.i = sitofp i64 %1 to double
  %3 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i)
  %4 = load ptr, ptr @stderr, align 8, !tbaa !17
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %t.i35) #11
  %call.i36 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i35) #11
  %5 = load i64, ptr %t.i35, align 8, !tbaa !21
  %conv.i37 = sitofp i64 %5 to double
  %tv_nsec.i38 = getelementptr inbounds %struct.timespec, ptr %t.i35, i64 0, i32 1
  %6 = load i64, ptr %tv_nsec.i38, align 8, !tbaa !24
  %conv1.i39 = sitofp i64 %6 to double
  %7 = call double @llvm.fmuladd.f64(double %conv1.i39, double 1.000000e-09, double %conv.i37)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %t.i35) #11
  %sub = fsub double %7, %3
  %call19 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str, double noundef %sub) #14
  %mul20 = shl i64 %cond, 5
  %cmp4.not.i = icmp eq i64 %mul20, 0
  br i1 %cmp4.not.i, label %print_hash.exit, label %for.body.i

for.body:                                         ; preds = %for.body.preheader, %for.body
  %i.046 = phi i64 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %add.i4345 = phi i32 [ %add.i, %for.body ], [ %seed.promoted, %for.body.preheader ]
  %mul.i = mul i32 %add.i4345, 1664525
  %add.i = add i32 %mul.i, 1013904223
  %shr.i = lshr i32 %add.i, 8
  %conv = uitofp i32 %shr.i to double
  %div = fdiv double %conv, 1.000000e+05
  %arrayidx8 = getelementptr inbounds double, ptr %call3, i64 %i.046
  store double %div, ptr %arrayidx8, align 8, !tbaa !5
  %inc = add nuw i64 %i.046, 1
  %exitcond.not = icmp eq i64 %inc, %mul1
  br i1 %exitcond.not, label %for.cond.for.cond.cleanup_crit_edge, label %for.body, !llvm.loop !25

for.body.i:                                       ; preds = %for.cond.cleanup, %for.body.i
  %i.06.i = phi i64 [ %inc.i, %for.body.i ], [ 0, %for.cond.cleanup ]
  %hash.05.i = phi i64 [ %mul.i42, %for.body.i ], [ -3750763034362895579, %for.cond.cleanup ]
  %arrayidx.i = getelementptr inbounds i8, ptr %call4, i64 %i.06.i
  %8 = load i8, ptr %arrayidx.i, align 1, !tbaa !26
  %conv.i41 = zext i8 %8 to i64
  %xor.i = xor i64 %hash.05.i, %conv.i41
  %mul.i42 = mul i64 %xor.i, 1099511628211
  %inc.i = add nuw i64 %i.06.i, 1
  %exitcond.not.i = icmp eq i64 %inc.i, %mul20
  br i1 %exitcond.not.i, label %print_hash.exit, label %for.body.i, !llvm.loop !27

print_hash.exit:                                  ; preds = %for.body.i, %for.cond.cleanup
  %hash.0.lcssa.i = phi i64 [ -3750763034362895579, %for.cond.cleanup ], [ %mul.i42, %for.body.i ]
  %call.i40 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, ptr noundef nonnull @.str.1, i64 noundef %hash.0.lcssa.i)
  call void @free(ptr noundef %call3) #11
  call void @free(ptr noundef %call4) #11
  ret i32 0
}

; Function Attrs: mustprogress nofree nounwind willreturn
declare i64 @strtoul(ptr noundef readonly, ptr nocapture noundef, i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #7

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr nocapture noundef, ptr nocapture noundef readonly, ...) local_unnamed_addr #8

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #9

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #10

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #8

attributes #0 = { nofree noinline nounwind memory(write, argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree nounwind willreturn memory(write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { mustprogress nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #10 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #11 = { nounwind }
attributes #12 = { nounwind allocsize(0) }
attributes #13 = { nounwind allocsize(0,1) }
attributes #14 = { cold }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 16.0.6 (15~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{i64 0, i64 8, !5, i64 8, i64 8, !5, i64 16, i64 8, !5, i64 24, i64 8, !5}
!12 = !{i64 0, i64 8, !5, i64 8, i64 8, !5, i64 16, i64 8, !5}
!13 = !{i64 0, i64 8, !5, i64 8, i64 8, !5}
!14 = !{i64 0, i64 8, !5}
!15 = distinct !{!15, !10}
!16 = distinct !{!16, !10}
!17 = !{!18, !18, i64 0}
!18 = !{!"any pointer", !7, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"int", !7, i64 0}
!21 = !{!22, !23, i64 0}
!22 = !{!"timespec", !23, i64 0, !23, i64 8}
!23 = !{!"long", !7, i64 0}
!24 = !{!22, !23, i64 8}
!25 = distinct !{!25, !10}
!26 = !{!7, !7, i64 0}
!27 = distinct !{!27, !10}
