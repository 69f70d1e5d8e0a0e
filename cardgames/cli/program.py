"""The program as it was run, so that a printed command works where `cardgames` is off the path."""

import shutil
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardgames.formats import shell

NAME = "cardgames"


def command_line(words: Iterable[object] = ()) -> str:
    return shell.command_line([*_as_run(), *map(str, words)])


@cache
def _as_run() -> list[str]:
    script = Path(sys.argv[0])
    if script.parts[-2:] == (NAME, "__main__.py"):
        # A launcher can put the system's Python there, in place of the virtual environment's.
        python = sys.executable if Path(sys.orig_argv[0]).is_absolute() else sys.orig_argv[0]
        return [_shortest(python), "-m", NAME]
    return [_shortest(sys.argv[0]) if script.stem == NAME else NAME]


def _shortest(file: str) -> str:
    """Its bare name, if the shell would find this very file by that."""
    name = Path(file).name.removesuffix(".exe")
    found = shutil.which(name)
    return name if found and Path(found).parent.resolve() == Path(file).parent.resolve() else file
