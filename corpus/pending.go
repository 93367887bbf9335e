package corpus

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/cockroachdb/errors"
)

// Pending is a failure that waits for triage.
type Pending struct {
	File   string `json:"file"` // a reproducer, in the folder "pending"
	LLC    string `json:"llc"`  // as the user named it
	Origin string `json:"origin"`
	// Regressed says that the baseline, or the previous llc, did better.
	Regressed bool `json:"regressed,omitempty"`
}

func (s *Store) pendingPath(file string) string {
	return filepath.Join(s.Dir, pendingDir, filepath.Base(file))
}

// SavePending writes a failed kernel, and gives the name of its file.
func (s *Store) SavePending(r *Repro) (file string, err error) {
	text := r.Encode()
	file = IDOf(string(text)) + ".ll"
	// Not synced: there may be many a second, and the record that names them is.
	return file, s.publish(filepath.Join(pendingDir, file), func(at string) error { return os.WriteFile(at, text, 0o644) })
}

// ReadPending reads such a file.
func (s *Store) ReadPending(p Pending) (*Repro, error) {
	text, err := os.ReadFile(s.pendingPath(p.File))
	if err != nil {
		return nil, errors.WithStack(err)
	}
	r, err := DecodeRepro(text)
	if r == nil && err == nil {
		err = errors.New("it is no reproducer")
	}
	return r, errors.Wrap(err, s.pendingPath(p.File))
}

// ForgetPending deletes the files that were pending before, and are not any more.
func (s *Store) ForgetPending(before, now []Pending) {
	for _, p := range before {
		if !slices.ContainsFunc(now, func(q Pending) bool { return q.File == p.File }) {
			_ = os.Remove(s.pendingPath(p.File)) // one that is left over is never read
		}
	}
	_ = os.Remove(filepath.Join(s.Dir, pendingDir)) // if it is empty
}
