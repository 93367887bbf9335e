package corpus

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/cockroachdb/errors"
)

// The names of things in a store.
const (
	CampaignFile = "campaign.json"
	FindingsDir  = "findings"
	FixedDir     = "fixed"
	FindingFile  = "finding.json"
	ReproFile    = "repro.ll"
	ModuleFile   = "expected.ll"
	keptDir      = "kept" // only earlier releases wrote it
	pendingDir   = "pending"
	markFile     = ".wavefuzz"
	stagingDir   = ".staging"
)

// Store is a campaign's folder, open for writing. Each file appears whole or not at all.
type Store struct {
	Dir  string
	lock *os.File
}

// Open makes the folder if need be, and keeps other runs out of it until Close.
func Open(dir string) (*Store, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, cannotWrite(err)
	}
	lock, err := os.Open(dir)
	if err != nil {
		return nil, cannotWrite(err)
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		lock.Close()
		return nil, errors.WithHint(errors.Newf("another wavefuzz is writing to %s", dir), "Give each run an --out of its own.")
	}
	s := &Store{dir, lock}
	if err := s.claim(); err != nil {
		lock.Close()
		return nil, err
	}
	// What is there was left half-written by a run that was killed.
	if err := errors.Join(os.RemoveAll(s.staging()), os.Mkdir(s.staging(), 0o755)); err != nil {
		lock.Close()
		return nil, cannotWrite(err)
	}
	return s, nil
}

// claim marks the folder as ours, unless it holds someone else's files.
func (s *Store) claim() error {
	mark := filepath.Join(s.Dir, markFile)
	if _, err := os.Stat(mark); err == nil {
		return nil
	}
	if other := foreignFile(s.Dir); other != "" {
		return errors.WithHint(errors.Newf("%s is not a folder of wavefuzz's, and holds other files, such as %s", s.Dir, other),
			"Give --out a new or empty folder, so that nothing of yours is overwritten.")
	}
	return cannotWrite(os.WriteFile(mark, []byte("wavefuzz keeps its results in this folder.\n"), 0o644))
}

// foreignFile names something in dir that wavefuzz did not put there, unless dir is a store. Other
// stores may lie below it, as the parts of a merge do.
func foreignFile(dir string) string {
	_, unmarked := os.Stat(filepath.Join(dir, markFile))
	_, noRecord := ReadCampaign(dir)
	if findings, _ := ReadFindings(dir); unmarked == nil || noRecord == nil || len(findings) > 0 {
		return ""
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case slices.Contains([]string{".DS_Store", ".gitignore", ".gitkeep", "lost+found"}, name):
		case !entry.IsDir() || name == stagingDir || foreignFile(filepath.Join(dir, name)) != "":
			return name
		}
	}
	return ""
}

func (s *Store) staging() string { return filepath.Join(s.Dir, stagingDir) }

// Close lets other runs in.
func (s *Store) Close() error { return errors.Join(os.RemoveAll(s.staging()), s.lock.Close()) }

func cannotWrite(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.IsAny(err, syscall.ENOSPC, syscall.EDQUOT):
		return errors.WithHint(errors.Wrap(err, "the disk is full"), "Free some space and run again with the same --out. What was saved so far is whole.")
	}
	return errors.WithHint(errors.Wrap(err, "cannot write the results"), "Choose a folder that you can write to with --out.")
}

// Write replaces the file at a path below the folder.
func (s *Store) Write(name string, data []byte) error {
	return s.publish(name, func(at string) error { return writeSynced(at, data) })
}

// publish has fill make a file or folder out of sight, and then moves it into place.
func (s *Store) publish(name string, fill func(at string) error) error {
	scratch, err := os.MkdirTemp(s.staging(), "")
	if err != nil {
		return cannotWrite(err)
	}
	defer os.RemoveAll(scratch)
	at, target := filepath.Join(scratch, "new"), filepath.Join(s.Dir, name)
	if err := errors.CombineErrors(fill(at), os.MkdirAll(filepath.Dir(target), 0o755)); err != nil {
		return cannotWrite(err)
	}
	return cannotWrite(os.Rename(at, target))
}

func writeSynced(path string, data []byte) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.CombineErrors(errors.CombineErrors(err, f.Sync()), f.Close())
}

