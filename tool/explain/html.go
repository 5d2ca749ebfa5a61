package explain

import (
	_ "embed"
	"html/template"
	"strings"

	"polgo/ir"
	"polgo/tool/source"
)

//go:embed page.html
var pageTemplate string

// HTML returns the report as one page that needs no other file, and no script.
func (r *Report) HTML() (string, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"excerpt": r.excerpt, "add": func(a, b int) int { return a + b },
		"style": func() template.CSS { return template.CSS(source.Style) },
	}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = page.Execute(&text, r)
	return text.String(), err
}

func (r *Report) excerpt(n *Nest) []source.Line {
	var inside []ir.Pos
	for _, stmt := range n.Statements {
		inside = append(inside, stmt.Position.pos())
	}
	return r.files.Excerpt(n.Position.pos(), n.Cause.pos(), inside...)
}
