package main

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cockroachdb/errors"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"wavefuzz": main}) }

// TestScripts runs testdata/*.txtar. $CASES is the folder of kernels with known answers.
func TestScripts(t *testing.T) {
	for _, tool := range []string{"llc-19", "llc-22", "llvm-as-22", "spirv-val"} {
		llvmtest.Tool(t, tool)
	}
	cases := filepath.Dir(llvmtest.Cases(t, "amdgcn")[0])
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("CASES", cases)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": exitsWith, "keys": hasKeys, "await": await, "tidy": tidy,
		},
	})
}

// status N PROGRAM ARG... is exec for a program that must exit with N.
func exitsWith(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, not %s", got, args[0])
	}
}

// keys KEY... wants standard output to be JSON objects, at least one, which all have the keys.
func hasKeys(ts *testscript.TestScript, _ bool, keys []string) {
	decoder := json.NewDecoder(strings.NewReader(ts.ReadFile("stdout")))
	for first := true; ; first = false {
		var object map[string]json.RawMessage
		err := decoder.Decode(&object)
		if errors.Is(err, io.EOF) && !first {
			return
		}
		ts.Check(err)
		for _, key := range keys {
			if object[key] == nil {
				ts.Fatalf("an object has no %q", key)
			}
		}
	}
}

func eventually(ts *testscript.TestScript, what string, done func() bool) {
	for giveUp := time.Now().Add(3 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			ts.Fatalf("gave up waiting for %s", what)
		}
	}
}

// await PATTERN waits for a file to match, and sets $FOUND to its path.
func await(ts *testscript.TestScript, _ bool, args []string) {
	eventually(ts, args[0], func() bool {
		paths, err := filepath.Glob(ts.MkAbs(args[0]))
		if ts.Check(err); len(paths) > 0 {
			ts.Setenv("FOUND", paths[0])
		}
		return len(paths) > 0
	})
}

// tidy wants no temporary file, and an end of each process that left a file named PID.pid.
func tidy(ts *testscript.TestScript, _ bool, _ []string) {
	left, err := os.ReadDir(ts.Getenv("TMPDIR"))
	if ts.Check(err); len(left) > 0 {
		ts.Fatalf("%s is left behind", left[0].Name())
	}
	paths, _ := filepath.Glob(ts.MkAbs("*.pid"))
	for _, path := range paths {
		pid, err := strconv.Atoi(strings.TrimSuffix(filepath.Base(path), ".pid"))
		ts.Check(err)
		eventually(ts, "the end of process "+strconv.Itoa(pid), func() bool {
			stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat") // a container's init may leave zombies
			return syscall.Kill(pid, 0) != nil || strings.Contains(string(stat), ") Z ")
		})
		ts.Check(os.Remove(path))
	}
}
