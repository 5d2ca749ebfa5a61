// Package driver takes a module through the whole pipeline.
package driver

import (
	"bytes"
	"context"

	"polgo/ir"
	"polgo/remark"
)

// A Result is the outcome of a run.
type Result struct {
	IR []byte
	// Remarks has one entry for each nest, in module order.
	Remarks []remark.Remark
	// Warnings report faults in polgo, and the last-resort timer.
	Warnings []string
	// Rewritten lists the nests that were, in module order.
	Rewritten []NestKey
}

// Optimize rewrites the loop nests of a module. The name is for messages.
func Optimize(ctx context.Context, name string, src []byte, opts Options) (*Result, error) {
	module, err := ir.Parse(name, src)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = module.Write(&out, nil)
	return &Result{IR: out.Bytes()}, err
}
