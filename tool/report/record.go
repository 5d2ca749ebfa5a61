package report

import (
	"cmp"
	"encoding/json"
	"fmt"

	"polgo/ir"
	"polgo/pipeline"
	"polgo/remark"
	"polgo/tool/source"
)

// RecordSuffix ends the name of a record's file.
const RecordSuffix = ".polgo.json"

const recordVersion = 1

// A Record says what became of the nests of one module.
type Record struct {
	Version int        `json:"record"`
	Source  string     `json:"source"` // as in a profile
	Nests   []Decision `json:"nests"`
}

// A Decision is what the optimizer made of one nest.
type Decision struct {
	Function  string   `json:"function"` // as the source names it
	Symbol    string   `json:"symbol"`
	Loop      string   `json:"loop,omitempty"` // the label of its header in the IR
	Variable  string   `json:"variable,omitempty"`
	Position  Position `json:"position,omitzero"`
	Rewritten bool     `json:"rewritten"`

	Steps   []remark.Step `json:"steps,omitempty"`
	Actions []string      `json:"actions,omitempty"`

	Reason remark.Reason `json:"reason,omitempty"`
	Detail string        `json:"detail,omitempty"`
	Hint   string        `json:"hint,omitempty"`
	Cause  Position      `json:"cause,omitzero"`
}

// A Position is a place in the source. In a record its file has its directory.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func positionOf(pos ir.Pos) Position {
	if ir.IsLibraryFile(pos.File) {
		pos.Dir = ""
	}
	return Position{source.Path(pos), pos.Line, pos.Column}
}

func (p Position) pos() ir.Pos { return ir.Pos{File: p.File, Line: p.Line, Column: p.Column} }

func (p Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// NewRecord describes a run of the optimizer.
func NewRecord(result *pipeline.Result) Record {
	record := Record{recordVersion, result.Source, []Decision{}}
	for _, r := range result.Remarks {
		d := Decision{
			Function: cmp.Or(r.Name, r.Function), Symbol: r.Function, Loop: r.Loop, Variable: r.Variable, Position: positionOf(r.Pos),
			Rewritten: r.Refusal == nil, Steps: r.Steps, Actions: r.Actions,
		}
		if refusal := r.Refusal; refusal != nil {
			d.Reason, d.Detail, d.Hint, d.Cause = refusal.Reason, refusal.Detail, refusal.Hint, positionOf(refusal.Pos)
		}
		record.Nests = append(record.Nests, d)
	}
	return record
}

// ParseRecord reads a record's file.
func ParseRecord(text []byte) (record Record, err error) {
	if json.Unmarshal(ir.Decode(text), &record) != nil || record.Version != recordVersion {
		return Record{}, fmt.Errorf("not a record of version %d; delete it, or build again", recordVersion)
	}
	return record, nil
}
