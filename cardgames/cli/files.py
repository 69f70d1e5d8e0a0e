"""A player's files: finding one, and writing one without harming what is already there."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from cardgames.cli.terminal import signals
from cardgames.errors import FileFault, NotConfirmed, printable


def typed_path(text: str) -> Path:
    """Windows' shells leave `~` to the program."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on ~nobody)


def check_replaceable(path: Path, database: Path) -> None:
    name, target = printable(path), Path(os.path.realpath(path))
    if target in (database, Path(f"{database}-journal")) or _same_file(target, database):
        raise FileFault(f"{name} is the database itself. Export to another file.")
    if path.exists() and not path.is_file():
        raise FileFault(f"{name} is a folder or a device. Name a file, or - for standard output.")
    # /dev/stdout and its kin lead to whatever file the shell has opened.
    if any(_same_file(target, stream) for stream in Path("/dev/fd").glob("*")):
        raise FileFault(f"{name} is already open. Name another file, or - for standard output.")


@contextmanager
def replacing(path: Path, force: bool) -> Iterator[BinaryIO]:
    """Write beside `path` and rename at the end, so that it is either whole or untouched."""
    target = Path(os.path.realpath(path))
    if target.exists() and not force:
        raise _taken(path)
    part = target.with_name(f".cardgames-{os.getpid()}.part")
    with signals.unwinding():
        try:
            with part.open("wb") as stream:
                if target.exists():
                    shutil.copymode(target, part)
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists() and not force:  # it appeared meanwhile
                raise _taken(path)
            part.replace(target)
            _sync_folder(target.parent)
        finally:
            part.unlink(missing_ok=True)


@contextmanager
def reporting_faults(file: object, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "Free some space" if error.errno == errno.ENOSPC else "Check the path"
        raise FileFault(
            f"{printable(file)} could not be {verb} ({error.strerror}). {advice} and try again."
        ) from None


def _same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _sync_folder(folder: Path) -> None:
    """Or a power cut could undo the rename. Windows, and some disks, have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _taken(path: Path) -> NotConfirmed:
    return NotConfirmed(
        f"{printable(path)} already exists. Name another file, or add --force to replace it."
    )
