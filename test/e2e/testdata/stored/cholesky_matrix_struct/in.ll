; ModuleID = 'programs/cholesky_matrix_struct.c'
source_filename = "programs/cholesky_matrix_struct.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Matrix = type { i64, i64, ptr }
%struct.timespec = type { i64, i64 }

@stderr = external global ptr, align 8
@.str = private unnamed_addr constant [12 x i8] c"seconds %f\0A\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"status\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"factor\00", align 1
@seed = internal global i32 12345, align 4
@.str.3 = private unnamed_addr constant [12 x i8] c"%s %016llx\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @cholesky(ptr noundef %a) #0 {
entry:
  %retval = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %sum = alloca double, align 8
  %k = alloca i64, align 8
  store ptr %a, ptr %a.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc20, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load ptr, ptr %a.addr, align 8
  %rows = getelementptr inbounds nuw %struct.Matrix, ptr %1, i32 0, i32 0
  %2 = load i64, ptr %rows, align 8
  %cmp = icmp ult i64 %0, %2
  br i1 %cmp, label %for.body, label %for.end22

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc17, %for.body
  %3 = load i64, ptr %j, align 8
  %4 = load i64, ptr %i, align 8
  %cmp2 = icmp ule i64 %3, %4
  br i1 %cmp2, label %for.body3, label %for.end19

for.body3:                                        ; preds = %for.cond1
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i64, ptr %i, align 8
  %7 = load i64, ptr %j, align 8
  %call = call ptr @at(ptr noundef %5, i64 noundef %6, i64 noundef %7)
  %8 = load double, ptr %call, align 8
  store double %8, ptr %sum, align 8
  store i64 0, ptr %k, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %9 = load i64, ptr %k, align 8
  %10 = load i64, ptr %j, align 8
  %cmp5 = icmp ult i64 %9, %10
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %11 = load ptr, ptr %a.addr, align 8
  %12 = load i64, ptr %i, align 8
  %13 = load i64, ptr %k, align 8
  %call7 = call ptr @at(ptr noundef %11, i64 noundef %12, i64 noundef %13)
  %14 = load double, ptr %call7, align 8
  %15 = load ptr, ptr %a.addr, align 8
  %16 = load i64, ptr %j, align 8
  %17 = load i64, ptr %k, align 8
  %call8 = call ptr @at(ptr noundef %15, i64 noundef %16, i64 noundef %17)
  %18 = load double, ptr %call8, align 8
  %19 = load double, ptr %sum, align 8
  %neg = fneg double %14
  %20 = call double @llvm.fmuladd.f64(double %neg, double %18, double %19)
  store double %20, ptr %sum, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %21 = load i64, ptr %k, align 8
  %inc = add i64 %21, 1
  store i64 %inc, ptr %k, align 8
  br label %for.cond4, !llvm.loop !6

for.end:                                          ; preds = %for.cond4
  %22 = load i64, ptr %j, align 8
  %23 = load i64, ptr %i, align 8
  %cmp9 = icmp ult i64 %22, %23
  br i1 %cmp9, label %if.then, label %if.else

if.then:                                          ; preds = %for.end
  %24 = load double, ptr %sum, align 8
  %25 = load ptr, ptr %a.addr, align 8
  %26 = load i64, ptr %j, align 8
  %27 = load i64, ptr %j, align 8
  %call10 = call ptr @at(ptr noundef %25, i64 noundef %26, i64 noundef %27)
  %28 = load double, ptr %call10, align 8
  %div = fdiv double %24, %28
  %29 = load ptr, ptr %a.addr, align 8
  %30 = load i64, ptr %i, align 8
  %31 = load i64, ptr %j, align 8
  %call11 = call ptr @at(ptr noundef %29, i64 noundef %30, i64 noundef %31)
  store double %div, ptr %call11, align 8
  br label %if.end16

if.else:                                          ; preds = %for.end
  %32 = load double, ptr %sum, align 8
  %cmp12 = fcmp ole double %32, 0.000000e+00
  br i1 %cmp12, label %if.then13, label %if.end

if.then13:                                        ; preds = %if.else
  store i32 -1, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %if.else
  %33 = load double, ptr %sum, align 8
  %call14 = call double @sqrt(double noundef %33) #5
  %34 = load ptr, ptr %a.addr, align 8
  %35 = load i64, ptr %i, align 8
  %36 = load i64, ptr %i, align 8
  %call15 = call ptr @at(ptr noundef %34, i64 noundef %35, i64 noundef %36)
  store double %call14, ptr %call15, align 8
  br label %if.end16

if.end16:                                         ; preds = %if.end, %if.then
  br label %for.inc17

for.inc17:                                        ; preds = %if.end16
  %37 = load i64, ptr %j, align 8
  %inc18 = add i64 %37, 1
  store i64 %inc18, ptr %j, align 8
  br label %for.cond1, !llvm.loop !8

