package corpus

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Kept is a kernel that made llc emit something new, and is worth mutating.
type Kept struct {
	Serial int    // its place among all that the folder's runs kept
	Seed   uint64 // of the run that kept it
	Func   *ir.Func
}

const (
	keptName   = "%08d-%d.ll"
	keptHeader = "; " + formatKey + ": %d\n\n"
)

func (s *Store) keptPath(k Kept) string {
	return filepath.Join(keptDir, fmt.Sprintf(keptName, k.Serial, k.Seed))
}

// Keep saves a kernel.
func (s *Store) Keep(k Kept) error {
	text := fmt.Appendf(nil, keptHeader+"%s", Format, k.Func)
	// Not synced: a run keeps many a second, and losing the last few to a power cut costs nothing.
	return s.publish(s.keptPath(k), func(at string) error { return os.WriteFile(at, text, 0o644) })
}

// Forget deletes a kept kernel.
func (s *Store) Forget(k Kept) error {
	return cannotWrite(os.RemoveAll(filepath.Join(s.Dir, s.keptPath(k))))
}

// Kept reads the kept kernels, oldest first.
func (s *Store) Kept() ([]Kept, error) {
	entries, _ := os.ReadDir(filepath.Join(s.Dir, keptDir))
	var all []Kept
	for _, entry := range entries {
		var k Kept
		if _, err := fmt.Sscanf(entry.Name(), keptName, &k.Serial, &k.Seed); err != nil {
			continue
		}
		path := filepath.Join(s.Dir, keptDir, entry.Name())
		text, err := os.ReadFile(path)
		if err == nil {
			_, err = DecodeRepro(text) // for its check of the format
		}
		if err == nil {
			k.Func, err = ir.ParseFunc(text)
		}
		if err != nil {
			return nil, errors.WithHint(errors.Wrapf(err, "cannot read %s", path), "The run can do without it: move it away.")
		}
		all = append(all, k)
	}
	return all, nil
}
