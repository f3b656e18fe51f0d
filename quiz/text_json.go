package quiz

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// nodeNames are the kinds of node in JSON, in the order of their numbers.
var nodeNames = []string{"words", "sup", "sub", "formula", "image", "display-formula", "code", "list", "item", "table", "row", "cell"}

// MarshalText writes the kind's name.
func (k NodeKind) MarshalText() ([]byte, error) { return []byte(nodeNames[k]), nil }

// UnmarshalText reads a kind's name.
func (k *NodeKind) UnmarshalText(name []byte) error {
	i := slices.Index(nodeNames, string(name))
	if i < 0 {
		return fmt.Errorf("quiz: no node is a %q", name)
	}
	*k = NodeKind(i)
	return nil
}

// MarshalJSONTo writes a plain text as a string, and any other as a list of nodes.
func (t Text) MarshalJSONTo(e *jsontext.Encoder) error {
	if t.IsPlain() {
		return e.WriteToken(jsontext.String(t.String()))
	}
	return json.MarshalEncode(e, []Node(t))
}

// UnmarshalJSONFrom reads what [Text.MarshalJSONTo] writes.
func (t *Text) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	if d.PeekKind() != '"' {
		return json.UnmarshalDecode(d, (*[]Node)(t))
	}
	token, err := d.ReadToken()
	*t = Plain(token.String())
	return err
}