for.end19:                                        ; preds = %for.cond1
  br label %for.inc20

for.inc20:                                        ; preds = %for.end19
  %38 = load i64, ptr %i, align 8
  %inc21 = add i64 %38, 1
  store i64 %inc21, ptr %i, align 8
  br label %for.cond, !llvm.loop !9

for.end22:                                        ; preds = %for.cond
  store i32 0, ptr %retval, align 4
  br label %return

return:                                           ; preds = %for.end22, %if.then13
  %39 = load i32, ptr %retval, align 4
  ret i32 %39
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @at(ptr noundef %m, i64 noundef %i, i64 noundef %j) #0 {
entry:
  %m.addr = alloca ptr, align 8
  %i.addr = alloca i64, align 8
  %j.addr = alloca i64, align 8
  store ptr %m, ptr %m.addr, align 8
  store i64 %i, ptr %i.addr, align 8
  store i64 %j, ptr %j.addr, align 8
  %0 = load ptr, ptr %m.addr, align 8
  %data = getelementptr inbounds nuw %struct.Matrix, ptr %0, i32 0, i32 2
  %1 = load ptr, ptr %data, align 8
  %2 = load i64, ptr %i.addr, align 8
  %3 = load ptr, ptr %m.addr, align 8
  %cols = getelementptr inbounds nuw %struct.Matrix, ptr %3, i32 0, i32 1
  %4 = load i64, ptr %cols, align 8
  %mul = mul i64 %2, %4
  %5 = load i64, ptr %j.addr, align 8
  %add = add i64 %mul, %5
  %arrayidx = getelementptr inbounds nuw double, ptr %1, i64 %add
  ret ptr %arrayidx
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nounwind
declare double @sqrt(double noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main(i32 noundef %argc, ptr noundef %argv) #0 {
entry:
  %retval = alloca i32, align 4
  %argc.addr = alloca i32, align 4
  %argv.addr = alloca ptr, align 8
  %n = alloca i64, align 8
  %a = alloca %struct.Matrix, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %start = alloca double, align 8
  %status = alloca i32, align 4
  store i32 0, ptr %retval, align 4
  store i32 %argc, ptr %argc.addr, align 4
  store ptr %argv, ptr %argv.addr, align 8
  %0 = load i32, ptr %argc.addr, align 4
  %cmp = icmp sgt i32 %0, 1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr, ptr %argv.addr, align 8
  %arrayidx = getelementptr inbounds ptr, ptr %1, i64 1
  %2 = load ptr, ptr %arrayidx, align 8
  %call = call i64 @strtoul(ptr noundef %2, ptr noundef null, i32 noundef 10) #5
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %call, %cond.true ], [ 1500, %cond.false ]
  store i64 %cond, ptr %n, align 8
  %rows = getelementptr inbounds nuw %struct.Matrix, ptr %a, i32 0, i32 0
  %3 = load i64, ptr %n, align 8
  store i64 %3, ptr %rows, align 8
  %cols = getelementptr inbounds nuw %struct.Matrix, ptr %a, i32 0, i32 1
  %4 = load i64, ptr %n, align 8
  store i64 %4, ptr %cols, align 8
  %data = getelementptr inbounds nuw %struct.Matrix, ptr %a, i32 0, i32 2
  %5 = load i64, ptr %n, align 8
  %6 = load i64, ptr %n, align 8
  %mul = mul i64 %5, %6
  %mul1 = mul i64 %mul, 8
  %call2 = call noalias ptr @malloc(i64 noundef %mul1) #6
  store ptr %call2, ptr %data, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc12, %cond.end
  %7 = load i64, ptr %i, align 8
  %8 = load i64, ptr %n, align 8
  %cmp3 = icmp ult i64 %7, %8
  br i1 %cmp3, label %for.body, label %for.end14

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body
  %9 = load i64, ptr %j, align 8
  %10 = load i64, ptr %i, align 8
  %cmp5 = icmp ult i64 %9, %10
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %call7 = call i32 @next_random()
  %rem = urem i32 %call7, 2001
  %conv = uitofp i32 %rem to double
  %div = fdiv double %conv, 1.000000e+03
  %sub = fsub double %div, 1.000000e+00
  %11 = load i64, ptr %j, align 8
  %12 = load i64, ptr %i, align 8
  %call8 = call ptr @at(ptr noundef %a, i64 noundef %11, i64 noundef %12)
  store double %sub, ptr %call8, align 8
  %13 = load i64, ptr %i, align 8
  %14 = load i64, ptr %j, align 8
  %call9 = call ptr @at(ptr noundef %a, i64 noundef %13, i64 noundef %14)
  store double %sub, ptr %call9, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %15 = load i64, ptr %j, align 8
  %inc = add i64 %15, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond4, !llvm.loop !10

