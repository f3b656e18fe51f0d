package record

import "github.com/games/games/quiz/literal"

// The limits on a file.
const (
	MaxFileSize = 128 << 20
	// MaxDocumentSize is for YAML and Markdown, whose parsers keep a large tree.
	MaxDocumentSize = 32 << 20
	MaxTextSize     = 64 << 10
	MaxDepth        = literal.MaxDepth
	// MaxOptions and MaxFaults keep a file of noise from costing hundreds of
	// times its size in memory.
	MaxOptions = 100_000
	MaxFaults  = 500_000
)
