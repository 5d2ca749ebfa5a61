; ModuleID = 'programs/sgemm_strided.c'
source_filename = "programs/sgemm_strided.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@stderr = external local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"c\00", align 1
@seed = internal unnamed_addr global i32 12345, align 4
@.str.2 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @sgemm(i32 noundef %m, i32 noundef %n, i32 noundef %k, float noundef %alpha, ptr noundef readonly captures(none) %a, i32 noundef %lda, ptr noundef readonly captures(none) %b, i32 noundef %ldb, float noundef %beta, ptr noundef captures(none) %c, i32 noundef %ldc) local_unnamed_addr #0 {
entry:
  %cmp62 = icmp sgt i32 %m, 0
  br i1 %cmp62, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp260 = icmp sgt i32 %n, 0
  %cmp657 = icmp sgt i32 %k, 0
  %cmp14 = fcmp oeq float %beta, 0.000000e+00
  %0 = sext i32 %ldb to i64
  %1 = sext i32 %lda to i64
  %2 = sext i32 %ldc to i64
  %wide.trip.count81 = zext nneg i32 %m to i64
  %wide.trip.count73 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %k to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv75 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next76, %for.cond.cleanup3 ]
  br i1 %cmp260, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %3 = mul nsw i64 %indvars.iv75, %1
  %4 = mul nsw i64 %indvars.iv75, %2
  %invariant.gep = getelementptr float, ptr %a, i64 %3
  %invariant.gep85 = getelementptr float, ptr %c, i64 %4
  %invariant.gep87 = getelementptr float, ptr %c, i64 %4
  br label %for.cond5.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %if.end
  %indvars.iv68 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next69, %if.end ]
  br i1 %cmp657, label %for.body8.preheader, label %for.cond.cleanup7

for.body8.preheader:                              ; preds = %for.cond5.preheader
  %invariant.gep83 = getelementptr float, ptr %b, i64 %indvars.iv68
  br label %for.body8

for.cond.cleanup3:                                ; preds = %if.end, %for.cond1.preheader
  %indvars.iv.next76 = add nuw nsw i64 %indvars.iv75, 1
  %exitcond82.not = icmp eq i64 %indvars.iv.next76, %wide.trip.count81
  br i1 %exitcond82.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !9

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %sum.0.lcssa = phi float [ 0.000000e+00, %for.cond5.preheader ], [ %8, %for.body8 ]
  br i1 %cmp14, label %if.then, label %if.else

for.body8:                                        ; preds = %for.body8.preheader, %for.body8
  %indvars.iv = phi i64 [ 0, %for.body8.preheader ], [ %indvars.iv.next, %for.body8 ]
  %sum.058 = phi float [ 0.000000e+00, %for.body8.preheader ], [ %8, %for.body8 ]
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv
  %5 = load float, ptr %gep, align 4, !tbaa !11
  %6 = mul nsw i64 %indvars.iv, %0
  %gep84 = getelementptr float, ptr %invariant.gep83, i64 %6
  %7 = load float, ptr %gep84, align 4, !tbaa !11
  %8 = tail call float @llvm.fmuladd.f32(float %5, float %7, float %sum.058)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !13

if.then:                                          ; preds = %for.cond.cleanup7
  %mul15 = fmul float %alpha, %sum.0.lcssa
  %gep88 = getelementptr float, ptr %invariant.gep87, i64 %indvars.iv68
  store float %mul15, ptr %gep88, align 4, !tbaa !11
  br label %if.end

if.else:                                          ; preds = %for.cond.cleanup7
  %gep86 = getelementptr float, ptr %invariant.gep85, i64 %indvars.iv68
  %9 = load float, ptr %gep86, align 4, !tbaa !11
  %mul25 = fmul float %beta, %9
  %10 = tail call float @llvm.fmuladd.f32(float %alpha, float %sum.0.lcssa, float %mul25)
  store float %10, ptr %gep86, align 4, !tbaa !11
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  %indvars.iv.next69 = add nuw nsw i64 %indvars.iv68, 1
  %exitcond74.not = icmp eq i64 %indvars.iv.next69, %wide.trip.count73
  br i1 %exitcond74.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #3 {
