package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	programPackage  = "./cmd/walkmap"
	versionVariable = "walkmap.example/walkmap/internal/cli.version"
	// The linker would strip the debugger's tables, so no time is spent on them.
	buildFlags = "-trimpath -buildvcs=false -gcflags=all=-dwarf=false"
)

// A target is the program or the C library, for a system by Go's names.
type target struct {
	system, arch string
	library      bool
}

// goTool runs the go command, with every setting fixed that would change the program.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOFLAGS="+buildFlags,
		"GOAMD64=v1", "GOARM64=v8.0", "GOEXPERIMENT=", "GOFIPS140=off", "GOWORK=off")
	if t.library {
		command.Env = append(command.Env, "CGO_ENABLED=1", "CC="+t.compiler(),
			"CGO_CFLAGS=-O2", "CGO_CPPFLAGS=", "CGO_LDFLAGS=-O2")
	}
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (t target) buildProgram(version, scratch string) ([]member, error) {
	program := filepath.Join(scratch, "walkmap")
	if t.system == "windows" {
		program += ".exe"
	}
	if _, err := t.goTool("build", "-ldflags", "-s -w -X "+versionVariable+"="+version,
		"-o", program, programPackage); err != nil {
		return nil, err
	}
	content, err := os.ReadFile(program)
	return []member{{filepath.Base(program), 0o755, content}}, err
}
