"""The real program on a real pseudo-terminal, with a screen to read."""

import os
import shutil
import signal
import sys
import sysconfig
import time

import pytest

from tests import POSIX

if POSIX:
    import termios

    import pexpect
    import pyte

SCRIPTS = sysconfig.get_path("scripts")
INSTALLED = shutil.which("cardgames", path=SCRIPTS)
PROGRAM = [INSTALLED] if INSTALLED else [sys.executable, "-m", "cardgames"]


def heed_signals():
    """As at a real terminal, even if the tests were started under nohup or in the background."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, *args, columns=80, program=PROGRAM, **env):
        if not POSIX:
            pytest.skip("needs a pseudo-terminal")
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *map(str, args)],
            env={**os.environ, "TERM": "xterm", **env},
            dimensions=(24, columns),
            encoding="utf-8",
            timeout=20,
            preexec_fn=heed_signals,
        )
        self.child.delaybeforesend = self.child.delayafterread = None
        self.child.logfile_read = self
        self.columns = columns
        self.output = ""

    def write(self, text):
        self.output += text

    def flush(self):
        pass

    def wait(self, *texts):
        """Which of the texts comes next."""
        return self.child.expect_exact(list(texts))

    def type(self, line):
        self.child.sendline(line)

    def answer(self, prompt, line):
        self.wait(prompt)
        self.type(line)

    def ready(self):
        """A key prompt discards what is typed before it has taken over the terminal."""
        deadline = time.monotonic() + 10
        while self.cooked():
            assert time.monotonic() < deadline, "the program never waited for a key"
            time.sleep(0.0005)

    def settle(self):
        """Python's line editor notices Ctrl-C only once it has begun to wait."""
        time.sleep(0.2)

    def press(self, key):
        self.ready()
        self.child.send(key)

    def cooked(self):
        flags = termios.tcgetattr(self.child.child_fd)[3]
        return bool(flags & termios.ICANON and flags & termios.ECHO)

    def finish(self):
        self.child.expect(pexpect.EOF)
        self.restored = self.cooked()
        self.child.wait()
        self.child.ptyproc.delayafterclose = 0
        self.child.close()
        return self.child.exitstatus

    def ends_when_closed(self):
        """Close the terminal as its window would. Closing the child would also kill it."""
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), self.child.child_fd)
        deadline = time.monotonic() + 10
        while (alive := self.child.isalive()) and time.monotonic() < deadline:
            time.sleep(0.01)
        self.child.close(force=True)
        return not alive

    def screen(self):
        """Every line shown so far, as the terminal has drawn it."""
        screen = pyte.Screen(self.columns, self.output.count("\n") * 2 + 2)
        pyte.Stream(screen).feed(self.output)
        return "\n".join(line.rstrip() for line in screen.display).rstrip()
