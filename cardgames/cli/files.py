"""Writing a player's file without harming one that is already there."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgames.cli import interrupts, prompts
from cardgames.cli.desk import Desk
from cardgames.errors import Refusal, printable


@contextmanager
def new(desk: Desk, path: Path, force: bool) -> Iterator[Callable[[bytes], object]]:
    """Write beside `path` and rename at the end, so that it is either whole or untouched."""
    with about(path, "written"):
        target = Path(os.path.realpath(path))
        _check_kind(desk, path, target)
        if target.exists() and not force:
            if not prompts.on_terminal():
                raise _taken(path)
            prompts.insist(desk, f"{printable(path)} already exists. Replace it?")
            force = True
        part = target.with_name(f".cardgames-{os.getpid()}.part")
        try:
            with interrupts.last_act(part.unlink):
                with part.open("wb") as stream:
                    if target.exists():
                        shutil.copymode(target, part)
                    yield stream.write
                    stream.flush()
                    os.fsync(stream.fileno())
                if target.exists() and not force:  # it appeared meanwhile
                    raise _taken(path)
                part.replace(target)
        finally:
            part.unlink(missing_ok=True)


def _check_kind(desk: Desk, path: Path, target: Path) -> None:
    name, database = printable(path), desk.path.resolve()
    if str(target) == f"{database}-journal" or (path.exists() and path.samefile(database)):
        raise Refusal(f"{name} is the database itself. Export to another file.")
    if path.exists() and not path.is_file():
        raise Refusal(f"{name} is a folder or a device. Name a file, or - for standard output.")


def _taken(path: Path) -> Refusal:
    return Refusal(
        f"{printable(path)} already exists. Name another file, or add --force to replace it."
    )


@contextmanager
def about(file: object, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "Free some space" if error.errno == errno.ENOSPC else "Check the path"
        raise Refusal(
            f"{printable(file)} could not be {verb} ({error.strerror}). {advice} and try again."
        ) from None
