package saved

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/games/games/ringnet/internal/protocol"
)

// Records returns those from [Open] in dir whose owners pass the test, the newest first.
func Records(dir string, wanted func(owner string) bool) []protocol.Record {
	return peekAll(dir, wanted, File[protocol.Record]{copySize: copySize, oldCopy: oldRingCopy})
}

// Players is [Records] for those from [OpenPlayer].
func Players(dir string, wanted func(owner string) bool) []Player {
	return peekAll(dir, wanted, File[Player]{copySize: playerCopySize})
}

// peekAll reads files of one layout. It takes no lock, since a torn copy shows,
// and passes over what it cannot read.
func peekAll[T protocol.Record | Player](dir string, wanted func(owner string) bool, f File[T]) []T {
	var owners []string
	written := map[string]time.Time{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		owner, isState := strings.CutSuffix(entry.Name(), ".state")
		if info, err := entry.Info(); err == nil && isState && wanted(owner) {
			owners, written[owner] = append(owners, owner), info.ModTime()
		}
	}
	slices.SortStableFunc(owners, func(a, b string) int { return written[b].Compare(written[a]) })
	var values []T
	for _, f.owner = range owners {
		var err error
		if f.file, err = os.Open(filepath.Join(dir, f.owner+".state")); err != nil {
			continue
		}
		if value, err := f.Load(); err == nil {
			values = append(values, value)
		}
		_ = f.file.Close() // it was only read
	}
	return values
}
