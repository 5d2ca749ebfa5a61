package jscop

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"polgo/internal/canon"
	"polgo/internal/isl"
	"polgo/internal/sym"
	"polgo/scop"
	"polgo/scop/build"
	"polgo/scop/detect"
	"polgo/test/irtest"
)

const (
	nestFile = "testdata/nest.ll"
	from     = "[n] -> { Stmt_body[i, j] -> "
)

func must[T *file | []byte](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withModel calls use on a fresh model, under a quota and a timer as the pipeline
// sets them, and returns isl's failure.
func withModel(t testing.TB, use func(*scop.Scop)) error {
	f := irtest.Functions(t, string(must(os.ReadFile(nestFile))))[0]
	canon.Canonicalize(f, canon.Options{})
	ctx := isl.NewCtx()
	defer ctx.Close()
	defer time.AfterFunc(5*time.Second, ctx.Abort).Stop()
	return ctx.Try(500_000, func() {
		s, refusal := build.Build(ctx, detect.Analyze(f).Nests()[0], detect.Options{})
		if refusal != nil {
			t.Fatal(refusal)
		}
		use(s)
	})
}

func inModel(t testing.TB, use func(*scop.Scop)) {
	t.Helper()
	if err := withModel(t, use); err != nil {
		t.Fatal(err)
	}
}

func exported(s *scop.Scop) []byte { return must(Export(s, s.Schedule())) }

func edited(s *scop.Scop, edit func(*file)) []byte {
	f := must(decode(exported(s)))
	edit(f)
	return must(json.Marshal(f))
}

func setAccess(n int, to string) func(*file) {
	return func(f *file) { f.Statements[0].Accesses[n].Relation = from + to + " }" }
}

func setSchedule(to string) func(*file) {
	return func(f *file) { f.Statements[0].Schedule = from + to + " }" }
}

func addArray(a array, then ...func(*file)) func(*file) {
	return func(f *file) {
		f.Arrays = append(f.Arrays, a)
		for _, edit := range then {
			edit(f)
		}
	}
}

func TestRoundTripChangesNothing(t *testing.T) {
	inModel(t, func(s *scop.Scop) {
		before := s.Listing().String()
		utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(exported(s)))
		if err := Import(s, utf16); err != nil {
			t.Fatal(err)
		}
		if after := s.Listing().String(); after != before || s.Imported.IsNil() {
			t.Errorf("before:\n%s\nafter:\n%s", before, after)
		}
	})
}

func TestImportedAccesses(t *testing.T) {
	inModel(t, func(s *scop.Scop) {
		narrow := func(f *file) { f.Context = "[n] -> { : n <= 100 }" }
		edit := addArray(array{"T", []string{"100", "50"}, "double"}, narrow,
			setAccess(0, "MemRef_B[n - 1 - j, i]"), setAccess(2, "T[i, floor(j/2)] : j <= i"))
		if err := Import(s, edited(s, edit)); err != nil {
			t.Fatal(err)
		}
		load, store := s.Stmts[0].Accesses[0], s.Stmts[0].Accesses[2]
		n, at := s.Table.Meaning("n"), scop.Counters(2)
		if want := n.Plus(-1).Sub(at[1]).Mul(n).Add(at[0]).Scale(8); !load.New.Offset.Equal(want) {
			t.Errorf("the load's offset is %s, not %s", load.New.Offset, want)
		}
		if want := at[0].Scale(400).Add(sym.FloorDiv(at[1], 2).Scale(8)); !store.New.Offset.Equal(want) || store.New.Array.Bytes != 40000 {
			t.Errorf("the store's offset is %s, not %s, in %d bytes", store.New.Offset, want, store.New.Array.Bytes)
		}
		if want := s.Table.Ctx.SetReadFromStr("[n] -> { Stmt_body[i, j] : 0 <= j <= i < n }"); !store.Instances().IsEqual(want) {
			t.Errorf("the store is done by %s", store.Instances())
		}
		if check := s.Guard.Checks[len(s.Guard.Checks)-1]; check.Kind != scop.Requested || !check.Holds.Equal(sym.LE(n, sym.Int(100))) {
			t.Errorf("the last check is %s: %s", check.Kind, check.Holds)
		}
	})
}

func TestTiesKeepTheProgramsOrder(t *testing.T) {
	inModel(t, func(s *scop.Scop) {
		if err := Import(s, edited(s, setSchedule("[j]"))); err != nil {
			t.Fatal(err)
		}
		if want := s.Table.Ctx.UnionMapReadFromStr(from + "[j, i, j] }").IntersectDomain(s.Domain()); !s.Imported.IsEqual(want) {
			t.Errorf("the schedule is %s", s.Imported)
		}
	})
}