// Folder is the finding's folder, below a store's.
func (f *Finding) Folder() string {
	if f.Fixed {
		return filepath.Join(FixedDir, f.ID)
	}
	return filepath.Join(FindingsDir, f.ID)
}

// SaveFinding writes a finding's folder, with finding.json beside the given files. If the folder
// is there already, its reproducer stays as a variant, and a draft that was edited stays as it is.
func (s *Store) SaveFinding(f *Finding, files map[string][]byte) error {
	if f.Format = Format; !f.Copied {
		f.Drafts = map[string]string{}
		for name, data := range files {
			if name != ReproFile && name != FindingFile {
				f.Drafts[name] = IDOf(string(data))
			}
		}
	}
	record, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return errors.WithStack(err)
	}
	files[FindingFile] = append(record, '\n')
	if old, err := os.ReadFile(filepath.Join(s.Dir, f.Folder(), ReproFile)); err == nil {
		if string(old) != string(files[ReproFile]) {
			err = s.SaveVariant(f.Folder(), old)
		}
		for name, data := range files {
			if name != FindingFile {
				err = errors.CombineErrors(err, s.Write(s.pathFor(f, name, data), data))
			}
		}
		if err != nil {
			return err
		}
		return s.Write(filepath.Join(f.Folder(), FindingFile), files[FindingFile])
	}
	return s.publish(f.Folder(), func(at string) error {
		err := os.Mkdir(at, 0o755)
		for name, data := range files {
			err = errors.CombineErrors(err, writeSynced(filepath.Join(at, name), data))
		}
		return err
	})
}

// pathFor is where a finding's file goes: under its name, or beside that if it may hold a user's text.
func (s *Store) pathFor(f *Finding, name string, data []byte) string {
	path := filepath.Join(f.Folder(), name)
	there, err := os.ReadFile(filepath.Join(s.Dir, path))
	if name == ReproFile || err != nil || bytes.Equal(there, data) {
		return path
	}
	if old, err := readRecord[Finding](filepath.Join(s.Dir, f.Folder(), FindingFile)); err == nil && old.Drafts[name] == IDOf(string(there)) {
		return path
	}
	for hash := IDOf(string(data)); ; hash = IDOf(hash) {
		beside := strings.TrimSuffix(path, filepath.Ext(name)) + "-" + hash + filepath.Ext(name)
		if there, err := os.ReadFile(filepath.Join(s.Dir, beside)); err != nil || bytes.Equal(there, data) {
			return beside
		}
	}
}

// SaveVariant adds another reproducer of the same cause to a finding's folder.
func (s *Store) SaveVariant(folder string, repro []byte) error {
	sum := sha256.Sum256(repro)
	return s.Write(filepath.Join(folder, "variant-"+hex.EncodeToString(sum[:4])+".ll"), repro)
}

// SaveCampaign writes campaign.json.
func (s *Store) SaveCampaign(c *Campaign) error {
	c.Format = Format
	record, err := json.MarshalIndent(c, "", "  ")
	if err != nil {
		return errors.WithStack(err)
	}
	return s.Write(CampaignFile, append(record, '\n'))
}

// ReadCampaign reads a folder's campaign.json. The error is fs.ErrNotExist if there is none.
func ReadCampaign(dir string) (*Campaign, error) {
	return readRecord[Campaign](filepath.Join(dir, CampaignFile))
}

// ReadFindings reads the findings in a campaign's folder, the baseline's fixed ones too.
func ReadFindings(dir string) ([]*Finding, error) {
	paths, _ := fs.Glob(os.DirFS(dir), "*/*/"+FindingFile)
	var findings []*Finding
	for _, path := range paths {
		f, err := readRecord[Finding](filepath.Join(dir, path))
		if err != nil {
			return nil, err
		}
		if filepath.Dir(path) == f.Folder() {
			findings = append(findings, f)
		}
	}
	return findings, nil
}

func readRecord[R Campaign | Finding](path string) (*R, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, errors.WithStack(err)
	}
	var header struct{ Format int }
	if json.Unmarshal(data, &header) == nil && !isKnownFormat(header.Format) {
		return nil, errors.Wrap(newerFormat(strconv.Itoa(header.Format)), path)
	}
	record := new(R)
	if err := json.Unmarshal(data, record); err != nil {
		return nil, errors.WithHint(errors.Wrapf(err, "%s is damaged", path), "Restore the file, or move it away.")
	}
	return record, nil
}