entry:
  %t.i83 = alloca %struct.timespec, align 8
  %t.i = alloca %struct.timespec, align 8
  %cmp = icmp sgt i32 %argc, 1
  br i1 %cmp, label %cond.true, label %cond.end

cond.true:                                        ; preds = %entry
  %arrayidx = getelementptr inbounds nuw i8, ptr %argv, i64 8
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !15
  %call.i = tail call i64 @strtol(ptr noundef nonnull captures(none) %0, ptr noundef null, i32 noundef 10) #9
  %conv.i = trunc i64 %call.i to i32
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i32 [ %conv.i, %cond.true ], [ 800, %entry ]
  %add = add nsw i32 %cond, 3
  %add1 = add nsw i32 %cond, 10
  %add2 = add nsw i32 %cond, 15
  %add3 = add nsw i32 %cond, 5
  %conv = sext i32 %cond to i64
  %conv5 = sext i32 %add2 to i64
  %mul = mul nsw i64 %conv5, %conv
  %mul.i = shl i64 %mul, 2
  %call.i39 = tail call noalias ptr @malloc(i64 noundef %mul.i) #10
  %cmp7.not.i = icmp eq i64 %mul, 0
  br i1 %cmp7.not.i, label %random_floats.exit, label %for.body.preheader.i

for.body.preheader.i:                             ; preds = %cond.end
  %seed.promoted.i = load i32, ptr @seed, align 4
  br label %for.body.i

for.cond.for.cond.cleanup_crit_edge.i:            ; preds = %for.body.i
  store i32 %add.i.i, ptr @seed, align 4, !tbaa !5
  br label %random_floats.exit

for.body.i:                                       ; preds = %for.body.i, %for.body.preheader.i
  %i.09.i = phi i64 [ %inc.i, %for.body.i ], [ 0, %for.body.preheader.i ]
  %add.i68.i = phi i32 [ %add.i.i, %for.body.i ], [ %seed.promoted.i, %for.body.preheader.i ]
  %mul.i.i = mul i32 %add.i68.i, 1664525
  %add.i.i = add i32 %mul.i.i, 1013904223
  %shr.i.i = lshr i32 %add.i.i, 8
  %rem.i = urem i32 %shr.i.i, 2001
  %conv.i40 = uitofp nneg i32 %rem.i to float
  %div.i = fdiv float %conv.i40, 1.000000e+03
  %sub.i = fadd float %div.i, -1.000000e+00
  %arrayidx.i = getelementptr inbounds nuw float, ptr %call.i39, i64 %i.09.i
  store float %sub.i, ptr %arrayidx.i, align 4, !tbaa !11
  %inc.i = add nuw i64 %i.09.i, 1
  %exitcond.not.i = icmp eq i64 %inc.i, %mul
  br i1 %exitcond.not.i, label %for.cond.for.cond.cleanup_crit_edge.i, label %for.body.i, !llvm.loop !18

random_floats.exit:                               ; preds = %cond.end, %for.cond.for.cond.cleanup_crit_edge.i
  %conv7 = sext i32 %add1 to i64
  %conv8 = sext i32 %add3 to i64
  %mul9 = mul nsw i64 %conv7, %conv8
  %mul.i41 = shl i64 %mul9, 2
  %call.i42 = tail call noalias ptr @malloc(i64 noundef %mul.i41) #10
  %cmp7.not.i43 = icmp eq i64 %mul9, 0
  br i1 %cmp7.not.i43, label %random_floats.exit60, label %for.body.preheader.i44

for.body.preheader.i44:                           ; preds = %random_floats.exit
  %seed.promoted.i45 = load i32, ptr @seed, align 4
  br label %for.body.i46

