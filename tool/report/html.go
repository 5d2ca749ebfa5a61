package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"polgo/tool/source"
)

//go:embed page.html
var pageTemplate string

// HTML returns the report as one page that needs no other file, and no script.
func (r *Report) HTML(all bool) (string, error) {
	var files source.Files
	page, err := template.New("page").Funcs(template.FuncMap{
		"excerpt": func(n *Nest) []source.Line { return files.Excerpt(n.Position.pos(), n.Cause.pos()) },
		"percent": func(share float64) string { return fmt.Sprintf("%.1f", 100*share) },
		"time":    spellTime,
		"style":   func() template.CSS { return template.CSS(source.Style) },
	}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	nests, rest := r.Listed(all)
	var text strings.Builder
	err = page.Execute(&text, struct {
		*Report
		Listed []*Nest
		Rest   string
	}{r, nests, rest})
	return text.String(), err
}
