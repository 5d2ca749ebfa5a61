package main

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"polgo/test/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startDistccd serves polgo-cc on a free port of the loopback interface.
func startDistccd(t *testing.T) (address string) {
	// Started by root, distccd becomes another user, who must get at these files.
	dir := must(os.MkdirTemp("", "polgo-distcc-"))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	compiler, list := filepath.Join(dir, "polgo-cc"), filepath.Join(dir, "commands")
	for _, command := range [][]string{{"cp", must(exec.LookPath("polgo-cc")), compiler}, {"chmod", "a+rwx", dir, compiler}} {
		must(exec.Command(command[0], command[1:]...).Output())
	}
	must(0, os.WriteFile(list, []byte(compiler+"\n"), 0o644))

	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	port := listener.Addr().(*net.TCPAddr).Port
	must(0, listener.Close())
	server := exec.Command(testenv.Tool(t, "distccd"), "--daemon", "--no-detach", "--log-stderr", "--jobs=1", "--lifetime=120",
		"--listen=127.0.0.1", "--allow=127.0.0.1", fmt.Sprint("--port=", port))
	server.Env = []string{"PATH=/usr/local/bin:/usr/bin:/bin", "DISTCC_CMDLIST=" + list, "TMPDIR=" + dir}
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(0, server.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-server.Process.Pid, syscall.SIGKILL)
		_ = server.Wait()
	})
	address = fmt.Sprint("127.0.0.1:", port)
	for range 200 {
		if connection, err := net.Dial("tcp", address); err == nil {
			_ = connection.Close()
			return address
		}
		time.Sleep(50 * time.Millisecond)
	}
	t.Fatal("distccd does not listen")
	return ""
}

func TestDistccGivesTheLocalObject(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	testenv.Tool(t, "clang-22")
	distcc, dir := testenv.Tool(t, "distcc"), t.TempDir()
	env := append(os.Environ(), "DISTCC_HOSTS="+startDistccd(t), "DISTCC_FALLBACK=0", "DISTCC_DIR="+dir)
	compile := func(command ...string) []byte {
		object := filepath.Join(dir, "out.o")
		cmd := exec.Command(command[0], append(command[1:], "-O2", "-fpolgo-remarks", "-c", "sgemm_strided.c", "-o", object)...)
		cmd.Dir, cmd.Env = testenv.Testdata("programs"), env
		if output, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(output, []byte("rewritten")) {
			t.Fatalf("%s: %v\n%s", command, err, output)
		}
		return must(os.ReadFile(object))
	}
	if !bytes.Equal(compile(distcc, "polgo-cc"), compile("polgo-cc")) {
		t.Error("the remote object differs from the local one")
	}
}
