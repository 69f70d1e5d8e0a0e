"""The pieces that the views are built from."""

from collections.abc import Callable, Iterator

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.text import Text

Part = RenderableType
View = Iterator[Part]

# The terminal's own red and green read on light and dark alike; yellow, blue and dim do not.
GOOD, BAD = "bold green", "bold red"
WIDE = 72  # columns


class Responsive:
    """A renderable that is built once the room for it is known."""

    def __init__(self, build: Callable[[ConsoleOptions], RenderableType]) -> None:
        self._build = build

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield self._build(options)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self._build(options))


def art(picture: RenderableType, plain: RenderableType | None = None) -> Responsive:
    """The picture on a terminal; in a pipe or in plain mode, the words if there are any."""
    return Responsive(lambda room: (plain or Group()) if room.ascii_only else picture)


def by_width(wide: RenderableType, narrow: RenderableType) -> Responsive:
    return Responsive(lambda room: wide if room.max_width >= WIDE else narrow)


def bold(text: str) -> Text:
    return Text(text, "bold")


def indented(part: RenderableType, spaces: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, spaces))


def verbatim(text: str | Text) -> Text:
    """A line that is never wrapped, so that it can be copied whole."""
    return Text.assemble(text, overflow="ignore")


def command(label: str, line: str) -> Responsive:
    together = verbatim(Text.assemble(f"{label}: ", bold(line)))
    apart = Group(f"{label}:", verbatim(bold(line)))
    return Responsive(lambda room: together if together.cell_len <= room.max_width else apart)
