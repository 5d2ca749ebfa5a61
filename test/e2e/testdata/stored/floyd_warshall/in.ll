; ModuleID = 'textbook/floyd_warshall.c'
source_filename = "textbook/floyd_warshall.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@.str = private unnamed_addr constant [9 x i8] c"distance\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.1 = private unnamed_addr constant [35 x i8] c"%s: '%s' is not a positive number\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"malloc\00", align 1
@next_random.state = internal unnamed_addr global i32 12345, align 4
@.str.3 = private unnamed_addr constant [14 x i8] c"seconds %.9f\0A\00", align 1
@.str.4 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @floyd_warshall(i32 noundef %n, ptr noundef captures(none) %distance) local_unnamed_addr #0 {
entry:
  %0 = zext i32 %n to i64
  %cmp60 = icmp sgt i32 %n, 0
  br i1 %cmp60, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup

for.cond5.preheader.lr.ph:                        ; preds = %entry, %for.cond.cleanup3
  %indvars.iv68 = phi i64 [ %indvars.iv.next69, %for.cond.cleanup3 ], [ 0, %entry ]
  %1 = mul nuw nsw i64 %indvars.iv68, %0
  %arrayidx12 = getelementptr inbounds nuw i32, ptr %distance, i64 %1
  br label %for.cond5.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv63 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next64, %for.cond.cleanup7 ]
  %2 = mul nuw nsw i64 %indvars.iv63, %0
  %arrayidx = getelementptr inbounds nuw i32, ptr %distance, i64 %2
  %arrayidx10 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv68
  br label %for.body8

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7
  %indvars.iv.next69 = add nuw nsw i64 %indvars.iv68, 1
  %exitcond72.not = icmp eq i64 %indvars.iv.next69, %0
  br i1 %exitcond72.not, label %for.cond.cleanup, label %for.cond5.preheader.lr.ph, !llvm.loop !9

for.cond.cleanup7:                                ; preds = %for.body8
  %indvars.iv.next64 = add nuw nsw i64 %indvars.iv63, 1
  %exitcond67.not = icmp eq i64 %indvars.iv.next64, %0
  br i1 %exitcond67.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !11

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next, %for.body8 ]
  %3 = load i32, ptr %arrayidx10, align 4, !tbaa !5
  %arrayidx14 = getelementptr inbounds nuw i32, ptr %arrayidx12, i64 %indvars.iv
  %4 = load i32, ptr %arrayidx14, align 4, !tbaa !5
  %add = add nsw i32 %4, %3
  %arrayidx18 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv
  %5 = load i32, ptr %arrayidx18, align 4, !tbaa !5
  %add. = tail call i32 @llvm.smin.i32(i32 %add, i32 %5)
  store i32 %add., ptr %arrayidx18, align 4, !tbaa !5
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #2 {
entry:
  %t.i = alloca %struct.timespec, align 8
  %cmp.i = icmp sgt i32 %argc, 1
  br i1 %cmp.i, label %cond.end.i, label %argument.exit

cond.end.i:                                       ; preds = %entry
  %arrayidx.i = getelementptr inbounds nuw i8, ptr %argv, i64 8
  %0 = load ptr, ptr %arrayidx.i, align 8, !tbaa !13
  %call.i.i = tail call i64 @strtol(ptr noundef nonnull captures(none) %0, ptr noundef null, i32 noundef 10) #11
  %conv.i.i = trunc i64 %call.i.i to i32
  %cmp1.i = icmp slt i32 %conv.i.i, 1
  br i1 %cmp1.i, label %if.then.i, label %argument.exit

if.then.i:                                        ; preds = %cond.end.i
  %1 = load ptr, ptr @stderr, align 8, !tbaa !16
  %2 = load ptr, ptr %argv, align 8, !tbaa !13
  %3 = load ptr, ptr %arrayidx.i, align 8, !tbaa !13
  %call5.i = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.1, ptr noundef %2, ptr noundef %3) #12
  tail call void @exit(i32 noundef 2) #13
  unreachable

argument.exit:                                    ; preds = %entry, %cond.end.i
  %cond13.i = phi i32 [ %conv.i.i, %cond.end.i ], [ 1103, %entry ]
  %4 = zext nneg i32 %cond13.i to i64
  %mul.i = mul nuw nsw i64 %4, %4
  %mul.i.i = shl nuw i64 %mul.i, 2
  %call.i.i20 = tail call noalias ptr @malloc(i64 noundef %mul.i.i) #14
  %tobool.not.i.i = icmp eq ptr %call.i.i20, null
  br i1 %tobool.not.i.i, label %if.then.i.i, label %for.cond.preheader.i

for.cond.preheader.i:                             ; preds = %argument.exit
  %next_random.state.promoted.i = load i32, ptr @next_random.state, align 4, !tbaa !5
  br label %for.body.i

if.then.i.i:                                      ; preds = %argument.exit
  tail call void @perror(ptr noundef nonnull @.str.2) #15
  tail call void @exit(i32 noundef 1) #13
  unreachable

