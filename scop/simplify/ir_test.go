package simplify_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/internal/isl"
	"polgo/ir"
	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/simplify"
	"polgo/test/irtest"
)

// simplified checks the one nest of a function against the shapes of TestShapes,
// and passes it on. The text is taken as it is, so clang cannot change its form.
func simplified(t *testing.T, text string, want []string, inspect func(*scop.Scop)) {
	var got []string
	eachModel(t, detect.Analyze(irtest.Functions(t, text)[0]).Nests(), func(s *scop.Scop) {
		if !runsAlike(t, s, simplify.Options{}) {
			t.Error("the nest cannot be interpreted")
		}
		for _, stmt := range s.Stmts {
			got = append(got, shape(stmt))
		}
		if inspect != nil {
			inspect(s)
		}
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// diamond is a loop whose variable %m becomes %x if that passes a test.
const diamond = `
declare double @llvm.fabs.f64(double)
define double @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  store double 0.0, ptr %b
  %first = load double, ptr %b
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %join ]
  %m = phi double [ %first, %entry ], [ %new, %join ]
  %next = add nuw nsw i64 %i, 1
  %from = getelementptr inbounds double, ptr %a, i64 %i
  %to = getelementptr inbounds double, ptr %b, i64 %next
  %raw = load double, ptr %from
  %x = call double @llvm.fabs.f64(double %raw)
  %larger = fcmp olt double %m, %x
  br i1 %larger, label %then, label %else
then:
  ; THEN
  br label %join
else:
  ; ELSE
  br label %join
join:
  %new = phi double [ %x, %then ], [ %m, %else ]
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret double 0.0
}`

func TestRegionStatements(t *testing.T) {
	const storeX, storeM, result = "store double %x, ptr %to", "store double %m, ptr %to", "ret double %new"
	for name, test := range map[string]struct{ edits, want []string }{
		"every path stores the value": {
			[]string{"; THEN", storeX, "; ELSE", storeM},
			[]string{"1: a[i] b[i] -> b[i+1]? b[i+1]?"},
		},
		"one path stores nothing": {
			[]string{"; THEN", storeX},
			[]string{"1: $0 a[i] -> $0 b[i+1]?"},
		},
		"one path stores something else last": {
			[]string{"; THEN", storeX + "\nstore double 1.0, ptr %to", "; ELSE", storeM},
			[]string{"1: $0 a[i] -> $0 b[i+1]? b[i+1]? b[i+1]?"},
		},
		"maximum": {
			[]string{"ret double 0.0", result},
			[]string{"1: $0(max) a[i] -> $0(max)"},
		},
		"a NaN would win": {
			[]string{"ret double 0.0", result, "olt", "ult"},
			[]string{"1: $0 a[i] -> $0"},
		},
		"the comparison decides a store too": {
			[]string{"ret double 0.0", result, "; THEN", "store double 1.0, ptr %to"},
			[]string{"1: $0 a[i] -> $0 b[i+1]?"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			simplified(t, strings.NewReplacer(test.edits...).Replace(diamond), test.want, nil)
		})
	}
}

func TestCombiner(t *testing.T) {
	const text = `
define i32 @f(i64 %n, ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %new, %latch ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %small = icmp slt i32 %x, 9
  br i1 %small, label %inner, label %latch
inner:
  %positive = icmp sgt i32 %x, 0
  br i1 %positive, label %then, label %join
then:
  %more = add nsw i32 %x, %sum
  br label %join
join:
  %either = phi i32 [ %more, %then ], [ %sum, %inner ]
  %less = sub nsw i32 %either, 1
  br label %latch
latch:
  %new = phi i32 [ %less, %join ], [ %sum, %loop ]
  %next = add nuw nsw i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %new
}`
	simplified(t, text, []string{"1: $0(+) a[i] -> $0(+)"}, func(s *scop.Scop) {
		accesses := s.Stmts[0].Accesses
		combiner := accesses[len(accesses)-1].Combiner
		var chain []string
		for _, instr := range combiner.Chain {
			chain = append(chain, instr.Name)
		}
		if combiner != accesses[0].Combiner || combiner.Op != ir.OpAdd || !slices.Equal(chain, []string{"more", "either", "less"}) {
			t.Errorf("got %v with the chain %v", combiner.Op, chain)
		}
	})
}

// A value that is used both in the nest and after it must not keep its variable
// from being private.
func TestResultThatIsAlsoRead(t *testing.T) {
	const text = `
define double @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %from = getelementptr inbounds double, ptr %a, i64 %i
  %x = load double, ptr %from
  %inverse = fdiv double 1.0, %x
  br label %inner
inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %to = getelementptr inbounds [8 x double], ptr %b, i64 %i, i64 %j
  store double %inverse, ptr %to
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp slt i64 %j.next, 8
  br i1 %j.more, label %inner, label %latch
latch:
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp slt i64 %i.next, %n
  br i1 %i.more, label %outer, label %exit
exit:
  ret double %inverse
}`
	simplified(t, text, []string{"1: a[i] -> $0! $1", "2: $1 -> b[i][j]"}, nil)
}

func TestPartialWrites(t *testing.T) {
	const text = `
define void @f(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr inbounds double, ptr %a, i64 %i
  %x = load double, ptr %to
  %y = fneg double %x
  store double %y, ptr %to
  store double %y, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 10
  br i1 %more, label %loop, label %exit
exit:
  ret void
}`
	for _, test := range []struct {
		first, second, want string
		counts              simplify.Counts
	}{
		{"i < 5", "i >= 3", "0 <= i < 10", simplify.Counts{CoalescedWrites: 1}},
		{"i < 2", "i >= 7", "0 <= i < 2 or 7 <= i < 10", simplify.Counts{CoalescedWrites: 1}},
		{"i < 4", "i >= 10", "0 <= i < 4", simplify.Counts{EmptyAccesses: 1}},
	} {
		eachModel(t, detect.Analyze(irtest.Functions(t, text)[0]).Nests(), func(s *scop.Scop) {
			stmt := s.Stmts[0]
			where := func(condition string) isl.Set {
				return s.Table.Ctx.SetReadFromStr("{ " + stmt.Name + "[i] : " + condition + " }")
			}
			stmt.Accesses[1].Only, stmt.Accesses[2].Only = where(test.first), where(test.second)
			counts := verified(t, s, simplify.Options{})
			if got := stmt.Accesses[1].Instances(); counts != test.counts || len(stmt.Accesses) != 2 || !got.IsEqual(where(test.want)) {
				t.Errorf("%s, then %s: %v, and a write in %v", test.first, test.second, counts, got)
			}
		})
	}
}
