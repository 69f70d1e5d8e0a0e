"""Ctrl-C ends the process on the spot. These are the few places that must act first."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from types import FrameType

INTERRUPTED = 130
ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]

Handler = Callable[[int, FrameType | None], object]


@contextmanager
def last_act(act: Callable[[], object]) -> Iterator[None]:
    """Run `act` before ending. A KeyboardInterrupt could surface in a library as a traceback."""
    outer = {number: signal.getsignal(number) for number in ENDINGS}

    def handler(number: int, frame: FrameType | None) -> None:
        with suppress(OSError):
            act()
        if callable(enclosing := outer[number]):
            enclosing(number, frame)
        os._exit(128 + number)

    with ExitStack() as stack:
        for number in ENDINGS:
            if outer[number] is not signal.SIG_IGN:  # as under nohup
                stack.enter_context(_handled_by(number, handler))
        yield


def raising() -> AbstractContextManager[None]:
    """Let Ctrl-C raise KeyboardInterrupt, so that a prompt can restore the terminal."""
    return _handled_by(signal.SIGINT, signal.default_int_handler)


@contextmanager
def _handled_by(number: int, handler: Handler) -> Iterator[None]:
    previous = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, previous)
