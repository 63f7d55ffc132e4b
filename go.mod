module walkmap.example/walkmap

go 1.26
