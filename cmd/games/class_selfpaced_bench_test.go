//go:build linux

package main

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/games/games/cmd/internal/quiz/web/phonetest"
)

// BenchmarkTargetSelfPaced has 500 pupils, and then 50, sit 50 questions and change
// a third of their answers, while the host is killed ten times.
func BenchmarkTargetSelfPaced(b *testing.B) {
	for b.Loop() {
		large, peak := sitWhileKilled(b, 500)
		small, _ := sitWhileKilled(b, 50)
		b.ReportMetric(1000*large.Seconds(), "cpu-ms")
		b.ReportMetric(large.Seconds()/small.Seconds(), "x-50-pupils")
		b.ReportMetric(peak, "peak-MiB")
	}
}

// sitWhileKilled returns the CPU time of all the hosts, and the most memory that any took.
func sitWhileKilled(b *testing.B, pupils int) (cpu time.Duration, peak float64) {
	b.Helper()
	const questions, kills = 50, 10
	host := hostClass(b, doublesBank(b, questions), "--self-paced", "--time", "40m", "--listen", lastingAddress(b))
	phones, next, acknowledged := make([]*phonetest.Phone, pupils), make([]int, pupils), make([][questions]string, pupils)
	for i := range phones {
		phones[i] = host.join(fmt.Sprintf("pupil %04d", i))
	}
	host.order("start", "test")
	const steps = questions + questions/3
	for life := 1; life <= kills+1; life++ {
		var working sync.WaitGroup
		finished := make(chan struct{}, pupils)
		for i, phone := range phones {
			stream := phone.WatchAsThePage()
			stream.Next()
			working.Go(func() {
				defer stream.Close()
				for ; next[i] < steps*life/(kills+1); next[i]++ {
					// An answer that got no reply is sent again, to the next host.
					number, letter := 1+next[i]%questions, doublesKey(1+i+next[i])
					if phone.Answer(number, letter) != phonetest.OK {
						break
					}
					acknowledged[i][number-1] = letter
				}
				finished <- struct{}{}
			})
		}
		<-finished // the others are still answering
		if life > kills {
			working.Wait()
		}
		peak = max(peak, host.peakMiB())
		host.kill()
		cpu += host.cpu()
		working.Wait()
		if life <= kills {
			host = host.resume()
		}
	}
	for i, p := range host.results().Players {
		for q, answer := range p.Answers {
			if answer == nil || string(*answer) != acknowledged[i][q] {
				b.Fatalf("%s, question %d: %v is on record, and %q was acknowledged", p.Name, q+1, answer, acknowledged[i][q])
			}
		}
	}
	return cpu, peak
}
