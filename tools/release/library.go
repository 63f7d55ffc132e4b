package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const (
	libraryPackage = "./capi"
	// mingwLicence covers the start-up code that the compiler for Windows links in.
	mingwLicence = "/usr/share/doc/mingw-w64-common/copyright"
)

// compiler returns the C compiler for a system, or "" if the release has no library for it.
func (t target) compiler() string {
	return map[string]string{
		"linux/amd64":   "x86_64-linux-gnu-gcc",
		"windows/amd64": "x86_64-w64-mingw32-gcc",
	}[t.system+"/"+t.arch]
}

// buildLibrary returns the library, its header and the C# wrapper, and for Windows an import library.
func (t target) buildLibrary(version, scratch string) ([]member, error) {
	files := []string{filepath.Join(scratch, "libwalkmap.so")}
	linkerFlags := "-Wl,-soname,libwalkmap.so"
	if t.system == "windows" {
		files = []string{filepath.Join(scratch, "walkmap.dll"), filepath.Join(scratch, "walkmap.lib")}
		linkerFlags = "-Wl,--no-insert-timestamp,--disable-auto-image-base,--out-implib," + files[1]
	}
	// The build ID is left out, since it would depend on the scratch folder's name.
	flags := fmt.Sprintf("-s -w -buildid= -X main.version=%s -extldflags=%s", version, linkerFlags)
	_, err := t.goTool("build", "-buildmode=c-shared", "-ldflags", flags, "-o", files[0], libraryPackage)
	if err != nil {
		return nil, fmt.Errorf("%w (the library needs %s; -parts program leaves it out)", err, t.compiler())
	}
	var members []member
	for _, file := range append(files, "capi/walkmap.h", "capi/csharp/Walkmap.cs", "capi/csharp/Walkmap.Types.cs",
		"capi/csharp/Walkmap.Native.cs") {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		members = append(members, member{filepath.Base(file), 0o644, content})
	}
	members[0].mode = 0o755
	return members, nil
}

func (t target) addCRuntime(texts map[string]string) error {
	if t.system != "windows" {
		return nil
	}
	text, err := os.ReadFile(mingwLicence)
	texts["The MinGW-w64 runtime"] = string(text)
	return err
}
