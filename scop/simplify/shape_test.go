package simplify_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/scop"
	"polgo/scop/detect"
	"polgo/scop/simplify"
)

// TestShapes compares each function in testdata with the comment lines above it,
// at -O0 and at -O2. Such a line describes one statement:
//
//	//> DEPTH: READS -> WRITES
//
// A variable is $, followed by its Private. Then come ? for a may-write, ! for a
// partial write, and the operator of a reduction. Functions named *_reassociated
// get that option.
func TestShapes(t *testing.T) {
	sources, err := filepath.Glob("testdata/*.c")
	if err != nil || len(sources) == 0 {
		t.Fatal("no sources", err)
	}
	for _, source := range sources {
		for _, level := range []string{"0", "2"} {
			t.Run(filepath.Base(source)+"/O"+level, func(t *testing.T) {
				t.Parallel()
				checkShapes(t, source, level)
			})
		}
	}
}

func checkShapes(t *testing.T, source, level string) {
	wants := wantedShapes(t, source)
	for _, f := range compile(t, source, "-O"+level) {
		name := f.Global.Name
		var got []string
		eachModel(t, detect.Analyze(f).Nests(), func(s *scop.Scop) {
			if !runsAlike(t, s, simplify.Options{Reassociate: strings.HasSuffix(name, "_reassociated")}) {
				t.Errorf("%s cannot be interpreted", name)
			}
			for _, stmt := range s.Stmts {
				got = append(got, shape(stmt))
			}
		})
		if diff := cmp.Diff(wants[name], got); diff != "" || len(got) == 0 {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func wantedShapes(t *testing.T, source string) map[string][]string {
	text, err := os.ReadFile(source)
	if err != nil {
		t.Fatal(err)
	}
	wants := map[string][]string{}
	var pending []string
	for _, match := range regexp.MustCompile(`(?m)^//> (.*)|^\w[\w ]* (\w+)\(`).FindAllStringSubmatch(string(text), -1) {
		if match[1] != "" {
			pending = append(pending, match[1])
		} else {
			wants[match[2]], pending = pending, nil
		}
	}
	return wants
}

func shape(stmt *scop.Stmt) string {
	var reads, writes []string
	for _, access := range stmt.Accesses {
		switch {
		case access.IsWrite():
			writes = append(writes, spell(access))
		case !access.Place().Array.IsInput():
			reads = append(reads, spell(access))
		}
	}
	slices.Sort(reads)
	slices.Sort(writes)
	return strings.Join(slices.Concat([]string{fmt.Sprint(stmt.Depth(), ":")}, reads, []string{"->"}, writes), " ")
}

func spell(access *scop.Access) string {
	place := access.Place()
	text := fmt.Sprint("$", place.Array.Private)
	if !place.Array.IsScalar() {
		text = strings.TrimPrefix(place.Array.Name, "MemRef_")
		for _, subscript := range place.Subscripts {
			text += "[" + strings.NewReplacer(" ", "", "i0", "i", "i1", "j", "i2", "k").Replace(subscript.String()) + "]"
		}
	}
	if access.Type == scop.MayWrite {
		text += "?"
	}
	if !access.Only.IsNil() {
		text += "!"
	}
	if access.Reduction != scop.NoReduction {
		text += fmt.Sprintf("(%s)", access.Reduction)
	}
	return text
}

func TestCountsString(t *testing.T) {
	counts := simplify.Counts{ForwardedLoads: 1, EmptyAccesses: 2, EmptyStmts: 3}
	if got, want := counts.String(), "1 load forwarded, 2 empty accesses removed, 3 empty statements removed"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
