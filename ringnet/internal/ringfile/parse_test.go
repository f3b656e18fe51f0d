package ringfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/games/games/ringnet/internal/mesh"
)

// These addresses are only ever parsed.
const cleanRing = `# address, then name
192.168.0.212        Carlos
192.168.0.110:4000   Dulce Maria
beto-laptop.local    João #2
[fd00::7]:4001       Ana
`

func TestLoopbackBesideARemoteAddressIsWarnedOf(t *testing.T) {
	for text, want := range map[string][]Fault{
		"127.0.0.1 Ana\n[::1]:4000 Beto\nlocalhost:4001 Carla": nil,
		"192.0.2.1 Ana\nbeto.local Beto":                       nil,
		"# us\nlocalhost Ana\n192.0.2.1 Beto\n[::1] Carla":     {{Line: 2, Code: FaultLoopback, Text: "localhost"}, {Line: 4, Code: FaultLoopback, Text: "::1"}},
	} {
		if diff := cmp.Diff(want, faults(text)); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestEverySpellingReadsTheSame(t *testing.T) {
	want := []mesh.Seat{
		{Name: "Carlos", Host: "192.168.0.212", Port: 21021},
		{Name: "Dulce Maria", Host: "192.168.0.110", Port: 4000},
		{Name: "João #2", Host: "beto-laptop.local", Port: 21021},
		{Name: "Ana", Host: "fd00::7", Port: 4001},
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanRing) }
	in := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(with("\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"clean":                cleanRing,
		"UTF-8 with a mark":    in(unicode.UTF8BOM),
		"UTF-16":               in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, big-endian":   in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Windows-1252":         in(charmap.Windows1252),
		"decomposed accents":   norm.NFD.String(cleanRing),
		"old Mac line ends":    with("\n", "\r"),
		"tabs":                 with(" ", "\t"),
		"no-break spaces":      with(" ", "\u00a0"),
		"pasted from a chat":   with("\n", "\u200e\n\u200b"),
		"indented and spaced":  with("\n", "  \n\n \t", "Dulce Maria", "Dulce   Maria"),
		"comments at the ends": with("Carlos", "Carlos # the host", "Ana", "Ana #late\n#10.0.0.1 Gone"),
		"no last line end":     strings.TrimSpace(cleanRing),
		"DOS end mark":         cleanRing + "\x1a",
		"addresses respelt":    with(".212", ".212:21021", "beto-laptop.local", "Beto-Laptop.LOCAL.", "fd00::7", "FD00:0::0007"),
	} {
		got, _ := Parse([]byte(text))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %v\n%s", name, faults(text), diff)
		}
	}
}

func TestAddresses(t *testing.T) {
	for text, want := range map[string]string{
		"::1": "[::1]:21021", "[::1]": "[::1]:21021", "[fe80::1%eth0]:5": "[fe80::1%eth0]:5", "::ffff:10.0.0.1": "10.0.0.1:21021",
		"localhost:65535": "localhost:65535", "LAPTOP_7": "laptop_7:21021", "3com.lan": "3com.lan:21021",
	} {
		seats, faults := Parse([]byte(text + " Ana\n10.9.9.9 Beto"))
		if seats == nil || seats[0].Address() != want {
			t.Errorf("%s: got %v, %v; want %s", text, seats, faults, want)
		}
	}
}

func faults(text string) []Fault {
	_, faults := Parse([]byte(text))
	return faults
}

func TestFaultyLines(t *testing.T) {
	for code, lines := range map[FaultCode][]string{
		FaultBadAddress: {
			"10.0.0 Beto", "10.0.0.256 Beto", "10.0.0.02 Beto", "10.0.0.1O Beto", "10.0.0.2,Beto", "10.0.0.2Beto", "10,0,0,2 Beto",
			"10.0.0.2/24 Beto", "0.0.0.0 Beto", ":4000 Beto", "http://beto Beto", "[::1 Beto", "-x Beto", "a..b Beto", "4000 Beto",
		},
		FaultBadPort:     {"10.0.0.2:0 Beto", "10.0.0.2:65536 Beto", "10.0.0.2: Beto", "10.0.0.2:x Beto", "[::1]:-1 Beto", "beto:+1 Beto"},
		FaultMissingName: {"10.0.0.2", "10.0.0.2:4000 # Beto", "Beto"},
		FaultBadName:     {"10.0.0.2 " + strings.Repeat("é", 41), "10.0.0.2 Be\x1b[2Jto", "10.0.0.2 \u202eoteB"},
		FaultSwapped: {
			"Beto 10.0.0.2", "Dulce Maria 10.0.0.2:4000", "João [::1]:1", "Beto beto-laptop.local", "Beto localhost", "Beto laptop:4000",
		},
		FaultRepeatedName:    {"10.0.0.2 Ana", "10.0.0.2 ANA"},
		FaultRepeatedAddress: {"127.0.0.1 Beto", "127.0.0.1:21021 Beto", "localhost Beto"},
	} {
		for _, line := range lines {
			got := faults("127.0.0.1 Ana\n\n" + line)
			repeat := strings.HasPrefix(string(code), "repeated")
			if len(got) != 1 || got[0].Code != code || got[0].Line != 3 || !strings.Contains(line, got[0].Text) || (got[0].Number == 1) != repeat {
				t.Errorf("%q: got %+v, want %s on line 3", line, got, code)
			}
		}
	}
}

func ringOf(seats int) string {
	var b strings.Builder
	for i := range seats {
		fmt.Fprintf(&b, "10.0.0.%d Player #%[1]d\n", i+1)
	}
	return b.String()
}

func TestFaultyFiles(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want []Fault
	}{
		"empty":    {"", []Fault{{Code: FaultTooFew}}},
		"one seat": {ringOf(1), []Fault{{Code: FaultTooFew}}},
		"full":     {ringOf(32), nil},
		"overfull": {ringOf(40), []Fault{{Line: 33, Code: FaultTooMany, Text: "10.0.0.33 Player #33", Number: 32}}},
		"RTF":      {`{\rtf1\ansi 10.0.0.1 Ana\par}`, []Fault{{Line: 1, Code: FaultRichText}}},
		"docx":     {"PK\x03\x04\x14\x00\x06\x00", []Fault{{Code: FaultNotText}}},
		"several": {"10.0.0.1:x Ana\n10.0.0.2 ana\n10.0.0.2\n", []Fault{
			{Line: 1, Code: FaultBadPort, Text: "10.0.0.1:x", Number: 21021},
			{Line: 2, Code: FaultRepeatedName, Text: "ana", Number: 1},
			{Line: 3, Code: FaultRepeatedAddress, Text: "10.0.0.2", Number: 2},
			{Line: 3, Code: FaultMissingName, Text: "10.0.0.2"},
		}},
	} {
		if diff := cmp.Diff(c.want, faults(c.text)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

// FuzzParse checks that a file either has a fault, or reads the same when written out again.
func FuzzParse(f *testing.F) {
	for _, text := range []string{cleanRing, "\xff\xfe1\x00", "Ana 10.0.0.1\n[::1]:0 x\r\n", ringOf(33)} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		seats, found := Parse(data)
		if seats == nil {
			if len(found) == 0 {
				t.Fatal("neither seats nor a fault")
			}
			return
		}
		var text strings.Builder
		for _, s := range seats {
			fmt.Fprintln(&text, s.Address(), s.Name)
		}
		if again, found := Parse([]byte(text.String())); !slices.Equal(again, seats) {
			t.Errorf("%+v became %+v, %v", seats, again, found)
		}
	})
}
