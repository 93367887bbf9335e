package campaign_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/cockroachdb/errors"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/fuzz/campaign"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
	"github.com/wavefuzz/wavefuzz/llvmbridge"
)

const smallDiskBytes = 1 << 20

// smallDisk is an empty file system of the test's own. To be allowed to mount that, it runs the
// test again in new namespaces, and then returns "".
func smallDisk(t *testing.T) string {
	t.Helper()
	const variable, refusal = "WAVEFUZZ_TEST_DISK", "this machine lets no user mount a file system: "
	if dir := os.Getenv(variable); dir != "" {
		if err := syscall.Mount("none", dir, "tmpfs", 0, "size="+strconv.Itoa(smallDiskBytes)); err != nil {
			t.Skip(refusal, err)
		}
		return dir
	}
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), variable+"="+t.TempDir())
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	switch out, err := again.CombinedOutput(); {
	case again.Process == nil:
		t.Skip(refusal, err)
	case strings.Contains(string(out), "--- SKIP"):
		t.Skipf("%s", out)
	case err != nil || !strings.Contains(string(out), "--- PASS"):
		t.Fatalf("%v\n%s", err, out)
	}
	return ""
}

func TestFullDiskIsAClearErrorAndLosesNothing(t *testing.T) {
	disk := smallDisk(t)
	if disk == "" {
		return
	}
	o := campaign.Options{LLCs: []*llvmbridge.LLC{llvmtest.LLC(t, "llc-22")}, CPUs: []string{"gfx900"}, Families: []string{"bitset"}, Kernels: 2, Seed: 1, Out: filepath.Join(disk, "out")}
	run(t, o)
	filler := filepath.Join(disk, "filler")
	if err := os.WriteFile(filler, make([]byte, smallDiskBytes), 0o644); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill up: %v", err)
	}
	o.Seed = 2
	if _, err := campaign.Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "the disk is full") || errors.FlattenHints(err) == "" {
		t.Errorf("the error is %v", err)
	}
	if saved, err := corpus.ReadCampaign(o.Out); err != nil || saved.Seed != 1 || !saved.Finished {
		t.Errorf("the earlier record is now %+v, %v", saved, err)
	}
	if err := os.Remove(filler); err != nil {
		t.Fatal(err)
	}
	run(t, o)
}
