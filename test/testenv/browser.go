package testenv

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

var outsideOrActive = regexp.MustCompile(`<(script|img|link|iframe)|href="[^#]`)

// Browse opens a page from a file in a browser, and returns the document that it builds.
// The page must have no script, and need no other file.
func Browse(t testing.TB, page string) string {
	t.Helper()
	chromium, path := Tool(t, "chromium", "chromium-browser", "google-chrome"), filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom", "file://" + path,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it does not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	browser := exec.CommandContext(ctx, chromium, args...)
	browser.WaitDelay = 5 * time.Second
	dom, err := browser.Output()
	if err != nil {
		t.Fatalf("%s: %v", chromium, err)
	}
	if found := outsideOrActive.Find(dom); found != nil {
		t.Errorf("the document has %s", found)
	}
	return string(dom)
}
