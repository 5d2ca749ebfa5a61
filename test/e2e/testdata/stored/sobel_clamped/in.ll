; ModuleID = 'programs/sobel_clamped.c'
source_filename = "programs/sobel_clamped.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }

@stderr = external local_unnamed_addr global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"video\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"edges\00", align 1
@seed = internal unnamed_addr global i32 12345, align 4
@.str.3 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @sobel(ptr nocapture noundef readonly %0, ptr nocapture noundef writeonly %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = icmp sgt i32 %3, 0
  br i1 %5, label %6, label %93

6:                                                ; preds = %4
  %7 = icmp sgt i32 %2, 0
  %8 = add nsw i32 %3, -1
  %9 = add nsw i32 %2, -1
  %10 = sext i32 %2 to i64
  %11 = zext nneg i32 %3 to i64
  %12 = zext nneg i32 %2 to i64
  %13 = tail call i32 @llvm.smin.i32(i32 %9, i32 0)
  %14 = tail call i32 @llvm.smin.i32(i32 %9, i32 1)
  %15 = icmp eq i32 %2, 1
  br label %16

16:                                               ; preds = %6, %166
  %17 = phi i64 [ 0, %6 ], [ %167, %166 ]
  br i1 %7, label %20, label %18

18:                                               ; preds = %16
  %19 = add nuw nsw i64 %17, 1
  br label %166

20:                                               ; preds = %16
  %21 = mul nuw nsw i64 %17, %10
  %22 = icmp slt i64 %17, 1
  %23 = trunc i64 %17 to i32
  %24 = add i32 %23, -1
  %25 = tail call i32 @llvm.smin.i32(i32 %24, i32 %8)
  %26 = select i1 %22, i32 0, i32 %25
  %27 = mul nsw i32 %26, %2
  %28 = trunc nuw nsw i64 %17 to i32
  %29 = tail call i32 @llvm.smin.i32(i32 %28, i32 %8)
  %30 = mul nsw i32 %29, %2
  %31 = add nuw nsw i64 %17, 1
  %32 = trunc nsw i64 %31 to i32
  %33 = tail call i32 @llvm.smin.i32(i32 %32, i32 %8)
  %34 = mul nsw i32 %33, %2
  %35 = getelementptr i8, ptr %1, i64 %21
  %36 = sext i32 %27 to i64
  %37 = getelementptr inbounds i8, ptr %0, i64 %36
  %38 = load i8, ptr %37, align 1, !tbaa !5
  %39 = zext i8 %38 to i32
  %40 = add nsw i32 %13, %27
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds i8, ptr %0, i64 %41
  %43 = load i8, ptr %42, align 1, !tbaa !5
  %44 = zext i8 %43 to i32
  %45 = mul nsw i32 %44, -2
  %46 = add nsw i32 %14, %27
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds i8, ptr %0, i64 %47
  %49 = load i8, ptr %48, align 1, !tbaa !5
  %50 = zext i8 %49 to i32
  %51 = add nuw nsw i32 %39, %50
  %52 = sub nsw i32 %45, %51
  %53 = sext i32 %30 to i64
  %54 = getelementptr inbounds i8, ptr %0, i64 %53
  %55 = load i8, ptr %54, align 1, !tbaa !5
  %56 = zext i8 %55 to i32
  %57 = shl nuw nsw i32 %56, 1
  %58 = add nuw nsw i32 %57, %39
  %59 = add nsw i32 %14, %30
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds i8, ptr %0, i64 %60
  %62 = load i8, ptr %61, align 1, !tbaa !5
  %63 = zext i8 %62 to i32
  %64 = shl nuw nsw i32 %63, 1
  %65 = sext i32 %34 to i64
  %66 = getelementptr inbounds i8, ptr %0, i64 %65
  %67 = load i8, ptr %66, align 1, !tbaa !5
  %68 = zext i8 %67 to i32
  %69 = add nuw nsw i32 %64, %50
  %70 = add nuw nsw i32 %58, %68
  %71 = sub nsw i32 %69, %70
  %72 = add nsw i32 %52, %68
  %73 = add nsw i32 %13, %34
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds i8, ptr %0, i64 %74
  %76 = load i8, ptr %75, align 1, !tbaa !5
  %77 = zext i8 %76 to i32
  %78 = shl nuw nsw i32 %77, 1
  %79 = add nsw i32 %78, %72
  %80 = add nsw i32 %14, %34
  %81 = sext i32 %80 to i64
  %82 = getelementptr inbounds i8, ptr %0, i64 %81
  %83 = load i8, ptr %82, align 1, !tbaa !5
  %84 = zext i8 %83 to i32
  %85 = add nsw i32 %71, %84
  %86 = add nsw i32 %79, %84
  %87 = tail call i32 @llvm.abs.i32(i32 %85, i1 true)
  %88 = tail call i32 @llvm.abs.i32(i32 %86, i1 true)
  %89 = add nuw nsw i32 %88, %87
  %90 = lshr i32 %89, 2
  %91 = tail call i32 @llvm.umin.i32(i32 %90, i32 255)
  %92 = trunc nuw i32 %91 to i8
  store i8 %92, ptr %35, align 1, !tbaa !5
  br i1 %15, label %166, label %94

93:                                               ; preds = %166, %4
  ret void

94:                                               ; preds = %20, %94
  %95 = phi i64 [ %112, %94 ], [ 1, %20 ]
  %96 = trunc i64 %95 to i32
  %97 = add i32 %96, -1
  %98 = tail call i32 @llvm.smin.i32(i32 %97, i32 %9)
  %99 = add nsw i32 %98, %27
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds i8, ptr %0, i64 %100
  %102 = load i8, ptr %101, align 1, !tbaa !5
  %103 = zext i8 %102 to i32
  %104 = trunc nuw nsw i64 %95 to i32
  %105 = tail call i32 @llvm.smin.i32(i32 %104, i32 %9)
  %106 = add nsw i32 %105, %27
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds i8, ptr %0, i64 %107
  %109 = load i8, ptr %108, align 1, !tbaa !5
  %110 = zext i8 %109 to i32
  %111 = mul nsw i32 %110, -2
  %112 = add nuw nsw i64 %95, 1
  %113 = trunc nsw i64 %112 to i32
  %114 = tail call i32 @llvm.smin.i32(i32 %113, i32 %9)
  %115 = add nsw i32 %114, %27
  %116 = sext i32 %115 to i64
  %117 = getelementptr inbounds i8, ptr %0, i64 %116
  %118 = load i8, ptr %117, align 1, !tbaa !5
  %119 = zext i8 %118 to i32
  %120 = add nuw nsw i32 %103, %119
  %121 = sub nsw i32 %111, %120
  %122 = add nsw i32 %98, %30
  %123 = sext i32 %122 to i64
  %124 = getelementptr inbounds i8, ptr %0, i64 %123
  %125 = load i8, ptr %124, align 1, !tbaa !5
  %126 = zext i8 %125 to i32
  %127 = shl nuw nsw i32 %126, 1
  %128 = add nuw nsw i32 %127, %103
  %129 = add nsw i32 %114, %30
  %130 = sext i32 %129 to i64
  %131 = getelementptr inbounds i8, ptr %0, i64 %130
  %132 = load i8, ptr %131, align 1, !tbaa !5
  %133 = zext i8 %132 to i32
  %134 = shl nuw nsw i32 %133, 1
  %135 = add nsw i32 %98, %34
  %136 = sext i32 %135 to i64
  %137 = getelementptr inbounds i8, ptr %0, i64 %136
  %138 = load i8, ptr %137, align 1, !tbaa !5
  %139 = zext i8 %138 to i32
  %140 = add nuw nsw i32 %134, %119
  %141 = add nuw nsw i32 %128, %139
  %142 = sub nsw i32 %140, %141
  %143 = add nsw i32 %121, %139
  %144 = add nsw i32 %105, %34
  %145 = sext i32 %144 to i64
  %146 = getelementptr inbounds i8, ptr %0, i64 %145
  %147 = load i8, ptr %146, align 1, !tbaa !5
  %148 = zext i8 %147 to i32
  %149 = shl nuw nsw i32 %148, 1
  %150 = add nsw i32 %149, %143
  %151 = add nsw i32 %114, %34
  %152 = sext i32 %151 to i64
  %153 = getelementptr inbounds i8, ptr %0, i64 %152
  %154 = load i8, ptr %153, align 1, !tbaa !5
  %155 = zext i8 %154 to i32
  %156 = add nsw i32 %142, %155
  %157 = add nsw i32 %150, %155
  %158 = tail call i32 @llvm.abs.i32(i32 %156, i1 true)
  %159 = tail call i32 @llvm.abs.i32(i32 %157, i1 true)
  %160 = add nuw nsw i32 %159, %158
  %161 = lshr i32 %160, 2
  %162 = tail call i32 @llvm.umin.i32(i32 %161, i32 255)
  %163 = trunc nuw i32 %162 to i8
  %164 = getelementptr i8, ptr %35, i64 %95
  store i8 %163, ptr %164, align 1, !tbaa !5
  %165 = icmp eq i64 %112, %12
  br i1 %165, label %166, label %94, !llvm.loop !8

166:                                              ; preds = %20, %94, %18
  %167 = phi i64 [ %19, %18 ], [ %31, %94 ], [ %31, %20 ]
  %168 = icmp eq i64 %167, %11
  br i1 %168, label %93, label %16, !llvm.loop !11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #2

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #3 {
  %3 = alloca %struct.timespec, align 8
  %4 = alloca %struct.timespec, align 8
  %5 = icmp sgt i32 %0, 1
  br i1 %5, label %6, label %11

6:                                                ; preds = %2
  %7 = getelementptr inbounds i8, ptr %1, i64 8
  %8 = load ptr, ptr %7, align 8, !tbaa !12
  %9 = tail call i64 @strtol(ptr nocapture noundef nonnull %8, ptr noundef null, i32 noundef 10) #11
  %10 = trunc i64 %9 to i32
  br label %11

11:                                               ; preds = %2, %6
  %12 = phi i32 [ %10, %6 ], [ 1080, %2 ]
  %13 = shl nsw i32 %12, 4
  %14 = sdiv i32 %13, 9
  %15 = sext i32 %14 to i64
  %16 = sext i32 %12 to i64
  %17 = mul nsw i64 %15, %16
  %18 = shl nsw i64 %17, 3
  %19 = tail call noalias ptr @malloc(i64 noundef %18) #12
  %20 = tail call noalias ptr @calloc(i64 noundef 8, i64 noundef %17) #13
  %21 = icmp eq i64 %17, 0
  br i1 %21, label %26, label %22

22:                                               ; preds = %11
  %23 = load i32, ptr @seed, align 4, !tbaa !14
  %24 = tail call i64 @llvm.umax.i64(i64 %18, i64 1)
  br label %52

25:                                               ; preds = %52
  store i32 %56, ptr @seed, align 4, !tbaa !14
  br label %26

26:                                               ; preds = %25, %11
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #11
  %27 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %4) #11
  %28 = load i64, ptr %4, align 8, !tbaa !16
  %29 = getelementptr inbounds i8, ptr %4, i64 8
  %30 = load i64, ptr %29, align 8, !tbaa !19
  %31 = sitofp i64 %30 to double
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #11
  %32 = getelementptr inbounds i8, ptr %19, i64 %17
  %33 = getelementptr inbounds i8, ptr %20, i64 %17
  %34 = shl nsw i64 %17, 1
  %35 = getelementptr inbounds i8, ptr %19, i64 %34
  %36 = getelementptr inbounds i8, ptr %20, i64 %34
  %37 = mul nsw i64 %17, 3
  %38 = getelementptr inbounds i8, ptr %19, i64 %37
  %39 = getelementptr inbounds i8, ptr %20, i64 %37
  %40 = shl nsw i64 %17, 2
  %41 = getelementptr inbounds i8, ptr %19, i64 %40
  %42 = getelementptr inbounds i8, ptr %20, i64 %40
  %43 = mul nsw i64 %17, 5
  %44 = getelementptr inbounds i8, ptr %19, i64 %43
  %45 = getelementptr inbounds i8, ptr %20, i64 %43
  %46 = mul nsw i64 %17, 6
  %47 = getelementptr inbounds i8, ptr %19, i64 %46
  %48 = getelementptr inbounds i8, ptr %20, i64 %46
  %49 = mul nsw i64 %17, 7
  %50 = getelementptr inbounds i8, ptr %19, i64 %49
  %51 = getelementptr inbounds i8, ptr %20, i64 %49
  br label %62

