package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/warcraft/check"
)

// describeFindings lists findings under the numbers that they have on a picture.
func describeFindings(findings []finding.Finding) string {
	var text strings.Builder
	for i, f := range findings {
		fmt.Fprintf(&text, "%3d. %s %s", i+1, f.Rank, f.Code)
		if point, err := walkmap.PointOf(f.Position); err == nil {
			text.WriteString(" at " + briefPoint(point))
		}
		if len(f.Also) > 0 {
			text.WriteString(" and " + plural(len(f.Also), "more place"))
		}
		text.WriteString("\n     " + printable(f.Message) + "\n")
	}
	return text.String()
}

func (file checkedFile) describe() string {
	text := printable(file.File) + "\n" + describeFindings(file.Findings)
	if file.Survey != nil {
		text += describeSurvey(file.Survey, file.speed)
	}
	return text + "\n"
}

func describeSurvey(survey *check.Survey, speed float64) string {
	length := func(v float64) string {
		if speed > 0 {
			return fmt.Sprintf("%.1f s", v/speed)
		}
		return fmt.Sprintf("%.0f", v)
	}
	var text strings.Builder
	if len(survey.Starts) > 0 {
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
		fmt.Fprint(table, "\non foot\t")
		for _, to := range survey.Starts {
			fmt.Fprint(table, strings.TrimPrefix(to.Name, "start:"), "\t")
		}
		fmt.Fprintln(table, "  nearest mines")
		for _, from := range survey.Starts {
			fmt.Fprint(table, "   ", from.Name, "\t")
			for _, to := range survey.Starts {
				cell := "none"
				if i := slices.IndexFunc(from.Starts, func(d check.Distance) bool { return d.To == to.Name }); i >= 0 {
					cell = length(from.Starts[i].Length)
				} else if to.Name == from.Name {
					cell = "-"
				}
				fmt.Fprint(table, cell, "\t")
			}
			for _, mine := range from.Mines {
				fmt.Fprintf(table, "  %s (%s)", length(mine.Length), mine.To)
			}
			fmt.Fprintln(table)
		}
		_ = table.Flush() // a builder takes everything
	}
	for _, s := range survey.Spreads {
		fmt.Fprintf(&text, "     %s: %s to %s", s.Of, length(s.Shortest), length(s.Longest))
		if s.Shortest > 0 {
			fmt.Fprintf(&text, " (+%.0f%%)", 100*(s.Longest-s.Shortest)/s.Shortest)
		}
		text.WriteByte('\n')
	}
	if survey.Symmetry != "" {
		fmt.Fprintf(&text, "     symmetry: %s\n", survey.Symmetry)
	}
	for _, team := range survey.Teams {
		fmt.Fprintf(&text, "     team: %s\n", strings.Join(team, ", "))
	}
	return text.String()
}

func summary(files []checkedFile) string {
	ranks, accepted, ignored, unread := map[finding.Rank]int{}, 0, 0, 0
	for _, file := range files {
		accepted += file.Accepted
		ignored += file.Ignored
		if file.Error != "" {
			unread++
		}
		for _, f := range file.Findings {
			ranks[f.Rank]++
		}
	}
	text := fmt.Sprintf("%s, %s and %s in %s",
		plural(ranks[finding.Error], "error"), plural(ranks[finding.Warning], "warning"),
		plural(ranks[finding.Note], "note"), plural(len(files)-unread, "file"))
	if accepted > 0 {
		text += fmt.Sprintf("; %d more accepted by the baseline", accepted)
	}
	if ignored > 0 {
		text += fmt.Sprintf("; %d more ignored", ignored)
	}
	if unread > 0 {
		text += "; " + plural(unread, "file") + " not checked"
	}
	return text + "\n"
}
