package cc

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"

	"polgo/ir"
	"polgo/pipeline"
)

// A parcel is what an object for link-time optimization carries, so that the link can optimize its
// module again together with others. The object's own code is too far on for that.
type parcel struct {
	pipeline.Outline
	Snapshot []byte
	settings
}

// Modules are joined only if they were compiled with the same settings.
type settings struct {
	Level, LTO, Triple string
	Flags              string // of the optimizer, one to a line
	NoVectors          bool
}

// ltoFlag returns the one with which a job writes bitcode for the linker, or "".
func (j job) ltoFlag() string {
	if j.action() != "-emit-llvm-bc" || commandLine(j).hasPrefix("-fwhole-program-vtables", "-fsplit-lto-unit", "-funified-lto", "-fprofile-", "-fthin-link-bitcode") {
		return ""
	}
	return j.last(func(arg string) bool { return arg == "-flto" || arg == "-flto=full" || arg == "-flto=thin" })
}

func (j job) mayHaveParcel() bool { return j.isOptimizable() && j.ltoFlag() != "" }

// parcelOf returns the one for a job's output, or nil if its module has nothing to do with others' loops.
func (r *replay) parcelOf(ctx context.Context, j job) (*parcel, error) {
	if !j.mayHaveParcel() || r.ByRecipe || r.isDerived(j) {
		return nil, nil
	}
	v, seen := r.views[j.output()]
	if !seen {
		if v.snapshot = r.snapshotOf(j); v.snapshot == nil {
			var err error
			if v, err = r.look(ctx, j.repeatable(r.path("scrap"))); err != nil {
				return nil, err
			}
		}
	}
	module, err := ir.Parse(clangsOutput, v.snapshot)
	if err != nil {
		return nil, err
	}
	p := &parcel{pipeline.OutlineOf(module), v.snapshot, settings{
		Level: j.level(), LTO: j.ltoFlag(), Triple: module.Triple, Flags: strings.Join(r.Inputs.Flags, "\n"), NoVectors: !r.allowsVectors(j),
	}}
	if len(p.Offers)+len(p.Wants) == 0 {
		return nil, nil
	}
	return p, nil
}

// A wrapper is the header that lets a bitcode file have other data after the code.
type wrapper struct{ Magic, Version, Offset, Size, CPU uint32 }

const (
	wrapperMagic = 0x0B17C0DE
	parcelMark   = "polgo parcel 1\n"
)

// attach adds a parcel to the bitcode at path.
func (p *parcel) attach(path string) error {
	bitcode, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if binary.LittleEndian.Uint32(bitcode) != wrapperMagic {
		header := wrapper{Magic: wrapperMagic, Offset: uint32(binary.Size(wrapper{})), Size: uint32(len(bitcode))}
		_ = binary.Write(&file, binary.LittleEndian, header) // a buffer takes all
	}
	file.Write(bitcode)
	file.WriteString(parcelMark)
	packer := gzip.NewWriter(&file)
	if err := json.NewEncoder(packer).Encode(p); err != nil {
		return err
	}
	if err := packer.Close(); err != nil {
		return err
	}
	file.Write(make([]byte, -file.Len()&3)) // LLVM wants whole words
	return os.WriteFile(path, file.Bytes(), 0o666)
}

// readParcel returns nil unless path is an object with an intact parcel.
func readParcel(path string) *parcel {
	if isSpecial(path) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	var header wrapper
	if binary.Read(file, binary.LittleEndian, &header) != nil || header.Magic != wrapperMagic {
		return nil
	}
	if _, err := file.Seek(int64(header.Offset)+int64(header.Size), io.SeekStart); err != nil {
		return nil
	}
	rest, _ := io.ReadAll(file)
	_, packed, _ := bytes.Cut(rest, []byte(parcelMark))
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	unpacker.Multistream(false)
	var p parcel
	if text, err := io.ReadAll(unpacker); err != nil || json.Unmarshal(text, &p) != nil || !isSpeedLevel(p.Level) || !strings.HasPrefix(p.LTO, "-flto") {
		return nil
	}
	return &p
}

func (p *parcel) calls(other *parcel) bool {
	return p.settings == other.settings && slices.ContainsFunc(p.Wants, func(name string) bool { return slices.Contains(other.Offers, name) })
}
