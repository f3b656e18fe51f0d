package seat

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/cmd/internal/i18n"
	"github.com/games/games/ringnet"
)

// Errors of [ReadSecret].
var (
	ErrEmptySecret = errors.New("the file holds no secret")
	ErrLargeSecret = errors.New("the file is too large for a secret")
)

// A RingReport is what a ring file holds. As JSON it has the shape of a bank's report, with seats for questions.
type RingReport struct {
	// Valid is set if the file has seats. Its findings are then only warnings.
	Valid    bool          `json:"valid"`
	Listed   []listedSeat  `json:"seats"`
	Findings []ringFinding `json:"findings"`

	Seats []ringnet.Seat `json:"-"`
}

type listedSeat struct {
	Name    string `json:"name"`
	Address string `json:"address"`
}

type ringFinding struct {
	File string `json:"file"`
	// Line is 0 for a fault of the whole file.
	Line     int    `json:"line"`
	Severity string `json:"severity"`
	Code     string `json:"code"`
	Message  string `json:"message"`
}

// ReadRingFile opens no socket and looks up no name. Its error is the file system's.
func ReadRingFile(p *i18n.Printer, path string) (RingReport, error) {
	data, err := readSmallFile(path)
	if err != nil {
		return RingReport{}, err
	}
	seats, faults := ringnet.Parse(data)
	r, severity := RingReport{Valid: seats != nil, Seats: seats}, "error"
	if r.Valid {
		severity = "warning"
	}
	for _, s := range seats {
		r.Listed = append(r.Listed, listedSeat{s.Name, s.Address()})
	}
	for _, f := range faults {
		r.Findings = append(r.Findings, ringFinding{path, f.Line, severity, string(f.Code), faultMessage(p, f)})
	}
	return r, nil
}

func faultMessage(p *i18n.Printer, f ringnet.Fault) string {
	return p.T("ring.fault."+string(f.Code), console.Cut(console.Clean(f.Text), 60), strconv.Itoa(f.Number))
}

// Text lists the findings, a line each in the manner of a compiler, and then the seats of a valid file.
func (r RingReport) Text(p *i18n.Printer, path string) string {
	var lines []string
	for _, f := range r.Findings {
		place := console.Clean(path)
		if f.Line > 0 {
			place += ":" + strconv.Itoa(f.Line)
		}
		if r.Seats != nil {
			f.Message = p.T("ring.warning", f.Message)
		}
		lines = append(lines, place+": "+f.Message)
	}
	if r.Valid {
		lines = append(lines, p.T("ring.valid", console.Clean(path), p.Int(len(r.Seats))), listSeats(r.Seats))
	}
	return strings.Join(lines, "\n")
}

// MissingRingFile tells what to do about a ring file that does not exist.
func MissingRingFile(p *i18n.Printer, path string) error {
	if _, err := os.Stat(path + ".txt"); err == nil {
		return errors.New(p.T("ring.missing-txt", path, path+".txt"))
	}
	return errors.New(p.T("ring.missing", path, template(p, ringnet.LocalAddresses())))
}

// ReadSecret drops what an editor adds to a secret, so that one phrase is the same secret from any file.
func ReadSecret(path string) ([]byte, error) {
	data, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}
	if len(data) > ringnet.MaxFile {
		return nil, ErrLargeSecret
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	data = bytes.TrimSpace(data)
	if len(data) == 0 {
		return nil, ErrEmptySecret
	}
	return data, err
}

// readSmallFile stops just past the size of the largest ring file, so that a wrong path cannot fill the memory.
func readSmallFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: syscall.EISDIR} // Windows would say "Invalid function"
	}
	return io.ReadAll(io.LimitReader(f, ringnet.MaxFile+1))
}

// template returns a ring file to start from, whose first seat is at the first
// of this machine's addresses. The others are comments, so that saving it as it
// is dials no stranger.
func template(p *i18n.Printer, local []netip.Addr) string {
	mine := "127.0.0.1"
	if len(local) > 0 {
		mine = local[0].String()
	}
	return p.T("ring.template", console.Pad(mine, len("# 192.168.100.100")))
}

// listSeats lists seats, a line each, indented.
func listSeats(seats []ringnet.Seat) string {
	width := 0
	for _, s := range seats {
		width = max(width, console.Width(s.Address()))
	}
	var lines []string
	for _, s := range seats {
		lines = append(lines, console.Clean("  "+console.Pad(s.Address(), width+2)+s.Name))
	}
	return strings.Join(lines, "\n")
}
