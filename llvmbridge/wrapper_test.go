package llvmbridge

import (
	"testing"
	"time"
)

func TestACrashBehindAWrapperKeepsItsSignal(t *testing.T) {
	for _, script := range []string{"kill -SEGV $$", "sh -c 'kill -SEGV $$'; exit $?"} {
		p, err := command{"sh", []string{"-c", script}, nil, time.Minute, false}.runSurely(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if got := diagnose(p, nil).Message; got != "segmentation fault" {
			t.Errorf("%s: %s", script, got)
		}
	}
}
