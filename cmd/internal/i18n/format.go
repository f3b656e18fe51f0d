package i18n

import (
	"errors"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/number"
)

// Int writes n with its thousands grouped: 1,000 or 1.000.
func (p *Printer) Int(n int) string { return p.Int64(int64(n)) }

// Int64 is Int for numbers that an int may not hold.
func (p *Printer) Int64(n int64) string { return p.numbers.Sprint(n) }

// Float writes x with the given number of decimals, or with as few as it
// needs, up to ten, if decimals is -1: 1,234.5 or 1.234,5.
func (p *Printer) Float(x float64, decimals int) string {
	if decimals < 0 {
		return p.numbers.Sprint(number.Decimal(x, number.MaxFractionDigits(10)))
	}
	return p.numbers.Sprintf("%.*f", decimals, x)
}

// Money writes an amount: R$1,000 or R$ 1.000. A currency that is no
// symbol is set apart in both languages.
func (p *Printer) Money(currency string, amount int64) string {
	last, _ := utf8.DecodeLastRuneInString(currency)
	if currency != "" && (p.lang == Portuguese || !unicode.IsSymbol(last)) {
		currency += " "
	}
	return currency + p.Int64(amount)
}

// Date writes the day of t.
func (p *Printer) Date(t time.Time) string {
	if p.lang == Portuguese {
		return t.Format("02/01/2006")
	}
	return t.Format(time.DateOnly)
}

// ErrAmbiguousDate is that of a date such as 03/02/2027 in English.
var ErrAmbiguousDate = errors.New("i18n: either number may be the month")

// ParseDate reads a day as year-month-day, or with slashes. Portuguese has the day
// first; in English, which has both orders, it must be clear which is meant.
func (p *Printer) ParseDate(text string) (time.Time, error) {
	if !strings.Contains(text, "/") {
		return time.Parse("2006-1-2", text)
	}
	dayFirst, err := time.Parse("2/1/2006", text)
	monthFirst, monthErr := time.Parse("1/2/2006", text)
	switch {
	case p.lang == Portuguese, monthErr != nil:
		return dayFirst, err
	case err == nil && !dayFirst.Equal(monthFirst):
		return time.Time{}, ErrAmbiguousDate
	default:
		return monthFirst, nil
	}
}

// And joins items as in "a, b and c".
func (p *Printer) And(items ...string) string { return p.list("common.and", items) }

// Or joins items as in "a, b or c".
func (p *Printer) Or(items ...string) string { return p.list("common.or", items) }

func (p *Printer) list(key string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return p.T(key, strings.Join(items[:last], ", "), items[last])
}
