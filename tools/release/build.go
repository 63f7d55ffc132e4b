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

// A target is a system to build for, by Go's names.
type target struct{ system, arch string }

// goTool runs the go command, with every setting fixed that would change the program.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOFLAGS="+buildFlags,
		"GOAMD64=v1", "GOARM64=v8.0", "GOEXPERIMENT=", "GOFIPS140=off", "GOWORK=off")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (t target) build(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "walkmap-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "program")
	if _, err := t.goTool("build", "-ldflags", "-s -w -X "+versionVariable+"="+version,
		"-o", program, programPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