52:                                               ; preds = %22, %52
  %53 = phi i64 [ %60, %52 ], [ 0, %22 ]
  %54 = phi i32 [ %56, %52 ], [ %23, %22 ]
  %55 = mul i32 %54, 1664525
  %56 = add i32 %55, 1013904223
  %57 = lshr i32 %56, 24
  %58 = trunc nuw i32 %57 to i8
  %59 = getelementptr inbounds i8, ptr %19, i64 %53
  store i8 %58, ptr %59, align 1, !tbaa !5
  %60 = add nuw i64 %53, 1
  %61 = icmp eq i64 %60, %24
  br i1 %61, label %25, label %52, !llvm.loop !20

62:                                               ; preds = %26, %62
  %63 = phi i32 [ 0, %26 ], [ %64, %62 ]
  call void @sobel(ptr noundef %19, ptr noundef %20, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %20, ptr noundef %19, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %32, ptr noundef %33, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %33, ptr noundef %32, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %35, ptr noundef %36, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %36, ptr noundef %35, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %38, ptr noundef %39, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %39, ptr noundef %38, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %41, ptr noundef %42, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %42, ptr noundef %41, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %44, ptr noundef %45, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %45, ptr noundef %44, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %47, ptr noundef %48, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %48, ptr noundef %47, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %50, ptr noundef %51, i32 noundef %14, i32 noundef %12)
  call void @sobel(ptr noundef %51, ptr noundef %50, i32 noundef %14, i32 noundef %12)
  %64 = add nuw nsw i32 %63, 1
  %65 = icmp eq i32 %64, 3
  br i1 %65, label %66, label %62, !llvm.loop !21

