GO ?= go
export GO

.PHONY: build test lint demo clean

build:
	@scripts/install-missing build
	$(GO) build -o bin/polgo ./cmd/polgo

test:
	@scripts/install-missing build run
	$(GO) test -timeout 30m ./...

lint:
	@scripts/install-missing build
	$(GO) vet ./...
	scripts/golangci-lint run ./...

demo: build
	@scripts/install-missing run
	bin/polgo bench --peers=none testdata/programs/sgemm_strided.c

clean:
	rm -rf bin dist
