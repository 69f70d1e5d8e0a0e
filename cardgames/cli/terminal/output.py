"""Printing: views for people, JSON for programs."""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from cardgames.cli.terminal.streams import is_terminal, write
from cardgames.views import console
from cardgames.views.layout import Part

CHUNK = 1_000  # items a write


def show(*parts: Part, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    console.show(parts, stream, is_terminal(stream))


def clear_screen() -> None:
    if is_terminal(sys.stdout):
        console.clear(sys.stdout)


def show_lines(lines: Iterable[str]) -> None:
    """Any number of them, as they are."""
    sys.stdout.writelines(lines)
    sys.stdout.flush()


def show_json(document: object) -> None:
    """An iterator is printed as a list, a chunk at a time."""
    if not isinstance(document, Iterator):
        write(json.dumps(document) + "\n")
        return
    opening = "["
    while chunk := list(islice(document, CHUNK)):
        write(opening + json.dumps(chunk)[1:-1])
        opening = ", "
    write("[]\n" if opening == "[" else "]\n")
