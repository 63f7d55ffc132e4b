package w3script

import (
	"encoding/binary"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
)

type valueKind uint8

const (
	isUnknown valueKind = iota
	isNumber            // also a type id, and true and false
	isText
	isPlayer
	isUnit
	isRect
)

// A value is what is known of an expression.
type value struct {
	kind   valueKind
	number float64
	text   string
	index  int        // of a player or a unit
	rect   [4]float64 // left, bottom, right, top
}

func idValue(id string) value {
	return value{kind: isNumber, number: float64(binary.BigEndian.Uint32([]byte(id)))}
}

// fits reports whether the first arguments are of the given kinds.
func fits(args []value, kinds ...valueKind) bool {
	for i, kind := range kinds {
		if i >= len(args) || args[i].kind != kind {
			return false
		}
	}
	return true
}

// A reader goes through the statements that are sure to run. Its variables
// hold only players, units and rectangles: no arithmetic is done.
type reader struct {
	*source
	script          Script
	hostile         int
	next, depth     int
	globals, locals map[string]value
	visited         map[string]bool
	err             error

	startOwners  map[int]int        // by start location
	destinations map[int][2]float64 // by unit
	active       map[int]bool
}

// follow reads a function of the script, unless it has done so before.
func (r *reader) follow(name string) {
	start, defined := r.functions[name]
	if !defined || r.visited[name] {
		return
	}
	r.visited[name] = true
	next, locals := r.next, r.locals
	r.locals = map[string]value{}
	end := int(r.tokens[start].blockEnd)
	r.declareParameters(start, end)
	for goesOn := true; goesOn && r.next < end && r.err == nil; {
		goesOn = r.statement()
	}
	r.next, r.locals = next, locals
}

// declareParameters keeps parameters from being taken for global variables, and moves on to the body.
func (r *reader) declareParameters(start, end int) {
	for r.next = start + 1; r.next < end && r.at(r.next) != "returns" && r.at(r.next) != ")"; r.next++ {
		r.locals[r.at(r.next)] = value{}
	}
	r.next++
}

// statement reads one, and reports whether the next is sure to run too.
func (r *reader) statement() bool {
	name := r.at(r.next)
	switch end := int(r.tokens[r.next].blockEnd); {
	case end > 0:
		return r.skipBlock(end)
	case name == "return":
		return false
	case name == "local":
		r.declare()
	case !r.is(r.next, word) || name == "call" || name == "set":
		r.next++
	case r.at(r.next+1) == "=":
		r.next += 2
		r.assign(name, r.expression())
	default:
		r.operand()
	}
	return true
}

// declare leaves the reader at the name of the variable, before any value.
func (r *reader) declare() {
	r.next++
	if !r.lua {
		r.next++ // the type
	}
	r.locals[r.at(r.next)] = value{}
}

// skipBlock forgets the variables that a block may set, and reports whether it cannot leave the function.
func (r *reader) skipBlock(end int) bool {
	mayReturn := false
	isFunction := r.at(r.next) == "function"
	for ; r.next <= end; r.next++ {
		if r.at(r.next+1) == "=" {
			r.assign(r.at(r.next), value{})
		}
		mayReturn = mayReturn || r.at(r.next) == "return"
	}
	return isFunction || !mayReturn
}

func (r *reader) assign(name string, v value) {
	if v.kind == isNumber || v.kind == isText {
		v = value{}
	}
	if _, isLocal := r.locals[name]; isLocal {
		r.locals[name] = v
		return
	}
	if v.kind == isRect && r.globals[name].kind != isRect {
		r.script.Regions = append(r.script.Regions, w3.Region{Name: strings.TrimPrefix(name, "gg_rct_"), Number: -1,
			Left: v.rect[0], Bottom: v.rect[1], Right: v.rect[2], Top: v.rect[3]})
	}
	r.globals[name] = v
}

func isOperator(token string) bool {
	switch token {
	case "+", "-", "*", "/", "%", "^", "..", "<", ">", "<=", ">=", "==", "!=", "~=", "&", "|", "~", "and", "or":
		return true
	}
	return false
}

func (r *reader) expression() value {
	v := r.operand()
	for isOperator(r.at(r.next)) && r.err == nil {
		// What follows "and" or "or" need not run.
		if operator := r.at(r.next); operator == "and" || operator == "or" {
			r.next += 2
			if r.at(r.next) == "(" {
				r.skipBrackets()
			}
		} else {
			r.next++
			r.operand()
		}
		v = value{}
	}
	return v
}

