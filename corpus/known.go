package corpus

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"os"
	"path"
	"slices"
	"sync"

	"github.com/cockroachdb/errors"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

//go:embed known
var builtIn embed.FS

// BuiltIn is the reproducers of the bugs that released LLVMs are known to have.
// All callers share the reproducers, so none may change one.
func BuiltIn() ([]*Repro, error) {
	repros, err := readBuiltIn()
	return slices.Clone(repros), err
}

var readBuiltIn = sync.OnceValues(func() ([]*Repro, error) {
	return readRepros(builtIn, func(r *Repro, name string) { r.ID, r.BuiltIn = path.Base(path.Dir(name)), true })
})

// formerIDs has the built-in bug for each id that was a hash of its title, or "" if two bugs had that title.
var formerIDs = sync.OnceValue(func() map[string]string {
	ids, seen := map[string]string{}, map[string]bool{}
	repros, _ := BuiltIn() // a test holds that they are whole
	for _, r := range repros {
		switch id := IDOf(r.Title); {
		case !bytes.Contains(r.IR, []byte("; id: "+id)):
		case seen[id] && ids[id] != r.ID:
			ids[id] = ""
		default:
			ids[id], seen[id] = r.ID, true
		}
	}
	return ids
})

// Resolve gives the built-in bug that an id of format 1 stood for, or else the id itself.
func Resolve(id string) string { return cmp.Or(formerIDs()[id], id) }

// KnownBugs reads the reproducers below some folders, and the built-in ones unless a folder is "none".
func KnownBugs(dirs []string) (known []*Repro, err error) {
	if !slices.Contains(dirs, "none") {
		if known, err = BuiltIn(); err != nil {
			return nil, err
		}
	}
	for _, dir := range dirs {
		if dir == "none" {
			continue
		}
		more, err := ReadRepros(dir)
		if err != nil {
			return nil, errors.WithHint(err, "--known takes a folder with reproducers below it, such as an earlier run's --out.")
		}
		known = append(known, more...)
	}
	return known, nil
}

// ReadRepros reads every reproducer below a folder.
func ReadRepros(dir string) ([]*Repro, error) {
	repros, err := readRepros(os.DirFS(dir), func(r *Repro, _ string) { r.ID = cmp.Or(r.ID, IDOf(r.Title)) })
	return repros, errors.Wrapf(err, "reading the reproducers in %s", dir)
}

func readRepros(tree fs.FS, identify func(r *Repro, name string)) (repros []*Repro, err error) {
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == keptDir || entry.Name() == pendingDir || entry.Name() == stagingDir:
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
			identify(r, name)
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

// IsBuiltIn reports whether an id is that of a built-in bug.
func IsBuiltIn(id string) bool {
	_, err := fs.Stat(builtIn, path.Join("known", Resolve(id)))
	return id != "" && err == nil
}
