package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const hostileText = `<script>alert(1)</script>`

func awkwardBank(t *testing.T) string {
	t.Helper()
	return classBank(t,
		classQuestion{"Which planet is nearest to the Sun?", []string{"Venus", "Mercury", "Mars", "Jupiter"}, "B", "Mercury goes round the Sun in 88 days."},
		classQuestion{"What does " + hostileText + " do here?", []string{"Nothing", "<img src=x onerror=alert(1)>"}, "A", "Nor does <b>this."},
		classQuestion{
			strings.Repeat("A river that floods each year leaves fresh soil on the fields beside it. ", 4) + "\nWhich river made Egypt's farming possible?",
			[]string{"Amazon", "Congo", "Danube", "Ganges", "Indus", "Mekong", "Niger", strings.Repeat("Mississippi", 5), "Tigris, with the Euphrates and all the canals that were dug between them", "Nile"},
			"J", "The Nile flooded every summer.",
		})
}

func TestClassInBrowsers(t *testing.T) {
	b, host := startBrowser(t), hostClass(t, awkwardBank(t), "--listen", lastingAddress(t), "--teams", "2", "--time", "10m")
	ana, eve := b.open(host.room.Link, 390, "en-GB"), b.open(host.room.URL, 320, "pt-BR,en")
	both := func(name string) { t.Helper(); ana.inspect(name); eve.inspect(name) }

	ana.see("Join the quiz")
	ana.inspect("join")
	expectSame(t, "a secure context", ana.eval(`String(isSecureContext)`), "false")
	ana.joinAs(strings.Repeat("Ana", 21))
	ana.see("1 to 60 characters")
	ana.joinAs("Anna")
	ana.see("You’re in!", "Team 1")
	ana.tap("#rename")
	ana.joinAs("Ana")
	expectSame(t, "the corrected name", host.await("renamed").Name, "Ana")
	ana.see("You’re in!")
	eve.fill("#pin", "000000")
	eve.joinAs("<script>alert(1)")
	eve.see("Esse não é o PIN")
	eve.inspect("join")
	eve.fill("#pin", host.room.PIN)
	eve.tap("#join")
	eve.see("Você entrou!", "<script>alert(1)", "Equipe 2")
	both("lobby")

	host.say("start")
	ana.see("Question 1 of 3", "nearest to the Sun")
	eve.see("Pergunta 1 de 3")
	both("question")
	ana.until("the clock to move", func(text string) bool { return !strings.Contains(text, "10:00") })
	ana.tap("#option-B")
	ana.see("Answer B received")
	ana.do(chromedp.Reload())
	ana.see("nearest to the Sun", "Answer B received", "0 pts")
	ana.inspect("answered")
	expectSame(t, "what a phone fetches on waking", ana.eval(`{
		const real = fetch, fetched = [];
		fetch = (url, options) => (fetched.push(url), real(url, options));
		document.dispatchEvent(new Event("visibilitychange"));
		fetch = real;
		fetched.join();
	}`), "api/events?echo=no")

	eve.setOffline(true)
	eve.see("Sem conexão")
	eve.tap("#option-C")
	eve.see("Enviando C")
	eve.inspect("offline")
	eve.lacks("recebida")
	eve.setOffline(false)
	expectSame(t, "votes", host.await("reveal").Votes, []int{0, 1, 1, 0})
	ana.see("Right!", "+1,000 points", "88 days", "1st of 2", "1st · 1,000 pts")
	eve.see("Não foi dessa vez", "Resposta B: Mercury")
	eve.lacks("2º de 2")
	eve.lacks("Sem conexão")
	both("reveal")

	host.order("next", "question")
	late := b.open(host.room.Link, 320, "fr")
	late.joinAs("ANA")
	late.see("That name is taken")
	late.joinAs("Maria Eduarda dos Santos")
	late.see("Question 2 of 3", hostileText, "<img src=x")
	late.inspect("markup")
	ana.tap("#option-A")
	ana.see("Answer A received")

	host.kill()
	ana.see("Offline")
	late.tap("#option-B")
	late.see("Sending B")
	host = host.resume()
	late.see("Answer B received")
	ana.until("the host's return", func(text string) bool { return !strings.Contains(text, "Offline") })
	ana.see("Answer A received")
	expectSame(t, "votes", host.order("reveal", "reveal").Votes, []int{1, 1})
	eve.see("Sem resposta", "Nor does <b>this.")
	eve.inspect("unanswered")

	host.kill()
	mistake := openClass(t, t.TempDir(), "quiz", "host", "--listen", strings.TrimPrefix(host.room.URL, "http://"))
	eve.see("não está mais naquele jogo")
	late.see("no longer in that game")
	expectSame(t, "the PIN on offer", late.eval(`document.querySelector("#pin").value`), "")
	late.fill("#pin", mistake.room.PIN)
	late.joinAs("Duda")
	late.see("You’re in!")
	mistake.kill()
	host = host.resume()
	late.see("Question 2 of 3", "Maria Eduarda")

	host.say("next")
	eve.see("Pergunta 3 de 3")
	eve.inspect("long-question")
	eve.tap("#option-J")
	eve.see("Resposta J recebida")
	host.say("kick maria eduarda dos santos")
	late.see("no longer in that game")
	late.tap("#join")
	late.see("Question 3 of 3")
	ana.setOffline(true)
	ana.tap("#option-J")
	host.order("reveal", "reveal")
	ana.setOffline(false)
	ana.see("Your answer (J) did not reach the host")
	ana.do(chromedp.Reload())
	ana.see("Your answer (J) did not reach the host")
	eve.see("Certa resposta!", "+1.000 pontos")
	eve.inspect("long-reveal")

	host.say("next")
	ana.see("on the podium", "2 of 3", "To review", "flooded every summer")
	eve.see("Para revisar", "88 days")
	both("end")
	host.say("ranking")
	eve.see("Fim de jogo")
	eve.lacks("Posição")
	host.say("quit")
	host.hangUp()
	ana.see("To review")

	next := openClass(t, t.TempDir(), "quiz", "host", "--listen", strings.TrimPrefix(host.room.URL, "http://"))
	ana.do(chromedp.Reload())
	ana.see("To review", "flooded every summer")
	ana.tap("#leave")
	ana.fill("#pin", next.room.PIN)
	ana.tap("#join")
	ana.see("You’re in!")
}