for.cond.for.cond.cleanup_crit_edge.i59:          ; preds = %for.body.i46
  store i32 %add.i.i50, ptr @seed, align 4, !tbaa !5
  br label %random_floats.exit60

for.body.i46:                                     ; preds = %for.body.i46, %for.body.preheader.i44
  %i.09.i47 = phi i64 [ %inc.i57, %for.body.i46 ], [ 0, %for.body.preheader.i44 ]
  %add.i68.i48 = phi i32 [ %add.i.i50, %for.body.i46 ], [ %seed.promoted.i45, %for.body.preheader.i44 ]
  %mul.i.i49 = mul i32 %add.i68.i48, 1664525
  %add.i.i50 = add i32 %mul.i.i49, 1013904223
  %shr.i.i51 = lshr i32 %add.i.i50, 8
  %rem.i52 = urem i32 %shr.i.i51, 2001
  %conv.i53 = uitofp nneg i32 %rem.i52 to float
  %div.i54 = fdiv float %conv.i53, 1.000000e+03
  %sub.i55 = fadd float %div.i54, -1.000000e+00
  %arrayidx.i56 = getelementptr inbounds nuw float, ptr %call.i42, i64 %i.09.i47
  store float %sub.i55, ptr %arrayidx.i56, align 4, !tbaa !11
  %inc.i57 = add nuw i64 %i.09.i47, 1
  %exitcond.not.i58 = icmp eq i64 %inc.i57, %mul9
  br i1 %exitcond.not.i58, label %for.cond.for.cond.cleanup_crit_edge.i59, label %for.body.i46, !llvm.loop !18

random_floats.exit60:                             ; preds = %random_floats.exit, %for.cond.for.cond.cleanup_crit_edge.i59
  %mul13 = mul nsw i64 %conv7, %conv
  %mul.i61 = shl i64 %mul13, 2
  %call.i62 = tail call noalias ptr @malloc(i64 noundef %mul.i61) #10
  %cmp7.not.i63 = icmp eq i64 %mul13, 0
  br i1 %cmp7.not.i63, label %random_floats.exit80, label %for.body.preheader.i64

for.body.preheader.i64:                           ; preds = %random_floats.exit60
  %seed.promoted.i65 = load i32, ptr @seed, align 4
  br label %for.body.i66

for.cond.for.cond.cleanup_crit_edge.i79:          ; preds = %for.body.i66
  store i32 %add.i.i70, ptr @seed, align 4, !tbaa !5
  br label %random_floats.exit80

for.body.i66:                                     ; preds = %for.body.i66, %for.body.preheader.i64
  %i.09.i67 = phi i64 [ %inc.i77, %for.body.i66 ], [ 0, %for.body.preheader.i64 ]
  %add.i68.i68 = phi i32 [ %add.i.i70, %for.body.i66 ], [ %seed.promoted.i65, %for.body.preheader.i64 ]
  %mul.i.i69 = mul i32 %add.i68.i68, 1664525
  %add.i.i70 = add i32 %mul.i.i69, 1013904223
  %shr.i.i71 = lshr i32 %add.i.i70, 8
  %rem.i72 = urem i32 %shr.i.i71, 2001
  %conv.i73 = uitofp nneg i32 %rem.i72 to float
  %div.i74 = fdiv float %conv.i73, 1.000000e+03
  %sub.i75 = fadd float %div.i74, -1.000000e+00
  %arrayidx.i76 = getelementptr inbounds nuw float, ptr %call.i62, i64 %i.09.i67
  store float %sub.i75, ptr %arrayidx.i76, align 4, !tbaa !11
  %inc.i77 = add nuw i64 %i.09.i67, 1
  %exitcond.not.i78 = icmp eq i64 %inc.i77, %mul13
  br i1 %exitcond.not.i78, label %for.cond.for.cond.cleanup_crit_edge.i79, label %for.body.i66, !llvm.loop !18

