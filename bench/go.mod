module walkmap.example/walkmap/bench

go 1.26.0

require walkmap.example/walkmap v0.0.0

require github.com/klauspost/compress v1.21.0 // indirect

replace walkmap.example/walkmap => ../
