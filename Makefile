GO ?= go
PREFIX ?= /usr/local
export GO

.PHONY: build test fuzz shapes lint demo install uninstall dist test-install clean

build:
	@scripts/install-missing build
	$(GO) build -o bin/polgo ./cmd/polgo
	@for name in cc c++ fc; do ln -sf polgo bin/polgo-$$name; done

test:
	@scripts/install-missing build run
	$(GO) test -timeout 30m ./...

# For example: make fuzz FUZZFLAGS='--kernels 10000 --csmith 1000 --seed 500'
fuzz:
	@scripts/install-missing build run clang-14 clang-22 csmith libcsmith-dev
	$(GO) run ./test/fuzz/campaign $(FUZZFLAGS)

# For example: make shapes SHAPESFLAGS='--march native --match product --each'
shapes: build
	@scripts/install-missing run
	$(GO) run ./test/shapes/sweep $(SHAPESFLAGS)

lint:
	@scripts/install-missing build
	$(GO) vet ./...
	scripts/golangci-lint run ./...

demo: build
	@scripts/install-missing run
	bin/polgo bench --peers=none testdata/programs/sgemm_strided.c

# sudo's PATH seldom has Go, so "make && sudo make install" must do without it.
install: $(if $(and $(wildcard bin/polgo),$(SUDO_USER)),,build)
	scripts/install bin/polgo '$(DESTDIR)$(PREFIX)'

uninstall:
	scripts/install --undo '$(DESTDIR)$(PREFIX)'

dist: build
	scripts/package bin/polgo dist

test-install:
	@scripts/install-missing build run flang-22
	scripts/test-install

clean:
	rm -rf bin dist