66:                                               ; preds = %62
  %67 = sitofp i64 %28 to double
  %68 = call double @llvm.fmuladd.f64(double %31, double 1.000000e-09, double %67)
  %69 = load ptr, ptr @stderr, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #11
  %70 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %3) #11
  %71 = load i64, ptr %3, align 8, !tbaa !16
  %72 = sitofp i64 %71 to double
  %73 = getelementptr inbounds i8, ptr %3, i64 8
  %74 = load i64, ptr %73, align 8, !tbaa !19
  %75 = sitofp i64 %74 to double
  %76 = call double @llvm.fmuladd.f64(double %75, double 1.000000e-09, double %72)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #11
  %77 = fsub double %76, %68
  %78 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %69, ptr noundef nonnull @.str, double noundef %77) #14
  br i1 %21, label %79, label %81

79:                                               ; preds = %66
  %80 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.1, i64 noundef -3750763034362895579)
  br label %103

81:                                               ; preds = %66, %81
  %82 = phi i64 [ %89, %81 ], [ 0, %66 ]
  %83 = phi i64 [ %88, %81 ], [ -3750763034362895579, %66 ]
  %84 = getelementptr inbounds i8, ptr %19, i64 %82
  %85 = load i8, ptr %84, align 1, !tbaa !5
  %86 = zext i8 %85 to i64
  %87 = xor i64 %83, %86
  %88 = mul i64 %87, 1099511628211
  %89 = add nuw i64 %82, 1
  %90 = icmp eq i64 %89, %18
  br i1 %90, label %91, label %81, !llvm.loop !22

