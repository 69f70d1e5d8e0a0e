"""Ctrl-C ends the process on the spot. These are the few places that must act first."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

INTERRUPTED = 130

Handler = Callable[[int, FrameType | None], object]


def last_act(act: Callable[[], object]) -> AbstractContextManager[None]:
    """Run `act` before ending. A KeyboardInterrupt could surface in a library as a traceback."""
    outer = signal.getsignal(signal.SIGINT)

    def handler(number: int, frame: FrameType | None) -> None:
        act()
        if callable(outer):
            outer(number, frame)
        os._exit(INTERRUPTED)

    return _handled_by(handler)


def raising() -> AbstractContextManager[None]:
    """Raise KeyboardInterrupt, which lets a prompt restore the terminal."""
    return _handled_by(signal.default_int_handler)


@contextmanager
def _handled_by(handler: Handler) -> Iterator[None]:
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
