; for (i = 0; i < n; i++) for (j = 0; j < n; j++) A[i][j] = B[i][j] + A[i][j];
define void @add(i64 %n, ptr noalias %A, ptr noalias %B) {
entry:
  br label %rows

rows:
  %i = phi i64 [ 0, %entry ], [ %i.next, %row.end ]
  %more.rows = icmp slt i64 %i, %n
  br i1 %more.rows, label %row, label %exit

row:
  br label %columns

columns:
  %j = phi i64 [ 0, %row ], [ %j.next, %body ]
  %more.columns = icmp slt i64 %j, %n
  br i1 %more.columns, label %body, label %row.end

body:
  %start = mul nsw i64 %i, %n
  %index = add nsw i64 %start, %j
  %b = getelementptr inbounds double, ptr %B, i64 %index
  %x = load double, ptr %b, align 8
  %a = getelementptr inbounds double, ptr %A, i64 %index
  %y = load double, ptr %a, align 8
  %sum = fadd double %x, %y
  store double %sum, ptr %a, align 8
  %j.next = add nsw i64 %j, 1
  br label %columns

row.end:
  %i.next = add nsw i64 %i, 1
  br label %rows

exit:
  ret void
}
