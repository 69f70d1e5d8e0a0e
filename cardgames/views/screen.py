"""What the output can show, and fitting lines to it.

Views give plain strings. A turn has no time to import and run a layout engine.
"""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Lines = Iterator[str]

# The terminal's own red and green read on light and dark alike; yellow, blue and dim do not.
STYLES = {"bold": "1", "red": "31", "good": "1;32", "bad": "1;31"}


class Verbatim(str):
    """A line that is never wrapped, so that it can be copied whole."""


class Screen(NamedTuple):
    width: int | None = None  # None in a pipe
    art: bool = False
    colour: bool = False
    program: str = "cardgames"

    @property
    def narrow(self) -> bool:
        return self.width is not None and self.width < 72

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{STYLES[style]}m{text}\x1b[0m" if self.colour else text

    def command(self, label: str, command: str) -> str:
        typed = self.paint(f"{self.program} {command}", "bold")
        line = f"{label}: {typed}"
        return Verbatim(line if self.fits(line) else "\n".join([*self.wrap(f"{label}:"), typed]))

    def fits(self, line: str) -> bool:
        return self.width is None or cells(line) <= self.width

    def wrap(self, text: str) -> Lines:
        """Break at spaces only, so that no number is split. An indented line stays indented."""
        if isinstance(text, Verbatim) or self.fits(text):
            yield text
            return
        line, *words = re.findall(r" *[^ ]+", text)
        indent = "    " if text.startswith(" ") else ""
        for word in words:
            if self.fits(line + word):
                line += word
            else:
                yield line
                line = indent + word.lstrip()
        yield line

    def clip(self, text: str, room: int) -> str:
        """Shorten a name to head a column. Only among art: plain output keeps names whole."""
        if not self.art or cells(text) <= room:
            return text
        ending = "…" + text[-1] * text[-1].isdigit()  # Computer 1 is not Computer 2
        while text and cells(text + ending) > room:
            text = text[:-1]
        return text + ending

    def table(self, rows: Sequence[Sequence[object]], align: str) -> Lines:
        """A heading row and its columns, or a sentence a row where they would not fit."""
        texts = [[str(cell) for cell in row] for row in rows]
        for gap in ("  ", " "):
            heading, *body = lines = columns(texts, align, gap)
            if all(map(self.fits, lines)):
                yield self.paint(heading, "bold")
                yield from body
                return
        for row in texts[1:]:
            pairs = zip(texts[0], row, strict=True)
            yield "  " + ", ".join(f"{label}: {cell.strip()}" for label, cell in pairs if cell)


def cells(text: str) -> int:
    """The columns that text takes on a terminal."""
    text = re.sub(r"\x1b\[[\d;]*m", "", text)
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def pad(text: str, width: int, align: str = "<") -> str:
    space = " " * (width - cells(text))
    return space + text if align == ">" else text + space


def columns(rows: Sequence[Sequence[str]], align: str, gap: str = "  ") -> list[str]:
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
    return [gap.join(map(pad, row, widths, align)).rstrip() for row in rows]


def as_argument(text: str) -> str:
    """Quoted, where it has to be, for the player's shell."""
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last
