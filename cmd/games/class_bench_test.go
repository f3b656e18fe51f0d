//go:build linux

package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/class"
	"github.com/games/games/cmd/internal/quiz/web/phonetest"
	"github.com/games/games/quiz"
)

const crowdSize = 1000

// A crowd is many phones, each with a stream and a connection for answers.
type crowd struct {
	b       *testing.B
	phones  []*phonetest.Phone
	streams []*phonetest.Stream
}

func gatherCrowd(b *testing.B, room classEvent, size int) crowd {
	b.Helper()
	c := crowd{b: b}
	for i := range size {
		phone := phonetest.New(b, room.URL)
		expectReply(b, phone.Join(room.PIN, fmt.Sprintf("pupil %04d", i)), phonetest.OK)
		c.phones, c.streams = append(c.phones, phone), append(c.streams, phone.Watch())
		c.streams[i].Next()
		phone.Answer(0, "A") // opens the second connection
	}
	return c
}

// race returns how long the last phone takes over a job, from the signal on.
func (c crowd) race(signal func(), job func(i int)) time.Duration {
	var ready, done sync.WaitGroup
	start := make(chan struct{})
	for i := range c.phones {
		ready.Add(1)
		done.Go(func() {
			ready.Done()
			<-start
			job(i)
		})
	}
	ready.Wait()
	began := time.Now()
	close(start)
	signal()
	done.Wait()
	return time.Since(began)
}

// receive waits until every phone has a view with some text, and returns one.
func (c crowd) receive(signal func(), text string) (took time.Duration, view []byte) {
	took = c.race(signal, func(i int) {
		got := c.streams[i].Next()
		for got != nil && !bytes.Contains(got, []byte(text)) {
			got = c.streams[i].Next()
		}
		if got == nil {
			c.b.Errorf("a stream ended before %s", text)
		} else if i == 0 {
			view = got
		}
	})
	return took, view
}

func (c crowd) answer(number int) time.Duration {
	return c.race(func() {}, func(i int) {
		if got := c.phones[i].Answer(number, doublesKey(1+i*i/7+number)); got != phonetest.OK {
			c.b.Errorf("an answer got %s", got)
		}
	})
}

const (
	inQuestion = `"phase":"question"`
	inReveal   = `"phase":"reveal"`
)

func medianRatio(times, baseline []time.Duration) (ms, ratio float64) {
	middle := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
	}
	return 1000 * middle(times), middle(times) / middle(baseline)
}

// BenchmarkTargetClassRound times a question's way to the last of 1,000 phones,
// and the acknowledging of their answers. The host and a bare net/http server
// take turns, each in a process of its own, and each figure is a median.
func BenchmarkTargetClassRound(b *testing.B) {
	const rounds = 21
	program, err := build(b.TempDir(), "barehost", "./testdata/barehost")
	must(b, err)
	for b.Loop() {
		host, bare := hostClass(b, doublesBank(b, rounds)), converse[map[string]string](b, exec.CommandContext(b.Context(), program))
		phones, mock := gatherCrowd(b, host.room, crowdSize), gatherCrowd(b, classEvent{URL: bare.next("room")["url"]}, crowdSize)
		host.join("silent").Watch() // keeps the reveal out of the answers' time

		var asking, bareAsking, answering, bareAnswering []time.Duration
		for number, word := 1, "start"; number <= rounds; number, word = number+1, "next" {
			host.settle()
			took, view := phones.receive(func() { host.say(word) }, inQuestion)
			asking, answering = append(asking, took), append(answering, phones.answer(number))
			phones.receive(func() { host.order("reveal", "reveal") }, inReveal)

			took, _ = mock.receive(func() { bare.say(string(view)) }, inQuestion)
			bareAsking, bareAnswering = append(bareAsking, took), append(bareAnswering, mock.answer(number))
		}
		ms, ratio := medianRatio(asking, bareAsking)
		b.ReportMetric(ms, "question-ms")
		b.ReportMetric(ratio, "question-x-bare")
		ms, ratio = medianRatio(answering, bareAnswering)
		b.ReportMetric(ms, "answers-ms")
		b.ReportMetric(ratio, "answers-x-bare")
		bare.hangUp()
	}
}

