// Command release builds the archives of a release and their checksums. Run it from the root of the repository:
//
//	go run ./tools/release -version v1.0.0
//
// The same source, version and Go toolchain give the same bytes on any machine.
package main

import (
	"crypto/sha256"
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
	out := flag.String("out", "dist", "the folder to write, which must be new or empty")
	flag.Parse()
	log.SetFlags(0)
	if !semanticVersion.MatchString(*version) || flag.NArg() > 0 {
		log.Fatal("usage: go run ./tools/release -version v1.0.0 [-targets linux/amd64,...] [-out FOLDER]")
	}
	if err := release(*version, strings.Split(*targets, ","), *out); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version string, targets []string, out string) error {
	return atomicfile.WriteFolder(out, func(add func(string, []byte) error) error {
		var sums []byte
		for _, text := range targets {
			system, arch, ok := strings.Cut(text, "/")
			if !ok {
				return fmt.Errorf("%q is no target such as linux/amd64", text)
			}
			name, content, err := target{system, arch}.archive(version)
			if err != nil {
				return fmt.Errorf("%s: %w", text, err)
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
	program, err := t.build(version)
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
	folder := fmt.Sprintf("walkmap-%s-%s-%s", version, strings.Replace(t.system, "darwin", "macos", 1), t.arch)
	pack, extension, programName := packTar, ".tar.gz", "walkmap"
	if t.system == "windows" {
		pack, extension, programName = packZip, ".zip", "walkmap.exe"
	}
	content, err := pack([]member{
		{folder + "/" + programName, 0o755, program},
		{folder + "/LICENSE.txt", 0o644, licence},
		{folder + "/THIRD-PARTY.txt", 0o644, notices},
	})
	return folder + extension, content, err
}
