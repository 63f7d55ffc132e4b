package promise

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	cComment  = regexp.MustCompile(`(?s)/\*.*?\*/`)
	cDefine   = regexp.MustCompile(`(?m)^#define (WALKMAP_\w+) (\S+)$`)
	cConstant = regexp.MustCompile(`WALKMAP_\w+ = -?\d+`)
	cTypedef  = regexp.MustCompile(`typedef \w+ \w+;`)
	cStruct   = regexp.MustCompile(`typedef struct (\w+) \{(.*?)\}`)
	cFunction = regexp.MustCompile(`(int32_t |const char \*)(walkmap_\w+)\((.*?)\);`)
	cName     = regexp.MustCompile(`([ *])\w+(,|$)`) // of a parameter
)

// A member is recorded with its position, so a struct can only grow at its end.
func TestTheCHeaderIsAsPromised(t *testing.T) {
	text, err := os.ReadFile("../../../capi/walkmap.h")
	if err != nil {
		t.Fatal(err)
	}
	var facts []string
	for _, m := range cDefine.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r", ""), -1) {
		facts = append(facts, m[1]+" = "+m[2])
	}
	code := strings.Join(strings.Fields(cComment.ReplaceAllString(string(text), "")), " ")
	facts = append(facts, cConstant.FindAllString(code, -1)...)
	facts = append(facts, cTypedef.FindAllString(code, -1)...)
	for _, m := range cStruct.FindAllStringSubmatch(code, -1) {
		facts = append(facts, members(m[1], m[2])...)
	}
	functions := cFunction.FindAllStringSubmatch(code, -1)
	if len(functions) != strings.Count(code, ");") {
		t.Errorf("only %d of %d functions are understood", len(functions), strings.Count(code, ");"))
	}
	for _, m := range functions {
		types := strings.ReplaceAll(cName.ReplaceAllString(m[3], "$1$2"), " ,", ",")
		facts = append(facts, fmt.Sprintf("%s(%s) %s", m[2], strings.TrimSpace(types), strings.TrimSpace(m[1])))
	}
	Check(t, "../../../api/c.txt", facts)
}

func members(name, body string) (facts []string) {
	for declaration := range strings.SplitSeq(body, ";") {
		kind, names, _ := strings.Cut(strings.TrimSpace(declaration), " ")
		for _, member := range strings.Fields(strings.ReplaceAll(names, ",", " ")) {
			facts = append(facts, fmt.Sprintf("%s member %02d: %s %s", name, len(facts)+1, kind, member))
		}
	}
	return facts
}
