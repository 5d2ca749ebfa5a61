package polgo_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"polgo"
)

// for (j = 0; j < n; j++) for (i = 0; i < n; i++) a[i*n + j] *= 2;
const byColumns = `
target triple = "x86_64-unknown-linux-gnu"

define void @scale(i64 %n, ptr %a) {
entry:
  br label %columns
columns:
  %j = phi i64 [ 0, %entry ], [ %j.next, %column.end ]
  br label %rows
rows:
  %i = phi i64 [ 0, %columns ], [ %i.next, %rows ]
  %row = mul nsw i64 %i, %n
  %index = add nsw i64 %row, %j
  %at = getelementptr inbounds double, ptr %a, i64 %index
  %old = load double, ptr %at
  %new = fmul double %old, 2.0
  store double %new, ptr %at
  %i.next = add nsw i64 %i, 1
  %more.rows = icmp slt i64 %i.next, %n
  br i1 %more.rows, label %rows, label %column.end
column.end:
  %j.next = add nsw i64 %j, 1
  %more.columns = icmp slt i64 %j.next, %n
  br i1 %more.columns, label %columns, label %exit
exit:
  ret void
}
`

func ExampleOptimize() {
	result, err := polgo.Optimize(context.Background(), "scale.ll", []byte(byColumns), polgo.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, remark := range result.Remarks {
		fmt.Println(remark.Function, "was rewritten:", remark.Refusal == nil)
	}
	fmt.Println("it uses vectors:", bytes.Contains(result.IR, []byte(" x double>")))
	// Output:
	// scale was rewritten: true
	// it uses vectors: true
}