91:                                               ; preds = %81
  %92 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.1, i64 noundef %88)
  br label %93

93:                                               ; preds = %91, %93
  %94 = phi i64 [ %101, %93 ], [ 0, %91 ]
  %95 = phi i64 [ %100, %93 ], [ -3750763034362895579, %91 ]
  %96 = getelementptr inbounds i8, ptr %20, i64 %94
  %97 = load i8, ptr %96, align 1, !tbaa !5
  %98 = zext i8 %97 to i64
  %99 = xor i64 %95, %98
  %100 = mul i64 %99, 1099511628211
  %101 = add nuw i64 %94, 1
  %102 = icmp eq i64 %101, %18
  br i1 %102, label %103, label %93, !llvm.loop !22

103:                                              ; preds = %93, %79
  %104 = phi i64 [ -3750763034362895579, %79 ], [ %100, %93 ]
  %105 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.3, ptr noundef nonnull @.str.2, i64 noundef %104)
  call void @free(ptr noundef %19) #11
  call void @free(ptr noundef %20) #11
  ret i32 0
}

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #5

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr nocapture noundef, ptr nocapture noundef readonly, ...) local_unnamed_addr #6

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr nocapture noundef, i32 noundef) local_unnamed_addr #8

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #9

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #6

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #10

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #10

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #6 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #8 = { mustprogress nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #10 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nounwind }
attributes #12 = { nounwind allocsize(0) }
attributes #13 = { nounwind allocsize(0,1) }
attributes #14 = { cold nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.peeled.count", i32 1}
!11 = distinct !{!11, !9}
!12 = !{!13, !13, i64 0}
!13 = !{!"any pointer", !6, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !6, i64 0}
!16 = !{!17, !18, i64 0}
!17 = !{!"timespec", !18, i64 0, !18, i64 8}
!18 = !{!"long", !6, i64 0}
!19 = !{!17, !18, i64 8}
!20 = distinct !{!20, !9}
!21 = distinct !{!21, !9}
!22 = distinct !{!22, !9}
