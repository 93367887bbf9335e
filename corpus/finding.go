// Package corpus holds what wavefuzz stores and reads back: reproducer files, findings, the records
// of campaigns, and the known bugs that are built in.
package corpus

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/wavefuzz/wavefuzz/ir"
)

// Format is the version of every stored file. docs/formats.md describes it.
const Format = 2

// Finding is one cause of wrong code or of a crash, as finding.json holds it.
type Finding struct {
	Format  int    `json:"format"`
	ID      string `json:"id"`
	Title   string `json:"title"`
	Verdict string `json:"verdict"`          // wrong-value, fault, crash or invalid
	Reason  string `json:"reason,omitempty"` // llc's, the validator's or the simulator's message

	LLC     string   `json:"llc"`     // as the user named it
	Version string   `json:"version"` // such as 22.1.8
	Flags   []string `json:"flags"`
	// Pass is the Go pass that broke the kernel, if llc alone gets it right.
	Pass string `json:"pass,omitempty"`
	// Baseline is the other llc of a comparison, which gets the kernel right.
	Baseline string `json:"baseline,omitempty"`
	// Fixed says that the roles are swapped: LLC is the user's baseline, and the patch fixes this.
	Fixed    bool   `json:"fixed,omitempty"`
	Upstream string `json:"upstream,omitempty"` // a link to LLVM's own report

	Signature Signature `json:"signature,omitempty"`
	// Drafts has a hash of each file that a user may edit, as it was written.
	Drafts map[string]string `json:"drafts,omitempty"`
	// Copied says that its files come from another store, where they may have been edited.
	Copied bool `json:"-"`

	Found         time.Time `json:"found"`
	Origin        string    `json:"origin"`       // the family, or the user's file
	Instructions  int       `json:"instructions"` // besides lane id, addressing, loads, stores and ret
	ReduceSeconds float64   `json:"reduce_seconds"`

	IR       string    `json:"ir"`                 // the reduced module, without comments
	Assembly string    `json:"assembly,omitempty"` // the function as compiled
	Log      string    `json:"log,omitempty"`      // what llc or spirv-val printed as it failed
	Verifier string    `json:"verifier,omitempty"` // the machine verifier's complaint about wrong code, if it has one
	Witness  *Witness  `json:"witness,omitempty"`
	Evidence *Evidence `json:"evidence,omitempty"`
	Blame    *Blame    `json:"blame,omitempty"`
	Spread   []Trial   `json:"spread,omitempty"`
	// RepairedBy names the Go passes with which the reproducer comes out right.
	RepairedBy []string `json:"repaired_by,omitempty"`
}

// Witness is one lane's view of a wrong result. Values are in hexadecimal.
type Witness struct {
	Lane  int `json:"lane"`
	Lanes int `json:"lanes"` // in its wave
	// WorkItem names the lane's ids in a launch of several waves or dimensions.
	WorkItem string   `json:"work_item,omitempty"`
	Inputs   []string `json:"inputs"` // such as "%a = 0x4"
	Place    string   `json:"place"`  // such as "4 bytes at %out+16", or "the result"
	Expected string   `json:"expected"`
	Actual   string   `json:"actual"`
	// Steps are the machine instructions that fed the wrong store.
	Steps []ir.Step `json:"steps"`
}

// Blame is the answer of -opt-bisect-limit.
type Blame struct {
	// Tool is "opt" if the IR is wrong before llc gets it. Before and After are then IR.
	Tool string `json:"tool,omitempty"`
	// Pass is the first optional pass with which the code is wrong. It is empty if the code is
	// wrong without any, which puts the fault in the required passes.
	Pass   string `json:"pass,omitempty"`
	Limit  int    `json:"limit,omitempty"`  // the least -opt-bisect-limit that fails
	Before string `json:"before,omitempty"` // the assembly at Limit-1
	After  string `json:"after,omitempty"`  // and at Limit
}

// Trial is the reproducer's verdict with one thing changed.
type Trial struct {
	Axis    string `json:"axis"`  // "cpu", "selector", "level" or "version"
	Value   string `json:"value"` // such as "gfx1030", "GlobalISel", "-O0" or "19.1.7"
	Verdict string `json:"verdict"`
}

// IDOf is a short hash. A new bug's id is that of its first signature; in format 1, that of its title.
func IDOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:5])
}
