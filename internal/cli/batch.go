package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/text/table"
)

// chunkRows is enough to make handing over cheap, and few enough to share out a small batch.
const chunkRows = 64

// An answerer appends the answer to one row, without a newline. A row of one point has it first.
type answerer func(out []byte, points [2]walkmap.Point) ([]byte, error)

// A batch answers the rows of a table on all cores, in order.
type batch struct {
	world       *walkmap.World
	file        string
	schema      table.Schema
	json        bool
	newAnswerer func() answerer // called once for each goroutine
}

// A chunk is rows that one goroutine answers.
type chunk struct {
	rows    []table.Row
	numbers []float64 // of all rows
	out     []byte
	err     error
	done    chan struct{}
}

// spareChunks keeps the garbage collector, which would take a core from the answers, out of a long batch.
var spareChunks = sync.Pool{New: func() any { return &chunk{done: make(chan struct{}, 1)} }}

func newChunk() *chunk {
	ch := spareChunks.Get().(*chunk)
	ch.rows, ch.numbers, ch.out = ch.rows[:0], ch.numbers[:0], ch.out[:0]
	return ch
}

// add copies a row, whose slices the reader is about to reuse.
func (ch *chunk) add(row table.Row) {
	start := len(ch.numbers)
	ch.numbers = append(ch.numbers, row.Numbers...)
	row.Numbers, row.Texts = slices.Clip(ch.numbers[start:]), slices.Clone(row.Texts)
	row.Places = slices.Clone(row.Places)
	ch.rows = append(ch.rows, row)
}

// readTable gives each row of the file, or of stdin for "-", to use.
// It calls idle before it may have to wait for input.
func (b batch) readTable(c *console, idle func(), use func(table.Row) error) error {
	source, file := c.in, b.file
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return err
		}
		defer opened.Close()
		source = opened
	}
	reader := table.NewReader(announcingReader{source, idle}, b.schema)
	reader.Places = b.world.Warcraft() != nil
	reader.Note = func(text string) { c.note(tableName(file), text) }
	for rows := 0; ; rows++ {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			if rows == 0 {
				reader.Note("the table has no rows")
			}
			return nil
		} else if err == nil {
			err = use(row)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", tableName(file), err)
		}
	}
}

func tableName(file string) string {
	if file == "-" {
		return "standard input"
	}
	return file
}

type announcingReader struct {
	io.Reader
	announce func()
}

func (r announcingReader) Read(p []byte) (int, error) {
	r.announce()
	return r.Reader.Read(p)
}

// run writes the answers up to the first bad row.
// After an error the program must exit, since the reader may be stuck on stdin.
func (b batch) run(c *console) error {
	workers := runtime.GOMAXPROCS(0)
	work, ordered := make(chan *chunk, 4*workers), make(chan *chunk, 4*workers)
	for range workers {
		go func() {
			answer := b.newAnswerer()
			for ch := range work {
				b.answer(ch, answer)
			}
		}()
	}
	var readErr error
	go func() {
		readErr = b.read(c, func(ch *chunk) { ordered <- ch; work <- ch })
		close(work)
		close(ordered)
	}()
	for ch := range ordered {
		<-ch.done
		if _, err := c.out.Write(ch.out); err != nil {
			return err
		}
		if ch.err != nil {
			return ch.err
		}
		spareChunks.Put(ch)
	}
	return readErr
}

func (b batch) read(c *console, send func(*chunk)) error {
	ch := newChunk()
	flush := func() {
		if len(ch.rows) > 0 {
			send(ch)
			ch = newChunk()
		}
	}
	defer flush()
	return b.readTable(c, flush, func(row table.Row) error {
		ch.add(row)
		if len(ch.rows) == chunkRows {
			flush()
		}
		return nil
	})
}

func (b batch) answer(ch *chunk, answer answerer) {
	defer func() { ch.done <- struct{}{} }()
	for _, row := range ch.rows {
		var out []byte
		points, err := pointsOfRow(b.world, row)
		if err == nil {
			out, err = answer(ch.out, points)
		}
		if err != nil {
			ch.err = fmt.Errorf("%s: line %d: %w", tableName(b.file), row.Line, err)
			return
		}
		if len(row.Texts) > 0 && row.Texts[0] != "" {
			out = b.insertID(out, len(ch.out), row.Texts[0])
		}
		ch.out = append(out, '\n')
	}
}

// insertID puts an id at the front of the answer that begins at start.
func (b batch) insertID(out []byte, start int, id string) []byte {
	if !b.json {
		return slices.Insert(out, start, []byte(printable(id)+": ")...)
	}
	quoted, _ := json.Marshal(id) // a string cannot fail
	return slices.Insert(out, start+len("{"), slices.Concat([]byte(`"id":`), quoted, []byte(","))...)
}
