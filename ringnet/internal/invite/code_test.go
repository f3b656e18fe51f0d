package invite

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"

	"github.com/games/games/ringnet/internal/mesh"
)

func sampleCodes() []Code {
	random := rand.NewChaCha8([32]byte{})
	var codes []Code
	for _, address := range []string{"127.0.0.1:21021", "127.9.8.7:21028", "127.0.0.1:21029", "127.0.0.1:21020", "127.0.0.1:65535", "[::1]:21021"} {
		for range 5 {
			c := Code{address: netip.MustParseAddrPort(address)}
			_, _ = random.Read(c.secret[:])
			codes = append(codes, c)
		}
	}
	return codes
}

func TestCodeIsReadAsPeopleTypeIt(t *testing.T) {
	for i, c := range sampleCodes() {
		text := c.String()
		if want := []int{19, 19, 24, 24, 24, 49}[i/5]; len(text) != want {
			t.Errorf("%s, for %v, is not %d long", text, c.address, want)
		}
		for _, typed := range []string{
			text, strings.ToLower(text), " " + strings.ReplaceAll(text, "-", " ") + "\n", strings.ReplaceAll(text, "-", ""),
			strings.NewReplacer("0", "o", "1", "I", "-", "–").Replace(text), "\u200e" + strings.ReplaceAll(text, "1", "l"),
		} {
			if got, err := ParseCode(typed); err != nil || got != c {
				t.Errorf("%q gave %v, %v", typed, got, err)
			}
		}
	}
}

// TestCodesKeepTheirMeaning guards the format: a saved seat is found by its code.
func TestCodesKeepTheirMeaning(t *testing.T) {
	c := Code{address: netip.MustParseAddrPort("127.0.0.1:21022"), secret: [5]byte{0x00, 0x44, 0x32, 0x14, 0xc7}}
	if got := c.String(); got != "0123-4567-FW00-0097" {
		t.Errorf("got %s", got)
	}
}

func TestEverySlipInOneCharacterIsCaught(t *testing.T) {
	for _, c := range sampleCodes() {
		text := c.symbols()
		var slips []string
		for i := range len(text) + 1 {
			for _, r := range alphabet + "U?é" {
				slips = append(slips, text[:i]+string(r)+text[i:], text[:i]+string(r)+text[min(i+1, len(text)):])
			}
			if i < len(text) {
				slips = append(slips, text[:i]+text[i+1:])
			}
			if i+1 < len(text) {
				slips = append(slips, text[:i]+text[i+1:i+2]+text[i:i+1]+text[i+2:])
			}
		}
		for _, slip := range slips {
			if _, err := ParseCode(slip); err == nil && slip != text {
				t.Fatalf("%s passes for %s", slip, text)
			}
		}
	}
}

func TestCodeErrorSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]mesh.JoinError{
		"":                    {Reason: mesh.CodeLength, Detail: "0"},
		"0123-4567-FW00":      {Reason: mesh.CodeLength, Detail: "12"},
		"0123-4567-FW00-009U": {Reason: mesh.CodeCharacter, Detail: "U"},
		"127.0.0.1":           {Reason: mesh.CodeCharacter, Detail: "."},
		"0000-0000-0000-0000": {Reason: mesh.CodeCheck}, // its check is right, and 0.0.0.0 is nobody's address
	} {
		_, err := ParseCode(text)
		if got, ok := errors.AsType[*mesh.JoinError](err); !ok || *got != want {
			t.Errorf("%q: got %+v", text, err)
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for _, c := range sampleCodes() {
		f.Add(c.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ParseCode(text); err == nil {
			if again, err := ParseCode(c.String()); err != nil || again != c {
				t.Errorf("%q is %v, and then %v, %v", text, c, again, err)
			}
		}
	})
}
