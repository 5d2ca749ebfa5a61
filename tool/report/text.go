package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"polgo/remark"
	"polgo/tool/source"
)

// leastShare is the part of the run time from which a nest is listed without being asked for.
const leastShare = 0.01

// Listed returns the nests that matter, and a sentence about the others. With a profile they
// are those that hold the time, and without one those that were rewritten.
func (r *Report) Listed(all bool) (nests []*Nest, rest string) {
	matters := func(n *Nest) bool { return all || n.Share >= leastShare || r.Seconds == 0 && n.Rewritten }
	reasons, share := map[remark.Reason]int{}, 0.0
	for _, n := range r.Nests {
		if matters(n) {
			nests = append(nests, n)
		} else {
			reasons[n.Reason], share = reasons[n.Reason]+1, share+n.Share
		}
	}
	switch others := len(r.Nests) - len(nests); {
	case others == 0:
		return nests, ""
	case r.Seconds > 0:
		return nests, fmt.Sprintf("Each other nest holds under %.0f%%, and together they hold %.1f%%. --all lists them.", 100*leastShare, 100*share)
	}
	var counts []string
	for _, reason := range slices.SortedFunc(maps.Keys(reasons), func(a, b remark.Reason) int { return cmp.Or(reasons[b]-reasons[a], cmp.Compare(a, b)) }) {
		counts = append(counts, fmt.Sprintf("%d %s", reasons[reason], reason))
	}
	return nests, "Left alone: " + strings.Join(counts, ", ") + ". --all lists them."
}

// Summary is the report in two sentences.
func (r *Report) Summary() string {
	var rewritten int
	var inRewritten, inOthers float64
	for _, n := range r.Nests {
		if n.Rewritten {
			rewritten, inRewritten = rewritten+1, inRewritten+n.Share
		} else {
			inOthers += n.Share
		}
	}
	summary := fmt.Sprintf("%d of %d nests rewritten.", rewritten, len(r.Nests))
	if r.Seconds == 0 {
		return summary + " To rank them by time, build with --profile and run the program."
	}
	return fmt.Sprintf("%s Of %s, they hold %.0f%%, and those left alone %.0f%%.", summary, spellTime(r.Seconds), 100*inRewritten, 100*inOthers)
}

func spellTime(seconds float64) string {
	if seconds < 0.99995 { // or it would round to 1000.0 ms
		return fmt.Sprintf("%.1f ms", 1000*seconds)
	}
	return fmt.Sprintf("%.2f s", seconds)
}

// Text returns the report for a terminal. Unless all is set, it is cut down to what matters.
func (r *Report) Text(all bool, p source.Painter) string {
	var text strings.Builder
	text.WriteString(r.Summary() + "\n\n")
	nests, rest := r.Listed(all)
	for _, n := range nests {
		share, took, indent := "", "", "    "
		if r.Seconds > 0 {
			share, took, indent = fmt.Sprintf("%5.1f%%  ", 100*n.Share), ", "+spellTime(n.Seconds), strings.Repeat(" ", len("100.0%  "))
		}
		fmt.Fprintf(&text, "%s %s%s\n", p.Paint(source.Bold, share+source.Printable(n.Place())), source.Printable(n.Owner()), took)
		line := func(colour source.Colour, label, body string) {
			text.WriteString(indent + p.Paint(colour, label) + source.Printable(body) + "\n")
		}
		if n.Rewritten {
			line(source.Green, "rewritten", n.changes(all))
		} else {
			line(source.Yellow, "left alone", ": "+n.Obstacle())
		}
		if n.Hint != "" {
			line(source.Cyan, "hint", ": "+n.Hint)
		}
		if runs := n.Runs(); runs != nil {
			line(source.Cyan, "runs", ": "+strings.Join(runs, "; "))
		}
	}
	if rest != "" {
		text.WriteString("\n" + rest + "\n")
	}
	return text.String()
}

// changes names the steps, which fit on a line, or spells out the actions.
func (n *Nest) changes(inFull bool) string {
	words := n.Actions
	if !inFull && len(n.Steps) > 0 {
		words = nil
		for _, step := range n.Steps {
			words = append(words, string(step))
		}
	}
	if len(words) == 0 {
		return ""
	}
	return ": " + strings.Join(words, map[bool]string{true: "; ", false: ", "}[inFull])
}