func (r *reader) operand() value {
	r.depth++
	defer func() { r.depth-- }()
	if r.next >= len(r.tokens) || r.err != nil {
		return value{}
	}
	t, name := r.tokens[r.next], r.at(r.next)
	if r.depth > MaxDepth {
		r.err = format.OverLimit(r.lineAt(int(t.start)), "calls and brackets nest deeper than the limit of %d",
			MaxDepth)
		return value{}
	}
	switch {
	case t.blockEnd > 0:
		r.next = int(t.blockEnd) + 1
		return value{}
	case name == "{":
		r.skipBrackets()
		return value{}
	}
	r.next++
	switch {
	case t.kind == number:
		return numberValue(name)
	case t.kind == text:
		return r.textValue(name)
	case name == "-":
		return negated(r.operand())
	case name == "not" || name == "function":
		r.operand()
		return value{}
	case name == "(":
		if inner := r.arguments(); len(inner) == 1 {
			return inner[0]
		}
		return value{}
	}
	return r.named(name)
}

func negated(v value) value {
	if v.kind != isNumber {
		return value{}
	}
	return value{kind: isNumber, number: -v.number}
}

func numberValue(literal string) value {
	literal = strings.Replace(literal, "$", "0x", 1)
	if n, err := strconv.ParseUint(literal, 0, 32); err == nil {
		return value{kind: isNumber, number: float64(n)}
	}
	if n, err := strconv.ParseFloat(literal, 64); err == nil {
		return value{kind: isNumber, number: n}
	}
	return value{}
}

func (r *reader) textValue(literal string) value {
	inner := literal[1 : len(literal)-1]
	if !r.lua && literal[0] == '\'' && len(inner) == 4 {
		return idValue(inner)
	}
	return value{kind: isText, text: inner}
}

// neutrals are the names of the neutral players, with their numbers counted from the hostile one.
var neutrals = map[string]int{
	"PLAYER_NEUTRAL_AGGRESSIVE": 0, "bj_PLAYER_NEUTRAL_VICTIM": 1,
	"bj_PLAYER_NEUTRAL_EXTRA": 2, "PLAYER_NEUTRAL_PASSIVE": 3,
}

// named reads the call or variable whose name has just been passed.
func (r *reader) named(name string) value {
	if r.at(r.next) == "(" {
		r.next++
		args := r.arguments()
		r.follow(name)
		return r.native(name, args)
	}
	if after := r.at(r.next); after == "[" || after == "." || after == ":" {
		r.skipSelectors()
		return value{}
	}
	if offset, isNeutral := neutrals[name]; isNeutral {
		return value{kind: isNumber, number: float64(r.hostile + offset)}
	}
	switch name {
	case "true":
		return value{kind: isNumber, number: 1}
	case "false":
		return value{kind: isNumber}
	}
	if v, isLocal := r.locals[name]; isLocal {
		return v
	}
	return r.globals[name]
}

// skipSelectors passes over the indices, fields and method calls after a name.
func (r *reader) skipSelectors() {
	for {
		switch r.at(r.next) {
		case "[", "(":
			r.skipBrackets()
		case ".", ":":
			r.next += 2
		default:
			return
		}
	}
}

func (r *reader) skipBrackets() {
	for open := 0; r.next < len(r.tokens); {
		switch r.at(r.next) {
		case "(", "[", "{":
			open++
		case ")", "]", "}":
			open--
		}
		r.next++
		if open <= 0 {
			return
		}
	}
}

// arguments reads up to and including the closing bracket.
func (r *reader) arguments() (args []value) {
	const most = 16 // more than any call of interest has
	for r.next < len(r.tokens) && r.err == nil && r.at(r.next) != ")" {
		v := r.expression()
		if after := r.at(r.next); after == "," {
			r.next++
		} else if after != ")" {
			r.skipRest()
			return nil
		}
		if len(args) < most {
			args = append(args, v)
		}
	}
	r.next++
	return args
}

// skipRest passes over what is left of a list of arguments that is not understood.
func (r *reader) skipRest() {
	for r.next < len(r.tokens) && r.at(r.next) != ")" {
		r.skipBrackets()
	}
	r.next++
}
