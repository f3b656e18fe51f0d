package cli

import (
	"errors"
	"fmt"

	"github.com/games/games/cmd/internal/blackjack/seat"
	"github.com/games/games/cmd/internal/console"
	"github.com/games/games/ringnet"
)

// A ringReport has the shape of a bank's report, with seats for questions.
type ringReport struct {
	Valid    bool          `json:"valid"`
	Seats    []ringSeat    `json:"seats"`
	Findings []ringFinding `json:"findings"`
}

type ringSeat struct {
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

// runValidateRing reports on a ring file. It opens no socket and looks up no name.
// With strict, a warning makes the file invalid.
func (a *app) runValidateRing(path string, strict bool) error {
	seats, faults, err := checkRingFile(path)
	if err != nil {
		return a.ringFileError(path, err)
	}
	valid := len(faults) == 0 || len(seats) > 0 && !strict
	if a.json {
		err = console.WriteJSON(a.Stdout, a.newRingReport(path, seats, faults, valid))
	} else {
		a.printRingReport(path, seats, faults, valid)
	}
	if err == nil && !valid {
		return errReported
	}
	return err
}

// checkRingFile returns the seats and any warnings, or else the errors alone.
func checkRingFile(path string) ([]ringnet.Seat, []ringnet.Fault, error) {
	data, err := readSmallFile(path)
	if errors.Is(err, errTooLarge) {
		return nil, []ringnet.Fault{{Code: ringnet.FaultNotText}}, nil
	} else if err != nil {
		return nil, nil, err
	}
	seats, err := ringnet.Parse(data)
	if bad, ok := errors.AsType[*ringnet.FileError](err); ok {
		return nil, bad.Faults, nil
	}
	return seats, ringnet.Warnings(data), err
}

func (a *app) printRingReport(path string, seats []ringnet.Seat, faults []ringnet.Fault, valid bool) {
	if len(faults) > 0 {
		fmt.Fprintln(a.Stdout, seat.Faults(a.Printer, path, faults))
	}
	if valid {
		fmt.Fprintln(a.Stdout, a.T("ring.valid", console.Clean(path), a.Int(len(seats))))
		fmt.Fprintln(a.Stdout, seat.Seats(seats))
	}
}

func (a *app) newRingReport(path string, seats []ringnet.Seat, faults []ringnet.Fault, valid bool) ringReport {
	report, severity := ringReport{Valid: valid}, "error"
	if len(seats) > 0 {
		severity = "warning"
	}
	for _, s := range seats {
		report.Seats = append(report.Seats, ringSeat{Name: s.Name, Address: s.Address()})
	}
	for _, f := range faults {
		report.Findings = append(report.Findings, ringFinding{
			File: path, Line: f.Line, Severity: severity, Code: string(f.Code), Message: seat.Fault(a.Printer, f),
		})
	}
	return report
}
