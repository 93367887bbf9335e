package report

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
)

// specimen is one campaign's folder for a finding.
type specimen struct {
	*corpus.Finding
	files    map[string][]byte
	variants [][]byte
}

func readSpecimens(dir string) (all []specimen, err error) {
	findings, err := corpus.ReadFindings(dir)
	for _, f := range findings {
		s, err := readSpecimen(dir, f)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, err
}

func readSpecimen(dir string, f *corpus.Finding) (specimen, error) {
	s, folder := specimen{Finding: f, files: map[string][]byte{}}, filepath.Join(dir, f.Folder())
	variants, _ := fs.Glob(os.DirFS(folder), "variant-*.ll")
	for _, name := range append(variants, corpus.ReproFile, ReportFile, TestFile, corpus.ModuleFile) {
		data, err := os.ReadFile(filepath.Join(folder, name))
		switch {
		case errors.Is(err, fs.ErrNotExist) && name != corpus.ReproFile:
		case err != nil:
			return s, errors.WithHint(errors.Wrapf(err, "the finding in %s is damaged", folder), "Restore the file, or move the folder away.")
		case slices.Contains(variants, name):
			s.variants = append(s.variants, data)
		default:
			s.files[name] = data
		}
	}
	return s, nil
}

// smaller orders specimens whatever order their campaigns were named in.
func smaller(a, b specimen) int {
	return cmp.Or(a.Instructions-b.Instructions, len(a.IR)-len(b.IR), a.Found.Compare(b.Found),
		bytes.Compare(a.files[corpus.ReproFile], b.files[corpus.ReproFile]))
}

// sameBug gives the id of the finding, among those merged so far, that f has the cause of. Runs that
// meet a new bug on their own give it different ids.
func sameBug(f *corpus.Finding, byFolder map[string][]specimen) (id string) {
	if byFolder[f.Folder()] != nil || f.Fixed || corpus.IsBuiltIn(f.ID) {
		return f.ID
	}
	id, best := f.ID, corpus.SameBug
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		var signatures corpus.Profile
		for _, s := range byFolder[folder] {
			signatures.Add(s.Signature)
		}
		// Triage has told it from the built-in bugs, and by more than its signature.
		other := byFolder[folder][0]
		if likeness := signatures.Likeness(f.Signature.Weighed()); likeness >= best && !other.Fixed && !corpus.IsBuiltIn(other.ID) {
			id, best = other.ID, likeness
		}
	}
	return id
}

// mergeFindings gives the ids that gave way to another.
func mergeFindings(store *corpus.Store, sources []source) (ids map[string]string, err error) {
	byFolder, ids := map[string][]specimen{}, map[string]string{}
	earlier, err := readSpecimens(store.Dir)
	if err != nil {
		return nil, err
	}
	for _, from := range append([]source{{dir: store.Dir, specimens: earlier}}, sources...) {
		for _, s := range from.specimens {
			if id := cmp.Or(ids[s.ID], sameBug(s.Finding, byFolder)); id != s.ID && from.dir != store.Dir {
				s.rename(id, ids)
			}
			byFolder[s.Folder()] = append(byFolder[s.Folder()], s)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		best := slices.MinFunc(byFolder[folder], smaller)
		best.Copied = true
		if err := store.SaveFinding(best.Finding, best.files); err != nil {
			return nil, err
		}
		saved := map[string]bool{string(best.files[corpus.ReproFile]): true}
		for _, s := range byFolder[folder] {
			for _, repro := range append(s.variants, s.files[corpus.ReproFile]) {
				if saved[string(repro)] {
					continue
				}
				saved[string(repro)] = true
				if err := store.SaveVariant(folder, repro); err != nil {
					return nil, err
				}
			}
		}
	}
	return ids, nil
}

func (s *specimen) rename(id string, ids map[string]string) {
	renamed := func(repro []byte) []byte {
		return bytes.Replace(repro, []byte("; id: "+s.ID), []byte("; id: "+id), 1)
	}
	s.files[corpus.ReproFile] = renamed(s.files[corpus.ReproFile])
	for i, variant := range s.variants {
		s.variants[i] = renamed(variant)
	}
	ids[s.ID], s.ID = id, id
}
