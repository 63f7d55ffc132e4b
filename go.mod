module walkmap.example/walkmap

go 1.26.0

require golang.org/x/text v0.44.0

require github.com/klauspost/compress v1.21.0

require github.com/alecthomas/kong v1.17.0

require golang.org/x/term v0.49.0

require (
	github.com/danielgtaylor/huma/v2 v2.40.0
	github.com/inconshreveable/mousetrap v1.1.0
	github.com/prometheus/client_golang v1.25.0
	golang.org/x/image v0.48.0
)

require (
	github.com/beorn7/perks v1.0.1 // indirect
	github.com/cespare/xxhash/v2 v2.3.0 // indirect
	github.com/munnerz/goautoneg v0.0.0-20191010083416-a7dc8b61c822 // indirect
	github.com/prometheus/client_model v0.6.3 // indirect
	github.com/prometheus/common v0.72.0 // indirect
	github.com/prometheus/procfs v0.22.0 // indirect
	google.golang.org/protobuf v1.36.12 // indirect
)

require (
	github.com/rogpeppe/go-internal v1.16.0
	golang.org/x/sys v0.51.0
	golang.org/x/tools v0.52.0 // indirect
)
