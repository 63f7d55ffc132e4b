package check

import (
	"io"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/table"
)

// ReadRules reads a table with the columns rule ("connect" or "separate"), from and to,
// and optionally size, move, within and name.
func ReadRules(source io.Reader) ([]Rule, error) {
	records, err := table.ReadRecords(source, ruleSchema, 3)
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, format.Malformed("", "the table holds no rule, so it could never fail")
	}
	rules := make([]Rule, len(records))
	for i, record := range records {
		if rules[i], err = parseRule(record); err != nil {
			return nil, err
		}
	}
	return rules, nil
}

func parseRule(record table.Record) (Rule, error) {
	verb := strings.ToLower(record.Text("rule"))
	r := Rule{
		Name:     record.Text("name"),
		Separate: verb == "separate",
		From:     record.Text("from"),
		To:       record.Text("to"),
		Move:     strings.ToLower(record.Text("move")),
	}
	if verb != "connect" && !r.Separate {
		return r, record.Errorf("the rule %.40q is neither connect nor separate", record.Text("rule"))
	}
	for _, end := range []string{r.From, r.To} {
		if _, err := strconv.ParseFloat(end, 64); err == nil {
			return r, record.Errorf(
				`%.40q is half a point; write a point as "X,Y" in quotes, or with a space between X and Y`, end)
		}
	}
	size, err := record.Number("size", 0)
	if err != nil {
		return r, err
	}
	r.Size = int(size)
	if record.Text("size") != "" && (float64(r.Size) != size || r.Size < 1) {
		return r, record.Errorf("the size must be a whole number of cells from 1, not %v", size)
	}
	if r.Within, err = record.Number("within", 0); err != nil {
		return r, err
	}
	if err := r.validate(); err != nil {
		return r, record.Errorf("%w", err)
	}
	return r, nil
}