var brokenFiles = map[string]func(*file){
	"context: it is missing":                                     func(f *file) { f.Context = "" },
	`context: the nest has no parameter "m"`:                     func(f *file) { f.Context = "[m] -> { : m > 0 }" },
	"context: it never holds":                                    func(f *file) { f.Context = "[n] -> { : n < -5 }" },
	"context: want a set of parameter values":                    func(f *file) { f.Context = "{ [i] : i > 0 }" },
	"context: want one pair of braces":                           func(f *file) { f.Context += " and more" },
	"statements: Stmt_body is missing":                           func(f *file) { f.Statements = nil },
	"statements[1].name: Stmt_body is listed twice":              func(f *file) { f.Statements = append(f.Statements, f.Statements[0]) },
	`statements[0].name: the nest has no statement "S"`:          func(f *file) { f.Statements[0].Name = "S" },
	"statements[0].domain: it cannot be changed":                 func(f *file) { f.Statements[0].Domain = "{ Stmt_body[0, 0] }" },
	"statements[0].accesses: Stmt_body has 3 accesses, not 0":    func(f *file) { f.Statements[0].Accesses = nil },
	`statements[0].accesses[0].kind: want "read"`:                func(f *file) { f.Statements[0].Accesses[0].Kind = "write" },
	"statements[0].schedule: want a relation from":               func(f *file) { f.Statements[0].Schedule = "{ Stmt_body[i] -> [i] }" },
	"is not a relation in isl's syntax":                          setSchedule("[i * j]"),
	"statements[0].schedule: it gives no time to":                setSchedule("[i, j] : i > 0"),
	"statements[0].schedule: it gives one iteration several":     setSchedule("[i, t] : j <= t <= j + 1"),
	"statements[0].schedule: its values may not fit":             setSchedule("[1000000000000i + j]"),
	"statements[0].schedule: the character \"^\"":                setSchedule("[2^99999999999]"),
	"statements[0].schedule: its brackets nest deeper":           setSchedule("[" + strings.Repeat("(", 100)),
	`accesses[0].relation: there is no array "T"`:                setAccess(0, "T[i]"),
	"accesses[0].relation: MemRef_A takes 2 subscripts":          setAccess(0, "MemRef_A[i]"),
	"accesses[0].relation: only a write may be partial":          setAccess(0, "MemRef_B[i, j] : i > j"),
	"accesses[0].relation: it gives one iteration several":       setAccess(0, "MemRef_B[i, k] : 0 <= k <= j"),
	"is outside the part of the array that the program accesses": setAccess(0, "MemRef_B[i, j + 1]"),
	"accesses[2].relation: the program only reads MemRef_B":      setAccess(2, "MemRef_B[i, j]"),
	"is out of bounds; enlarge the array":                        addArray(array{"T", []string{"64"}, "double"}, setAccess(2, "T[i]")),
	"the access is to a double, and T holds float":               addArray(array{"T", []string{"1"}, "float"}, setAccess(2, "T[0]")),
	"arrays[0].type: MemRef_B exists":                            func(f *file) { f.Arrays[0].Type = "float" },
	"arrays[0].sizes: MemRef_B exists":                           func(f *file) { f.Arrays[0].Sizes[1] = "7" },
	"arrays[2].name: want an identifier":                         addArray(array{"", []string{"1"}, "i8"}),
	"arrays[2].type: want one of":                                addArray(array{"T", []string{"1"}, "complex"}),
	"arrays[2].sizes[0]: a new array needs positive constant":    addArray(array{"T", []string{"*"}, "i8"}),
	"arrays[2].sizes[0]: the array is larger than the limit":     addArray(array{"T", []string{"4294967296", "4294967296"}, "i8"}),
}

func TestErrorsNameTheField(t *testing.T) {
	expect := func(want string, data func(*scop.Scop) []byte) {
		inModel(t, func(s *scop.Scop) {
			if err, ok := errors.AsType[*FieldError](Import(s, data(s))); !ok || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q, got %v", want, err)
			}
		})
	}
	for want, edit := range brokenFiles {
		expect(want, func(s *scop.Scop) []byte { return edited(s, edit) })
	}
	for want, text := range map[string]string{
		"line 2, column 3: this is not JSON":                   "{\n  oops }",
		"line 1, column 1: this is not JSON":                   "",
		"context at line 1, column 13: want a string, found a": `{"context": 5}`,
	} {
		expect(want, func(*scop.Scop) []byte { return []byte(text) })
	}
}

// The context and the region differ, since each tool assumes what it needs.
func TestFormatIsPollys(t *testing.T) {
	dir := t.TempDir()
	irtest.Run(t, "", "opt-22", nestFile, "-disable-output", "-passes=polly-custom<prepare;detect;scops;export-jscop>",
		"-polly-process-unprofitable", "-polly-use-llvm-names", "-polly-import-jscop-dir="+dir)
	theirs := must(os.ReadFile(filepath.Join(dir, "add___%rows---%exit.jscop")))
	inModel(t, func(s *scop.Scop) {
		if diff := cmp.Diff(must(decode(theirs)), must(decode(exported(s))), cmpopts.IgnoreFields(file{}, "Context", "Name")); diff != "" {
			t.Errorf("-Polly +polgo:\n%s", diff)
		}
		if err := Import(s, theirs); err != nil {
			t.Errorf("%v in\n%s", err, theirs)
		}
	})
}

func FuzzImport(f *testing.F) {
	inModel(f, func(s *scop.Scop) {
		f.Add(exported(s))
		f.Add(edited(s, setSchedule("[floor(i/4), j + i, i mod 4]")))
		f.Add(edited(s, setAccess(1, "MemRef_A[j, min(i, 3)]")))
		f.Add(edited(s, addArray(array{"T", []string{"8"}, "double"}, setAccess(2, "T[i] : i < 8"))))
	})
	f.Fuzz(func(t *testing.T, data []byte) {
		err := withModel(t, func(s *scop.Scop) {
			if Import(s, data) == nil && !s.Domain().IntersectParams(s.Assumed).IsSubset(s.Imported.Domain()) {
				t.Errorf("the schedule %s misses instances", s.Imported)
			}
		})
		if _, misused := errors.AsType[*isl.Error](err); misused {
			t.Error(err)
		}
	})
}
