module walkmap.example/walkmap/bench

go 1.26.0

require (
	github.com/klauspost/compress v1.21.0
	gonum.org/v1/gonum v0.17.0
	walkmap.example/walkmap v0.0.0
)

require (
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace walkmap.example/walkmap => ../
