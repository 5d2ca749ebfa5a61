package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

const manEnding = `.SH ENVIRONMENT
.TP
.B POLGO_CLANG
The clang to use. By default it is the newest on PATH.
.TP
.B POLGO_FLAGS
Flags of polgo opt, for polgo cc and polgo c++.
.TP
.B OMP_NUM_THREADS
The number of threads in a program that was built with \-\-parallel.
OMP_THREAD_LIMIT, OMP_DYNAMIC and OMP_WAIT_POLICY apply to it too.
.TP
.B NO_COLOR
If not empty, turns colour off.
.SH EXIT STATUS
0 on success, also when nothing was optimized; 1 for bad input or a failed check; 2 for a wrong call.
polgo cc and polgo c++ pass on the status of clang.
.SH SEE ALSO
.BR clang (1)
`

// manPage is made from the same tables as the help, so the two cannot differ.
func manPage() string {
	page := fmt.Sprintf(".TH POLGO 1 \"\" \"polgo %s\" \"User Commands\"\n.SH NAME\npolgo, polgo\\-cc, polgo\\-c++ \\- %s\n.SH SYNOPSIS\n.nf\n", release, tagline)
	for _, c := range commands() {
		page += roff(c.usageLine())
	}
	page += ".fi\n.SH DESCRIPTION\npolgo reorders, tiles, vectorizes and threads loop nests.\n" +
		"The program that it writes computes the same bits as the one that it reads.\n.SH COMMANDS\n"
	for _, c := range commands() {
		page += c.manSection()
	}
	return page + manEnding
}

func (c command) manSection() string {
	section := ".SS " + roff(c.usageLine()) + roff(strings.ToUpper(c.summary[:1])+c.summary[1:]+".")
	if about := manuals[c.name].about; about != "" {
		section += roff(about)
	}
	own, takesOptFlags := c.ownFlags()
	if takesOptFlags {
		section += "It also takes the flags of polgo opt.\n"
	}
	own.VisitAll(func(flag *pflag.Flag) {
		spelling, usage := describeFlag(flag)
		section += ".TP\n.B " + roff(spelling) + roff(usage)
	})
	section += ".PP\nExamples:\n.RS\n.nf\n"
	for _, e := range manuals[c.name].examples {
		section += roff("# "+e.purpose) + roff(e.command)
	}
	return section + ".fi\n.RE\n"
}

// roff returns text as lines in which nothing is markup.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "\n", "\n"+`\&`).Replace(text) + "\n"
}
