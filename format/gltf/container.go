package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/lfs"
	"walkmap.example/walkmap/internal/text/textfile"
)

// Limits of [Decode], beside those of package model.
const (
	MaxExternalBytes = 1 << 30   // in all the files that a .gltf refers to
	MaxJSONValues    = 2_000_000 // objects and array elements, counted by their commas
)

// Detect reports whether data looks like a .glb or .gltf file.
func Detect(data []byte) bool {
	const enough = 1 << 10 // to spare other formats the decoding
	isObject := bytes.HasPrefix(bytes.TrimSpace(textfile.UTF8(data[:min(len(data), enough)])), []byte("{"))
	return bytes.HasPrefix(data, []byte(magic)) || isObject && bytes.Contains(textfile.UTF8(data), []byte(`"asset"`))
}

// unpack returns the JSON of a file, and its binary chunk if it has one.
func unpack(data []byte) (text, chunk []byte, err error) {
	switch {
	case !bytes.HasPrefix(data, []byte(magic)):
		return textfile.UTF8(data), nil, nil
	case len(data) < 12:
		return nil, nil, format.Malformed("header", "the file ends after %d bytes", len(data))
	case le.Uint32(data[4:]) != 2:
		return nil, nil, format.Unsupported("header", "this is glTF %d, and only version 2 is read",
			le.Uint32(data[4:]))
	case int64(le.Uint32(data[8:])) > int64(len(data)):
		return nil, nil, format.Malformed("header", "it declares %d bytes, but the file has %d",
			le.Uint32(data[8:]), len(data))
	}
	data = data[:le.Uint32(data[8:])]
	for at := 12; at < len(data); {
		rest := data[at:]
		if len(rest) < 8 || int64(le.Uint32(rest)) > int64(len(rest)-8) {
			return nil, nil, format.Malformed(fmt.Sprintf("byte %d", at), "the chunk runs past the end of the file")
		}
		content := rest[8:][:le.Uint32(rest)]
		switch kind := string(rest[4:8]); {
		case kind == jsonChunk && text == nil:
			text = content
		case kind == binaryChunk && chunk == nil:
			chunk = content
		}
		at += 8 + len(content)
	}
	return text, chunk, nil
}

func parse(text []byte, doc *document) error {
	if bytes.Count(text, []byte(",")) > MaxJSONValues {
		return format.OverLimit("JSON", "it has more values than the limit of %d", MaxJSONValues)
	}
	err := json.Unmarshal(text, doc)
	if err != nil { // it may have stopped before the version, which would explain it
		_ = json.Unmarshal(text, &struct{ Asset any }{&doc.Asset})
	}
	if version := doc.Asset.Version; version != "" && !strings.HasPrefix(version, "2.") {
		return format.Unsupported("asset", "this is glTF %.20q, and only version 2 is read", version)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return format.Malformed(fmt.Sprintf("JSON byte %d", syntax.Offset), "%v", syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return format.Malformed("JSON", "%q cannot be the %.40s", mismatch.Field, mismatch.Value)
	}
	if err != nil || doc.Asset.Version == "" {
		return format.Malformed("asset", "no glTF version is given")
	}
	return nil
}

// buffer returns the bytes of a buffer, loading them when first asked.
func (d *decoder) buffer(index integer) ([]byte, error) {
	b, err := element(d.Buffers, "buffer", index)
	if err != nil {
		return nil, err
	}
	if data, ok := d.loaded[index]; ok {
		return data, nil
	}
	place, data := fmt.Sprintf("buffer %d", index), d.chunk
	switch {
	case strings.HasPrefix(b.URI, "data:"):
		_, text, _ := strings.Cut(b.URI, ";base64,")
		if data, err = base64.StdEncoding.DecodeString(text); err != nil {
			return nil, format.Malformed(place, "%v", err)
		}
	case b.URI != "":
		if data, err = d.external(b, place); err != nil {
			return nil, err
		}
	}
	if int64(len(data)) < int64(b.ByteLength) {
		return nil, format.Malformed(place, "it declares %d bytes, but has %d", b.ByteLength, len(data))
	}
	d.loaded[index] = data[:b.ByteLength]
	return d.loaded[index], nil
}

func (d *decoder) external(b *buffer, place string) ([]byte, error) {
	name, err := url.PathUnescape(b.URI)
	if err != nil {
		name = b.URI
	}
	name = path.Clean(name)
	if d.folder == nil || !fs.ValidPath(name) || strings.ContainsAny(name, `:\`) {
		return nil, format.Unsupported(place, "%.80q is no file in or below the model's folder: export as .glb", b.URI)
	}
	d.externalBytes += int64(b.ByteLength)
	if d.externalBytes > MaxExternalBytes {
		return nil, format.OverLimit(place, "the buffers hold more than the limit of %d bytes", MaxExternalBytes)
	}
	// Opening a pipe or a device could hang.
	if info, err := fs.Stat(d.folder, name); err != nil || !info.Mode().IsRegular() {
		return nil, format.Malformed(place, "its file %.80q is missing", name)
	}
	file, err := d.folder.Open(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, max(int64(b.ByteLength), int64(lfs.HeadSize))))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	if err := lfs.Check(data); err != nil {
		return nil, format.Unsupported(place, "%.80q is %v", name, err)
	}
	return data, nil
}
