module walkmap.example/walkmap

go 1.26.0

require golang.org/x/text v0.44.0

require github.com/klauspost/compress v1.21.0

require github.com/alecthomas/kong v1.17.0

require golang.org/x/term v0.49.0

require golang.org/x/image v0.48.0

require (
	github.com/rogpeppe/go-internal v1.16.0
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/tools v0.52.0 // indirect
)
