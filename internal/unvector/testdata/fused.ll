; for (i = 0; i < n; i++) a[i] = a[i] * a[i] + a[i] * 3, where both versions fuse the square.
target triple = "x86_64-pc-linux-gnu"

define void @fused(ptr %a, i64 %n) "target-cpu"="haswell" {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %checks, label %done
checks:
  %short = icmp ult i64 %n, 2
  br i1 %short, label %before.rest, label %before.vectors
before.vectors:
  %whole = and i64 %n, -2
  br label %vectors
vectors:
  %v = phi i64 [ 0, %before.vectors ], [ %v.next, %vectors ]
  %two.at = getelementptr double, ptr %a, i64 %v
  %two = load <2 x double>, ptr %two.at, align 8
  %squares = fmul contract <2 x double> %two, %two
  %triples = fmul contract <2 x double> %two, <double 3.0, double 3.0>
  %sums = fadd contract <2 x double> %squares, %triples
  store <2 x double> %sums, ptr %two.at, align 8
  %v.next = add i64 %v, 2
  %v.end = icmp eq i64 %v.next, %whole
  br i1 %v.end, label %middle, label %vectors
middle:
  %all = icmp eq i64 %n, %whole
  br i1 %all, label %after, label %before.rest
before.rest:
  %from = phi i64 [ 0, %checks ], [ %whole, %middle ]
  br label %rest
rest:
  %i = phi i64 [ %from, %before.rest ], [ %i.next, %rest.end ]
  %one.at = getelementptr double, ptr %a, i64 %i
  %one = load double, ptr %one.at, align 8
  %square = fmul contract double %one, %one
  %triple = fmul contract double %one, 3.0
  %sum = fadd contract double %square, %triple
  br label %rest.end
rest.end:
  store double %sum, ptr %one.at, align 8
  %i.next = add i64 %i, 1
  %end = icmp eq i64 %i.next, %n
  br i1 %end, label %after, label %rest
after:
  br label %done
done:
  ret void
}
