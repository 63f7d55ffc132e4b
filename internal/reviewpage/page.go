package reviewpage

import (
	"bytes"
	_ "embed" // for the template
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"text/tabwriter"

	"walkmap.example/walkmap/warcraft/review"
)

// Text returns the review for a terminal. Each text from the map goes through printable.
func Text(title string, r *review.Review, printable func(string) string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s\n", printable(title), printable(strings.Join(summary(r), " ")))
	for _, t := range tables(r) {
		fmt.Fprintf(&out, "\n%s. %s\n", t.Title, t.Note)
		var lines strings.Builder
		columns := tabwriter.NewWriter(&lines, 0, 0, 2, ' ', 0)
		for _, row := range append([][]cell{t.Head}, t.Rows...) {
			separator := "\t"
			for _, c := range row {
				fmt.Fprint(columns, separator, printable(c.Text))
				if c.Class == "wide" { // what follows it is not lined up, so that lines stay short
					separator = "; drops "
				}
			}
			fmt.Fprintln(columns)
		}
		_ = columns.Flush() // a builder takes everything
		for line := range strings.Lines(lines.String()) {
			out.WriteString(strings.TrimSuffix(strings.TrimRight(line, " \n"), "; drops") + "\n")
		}
	}
	return out.String()
}

//go:embed page.html
var pageTemplate string

// HTML returns the review as a page that holds its picture, a PNG, and needs no other file and no script.
func HTML(title string, r *review.Review, picture []byte) ([]byte, error) {
	page, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	address := template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture))
	err = page.Execute(&out, struct {
		Title   string
		Summary []string
		Picture template.URL
		Tables  []table
	}{title, summary(r), address, tables(r)})
	return out.Bytes(), err
}
