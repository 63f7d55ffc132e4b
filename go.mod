module walkmap.example/walkmap

go 1.26.0

require golang.org/x/text v0.44.0

require github.com/klauspost/compress v1.21.0

require github.com/alecthomas/kong v1.17.0
