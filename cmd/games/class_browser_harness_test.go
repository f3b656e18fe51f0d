package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

var (
	needBrowser = flag.Bool("browser", false, "fail, and do not skip, without Chromium and axe-core")
	screenshots = flag.String("screenshots", "", "save a picture of each phone's page in this folder")
)

// phonesHost stands for 127.0.0.1. Browsers trust that address itself with more
// than they will a classroom's.
const phonesHost = "quiz.test"

// A browser is a Chromium that can reach this machine alone.
type browser struct {
	t   *testing.T
	ctx context.Context
	axe string
}

func startBrowser(t *testing.T) *browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && !*needBrowser {
		t.Skip("no chromium")
	}
	must(t, err)
	axe, err := os.ReadFile(filepath.Join(repository, ".ci", "web", "node_modules", "axe-core", "axe.min.js"))
	if *needBrowser {
		must(t, err)
	} else if err != nil {
		t.Log(`accessibility is not checked until "npm ci" is run in .ci/web`)
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+phonesHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	ctx, cancel := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx))
	return &browser{t, ctx, string(axe)}
}

// A handset is a tab with storage of its own and a phone's screen.
type handset struct {
	browser
	width int64
	// layoutFaults is a script that names what is out of place.
	layoutFaults string
}

func (b *browser) open(url string, width int64, language string) *handset {
	b.t.Helper()
	h := b.newTab(width, fmt.Sprintf(layoutFaults, width), language)
	h.do(chromedp.EmulateViewport(width, 2*width-60, chromedp.EmulateMobile, chromedp.EmulateTouch))
	h.do(chromedp.Navigate(strings.Replace(url, "127.0.0.1", phonesHost, 1)))
	return h
}

// join opens a game's link on a small phone, in English, and waits until it is in the lobby.
func (b *browser) join(host *classHost, name string) *handset {
	b.t.Helper()
	h := b.open(host.room.Link, 320, "en")
	h.joinAs(name)
	h.see("You’re in!")
	return h
}

// newTab fails the test for any exception or breach of policy in its pages.
func (b *browser) newTab(width int64, layoutFaults, language string) *handset {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	h := &handset{browser{b.t, ctx, b.axe}, width, layoutFaults}
	must(b.t, chromedp.Do(ctx)) // the tab lasts as long as the context of its first use
	_, err := chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "phone", AcceptLanguage: language})
	must(b.t, err)

	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				b.t.Errorf("the page's console has: %s", m)
			}
		}
	}()
	b.t.Cleanup(func() { cancel(); <-read })
	return h
}

func (h *handset) do(steps ...chromedp.Action[chromedp.Void]) {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.ctx, patience)
	defer cancel()
	must(h.t, chromedp.Do(ctx, steps...))
}

func (h *handset) eval(script string) string {
	h.t.Helper()
	result, err := chromedp.Run(h.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	must(h.t, err)
	return result
}

func (h *handset) text() string {
	h.t.Helper()
	return h.eval(`document.body?.textContent ?? ""`)
}

func (h *handset) until(what string, ok func(text string) bool) {
	h.t.Helper()
	for deadline := time.Now().Add(patience); !ok(h.text()); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.t.Fatalf("waited in vain for %s; the page has:\n%s", what, h.text())
		}
	}
}

func (h *handset) see(texts ...string) {
	h.t.Helper()
	for _, want := range texts {
		h.until(want, func(text string) bool { return strings.Contains(text, want) })
	}
}

func (h *handset) lacks(unwanted string) {
	h.t.Helper()
	if strings.Contains(h.text(), unwanted) {
		h.t.Errorf("the page has %q:\n%s", unwanted, h.text())
	}
}

// Pages replace their elements as they redraw, so these methods hold on to none: each
// try finds its element anew, and acts on it in the same script.

// when runs a function on the first element of a selector, once that is on show, until
// the function returns something. It outlasts a change of page.
func (h *handset) when(selector, function string) string {
	h.t.Helper()
	script := fmt.Sprintf(`((e) => e?.getClientRects().length && (%s)(e) || "")(document.querySelector(%q))`, function, selector)
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		result, err := chromedp.Run(h.ctx, chromedp.Evaluate[string](script))
		if result != "" {
			return result
		}
		if time.Now().After(deadline) {
			h.t.Fatalf("waited in vain for %s (%v); the page has:\n%s", selector, err, h.text())
		}
	}
}

func (h *handset) waitFor(selectors ...string) {
	h.t.Helper()
	for _, selector := range selectors {
		h.when(selector, `() => "shown"`)
	}
}

// aim centres an element where no bar covers it, listens for a click, and gives the place.
const aim = `(e) => {
	if (e.disabled) return "";
	e.scrollIntoView({block: "center"});
	window.awaitsTap = true;
	addEventListener("click", () => { window.awaitsTap = false; }, {capture: true, once: true});
	const box = e.getClientRects()[0];
	return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
}`

// tap tries again if a redraw between the press and the release has swallowed the click.
func (h *handset) tap(selector string) {
	h.t.Helper()
	for range 5 {
		var x, y float64
		_, err := fmt.Sscan(h.when(selector, aim), &x, &y)
		must(h.t, err)
		h.do(chromedp.MouseClickXY(x, y))
		// The script fails only if the click has led to another page.
		if missed, _ := chromedp.Run(h.ctx, chromedp.Evaluate[bool](`window.awaitsTap === true`)); !missed {
			return
		}
	}
	h.t.Fatalf("%s takes no click", selector)
}

func (h *handset) fill(selector, text string) {
	h.t.Helper()
	h.when(selector, `(e) => { e.value = ""; e.focus(); return e === document.activeElement && "focused"; }`)
	h.do(chromedp.KeyEvent(text))
}

func (h *handset) joinAs(name string) {
	h.t.Helper()
	h.fill("#name", name)
	h.tap("#join")
}

func (h *handset) setOffline(offline bool) {
	h.t.Helper()
	_, err := chromedp.Call(h.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
	})
	must(h.t, err)
	_, err = chromedp.Call(h.ctx, network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1})
	must(h.t, err)
}

// layoutFaults names what is wider than the screen, too small for a thumb, or
// was made from somebody's text.
const layoutFaults = `[
	...[...document.querySelectorAll("body *")].filter((e) => !e.closest(".scrolls > *, .picture[aria-expanded=true]") && e.getBoundingClientRect().right > %d + 0.5),
	...[...document.querySelectorAll("button:not([hidden]), input, select")].filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44),
	...document.querySelectorAll("body script, body b, body img:not(.picture > *)"),
].map((e) => e.outerHTML).join("\n")`

const axeFaults = `axe.run().then((r) => r.violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html + n.failureSummary)).join("\n"))`

// inspect checks the page as it stands, in both themes.
func (h *handset) inspect(name string) {
	h.t.Helper()
	for _, theme := range []string{"light", "dark"} {
		_, err := chromedp.Call(h.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"}},
		})
		must(h.t, err)
		faults := h.eval(h.layoutFaults)
		if h.axe != "" {
			if h.eval(`typeof axe`) == "undefined" {
				h.eval(h.axe + `;""`)
			}
			faults += h.eval(axeFaults)
		}
		if faults != "" {
			h.t.Errorf("%s, %d px, %s:\n%s", name, h.width, theme, faults)
		}
		if *screenshots != "" {
			h.eval(`scrollTo(0, 0), ""`)
			picture, err := chromedp.Run(h.ctx, chromedp.FullScreenshot(100))
			must(h.t, err)
			must(h.t, os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%s-%d-%s.png", name, h.width, theme)), picture, 0o600))
		}
	}
}
