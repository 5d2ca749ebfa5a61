package cc

import (
	"embed"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"polgo/test/testenv"
)

//go:embed testdata
var testdata embed.FS

// build compiles the features of a language, and returns all that it prints and writes.
func (s *sandbox) build(run func(...string) outcome, flags string) map[string]string {
	source, _ := testdata.ReadFile("testdata/" + s.features)
	s.write(s.features, string(source))
	printed := run(strings.Fields("-O2 " + s.features + " " + flags)...)
	results := map[string]string{"stdout": printed.Stdout, "stderr": printed.Stderr}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, "features.") {
			results[name] = s.read(name)
			_ = os.Remove(name)
		}
	}
	return results
}

func (s *sandbox) alone(args ...string) outcome { return s.exec(s.Driver, args...) }

// withNewText returns clang's build of the text that the optimizer writes, and polgo's of the old one.
func (s *sandbox) withNewText(flags string) (want, got map[string]string) {
	flags += " -DMARK=0"
	return s.build(s.alone, flags+` -DTEXT="POLGO"`), s.build(s.run, flags+` -DTEXT="plain"`)
}

// withNewCode is withNewText for a change in functions.
func (s *sandbox) withNewCode(flags string) (want, got map[string]string) {
	flags += ` -DTEXT=""`
	return s.build(s.alone, flags+" -DMARK="+markedNumber), s.build(s.run, flags+" -DMARK="+plainNumber)
}

var _, _, _ = regexp.Compile, slices.Max[[]int], cmp.Diff

// Whatever the second half lost or did twice would show in these files.
func TestOutputsAreClangsByteForByte(t *testing.T) {
	testenv.Slow(t)
	s := newSandbox(t, "clang-22")
	for _, flags := range []string{
		"", "-O3", "-g -gsplit-dwarf", "-fsave-optimization-record", "-fstack-usage -MD", "-fexperimental-sanitize-metadata=atomics",
		"-pg", "-finstrument-functions", "-fxray-instrument -fxray-instruction-threshold=1", "-fstack-protector-all -fcf-protection=full",
		"-fPIC -ffunction-sections -fbasic-block-sections=all", "--target=aarch64-linux-gnu",
	} {
		if diff := cmp.Diff(s.withNewText("-c " + flags)); diff != "" {
			t.Errorf("%s:\n%s", flags, diff)
		}
	}
}

var labelNumber = regexp.MustCompile(`(\.L[A-Za-z_]*|GCC_except_table)\d+`)

// instructions returns the lines of assembly text, whatever the order of its functions.
func instructions(text string) (lines []string) {
	for line := range strings.Lines(labelNumber.ReplaceAllString(text, "$1")) {
		if strings.HasPrefix(line, "\t") && line[1] != '.' {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return lines
}

func TestLanguageFlagsReachTheBackEnd(t *testing.T) {
	testenv.Slow(t)
	eachClang(t, func(s *sandbox) {
		for flags, trace := range map[string]string{"-mfma -ffp-contract=fast": "vfmadd213sd", "-fsjlj-exceptions": "_Unwind_SjLj_Register"} {
			want, got := s.withNewText("--target=x86_64-linux-gnu -S -fno-verbose-asm " + flags)
			if text := got["features.s"]; !strings.Contains(text, "POLGO") || !strings.Contains(text, trace) {
				s.Errorf("%s: the mark or %s is missing", flags, trace)
			}
			if diff := cmp.Diff(instructions(want["features.s"]), instructions(got["features.s"])); diff != "" {
				s.Errorf("%s:\n%s", flags, diff)
			}
		}
	})
}

func TestChangedFunctionsGetEachPassOnce(t *testing.T) {
	testenv.Slow(t)
	s := newSandbox(t, "clang-22")
	s.write("samples.txt", "_Z6calleriPdPi:9000:900\n 1: 900\n 2: 900\n 3: 900 _Z4normIdET_iPKS0_:900\n")
	for flags, trace := range map[string]string{
		"-fexperimental-sanitize-metadata=atomics":            "__sanitizer_metadata_atomics",
		"-fexperimental-sanitize-metadata=atomics -flto=thin": "!pcsections",
		"-finstrument-functions":                              "@__cyg_profile_func_enter",
		"-gline-tables-only -fprofile-sample-use=samples.txt": `"CG Profile"`,
		"-g":         "distinct !DICompileUnit",
		"-flto=thin": "= gv: ",
		"-flto":      `"ThinLTO"`,
	} {
		want, got := s.withNewCode("-S -emit-llvm -o features.ll " + flags)
		text, count := got["features.ll"], strings.Count(want["features.ll"], trace)
		if count == 0 || strings.Count(text, trace) != count || !strings.Contains(text, markedNumber) || got["stderr"] != want["stderr"] {
			t.Errorf("%s: clang has %s %d times, and polgo made\n%s%s", flags, trace, count, got["stderr"], text)
		}
		if !strings.HasPrefix(text, "; ModuleID = 'features.cpp'\n") || strings.Contains(text, "polgo-cc-") {
			t.Errorf("%s: the module has the name of a temporary file", flags)
		}
		s.write("made.ll", text)
		if verdict := s.alone("-cc1", "-emit-llvm-only", "-disable-llvm-passes", "-Wno-override-module", "made.ll"); verdict != (outcome{}) {
			t.Errorf("%s: %+v", flags, verdict)
		}
	}
}

// A rewritten function keeps its own loops as the fallback.
func TestLoopsOfChangedFunctionsAreClangs(t *testing.T) {
	testenv.Slow(t)
	vectorMnemonic := regexp.MustCompile(`(?m)^\tv\w+`)
	eachClang(t, func(s *sandbox) {
		want, got := s.withNewCode("--target=x86_64-linux-gnu -march=x86-64-v3 -S")
		mnemonics := func(text string) []string {
			return slices.Sorted(slices.Values(vectorMnemonic.FindAllString(text, -1)))
		}
		if diff := cmp.Diff(mnemonics(want["features.s"]), mnemonics(got["features.s"])); diff != "" || strings.Contains(got["features.s"], plainNumber) {
			s.Errorf("the function is not changed, or its vector code is:\n%s", diff)
		}
	})
}
