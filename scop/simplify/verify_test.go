package simplify_test

import (
	"strings"
	"testing"

	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/simplify"
	"polgo/test/irtest"
)

const runningSum = `
define i32 @f(i64 %n, ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %at
  %more = add i32 %sum, %x
  store i32 %more, ptr %at
  %next = add nuw nsw i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %more
}`

func TestBrokenModelsAreNoticed(t *testing.T) {
	for want, damage := range map[string]func(*scop.Scop, *scop.Stmt){
		"has no way to get %sum":   func(_ *scop.Scop, stmt *scop.Stmt) { stmt.Remove(stmt.Accesses[0]) },
		"has no access for %x":     func(_ *scop.Scop, stmt *scop.Stmt) { stmt.Remove(stmt.Accesses[1]) },
		"has lost its instruction": func(_ *scop.Scop, stmt *scop.Stmt) { stmt.Instrs = stmt.Instrs[1:] },
		"another statement's":      func(_ *scop.Scop, stmt *scop.Stmt) { stmt.Name = "Other" },
		"goes to no array":         func(s *scop.Scop, _ *scop.Stmt) { s.Arrays = s.Arrays[1:] },
		"in the space program":     func(_ *scop.Scop, stmt *scop.Stmt) { stmt.Accesses[1].Place().Array.Bases = nil },
	} {
		var err error
		eachModel(t, detect.Analyze(irtest.Functions(t, runningSum)[0]).Nests(), func(s *scop.Scop) {
			damage(s, s.Stmts[0])
			_, err = simplify.Run(s, simplify.Options{Verify: true})
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
