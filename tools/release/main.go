// Command release builds the archives of a release and their checksums. Run it from the root of the repository:
//
//	go run ./tools/release -version v1.0.0
//
// The same source, version and Go toolchain give the same bytes on any machine. The C library
// also depends on the C compiler: Debian's gcc, and gcc-mingw-w64-x86-64-win32 for Windows.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"walkmap.example/walkmap/internal/atomicfile"
)

const allTargets = "linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64"

var semanticVersion = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

func main() {
	version := flag.String("version", "", "the version to stamp, such as v1.0.0")
	targets := flag.String("targets", allTargets, "the systems to build for")
	parts := flag.String("parts", "program,library", "the library is for Linux and Windows on amd64")
	out := flag.String("out", "dist", "the folder to write, which must be new or empty")
	flag.Parse()
	log.SetFlags(0)
	if !semanticVersion.MatchString(*version) || flag.NArg() > 0 {
		log.Fatal("usage: go run ./tools/release -version v1.0.0 [-targets linux/amd64,...] [-parts program] " +
			"[-out FOLDER]")
	}
	planned, err := plan(strings.Split(*targets, ","), strings.Split(*parts, ","))
	if err != nil {
		log.Fatal("release: ", err)
	}
	if err := release(*version, planned, *out); err != nil {
		log.Fatal("release: ", err)
	}
}

// plan returns a target for each part on each system that has it.
func plan(systems, parts []string) (targets []target, err error) {
	for _, text := range systems {
		system, arch, ok := strings.Cut(text, "/")
		if !ok {
			return nil, fmt.Errorf("%q is no target such as linux/amd64", text)
		}
		for _, part := range parts {
			if part != "program" && part != "library" {
				return nil, fmt.Errorf("%q is no part: there are program and library", part)
			}
			t := target{system, arch, part == "library"}
			if !t.library || t.compiler() != "" {
				targets = append(targets, t)
			}
		}
	}
	if targets == nil {
		return nil, errors.New("none of these systems has the C library")
	}
	return targets, nil
}

func release(version string, targets []target, out string) error {
	return atomicfile.WriteFolder(out, func(add func(string, []byte) error) error {
		var sums []byte
		for _, t := range targets {
			name, content, err := t.archive(version)
			if err != nil {
				return fmt.Errorf("%s/%s: %w", t.system, t.arch, err)
			}
			if err := add(name, content); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
			fmt.Println(filepath.Join(out, name))
		}
		return add("SHA256SUMS", sums)
	})
}

// archive returns the name and the content of the target's archive.
func (t target) archive(version string) (string, []byte, error) {
	name, build := "walkmap", t.buildProgram
	if t.library {
		name, build = "libwalkmap", t.buildLibrary
	}
	scratch, err := os.MkdirTemp("", "walkmap-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(scratch)
	members, err := build(version, scratch)
	if err != nil {
		return "", nil, err
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return "", nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return "", nil, err
	}
	members = append(members, member{"LICENSE.txt", 0o644, licence}, member{"THIRD-PARTY.txt", 0o644, notices})
	folder := fmt.Sprintf("%s-%s-%s-%s", name, version, strings.Replace(t.system, "darwin", "macos", 1), t.arch)
	for i := range members {
		members[i].name = folder + "/" + members[i].name
	}
	pack, extension := packTar, ".tar.gz"
	if t.system == "windows" {
		pack, extension = packZip, ".zip"
	}
	content, err := pack(members)
	return folder + extension, content, err
}