for.body.i:                                       ; preds = %for.body.i, %for.cond.preheader.i
  %i.011.i = phi i64 [ 0, %for.cond.preheader.i ], [ %inc.i, %for.body.i ]
  %add.i910.i = phi i32 [ %next_random.state.promoted.i, %for.cond.preheader.i ], [ %add.i.i, %for.body.i ]
  %mul.i8.i = mul i32 %add.i910.i, 1664525
  %add.i.i = add i32 %mul.i8.i, 1013904223
  %shr.i.i = lshr i32 %add.i.i, 8
  %rem.i = urem i32 %shr.i.i, 100000
  %add.i = add nuw nsw i32 %rem.i, 1
  %arrayidx.i21 = getelementptr inbounds nuw i32, ptr %call.i.i20, i64 %i.011.i
  store i32 %add.i, ptr %arrayidx.i21, align 4, !tbaa !5
  %inc.i = add nuw nsw i64 %i.011.i, 1
  %exitcond.not.i = icmp eq i64 %inc.i, %mul.i
  br i1 %exitcond.not.i, label %random_ints.exit, label %for.body.i, !llvm.loop !18

random_ints.exit:                                 ; preds = %for.body.i
  store i32 %add.i.i, ptr @next_random.state, align 4, !tbaa !5
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #11
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #11
  %5 = load i64, ptr %t.i, align 8, !tbaa !19
  %conv.i = sitofp i64 %5 to double
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %6 = load i64, ptr %tv_nsec.i, align 8, !tbaa !22
  %conv1.i = sitofp i64 %6 to double
  %7 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #11
  call void @floyd_warshall(i32 noundef %cond13.i, ptr noundef nonnull %call.i.i20)
  call fastcc void @print_seconds_since(double noundef %7)
  br label %for.body.i23

for.body.i23:                                     ; preds = %for.body.i23, %for.cond.cleanup
  %i.06.i = phi i64 [ 0, %for.cond.cleanup ], [ %inc.i26, %for.body.i23 ]
  %hash.05.i = phi i64 [ -3750763034362895579, %for.cond.cleanup ], [ %mul1.i, %for.body.i23 ]
  %arrayidx.i24 = getelementptr inbounds nuw i8, ptr %call.i.i20, i64 %i.06.i
  %8 = load i8, ptr %arrayidx.i24, align 1, !tbaa !23
  %conv.i25 = zext i8 %8 to i64
  %xor.i = xor i64 %hash.05.i, %conv.i25
  %mul1.i = mul i64 %xor.i, 1099511628211
  %inc.i26 = add nuw i64 %i.06.i, 1
  %exitcond.not.i27 = icmp eq i64 %inc.i26, %mul.i.i
  br i1 %exitcond.not.i27, label %print_hash.exit, label %for.body.i23, !llvm.loop !24

print_hash.exit:                                  ; preds = %for.body.i23
  %call.i28 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.4, ptr noundef nonnull @.str, i64 noundef %mul1.i)
  ret i32 0

for.body:                                         ; preds = %random_ints.exit, %for.body
  %indvars.iv = phi i64 [ 0, %random_ints.exit ], [ %indvars.iv.next, %for.body ]
  %9 = mul nuw nsw i64 %indvars.iv, %4
  %arrayidx = getelementptr inbounds nuw i32, ptr %call.i.i20, i64 %9
  %arrayidx5 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv
  store i32 0, ptr %arrayidx5, align 4, !tbaa !5
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %4
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !25
}

; Function Attrs: cold inlinehint nounwind uwtable
define internal fastcc void @print_seconds_since(double noundef %start) unnamed_addr #3 {
entry:
  %t.i = alloca %struct.timespec, align 8
  %0 = load ptr, ptr @stderr, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #11
  %call.i = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #11
  %1 = load i64, ptr %t.i, align 8, !tbaa !19
  %conv.i = sitofp i64 %1 to double
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %2 = load i64, ptr %tv_nsec.i, align 8, !tbaa !22
  %conv1.i = sitofp i64 %2 to double
  %3 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #11
  %sub = fsub double %3, %start
  %call1 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %0, ptr noundef nonnull @.str.3, double noundef %sub) #12
  ret void
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #7

; Function Attrs: nofree nounwind
declare void @perror(ptr noundef readonly captures(none)) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #9

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #10

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #3 = { cold inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nounwind }
attributes #12 = { cold nounwind }
attributes #13 = { cold noreturn nounwind }
attributes #14 = { nounwind allocsize(0) }
attributes #15 = { cold }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !10}
!13 = !{!14, !14, i64 0}
!14 = !{!"p1 omnipotent char", !15, i64 0}
!15 = !{!"any pointer", !7, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 _ZTS8_IO_FILE", !15, i64 0}
!18 = distinct !{!18, !10}
!19 = !{!20, !21, i64 0}
!20 = !{!"timespec", !21, i64 0, !21, i64 8}
!21 = !{!"long", !7, i64 0}
!22 = !{!20, !21, i64 8}
!23 = !{!7, !7, i64 0}
!24 = distinct !{!24, !10}
!25 = distinct !{!25, !10}
