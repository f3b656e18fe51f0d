package i18n

import "testing"

func TestWording(t *testing.T) {
	en, pt := New(English), New(Portuguese)
	for _, c := range [][2]string{
		{en.Money("R$", 1_000_000), "R$1,000,000"},
		{pt.Money("R$", 1_000_000), "R$ 1.000.000"},
		{en.Money("pts.", 100), "pts. 100"},
		{pt.Money("", 1000), "1.000"},
		{en.Int(-123456), "-123,456"},
		{pt.Float(-1234.5, -1), "-1.234,5"},
		{en.Float(0.4029, 2), "0.40"},
		{pt.Float(-0.5346755625, 6), "-0,534676"},
		{en.Float(25_000_000, -1), "25,000,000"},
		{en.Float(0.1, -1), "0.1"},
		{en.Float(1999.7, 0), "2,000"},
		{pt.Int64(1<<62 + 1), "4.611.686.018.427.387.905"},
		{en.Or("a", "b", "c"), "a, b or c"},
		{pt.And("a"), "a"},
		{pt.And("{2}", "{1}"), "{2} e {1}"},
		{en.N("quiz.welcome.practice", 1), "Practice: 1 question"},
		{pt.N("quiz.welcome.practice", 1200), "Treino: 1.200 perguntas"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestDetectTakesTheFirstVariableThatIsSet(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want Lang
	}{
		{map[string]string{"LANG": "pt_BR.UTF-8"}, Portuguese},
		{map[string]string{"LANG": "pt_BR", "LC_MESSAGES": "C"}, English},
		{map[string]string{"LC_ALL": "pt_PT", "LC_MESSAGES": "en"}, Portuguese},
		{map[string]string{"LANG": "pt_PT@euro"}, Portuguese},
		{map[string]string{"LANG": "es_ES"}, English},
	} {
		if got := Detect(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v: %s", c.env, got)
		}
	}
}

func TestMatchFollowsABrowsersPreferences(t *testing.T) {
	for header, want := range map[string]Lang{
		"pt-BR,pt;q=0.9,en;q=0.8": Portuguese, "fr, en-GB;q=0.8, pt;q=0.5": English, "en;q=0.1, PT-pt": Portuguese,
		"es-AR": "fallback", "": "fallback", ";;;": "fallback",
	} {
		if got := Match(header, "fallback"); got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}
