package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/xuri/nfp"
)

const secondsInDay = 24 * 60 * 60

// epoch returns the day that a workbook counts as 0.
func (l locale) epoch() time.Time {
	if l.from1904 {
		return time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
}

// parseISO reads a date or a time as a strict workbook stores it. It returns its
// days since the epoch, and the format for a cell that has none.
func (l locale) parseISO(value string) (days float64, format int, ok bool) {
	const timeFormat = 21
	value = strings.TrimSuffix(strings.TrimSpace(value), "Z")
	epoch, format := l.epoch(), shortDateFormat
	switch {
	case !strings.Contains(value, "-"):
		value, format = epoch.Format(time.DateOnly)+"T"+strings.TrimPrefix(value, "T"), timeFormat
	case !strings.Contains(value, "T"):
		value += "T00:00:00"
	}
	t, err := time.Parse("2006-01-02T15:04:05", value)
	return (float64(t.Unix()-epoch.Unix()) + float64(t.Nanosecond())/1e9) / secondsInDay, format, err == nil
}

// A moment is a number read as a date or a duration.
type moment struct {
	time.Time
	// names is the locale of the names of months and days.
	names      locale
	seconds    int64
	twelveHour bool
}

// date shows days since the epoch. Years always have four digits, since a
// question may well be about another century.
func (l locale) date(tokens []nfp.Token, days float64) string {
	const farthest, leapDayThatNeverWas = 3e6, 60
	if math.Abs(days) > farthest {
		return l.general(days)
	}
	m := moment{names: l, seconds: int64(math.Round(days*secondsInDay*1000)) / 1000}
	m.Time = time.Unix(l.epoch().Unix()+m.seconds, 0).UTC()
	if !l.from1904 && 1 <= days && days < leapDayThatNeverWas {
		m.Time = m.AddDate(0, 0, 1)
	}
	m.twelveHour = slices.ContainsFunc(tokens, func(t nfp.Token) bool { return strings.Contains(strings.ToUpper(t.TValue), "/P") })
	var b strings.Builder
	for i, t := range tokens {
		switch code := strings.ToLower(t.TValue); t.TType {
		case nfp.TokenTypeDateTimes:
			b.WriteString(m.part(code, isMinutes(tokens, i)))
		case nfp.TokenTypeElapsedDateTimes:
			fmt.Fprintf(&b, "%0*d", len(code), m.elapsed(code))
		case nfp.TokenTypeCurrencyLanguage:
			m.names.portuguese = strings.HasSuffix(code, "16]") || strings.Contains(code, "pt") || l.portuguese && !strings.HasSuffix(code, "09]") && !strings.Contains(code, "en")
		case nfp.TokenTypeZeroPlaceHolder:
			thousandths := int64(math.Round(math.Abs(days)*secondsInDay*1000)) % 1000
			b.WriteString(fmt.Sprintf("%03d", thousandths)[:min(len(code), 3)])
		case nfp.TokenTypeDecimalPoint, nfp.TokenTypeThousandsSeparator, nfp.TokenTypeFraction:
			b.WriteString(t.TValue)
		default:
			b.WriteString(literalText(t))
		}
	}
	return b.String()
}

// isMinutes reports whether an "m" at i follows hours or comes before seconds.
func isMinutes(tokens []nfp.Token, i int) bool {
	neighbour := func(step int) string {
		for j := i + step; 0 <= j && j < len(tokens); j += step {
			if has(tokens[j:j+1], nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes) {
				return strings.ToLower(tokens[j].TValue)
			}
		}
		return ""
	}
	return strings.HasPrefix(neighbour(-1), "h") || strings.HasPrefix(neighbour(1), "s")
}

func (m moment) part(code string, minutes bool) string {
	number := func(n int) string { return fmt.Sprintf("%0*d", min(len(code), 2), n) }
	name := func(english, portuguese string, index int) string {
		name := []rune(m.names.pick(english, strings.Fields(portuguese)[index]))
		if len(code) == len("mmm") {
			name = name[:3]
		}
		return string(name)
	}
	switch {
	case code == "", strings.Contains(code, "/"):
		return m.Format("PM")
	case code[0] == 'y', code[0] == 'e':
		return m.Format("2006")
	case code[0] == 'm' && len(code) > 2:
		return name(m.Month().String(), "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro", int(m.Month())-1)
	case code[0] == 'm' && minutes:
		return number(m.Minute())
	case code[0] == 'm':
		return number(int(m.Month()))
	case code[0] == 'd' && len(code) > 2:
		return name(m.Weekday().String(), "domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado", int(m.Weekday()))
	case code[0] == 'd':
		return number(m.Day())
	case code[0] == 'h' && m.twelveHour:
		return number((m.Hour()+11)%12 + 1)
	case code[0] == 'h':
		return number(m.Hour())
	case code[0] == 's':
		return number(m.Second())
	}
	return code
}

// elapsed returns the whole duration in hours, minutes or seconds.
func (m moment) elapsed(unit string) int64 {
	switch {
	case strings.Contains(unit, "h"):
		return m.seconds / 3600
	case strings.Contains(unit, "m"):
		return m.seconds / 60
	}
	return m.seconds
}