// BenchmarkTargetClassGame compares the host's CPU time for a whole game of 20
// questions with 1,000 phones and with 100, and reports its peak memory.
func BenchmarkTargetClassGame(b *testing.B) {
	for b.Loop() {
		var large, small []time.Duration
		peak := 0.0
		for range 3 {
			cpu, mib := wholeClassGame(b, crowdSize)
			large, peak = append(large, cpu), max(peak, mib)
			cpu, _ = wholeClassGame(b, crowdSize/10)
			small = append(small, cpu)
		}
		ms, ratio := medianRatio(large, small)
		b.ReportMetric(ms, "cpu-ms")
		b.ReportMetric(ratio, "x-100-phones")
		b.ReportMetric(peak, "peak-MiB")
	}
}

func wholeClassGame(b *testing.B, size int) (cpu time.Duration, mib float64) {
	b.Helper()
	const questions = 20
	host := hostClass(b, doublesBank(b, questions))
	phones := gatherCrowd(b, host.room, size)
	for number, word := 1, "start"; number <= questions; number, word = number+1, "next" {
		phones.receive(func() { host.order(word, "question") }, inQuestion)
		phones.answer(number)
		phones.receive(func() { host.await("reveal") }, inReveal)
	}
	phones.receive(func() { host.order("next", "end") }, `"phase":"end"`)

	mib = host.peakMiB()
	host.hangUp()
	return host.cpu(), mib
}

// cpu is for a host that has ended.
func (h *classHost) cpu() time.Duration {
	return h.cmd.ProcessState.UserTime() + h.cmd.ProcessState.SystemTime()
}

// peakMiB is for one that is running.
func (h *classHost) peakMiB() float64 {
	h.tb.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.cmd.Process.Pid))
	must(h.tb, err)
	kib, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(h.tb, err)
	return kib / 1024
}

// BenchmarkTargetClassPicture times a question and its picture of 200 kB on their
// way to the last of 1,000 phones, against bare net/http sending the same bytes.
func BenchmarkTargetClassPicture(b *testing.B) {
	const rounds, size = 9, 200_000
	program, err := build(b.TempDir(), "barehost", "./testdata/barehost")
	must(b, err)
	var questions []quiz.Question
	for round := range rounds {
		data := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{byte(round)}).Read(data) // it never fails
		q := quiz.NewChoice("", 0, "A cell", "A star")
		q.Stem = quiz.Text{{Kind: quiz.Image, Picture: quiz.NewPicture("image/jpeg", 1600, 1200, data)}, {Value: "What is this?"}}
		questions = append(questions, q)
	}
	for b.Loop() {
		host := hostPlan(b, class.Plan{Questions: itemsOf(questions...)})
		bare := converse[map[string]string](b, exec.CommandContext(b.Context(), program))
		phones, mock := gatherCrowd(b, host.room, crowdSize), gatherCrowd(b, classEvent{URL: bare.next("room")["url"]}, crowdSize)
		var times, bareTimes []time.Duration
		for round, word := 0, "start"; round < rounds; round, word = round+1, "next" {
			path := "/pictures/" + questions[round].Stem[0].Picture.Hash
			host.settle()
			took, view := phones.receive(func() { host.say(word) }, inQuestion)
			times = append(times, took+phones.download(path, size))
			phones.receive(func() { host.order("reveal", "reveal") }, inReveal)
			took, _ = mock.receive(func() { bare.say(string(view)) }, inQuestion)
			bareTimes = append(bareTimes, took+mock.download(path, size))
		}
		ms, ratio := medianRatio(times, bareTimes)
		b.ReportMetric(ms, "picture-ms")
		b.ReportMetric(ratio, "x-bare")
		b.ReportMetric(host.peakMiB(), "peak-MiB")
		bare.hangUp()
	}
}

func (c crowd) download(path string, size int64) time.Duration {
	return c.race(func() {}, func(i int) {
		response, err := c.phones[i].Request(c.b.Context(), http.MethodGet, path, "")
		if err != nil {
			c.b.Error(err)
			return
		}
		defer func() { _ = response.Body.Close() }()
		if n, err := io.Copy(io.Discard, response.Body); n != size {
			c.b.Errorf("got %d bytes of a picture: %v", n, err)
		}
	})
}
