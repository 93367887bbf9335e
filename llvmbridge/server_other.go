//go:build !linux || !amd64

package llvmbridge

import "context"

func (c command) start(context.Context) (pid int, wait func() (*process, error), err error) {
	return c.startCold()
}
