; ModuleID = 'programs/heat_2d_pointer_swap.c'
source_filename = "programs/heat_2d_pointer_swap.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@stderr = external local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"result\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"previous\00", align 1
@seed = internal unnamed_addr global i32 12345, align 4
@.str.3 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local ptr @diffuse(ptr noundef captures(ret: address, provenance) %0, ptr noundef captures(ret: address, provenance) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, double noundef %5) local_unnamed_addr #0 {
  %7 = icmp sgt i32 %4, 0
  br i1 %7, label %8, label %22

8:                                                ; preds = %6
  %9 = add i32 %3, -1
  %10 = icmp sgt i32 %3, 2
  %11 = add i32 %2, -1
  %12 = icmp sgt i32 %2, 2
  %13 = sext i32 %2 to i64
  %14 = zext nneg i32 %9 to i64
  %15 = zext nneg i32 %11 to i64
  br label %16

16:                                               ; preds = %8, %28
  %17 = phi ptr [ %0, %8 ], [ %18, %28 ]
  %18 = phi ptr [ %1, %8 ], [ %17, %28 ]
  %19 = phi i32 [ 0, %8 ], [ %29, %28 ]
  br i1 %10, label %20, label %28

20:                                               ; preds = %16
  %21 = getelementptr double, ptr %17, i64 %13
  br label %24

22:                                               ; preds = %28, %6
  %23 = phi ptr [ %0, %6 ], [ %18, %28 ]
  ret ptr %23

24:                                               ; preds = %20, %31
  %25 = phi i64 [ 1, %20 ], [ %32, %31 ]
  br i1 %12, label %26, label %31

26:                                               ; preds = %24
  %27 = mul nuw nsw i64 %25, %13
  br label %34

28:                                               ; preds = %31, %16
  %29 = add nuw nsw i32 %19, 1
  %30 = icmp eq i32 %29, %4
  br i1 %30, label %22, label %16, !llvm.loop !9

31:                                               ; preds = %34, %24
  %32 = add nuw nsw i64 %25, 1
  %33 = icmp eq i64 %32, %14
  br i1 %33, label %28, label %24, !llvm.loop !11

34:                                               ; preds = %26, %34
  %35 = phi i64 [ 1, %26 ], [ %54, %34 ]
  %36 = add nuw nsw i64 %35, %27
  %37 = getelementptr double, ptr %17, i64 %36
  %38 = getelementptr i8, ptr %37, i64 -8
  %39 = load double, ptr %38, align 8, !tbaa !12
  %40 = getelementptr i8, ptr %37, i64 8
  %41 = load double, ptr %40, align 8, !tbaa !12
  %42 = fadd double %39, %41
  %43 = sub nsw i64 %36, %13
  %44 = getelementptr inbounds double, ptr %17, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !12
  %46 = fadd double %42, %45
  %47 = getelementptr double, ptr %21, i64 %36
  %48 = load double, ptr %47, align 8, !tbaa !12
  %49 = fadd double %46, %48
  %50 = load double, ptr %37, align 8, !tbaa !12
  %51 = tail call double @llvm.fmuladd.f64(double %50, double -4.000000e+00, double %49)
  %52 = tail call double @llvm.fmuladd.f64(double %5, double %51, double %50)
  %53 = getelementptr inbounds nuw double, ptr %18, i64 %36
  store double %52, ptr %53, align 8, !tbaa !12
  %54 = add nuw nsw i64 %35, 1
  %55 = icmp eq i64 %54, %15
  br i1 %55, label %31, label %34, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = alloca %struct.timespec, align 8
  %4 = alloca %struct.timespec, align 8
  %5 = icmp sgt i32 %0, 1
  br i1 %5, label %6, label %11

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !15
  %9 = tail call i64 @strtol(ptr noundef nonnull captures(none) %8, ptr noundef null, i32 noundef 10) #10
  %10 = trunc i64 %9 to i32
  br label %11

11:                                               ; preds = %2, %6
  %12 = phi i32 [ %10, %6 ], [ 2400, %2 ]
  %13 = add nsw i32 %12, 6
  %14 = sext i32 %13 to i64
  %15 = sext i32 %12 to i64
  %16 = mul nsw i64 %14, %15
  %17 = shl i64 %16, 3
  %18 = tail call noalias ptr @malloc(i64 noundef %17) #11
  %19 = tail call noalias ptr @malloc(i64 noundef %17) #11
  %20 = icmp eq i64 %16, 0
  br i1 %20, label %24, label %21

21:                                               ; preds = %11
  %22 = load i32, ptr @seed, align 4
  br label %75

23:                                               ; preds = %75
  store i32 %79, ptr @seed, align 4, !tbaa !5
  br label %24

