package class

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/games/games/quiz"
)

func TestSleepingPhonesAreWaitedForThroughTwoQuestions(t *testing.T) {
	f := newFixture(t, choices(5, quiz.RoomRules{}))
	awake, asleep := f.join("Ana"), f.join("Beto")
	asleep.sleep()
	for number, want := range []quiz.Phase{quiz.PhaseQuestion, quiz.PhaseQuestion, quiz.PhaseReveal} {
		must(t, f.Next())
		must(t, awake.answer(number+1, "A"))
		f.expectPhase(want)
	}

	// One sign of life, and he is waited for again.
	stream, err := f.Subscribe(asleep.token)
	must(t, err)
	f.Unsubscribe(stream)
	must(t, f.Next())
	must(t, awake.answer(4, "A"))
	expect(t, fmt.Sprint(f.expectPhase(quiz.PhaseQuestion).Awaited), "[Beto]")
	must(t, asleep.answer(4, "D"))
	f.expectPhase(quiz.PhaseReveal)
}

func TestARepeatedJoinIsTheSamePlayer(t *testing.T) {
	f := newFixture(t, choices(1, quiz.RoomRules{}))
	request := JoinRequest{PIN: testPIN, Name: "Ana", Device: "her phone"}
	lost, err := f.Join(request)
	must(t, err)
	must(t, f.Lock(true))
	request.Name = " ana"
	again, err := f.Join(request)
	must(t, err)
	expect(t, again, lost)
	expect(t, len(f.Notices()), 1)

	must(t, f.Lock(false))
	for _, device := range []string{"", "another phone"} {
		_, err = f.Join(JoinRequest{PIN: testPIN, Name: "Ana", Device: device})
		expectError(t, err, quiz.ErrNameTaken)
	}
	must(t, f.Release("Ana"))
	f.join("Ana")
	_, err = f.Join(request)
	expectError(t, err, quiz.ErrNameTaken)
}

// A flakyDisk takes writes, but fails to sync them while it is broken.
type flakyDisk struct {
	disk
	broken atomic.Bool
}

func (d *flakyDisk) Sync() error {
	if d.broken.Load() {
		return errors.New("the disk is broken")
	}
	return d.disk.Sync()
}

func (f *fixture) flakyDisk() *flakyDisk {
	flaky := &flakyDisk{}
	must(f.t, f.read(func() { flaky.disk, f.journal.file = f.journal.file, flaky }))
	return flaky
}

func TestWhatIsNotSavedIsNotAcknowledged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, choices(1, quiz.RoomRules{}))
		disk, ana, beto := f.flakyDisk(), f.join("Ana"), f.join("Beto")
		must(t, f.Next())
		must(t, beto.answer(1, "A"))

		disk.broken.Store(true)
		expectError(t, ana.answer(1, "B"), ErrNotSaved)
		_, err := f.Join(JoinRequest{PIN: testPIN, Name: "Caio"})
		expectError(t, err, ErrNotSaved)
		expectError(t, f.Reveal(), ErrNotSaved)
		expect(t, ana.view().Line.Chosen.Text, "")
		expect(t, f.expectPhase(quiz.PhaseQuestion).SaveErr != nil, true)
		expect(t, f.stored(), "Ana 0 [-] Beto 1000 [A]")

		disk.broken.Store(false)
		must(t, ana.answer(1, "C"))
		must(t, f.expectPhase(quiz.PhaseReveal).SaveErr)
		expect(t, f.stored(), "Ana 0 [C] Beto 1000 [A]")
	})
}

func TestAnswersInTimeOutlastAFullDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, choices(1, quiz.RoomRules{Time: 4 * time.Second, Speed: true}))
		disk, retries, givesUp, late := f.flakyDisk(), f.join("Ana"), f.join("Beto"), f.join("Caio")
		must(t, f.Next())
		disk.broken.Store(true)
		time.Sleep(2 * time.Second)
		expectError(t, retries.answer(1, "A"), ErrNotSaved)
		expectError(t, givesUp.answer(1, "A"), ErrNotSaved)
		time.Sleep(5500 * time.Millisecond)
		expectError(t, retries.answer(1, "A"), ErrNotSaved)
		expectError(t, late.answer(1, "A"), ErrNotSaved)
		f.expectPhase(quiz.PhaseQuestion)

		disk.broken.Store(false)
		time.Sleep(checkEvery)
		f.expectPhase(quiz.PhaseReveal)
		must(t, retries.answer(1, "A"))
		expect(t, f.stored(), "Ana 750 [A] Beto 750 [A] Caio 0 [-]")
	})
}

func TestQuittingDropsTheOpenQuestion(t *testing.T) {
	f := newFixture(t, choices(3, quiz.RoomRules{}))
	quick, slow := f.join("Ana"), f.join("Beto")
	must(t, f.Next())
	must(t, slow.answer(1, "A"))
	must(t, f.Next())
	must(t, quick.answer(2, "B"))
	must(t, f.End())
	expect(t, f.stored(), "Ana 0 [-] Beto 1000 [A]")
	v := slow.view()
	expect(t, [2]int{v.Total, len(v.Missed)}, [2]int{1, 0})
}

func TestSkippingDropsAShowsQuestion(t *testing.T) {
	f, items := newFixture(t, Plan{PIN: testPIN}), choices(2, quiz.RoomRules{}).Questions
	ana := f.join("Ana")
	must(t, f.Ask(items[0]))
	must(t, ana.answer(1, "D"))
	must(t, f.Ask(items[1]))
	must(t, ana.answer(2, "B"))
	must(t, f.Reveal())
	expect(t, f.stored(), "Ana 1000 [B]")
}

func TestARestoredPlayerHasHerAnswersAndHerPhone(t *testing.T) {
	f := newFixture(t, choices(1, quiz.RoomRules{}))
	ana := f.join("Ana")
	must(t, f.Next())
	must(t, ana.answer(1, "A"))
	must(t, f.Next())
	must(t, f.Kick("ana"))
	expect(t, f.stored(), "")
	expectError(t, ana.answer(1, "A"), ErrNoToken)
	must(t, f.Restore("ANA"))
	must(t, ana.answer(1, "A"))
	expect(t, f.stored(), "Ana 1000 [A]")
	expectError(t, f.Restore("Ana"), quiz.ErrNoSuchPlayer)
}

func TestARenamedPlayerKeepsHerPlace(t *testing.T) {
	f := newFixture(t, choices(1, quiz.RoomRules{}))
	ana := f.join("Anna")
	must(t, f.Next())
	must(t, f.Rename(ana.token, "Ana"))
	expect(t, ana.view().Name, "Ana")
	expect(t, fmt.Sprint(f.Board().Awaited), "[Ana]")
	expect(t, f.Notices()[1], Notice{Kind: Renamed, Name: "Ana", Was: "Anna"})
	must(t, ana.answer(1, "A"))
	expectError(t, f.Rename(ana.token, "Bia"), quiz.ErrNameFixed)
	expect(t, f.stored(), "Ana 1000 [A]")
}

func TestADeletedJournalIsWrittenAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, choices(2, quiz.RoomRules{}))
		ana := f.join("Ana")
		must(t, f.Next())
		if os.RemoveAll(Folder(f.dataDir)) != nil {
			t.Skip("this system deletes no file that is open")
		}
		must(t, ana.answer(1, "A"))
		expect(t, f.stored(), "Ana 1000 [A]")

		f.expectPhase(quiz.PhaseReveal)
		must(t, os.RemoveAll(Folder(f.dataDir)))
		time.Sleep(2 * checkEvery)
		expect(t, f.stored(), "Ana 1000 [A]")
		_, err := Resume(f.dataDir, f.ID)
		expectError(t, err, ErrRunning)
	})
}
