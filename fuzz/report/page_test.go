package report_test

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wavefuzz/wavefuzz/fuzz/report"
	"github.com/wavefuzz/wavefuzz/internal/llvmtest"
)

// frames shows the page at a desk's width in light colours and at a phone's in dark ones, and then
// replaces itself with what the browser made of each.
const frames = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<iframe src="/page" width="1200" style="color-scheme: light"></iframe>
<iframe src="/page" width="360" style="color-scheme: dark"></iframe>
<script>onload = () => {
  const seen = [...document.querySelectorAll("iframe")].map(({contentDocument: d, contentWindow: w}) => {
    const all = query => [...d.querySelectorAll(query)], texts = query => all(query).map(e => e.innerText);
    all("details").forEach(e => e.open = true);
    const [ir, assembly] = all("#findings pre").map(e => e.getBoundingClientRect());
    const plot = d.querySelector(".plot").getBoundingClientRect();
    return {
      Title: d.title, Findings: texts("#findings .title"), Statuses: texts(".status"), Earlier: texts("#earlier .title"),
      Alarms: texts("#passes strong"), Notes: texts("#passes small"), Caveats: all("header .caveat").length,
      CPUs: texts("#grid tr:has(td) th"), Failed: texts("#grid .bad"),
      Dots: all(".plot circle").map(e => e.getBoundingClientRect()).map(r => Math.round(60 * (r.x + r.width / 2 - plot.x) / plot.width)),
      Outside: all("a, script, [src]").filter(e => e.origin != w.origin).map(e => e.href ?? e.tagName),
      Beside: assembly.left >= ir.right && assembly.top == ir.top,
      Overflows: d.documentElement.scrollWidth > d.documentElement.clientWidth,
      Dark: w.getComputedStyle(d.body).backgroundColor != "rgb(255, 255, 255)",
    };
  });
  document.body.innerHTML = "<output></output>";
  document.querySelector("output").textContent = JSON.stringify(seen);
}</script>`

type rendering struct {
	Title                                      string
	Findings, Statuses, Earlier, Alarms, Notes []string
	CPUs, Failed, Outside                      []string
	Caveats                                    int
	Dots                                       []int // in seconds, read off the plot
	Beside, Overflows, Dark                    bool
}

func TestPageInChromium(t *testing.T) {
	chromium := llvmtest.Tool(t, "chromium")
	page, err := report.Page(campaign())
	must(t, err)
	var strays atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			fmt.Fprint(w, frames)
		case "/page":
			fmt.Fprintf(w, "%s", page)
		default:
			strays.Add(1)
		}
	}))
	defer server.Close()

	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom", server.URL,
	}
	if os.Geteuid() == 0 {
		args = slices.Insert(args, 0, "--no-sandbox") // it will not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	dom, err := exec.CommandContext(ctx, chromium, args...).Output()
	must(t, err)
	output := regexp.MustCompile(`<output>(\[.*)</output>`).FindSubmatch(dom)
	if output == nil {
		t.Fatalf("the script found no page to measure:\n%s", dom)
	}
	var got []rendering
	must(t, json.Unmarshal([]byte(html.UnescapeString(string(output[1]))), &got))

	desk := rendering{
		Title:    "wavefuzz: 3 findings, 2 new",
		Findings: []string{wrongValue().Title, brokenByPass().Title, crash().Title},
		Statuses: []string{"new", "new", "known", "fixed", "earlier"},
		Earlier:  []string{strings.ReplaceAll(awkwardText, "\n", " ")},
		Alarms:   []string{"BROKE 1 kernel that llc alone gets right", "NEVER FIRED: agreement proves nothing"},
		Notes:    []string{"did not apply to 700 kernels: needs GlobalISel", "did not apply: needs SPIR-V"},
		Caveats:  4,
		CPUs:     []string{"gfx900", "gfx1030"},
		Failed:   []string{"100/6,105\n5 unjudged"},
		Dots:     []int{2, 15, 45},
		Outside:  []string{wrongValue().Upstream},
		Beside:   true,
	}
	phone := desk
	phone.Beside, phone.Dark = false, true
	if diff := cmp.Diff([]rendering{desk, phone}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if n := strays.Load(); n > 0 {
		t.Errorf("the page asked for %d other files", n)
	}
}
