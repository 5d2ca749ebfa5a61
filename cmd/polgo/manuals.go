package main

// A manual is the prose of a command's help, and of its part of the man page.
type manual struct {
	about    string
	examples []example
}

type example struct{ purpose, command string }

// manEnding goes into polgo's own man page, as Markdown.
const manEnding = `# ENVIRONMENT
**POLGO_CLANG**, **POLGO_FLANG**
: The clang and the flang to use. By default they are the newest on PATH.

**POLGO_FLAGS**
: Flags of polgo opt, for polgo cc, polgo c++, polgo fc and polgo cargo.

**POLGO_PROFILE**
: The file to which a program that was built with --profile appends its counts, in place of polgo.profile. polgo report reads it.

**OMP_NUM_THREADS**
: The number of threads in a program that was built with --parallel. OMP_THREAD_LIMIT, OMP_DYNAMIC and OMP_WAIT_POLICY apply to it too.

**NO_COLOR**
: If not empty, turns colour off.

# EXIT STATUS
0 on success, also when nothing was optimized; 1 for bad input or a failed check; 2 for a wrong call.
polgo cc, polgo c++, polgo fc and polgo cargo pass on the status of the program that they stand in for.`

var manuals = map[string]manual{
	"polgo": {
		about: `polgo reorders, tiles, vectorizes and threads loop nests.
The program that it writes computes the same bits as the one that it reads.`,
		examples: []example{
			{"build with it", "polgo cc -O2 -march=native prog.c -o prog"},
			{"see what it does", "polgo explain prog.c"},
			{"measure the gain", "polgo bench prog.c"},
		},
	},
	"opt": {
		about: `Reads LLVM IR, as text or bitcode, and writes text. Loops that LLVM has vectorized or
unrolled are seen through, and keep that code unless polgo's is faster.`,
		examples: []example{
			{"between two runs of clang", "clang -O2 -march=native -S -emit-llvm prog.c -o - | polgo opt | clang -O3 -x ir - -o prog"},
			{"optimize a file for threads, and say what was done", "polgo opt in.ll -o out.ll --parallel --remarks"},
			{"finish the build", "clang -O3 out.ll -pthread -lm -o prog"},
		},
	},
	"show": {
		examples: []example{
			{"the statements, arrays and assumptions of each nest", "polgo show scops in.ll"},
			{"why a nest gets its plan, or none", "polgo show plans in.ll --only matmul"},
			{"the new loops of one function", "polgo show ast in.ll --only matmul"},
		},
	},
	"cc": {
		about: `Takes clang's arguments, and is also installed as polgo-cc. It optimizes from -O1 up.
The flags of polgo opt go in POLGO_FLAGS, or among the arguments as -fpolgo-FLAG.
POLGO_CLANG names the clang; by default it is the newest on PATH.`,
		examples: []example{
			{"build a program", "polgo cc -O2 -march=native prog.c -o prog"},
			{"build a project, with threads", "POLGO_FLAGS=--parallel make CC=polgo-cc CXX=polgo-c++"},
			{"say what is done to each nest", "polgo cc -O2 -fpolgo-remarks -c prog.c"},
		},
	},
	"c++": {
		about: "Is to clang++ what polgo cc is to clang, and is also installed as polgo-c++.",
		examples: []example{
			{"build a program", "polgo c++ -O2 -march=native prog.cpp -o prog"},
			{"configure a project", "CC=polgo-cc CXX=polgo-c++ cmake -B build -DCMAKE_BUILD_TYPE=Release"},
		},
	},
	"fc": {
		about: `Is to flang what polgo cc is to clang, and is also installed as polgo-fc.
POLGO_FLANG names the flang; by default it is the newest on PATH.`,
		examples: []example{
			{"build a program", "polgo fc -O2 -march=native prog.f90 -o prog"},
			{"configure a project", "FC=polgo-fc FFLAGS='-O2 -march=native' cmake -B build"},
		},
	},
	"cargo": {
		about: `Takes cargo's arguments, and optimizes each crate that is compiled for speed, dependencies included.
The flags of polgo opt go in POLGO_FLAGS. It needs a clang that is as new as rustc's LLVM.`,
		examples: []example{
			{"build for this processor", "RUSTFLAGS='-C target-cpu=native' polgo cargo build --release"},
			{"run the tests, and say what is done to each nest", "POLGO_FLAGS=--remarks polgo cargo test --release"},
		},
	},
	"explain": {
		about: "FILE is C, C++, Fortran, Rust or IR. IR needs debug information for source positions.",
		examples: []example{
			{"what happens to each nest, or why nothing does", "polgo explain prog.c"},
			{"a page with the loops before and after, and a picture", "polgo explain prog.c --html prog.html"},
			{"remarks for LLVM's opt-viewer", "polgo explain prog.c --yaml > prog.opt.yaml"},
		},
	},
	"report": {
		about: `Reads the records that a build with --record or --profile leaves beside its objects, and the
profile that a program built with --profile writes. It finds both below each DIR, by default the working directory.`,
		examples: []example{
			{"build, run, and see where the time went", "POLGO_FLAGS=--profile make CC=polgo-cc && ./prog && polgo report"},
			{"a page with a bar for each nest beside its source", "polgo report build --html report.html"},
		},
	},
	"check": {
		about: `A program with a main function is compared by its output and exit status. Other files
have their functions called with generated sizes and data, and memory is compared bit by bit.`,
		examples: []example{
			{"compare a program, with an argument", "polgo check prog.c -- 100"},
			{"compare a library's kernels, on threads", "polgo check kernels.c --parallel"},
			{"compare two modules", "polgo check in.ll --against out.ll"},
		},
	},
	"bench": {
		about: `Builds each program in several ways, checks that all print the same, and times them in turns.
A program that prints "seconds T" on stderr is timed by that; others as whole processes.
Without files, it measures the everyday programs that are built into polgo.
The peers are polly, polly-stripmine, polly-parallel, graphite and openblas.`,
		examples: []example{
			{"measure a program, with an argument", "polgo bench prog.c -- 2000"},
			{"add threads and every peer, and draw a chart", "polgo bench prog.c --parallel --peers=all --svg chart.svg"},
		},
	},
	"tune": {
		about: "Times other schedules and tile sizes, and keeps those that are faster and print the same.",
		examples: []example{
			{"search for two minutes", "polgo tune prog.c --budget 2m -o tuning.json"},
			{"tune a project by its own build and run", "polgo tune --build 'make -B CC=polgo-cc' --run './prog input'"},
			{"build with the result", "polgo cc -O2 -march=native -fpolgo-tuning=tuning.json prog.c -o prog"},
		},
	},
	"version": {
		examples: []example{{"see which clang a build will use", "polgo version"}},
	},
	"completion": {
		examples: []example{
			{"bash, or zsh with its name", "source <(polgo completion bash)"},
			{"fish", "polgo completion fish | source"},
		},
	},
	"help": {
		examples: []example{
			{"one command's help", "polgo help check"},
			{"the manual, without installing it", "polgo help --man | man -l -"},
		},
	},
}
