package bank_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/games/games/quiz/bank"
)

// cleanBanks holds one question in each format.
var cleanBanks = map[string]string{
	"english":  "[\n{\"question\": \"Qual é a fruta?\",\n\"options\": [\"Pão\", \"Maçã\", \"Café\", \"Açúcar\"], \"answer\": \"B\"}\n]\n",
	"python":   "quest = [\n{'titulo': 'Qual é a fruta?', 'nivel': 'fácil', # um\n'opcoes': {'A': 'Pão', 'B': 'Maçã', 'C': 'Café', 'D': 'Açúcar'}, 'correta': 'B'}]\n",
	"lines":    "{\"pergunta\": \"Qual é a fruta?\", \"resposta\": \"Maçã\", \"erradas\": [\"Pão\", \"Café\", \"Açúcar\"]}\n",
	"csv":      "pergunta,a,b,c,d,resposta\nQual é a fruta?,Pão,Maçã,Café,Açúcar,B\n",
	"bare":     "Qual é a fruta?,Pão,Maçã,Café,Açúcar,B\n",
	"typed":    "1. Qual é a fruta?\na) Pão\nb) Maçã (Correta)\nc) Café\nd) Açúcar\n",
	"aiken":    "Qual é a fruta?\nA. Pão\nB. Maçã\nC. Café\nD. Açúcar\nANSWER: B\n",
	"gift":     "::Fruta:: Qual é a fruta? {\n~Pão\n=Maçã\n~Café\n~Açúcar\n}\n",
	"markdown": "## Qual é a fruta?\n- [ ] Pão\n- [x] Maçã\n- [ ] Café\n- [ ] Açúcar\n",
	"yaml":     "- pergunta: Qual é a fruta?\n  alternativas: [Pão, Maçã, Café, Açúcar]\n  resposta: B\n",
	"inep":     "QUESTÃO 1\nQual é a fruta?\nA Pão\nB Maçã\nC Café\nD Açúcar\nGabarito: B\n",
	"text2qti": "Points: 1\n1. Qual é a fruta?\na) Pão\n*b) Maçã\nc) Café\nd) Açúcar\n",
	"qa":       "#Q Qual é a fruta?\n^ Maçã\nA Pão\nB Maçã\nC Café\nD Açúcar\n",
	"xml": moodle("<question type=\"multichoice\">\n<questiontext><text>Qual é a fruta?</text></questiontext>\n<answer fraction=\"0\"><text>Pão</text></answer>\n" +
		"<answer fraction=\"100\"><text>Maçã</text></answer><answer><text>Café</text></answer><answer><text>Açúcar</text></answer></question>\n"),
}

type variant struct {
	name   string
	change func(string) string
	// only lists the formats that the change applies to, if not all.
	only []string
	// guessed is set if the encoding deserves a warning.
	guessed bool
}

func variants(t *testing.T) []variant {
	t.Helper()
	encode := func(e encoding.Encoding) func(string) string {
		return func(s string) string {
			encoded, err := e.NewEncoder().String(s)
			if err != nil {
				t.Error(err)
			}
			return encoded
		}
	}
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	csv := []string{"csv", "bare"}
	return []variant{
		{name: "bom", change: func(s string) string { return "\uFEFF" + s }},
		{name: "utf-16le", change: encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))},
		{name: "utf-16be", change: encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM))},
		{name: "windows-1252", change: encode(charmap.Windows1252), guessed: true},
		{name: "decomposed accents", change: norm.NFD.String},
		{name: "crlf", change: replace("\n", "\r\n")},
		{name: "cr", change: replace("\n", "\r")},
		{name: "empty rows", change: func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", "\n\n") }},
		{name: "stray spaces", change: replace("\n", " \t\n  ", ",", " , ", "Pão", " Pão\u00a0")},
		{name: "no-break spaces", change: replace("\n", "\n\u00a0", ": ", ":\u00a0", ") ", ")\u00a0", "#Q ", "#Q\u00a0", "^ ", "^\u00a0")},
		{name: "markdown fence", change: func(s string) string { return "```text\n" + s + "\n```\n" }},
		{name: "no last line end", change: strings.TrimSpace},
		{name: "other case", change: replace("question\"", "Question\"", "pergunta", "PERGUNTA", "resposta", "Resposta", ",B", ",b", "ANSWER: B", "answer: b", "(Correta)", "(CORRETA)", "fácil", "FACIL")},
		{name: "semicolons", change: replace(",", ";"), only: csv},
		{name: "tabs", change: replace(",", "\t"), only: csv},
		{name: "title", change: func(s string) string { return "Prova de março\n\n" + s }, only: []string{"csv", "bare", "typed", "aiken", "qa"}},
		{name: "all quoted", change: func(s string) string { return regexp.MustCompile(`[^,\n]+`).ReplaceAllString(s, `"$0"`) }, only: csv},
		{name: "reordered columns", change: reverseColumns, only: []string{"csv"}},
		{name: "xlsx", change: func(s string) string { return workbookOf(t, s) }, only: csv},
	}
}

func reverseColumns(s string) (reversed string) {
	for line := range strings.Lines(s) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		slices.Reverse(cells)
		reversed += strings.Join(cells, ",") + "\n"
	}
	return reversed
}

func workbookOf(t *testing.T, csv string) string {
	t.Helper()
	s := sheet{name: "Sheet1"}
	for line := range strings.Lines(csv) {
		var row []cell
		for text := range strings.SplitSeq(line, ",") {
			row = append(row, text)
		}
		s.rows = append(s.rows, row)
	}
	return workbook(t, s)
}

func TestSavedAnotherWay(t *testing.T) {
	for format, content := range cleanBanks {
		want := read(t, content)
		if len(want.Questions) != 1 || len(want.Findings) > 0 || !strings.Contains(brief(want.Questions[0]), "*Maçã") {
			t.Fatalf("%s: %q", format, outline(want))
		}
		for _, v := range variants(t) {
			// In YAML and Markdown, spaces are syntax.
			if (format == "yaml" || format == "markdown") && v.name == "no-break spaces" || format == "yaml" && v.name == "stray spaces" || v.only != nil && !slices.Contains(v.only, format) {
				continue
			}
			got := read(t, v.change(content))
			got.Findings = slices.DeleteFunc(got.Findings, func(f bank.Finding) bool { return f.Code == bank.PassedOver })
			if diff := cmp.Diff(want.Questions, got.Questions); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%s", format, v.name, diff)
			}
			if warned := len(got.Findings) == 1 && got.Findings[0].Code == bank.Encoding; warned != v.guessed || !warned && len(got.Findings) > 0 {
				t.Errorf("%s, %s: %q", format, v.name, outline(got))
			}
		}
	}
}

func TestGarbledTextIsToldOnce(t *testing.T) {
	expect(t, read(t, header+"NÃO É?,w,x,y,z,B\nCafÃ©?,w,x,y,z,B\nItâ€™s?,w,x,y,z,B"),
		"NÃO É? | w | *x | y | z", "CafÃ©? | w | *x | y | z", "Itâ€™s? | w | *x | y | z", "3:1 encoding.garbled")
}
