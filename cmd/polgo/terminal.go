package main

import (
	"fmt"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func takesColour(file *os.File) bool { return isTerminal(file) && os.Getenv("NO_COLOR") == "" }

// A progressBar shows on stderr if that is a terminal, and nowhere otherwise.
type progressBar struct{ bar *progressbar.ProgressBar }

const progressSteps = 1000

func newProgressBar() progressBar {
	return progressBar{progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(isTerminal(os.Stderr)),
		progressbar.OptionSetWidth(16), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
		progressbar.OptionClearOnFinish(),
	)}
}

// show takes the part that is done, from 0 to 1, and what is going on now.
func (p progressBar) show(done float64, activity string) {
	p.bar.Describe(fmt.Sprintf("%-52.52s", activity))
	_ = p.bar.Set(min(progressSteps-1, int(done*progressSteps)))
}

func (p progressBar) close() { _ = p.bar.Finish() }
