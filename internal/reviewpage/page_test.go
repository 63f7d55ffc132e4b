package reviewpage

import (
	"strings"
	"testing"

	"walkmap.example/walkmap/warcraft/check"
	"walkmap.example/walkmap/warcraft/review"
)

func TestNamesStayText(t *testing.T) {
	const name = `</title><img src=x onerror="a()">%d`
	r := &review.Review{Survey: &check.Survey{}, Speed: 1,
		Camps:    []review.Camp{{Members: []review.Member{{Name: name}}, Drops: []string{name}}},
		Sites:    []review.Site{{TypeName: name}},
		Measures: []review.Measure{{Of: name, Unequal: true}},
	}
	page, err := HTML(name, r, []byte("picture"))
	const escaped = "&lt;/title&gt;&lt;img src=x onerror=&#34;a()&#34;&gt;%d"
	if got := string(page); err != nil || strings.Count(got, "<img") != 1 || strings.Count(got, escaped) != 7 ||
		!strings.Contains(got, `src="data:image/png;base64,cGljdHVyZQ=="`) {
		t.Errorf("%v: %s", err, got)
	}
	if text := Text(name, r, strings.ToUpper); strings.Contains(text, name) {
		t.Errorf("a name did not go through the filter: %s", text)
	}
}
