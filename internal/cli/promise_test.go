package cli

import (
	"fmt"
	"testing"

	"github.com/alecthomas/kong"

	"walkmap.example/walkmap/internal/testutil/promise"
)

func TestTheFlagsAreAsPromised(t *testing.T) {
	parser, err := newParser(&console{}, "")
	if err != nil {
		t.Fatal(err)
	}
	var facts []string
	for _, command := range append(parser.Model.Children, parser.Model.Node) {
		// One line holds all that is required, so that requiring more breaks it.
		required := command.Name + " requires:"
		for i, argument := range command.Positional {
			facts = append(facts, fmt.Sprintf("%s argument %d%s", command.Name, i+1, takes(argument)))
			if argument.Required {
				required += fmt.Sprint(" argument ", i+1)
			}
		}
		for _, flag := range command.Flags {
			name := command.Name + " --" + flag.Name
			facts = append(facts, name+takes(flag.Value))
			if flag.Required {
				required += " --" + flag.Name
			}
			if flag.Short != 0 {
				facts = append(facts, fmt.Sprintf("%s is also -%c", name, flag.Short))
			}
			for _, variable := range flag.Envs {
				facts = append(facts, name+" is also $"+variable)
			}
		}
		facts = append(facts, required)
	}
	promise.Check(t, "../../api/flags.txt", facts)
}

func takes(v *kong.Value) (text string) {
	switch {
	case v.IsBool():
	case v.IsSlice():
		text = " takes several values"
	default:
		text = " takes a value"
	}
	if v.HasDefault {
		text += ", by default " + v.Default
	}
	return text
}
