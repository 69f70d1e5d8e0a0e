"""The console that prints every view."""

import os
from collections.abc import Iterable
from typing import TextIO

from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

NARROWEST = 12  # columns; Rich prints nothing into none
UNWRAPPED = 10_000


def show(parts: Iterable[RenderableType], stream: TextIO, terminal: bool) -> None:
    console = _console(stream, terminal)
    options = console.options
    if not terminal or is_plain():
        options.encoding = "ascii"  # which is how Rich tells a renderable to draw no art
    lines = Segment.split_lines(console.render(Group(*parts), options))
    console.print(Segments(part for line in lines for part in _trimmed(line)), crop=False)


def wrap(text: str, stream: TextIO, terminal: bool) -> list[str]:
    console = _console(stream, terminal)
    return [line.plain.rstrip() for line in Text(text).wrap(console, console.width)]


def clear(terminal: TextIO) -> None:
    console = Console(file=terminal, force_terminal=True)
    if is_plain():  # which allows no escape codes
        console.line(console.height)
    else:
        console.clear()


def is_plain() -> bool:
    return os.environ.get("CARDGAMES_PLAIN", "") not in ("", "0") or os.getenv("TERM") == "dumb"


def _console(stream: TextIO, terminal: bool) -> Console:
    styled = terminal and not is_plain() and not os.environ.get("NO_COLOR")
    console = Console(
        file=stream,
        force_terminal=styled,
        color_system="auto" if styled else None,
        markup=False,
        emoji=False,
        highlight=False,
    )
    console.width = max(console.width, NARROWEST) if terminal else UNWRAPPED
    return console


def _trimmed(line: list[Segment]) -> list[Segment]:
    """Tables pad their lines with spaces, which nobody wants in a file or a pasted message."""
    while line and not line[-1].text.strip():
        line.pop()
    if line:
        line[-1] = Segment(line[-1].text.rstrip(), line[-1].style)
    return [*line, Segment.line()]