random_floats.exit80:                             ; preds = %random_floats.exit60, %for.cond.for.cond.cleanup_crit_edge.i79
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #9
  %call.i81 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #9
  %1 = load i64, ptr %t.i, align 8, !tbaa !19
  %conv.i82 = sitofp i64 %1 to double
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %2 = load i64, ptr %tv_nsec.i, align 8, !tbaa !22
  %conv1.i = sitofp i64 %2 to double
  %3 = call double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i82)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #9
  call void @sgemm(i32 noundef %cond, i32 noundef %add, i32 noundef %add1, float noundef 1.250000e+00, ptr noundef %call.i39, i32 noundef %add2, ptr noundef %call.i42, i32 noundef %add3, float noundef 0x3FD3333340000000, ptr noundef %call.i62, i32 noundef %add1)
  %4 = load ptr, ptr @stderr, align 8, !tbaa !23
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i83) #9
  %call.i84 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i83) #9
  %5 = load i64, ptr %t.i83, align 8, !tbaa !19
  %conv.i85 = sitofp i64 %5 to double
  %tv_nsec.i86 = getelementptr inbounds nuw i8, ptr %t.i83, i64 8
  %6 = load i64, ptr %tv_nsec.i86, align 8, !tbaa !22
  %conv1.i87 = sitofp i64 %6 to double
  %7 = call double @llvm.fmuladd.f64(double %conv1.i87, double 1.000000e-09, double %conv.i85)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i83) #9
  %sub = fsub double %7, %3
  %call17 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str, double noundef %sub) #11
  %cmp4.not.i = icmp eq i64 %mul.i61, 0
  br i1 %cmp4.not.i, label %print_hash.exit, label %for.body.i88

for.body.i88:                                     ; preds = %random_floats.exit80, %for.body.i88
  %i.06.i = phi i64 [ %inc.i92, %for.body.i88 ], [ 0, %random_floats.exit80 ]
  %hash.05.i = phi i64 [ %mul.i91, %for.body.i88 ], [ -3750763034362895579, %random_floats.exit80 ]
  %arrayidx.i89 = getelementptr inbounds nuw i8, ptr %call.i62, i64 %i.06.i
  %8 = load i8, ptr %arrayidx.i89, align 1, !tbaa !25
  %conv.i90 = zext i8 %8 to i64
  %xor.i = xor i64 %hash.05.i, %conv.i90
  %mul.i91 = mul i64 %xor.i, 1099511628211
  %inc.i92 = add nuw i64 %i.06.i, 1
  %exitcond.not.i93 = icmp eq i64 %inc.i92, %mul.i61
  br i1 %exitcond.not.i93, label %print_hash.exit, label %for.body.i88, !llvm.loop !26

print_hash.exit:                                  ; preds = %for.body.i88, %random_floats.exit80
  %hash.0.lcssa.i = phi i64 [ -3750763034362895579, %random_floats.exit80 ], [ %mul.i91, %for.body.i88 ]
  %call.i94 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, ptr noundef nonnull @.str.1, i64 noundef %hash.0.lcssa.i)
  call void @free(ptr noundef %call.i39) #9
  call void @free(ptr noundef %call.i42) #9
  call void @free(ptr noundef %call.i62) #9
  ret i32 0
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #7

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { nounwind }
attributes #10 = { nounwind allocsize(0) }
attributes #11 = { cold nounwind }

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
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !7, i64 0}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
!15 = !{!16, !16, i64 0}
!16 = !{!"p1 omnipotent char", !17, i64 0}
!17 = !{!"any pointer", !7, i64 0}
!18 = distinct !{!18, !10}
!19 = !{!20, !21, i64 0}
!20 = !{!"timespec", !21, i64 0, !21, i64 8}
!21 = !{!"long", !7, i64 0}
!22 = !{!20, !21, i64 8}
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 _ZTS8_IO_FILE", !17, i64 0}
!25 = !{!7, !7, i64 0}
!26 = distinct !{!26, !10}