for.end:                                          ; preds = %for.cond4
  %16 = load i64, ptr %n, align 8
  %conv10 = uitofp i64 %16 to double
  %add = fadd double %conv10, 1.000000e+00
  %17 = load i64, ptr %i, align 8
  %18 = load i64, ptr %i, align 8
  %call11 = call ptr @at(ptr noundef %a, i64 noundef %17, i64 noundef %18)
  store double %add, ptr %call11, align 8
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %19 = load i64, ptr %i, align 8
  %inc13 = add i64 %19, 1
  store i64 %inc13, ptr %i, align 8
  br label %for.cond, !llvm.loop !11

for.end14:                                        ; preds = %for.cond
  %call15 = call double @now()
  store double %call15, ptr %start, align 8
  %call16 = call i32 @cholesky(ptr noundef %a)
  store i32 %call16, ptr %status, align 4
  %20 = load ptr, ptr @stderr, align 8
  %call17 = call double @now()
  %21 = load double, ptr %start, align 8
  %sub18 = fsub double %call17, %21
  %call19 = call i32 (ptr, ptr, ...) @fprintf(ptr noundef %20, ptr noundef @.str, double noundef %sub18) #5
  call void @print_hash(ptr noundef @.str.1, ptr noundef %status, i64 noundef 4)
  %data20 = getelementptr inbounds nuw %struct.Matrix, ptr %a, i32 0, i32 2
  %22 = load ptr, ptr %data20, align 8
  %23 = load i64, ptr %n, align 8
  %24 = load i64, ptr %n, align 8
  %mul21 = mul i64 %23, %24
  %mul22 = mul i64 %mul21, 8
  call void @print_hash(ptr noundef @.str.2, ptr noundef %22, i64 noundef %mul22)
  %data23 = getelementptr inbounds nuw %struct.Matrix, ptr %a, i32 0, i32 2
  %25 = load ptr, ptr %data23, align 8
  call void @free(ptr noundef %25) #5
  ret i32 0
}

; Function Attrs: nounwind
declare i64 @strtoul(ptr noundef, ptr noundef, i32 noundef) #2

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @next_random() #0 {
entry:
  %0 = load i32, ptr @seed, align 4
  %mul = mul i32 %0, 1664525
  %add = add i32 %mul, 1013904223
  store i32 %add, ptr @seed, align 4
  %1 = load i32, ptr @seed, align 4
  %shr = lshr i32 %1, 8
  ret i32 %shr
}

; Function Attrs: noinline nounwind optnone uwtable
define internal double @now() #0 {
entry:
  %t = alloca %struct.timespec, align 8
  %call = call i32 @clock_gettime(i32 noundef 1, ptr noundef %t) #5
  %tv_sec = getelementptr inbounds nuw %struct.timespec, ptr %t, i32 0, i32 0
  %0 = load i64, ptr %tv_sec, align 8
  %conv = sitofp i64 %0 to double
  %tv_nsec = getelementptr inbounds nuw %struct.timespec, ptr %t, i32 0, i32 1
  %1 = load i64, ptr %tv_nsec, align 8
  %conv1 = sitofp i64 %1 to double
  %2 = call double @llvm.fmuladd.f64(double %conv1, double 1.000000e-09, double %conv)
  ret double %2
}

; Function Attrs: nounwind
declare i32 @fprintf(ptr noundef, ptr noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal void @print_hash(ptr noundef %name, ptr noundef %data, i64 noundef %size) #0 {
entry:
  %name.addr = alloca ptr, align 8
  %data.addr = alloca ptr, align 8
  %size.addr = alloca i64, align 8
  %bytes = alloca ptr, align 8
  %hash = alloca i64, align 8
  %i = alloca i64, align 8
  store ptr %name, ptr %name.addr, align 8
  store ptr %data, ptr %data.addr, align 8
  store i64 %size, ptr %size.addr, align 8
  %0 = load ptr, ptr %data.addr, align 8
  store ptr %0, ptr %bytes, align 8
  store i64 -3750763034362895579, ptr %hash, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %i, align 8
  %2 = load i64, ptr %size.addr, align 8
  %cmp = icmp ult i64 %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load i64, ptr %hash, align 8
  %4 = load ptr, ptr %bytes, align 8
  %5 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds nuw i8, ptr %4, i64 %5
  %6 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %6 to i64
  %xor = xor i64 %3, %conv
  %mul = mul i64 %xor, 1099511628211
  store i64 %mul, ptr %hash, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8
  %inc = add i64 %7, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond
  %8 = load ptr, ptr %name.addr, align 8
  %9 = load i64, ptr %hash, align 8
  %call = call i32 (ptr, ...) @printf(ptr noundef @.str.3, ptr noundef %8, i64 noundef %9)
  ret void
}

; Function Attrs: nounwind
declare void @free(ptr noundef) #2

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) #2

declare i32 @printf(ptr noundef, ...) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #3 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" }
attributes #5 = { nounwind }
attributes #6 = { nounwind allocsize(0) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
!11 = distinct !{!11, !7}
!12 = distinct !{!12, !7}
