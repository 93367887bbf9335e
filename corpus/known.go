package corpus

import (
	"embed"
	"io/fs"
	"os"
	"path"

	"github.com/cockroachdb/errors"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

//go:embed known
var builtIn embed.FS

// BuiltIn is the reproducers of the bugs that released LLVMs are known to have.
func BuiltIn() ([]*Repro, error) { return readRepros(builtIn) }

// ReadRepros reads every reproducer below a folder.
func ReadRepros(dir string) ([]*Repro, error) {
	repros, err := readRepros(os.DirFS(dir))
	return repros, errors.Wrapf(err, "reading the reproducers in %s", dir)
}

func readRepros(tree fs.FS) (repros []*Repro, err error) {
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == keptDir || entry.Name() == stagingDir:
			return fs.SkipDir
		case path.Ext(name) != ".ll":
			return nil
		}
		text, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		r, err := DecodeRepro(Clean(text))
		if r != nil && r.Title != "" {
			repros = append(repros, r)
		}
		return errors.Wrap(err, name)
	})
	return repros, err
}

// Clean gives text as plain UTF-8, if it starts with a byte-order mark. llc would choke on that.
func Clean(text []byte) []byte {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return text
}
