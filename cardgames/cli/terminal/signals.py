"""A signal ends the process on the spot, which SQLite makes safe, unless there is tidying to do."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from types import FrameType
from typing import NoReturn

Handler = Callable[[int, FrameType | None], None]


class Stopped(SystemExit):
    """By Ctrl-C, `kill` or a closed window. The exit code says which, as a shell's would."""

    def __init__(self, number: int) -> None:
        super().__init__(128 + number)


class Suspended(Exception):
    """By Ctrl-Z. Whoever catches this tidies the terminal, then calls `suspend`."""


def unwinding() -> AbstractContextManager[None]:
    """Raise `Stopped` in place of ending the process, so that every `finally` runs."""

    def stop(number: int, frame: FrameType | None) -> NoReturn:
        raise Stopped(number)

    return _handling(["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"], stop)


def suspendable() -> AbstractContextManager[None]:
    def pause(number: int, frame: FrameType | None) -> NoReturn:
        raise Suspended

    return _handling(["SIGTSTP"], pause)


def ending_on_hangup() -> AbstractContextManager[None]:
    """For a wait during which Python would never get to run a handler."""
    return _handling(["SIGHUP"], signal.SIG_DFL)


def suspend() -> None:
    if hasattr(signal, "SIGTSTP"):
        signal.raise_signal(signal.SIGTSTP)


@contextmanager
def _handling(names: list[str], handler: Handler | signal.Handlers) -> Iterator[None]:
    with ExitStack() as stack:
        for name in names:
            number = getattr(signal, name, None)  # each system lacks some
            if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
