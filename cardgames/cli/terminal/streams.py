"""Standard input and output, made to behave alike on every system."""

import os
import sys
from typing import TextIO


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the shell closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        # Windows would give a pipe a legacy code page, which has no room for most names.
        encoding = "utf-8" if sys.platform == "win32" else None
        # Input that is not text is kept as it came, to be refused where it is read.
        errors = "surrogateescape" if mode == "r" else "replace"
        getattr(sys, name).reconfigure(encoding=encoding, errors=errors)


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():  # which NUL claims to be too
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return stream.isatty()


def can_ask() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def write(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def discard_output() -> None:
    """After a failed write: what is still buffered would fail again at exit, with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