24:                                               ; preds = %23, %11
  %25 = sdiv i32 %12, 32
  %26 = add nsw i32 %25, 5
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %19, ptr align 8 %18, i64 %17, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #10
  %27 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %4) #10
  %28 = load i64, ptr %4, align 8, !tbaa !18
  %29 = sitofp i64 %28 to double
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !21
  %32 = sitofp i64 %31 to double
  %33 = call double @llvm.fmuladd.f64(double %32, double 1.000000e-09, double %29)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #10
  %34 = call ptr @diffuse(ptr noundef %18, ptr noundef %19, i32 noundef %13, i32 noundef %12, i32 noundef %26, double noundef 2.000000e-01)
  %35 = load ptr, ptr @stderr, align 8, !tbaa !22
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #10
  %36 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %3) #10
  %37 = load i64, ptr %3, align 8, !tbaa !18
  %38 = sitofp i64 %37 to double
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = load i64, ptr %39, align 8, !tbaa !21
  %41 = sitofp i64 %40 to double
  %42 = call double @llvm.fmuladd.f64(double %41, double 1.000000e-09, double %38)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #10
  %43 = fsub double %42, %33
  %44 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %35, ptr noundef nonnull @.str, double noundef %43) #12
  %45 = icmp eq i64 %17, 0
  br i1 %45, label %46, label %48

46:                                               ; preds = %24
  %47 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.1, i64 noundef -3750763034362895579)
  br label %72

48:                                               ; preds = %24, %48
  %49 = phi i64 [ %56, %48 ], [ 0, %24 ]
  %50 = phi i64 [ %55, %48 ], [ -3750763034362895579, %24 ]
  %51 = getelementptr inbounds nuw i8, ptr %34, i64 %49
  %52 = load i8, ptr %51, align 1, !tbaa !24
  %53 = zext i8 %52 to i64
  %54 = xor i64 %50, %53
  %55 = mul i64 %54, 1099511628211
  %56 = add nuw i64 %49, 1
  %57 = icmp eq i64 %56, %17
  br i1 %57, label %58, label %48, !llvm.loop !25

58:                                               ; preds = %48
  %59 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.1, i64 noundef %55)
  %60 = icmp eq ptr %34, %18
  %61 = select i1 %60, ptr %19, ptr %18
  br label %62

62:                                               ; preds = %58, %62
  %63 = phi i64 [ %70, %62 ], [ 0, %58 ]
  %64 = phi i64 [ %69, %62 ], [ -3750763034362895579, %58 ]
  %65 = getelementptr inbounds nuw i8, ptr %61, i64 %63
  %66 = load i8, ptr %65, align 1, !tbaa !24
  %67 = zext i8 %66 to i64
  %68 = xor i64 %64, %67
  %69 = mul i64 %68, 1099511628211
  %70 = add nuw i64 %63, 1
  %71 = icmp eq i64 %70, %17
  br i1 %71, label %72, label %62, !llvm.loop !25

72:                                               ; preds = %62, %46
  %73 = phi i64 [ -3750763034362895579, %46 ], [ %69, %62 ]
  %74 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.2, i64 noundef %73)
  call void @free(ptr noundef %18) #10
  call void @free(ptr noundef %19) #10
  ret i32 0

75:                                               ; preds = %21, %75
  %76 = phi i64 [ %85, %75 ], [ 0, %21 ]
  %77 = phi i32 [ %79, %75 ], [ %22, %21 ]
  %78 = mul i32 %77, 1664525
  %79 = add i32 %78, 1013904223
  %80 = lshr i32 %79, 8
  %81 = urem i32 %80, 10000
  %82 = uitofp nneg i32 %81 to double
  %83 = fdiv double %82, 1.000000e+02
  %84 = getelementptr inbounds nuw double, ptr %18, i64 %76
  store double %83, ptr %84, align 8, !tbaa !12
  %85 = add nuw i64 %76, 1
  %86 = icmp eq i64 %85, %16
  br i1 %86, label %23, label %75, !llvm.loop !26
}

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #6

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #7

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #8

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #9

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #6

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #10 = { nounwind }
attributes #11 = { nounwind allocsize(0) }
attributes #12 = { cold nounwind }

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
!12 = !{!13, !13, i64 0}
!13 = !{!"double", !7, i64 0}
!14 = distinct !{!14, !10}
!15 = !{!16, !16, i64 0}
!16 = !{!"p1 omnipotent char", !17, i64 0}
!17 = !{!"any pointer", !7, i64 0}
!18 = !{!19, !20, i64 0}
!19 = !{!"timespec", !20, i64 0, !20, i64 8}
!20 = !{!"long", !7, i64 0}
!21 = !{!19, !20, i64 8}
!22 = !{!23, !23, i64 0}
!23 = !{!"p1 _ZTS8_IO_FILE", !17, i64 0}
!24 = !{!7, !7, i64 0}
!25 = distinct !{!25, !10}
!26 = distinct !{!26, !10}
