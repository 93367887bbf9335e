package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/corpus"
	"github.com/wavefuzz/wavefuzz/ir"
)

// The most lines that a report gives to these. The finding's folder has them whole.
const (
	maxTraceSteps  = 60
	maxModuleLines = 120
)

// evidence writes the part of a report that lets a reader confirm wrong code without wavefuzz.
func evidence(m *markdown, f *corpus.Finding) {
	e, x := f.Evidence, f.Witness
	if x == nil {
		m.block("## The fault")
		m.fenced("text", listFacts([]fact{{"launch", e.Launch}}, unlimited))
	} else {
		m.block("## Wrong value")
		m.fenced("text", listFacts(slices.Insert(witnessFacts(x), 0, fact{"launch", e.Launch}), unlimited))
		if strings.Contains(x.Expected+x.Actual, "?") {
			m.block("A `?` is a digit with no defined value.")
		}
	}
	m.block("What the IR computes in that lane; in a loop, on the last turn:")
	m.fenced("llvm", e.Values)

	culprit := culpritText(e)
	switch {
	case e.Stray:
		m.block("**The IR does not write that byte**, so it should keep its initial value. A store of the compiled code overwrites it.")
	case e.NotStored:
		m.block("**The compiled code never writes that byte**, so it keeps its initial value: see the branches, the addresses and the exec mask.")
	case culprit == "" && x != nil:
		m.block("No single instruction could be blamed for sure.")
	}
	if culprit != "" {
		m.block("%s", culprit)
	}
	m.block("What the compiled code runs, with what each instruction writes in that lane. What nothing has set holds garbage:")
	m.fenced("asm", listTrace(e))

	if len(e.Readings) == 0 {
		m.block("None of these instructions needs a reading of the %s that is wavefuzz's own.", sourcesOf(f))
	} else {
		m.block("These instructions need wavefuzz's own reading of the %s, so the finding may rest on it:", sourcesOf(f))
		for _, reading := range e.Readings {
			m.block("- %s", escape(reading))
		}
	}

	switch {
	case e.Module != "":
		m.block("## Confirming the expected value")
		m.block("This is the same IR for a CPU, with that lane's inputs. Saved as %s, it makes %s print the expected bits (LLVM 19 or later):",
			code(corpus.ModuleFile), code("lli "+corpus.ModuleFile))
		m.fenced("llvm", head(e.Module, maxModuleLines))
	case e.NoModule != "":
		m.block("There is no module for `lli` to confirm the expected value: %s.", escape(e.NoModule))
	}
}

func sourcesOf(f *corpus.Finding) string {
	if isSPIRV(f) {
		return "SPIR-V specification"
	}
	return "hardware"
}

func culpritOf(e *corpus.Evidence) *corpus.Culprit {
	if e == nil || e.Culprit == nil || uint(e.Culprit.Step) >= uint(len(e.Trace)) {
		return nil
	}
	return e.Culprit
}

// culpritText names the first wrong instruction, and says how sure that is.
func culpritText(e *corpus.Evidence) string {
	c := culpritOf(e)
	if c == nil {
		return ""
	}
	wrong := fmt.Sprintf("%s. It leaves %s in %s, which should be %s", code(e.Trace[c.Step].Text), escape(c.Actual), escape(c.Part), escape(c.Expected))
	if c.Value == "" {
		return "**The wrong value comes from** " + wrong + ". The fault lies there or before it."
	}
	return fmt.Sprintf("**The first instruction known to be wrong** is %s. That stands for %s: the two agree on %d other inputs, "+
		"and with this value in its place the IR gives the same wrong byte. The cause may lie in its operands.", wrong, escape(c.Value), c.Samples)
}

var longNumber = regexp.MustCompile(`\]=0x[0-9a-f]+`)

// listTrace has the steps around the culprit, or else the last.
func listTrace(e *corpus.Evidence) string {
	steps, end := slices.Clone(e.Trace), len(e.Trace)
	for i := range steps {
		steps[i].Values = longNumber.ReplaceAllStringFunc(steps[i].Values, inWords)
	}
	if c := culpritOf(e); c != nil {
		steps[c.Step].Values += " <-- wrong"
		end = min(end, max(c.Step+maxTraceSteps/4, maxTraceSteps))
	}
	start := max(end-maxTraceSteps, 0)
	return skipped(e.Earlier+start, "earlier") + alignSteps(steps[start:end]) + skipped(len(steps)-end, "later")
}

// inWords sets the registers of a tuple apart.
func inWords(number string) string {
	var words []string
	for word := range slices.Chunk([]byte(strings.TrimPrefix(number, "]=0x")), 8) {
		words = append(words, string(word))
	}
	return "]=0x" + strings.Join(words, "_")
}

func skipped(n int, when string) string {
	if n <= 0 {
		return ""
	}
	return "... " + count(n, when+" instruction") + "\n"
}

// listSteps has the instructions nearest to the wrong store.
func listSteps(steps []ir.Step) string {
	early := max(len(steps)-maxSteps, 0)
	return skipped(early, "earlier") + alignSteps(steps[early:])
}
