package triage

import (
	"context"
	"slices"
	"strings"

	"github.com/wavefuzz/wavefuzz/fuzz/reduce"
	"github.com/wavefuzz/wavefuzz/ir"
)

// form is what a reduced function needs in order to fail. A title is broad enough for a regression
// to share it with a known bug, but then the regression mostly needs less than that bug does.
type form struct {
	kinds []string // names of subjects
	size  int      // without casts
}

// glue are the operations that any reproducer may need, to make its operands or to show its result.
var glue = []ir.Op{ir.Add, ir.ICmp, ir.Freeze, ir.Br, ir.CondBr}

func isCast(v *ir.Value) bool { return v.Op.Info().Form == ir.FormCast || v.Op == ir.ExtractValue }

func formOf(f *ir.Func) (form form) {
	for v := range f.Values {
		if !reduce.IsCore(v) || isCast(v) {
			continue
		}
		form.size++
		i := slices.IndexFunc(subjects, func(s subject) bool { return s.code == "" && s.has(f, v) })
		if i >= 0 && !slices.Contains(glue, v.Op) {
			form.kinds = append(form.kinds, subjects[i].name)
		}
	}
	return form
}

// covers reports whether f has all that known needs.
func (f form) covers(known form) bool {
	return known.size <= f.size && !slices.ContainsFunc(known.kinds, func(kind string) bool { return !slices.Contains(f.kinds, kind) })
}

func (b *bug) explains(f *ir.Func) bool { return slices.ContainsFunc(b.forms, formOf(f).covers) }

const anotherForm = ", in another form: "

// setApart gives a reduced case a title of its own, if it shares one with a known bug that does not explain it.
func (d *Desk) setApart(ctx context.Context, bench *Bench, r *Reduced) error {
	title := r.Finding.Title
	d.mu.Lock()
	b := d.lookup(bugKey{title, r.Fixed})
	d.mu.Unlock()
	if plainTitle(r.Case) != "" || r.Setup.Pass != nil || isOneOddOperation(r.Case) || len(b.repros) == 0 {
		return nil
	}
	if has, err := d.stillHas(ctx, bench, b, r.Setup.LLC); !has || err != nil {
		return err
	}
	for _, k := range b.repros { // one that only an older llc gets wrong explains nothing
		if !formOf(r.Func).covers(formOf(k.f)) {
			continue
		}
		if has, err := bench.replays(ctx, k, r.Setup.LLC); has || err != nil {
			return err
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, other := range d.bugs {
		if strings.HasPrefix(other.title, title+anotherForm) && other.fixed == b.fixed && other.explains(r.Func) {
			r.rename(other.title)
			return nil
		}
	}
	var names []string
	for v := range r.Func.Values {
		if reduce.IsCore(v) && v.Op != ir.ExtractValue {
			names = append(names, v.Op.String())
		}
	}
	slices.Sort(names)
	r.rename(title + anotherForm + strings.Join(slices.Compact(names), ", "))
	return nil
}
