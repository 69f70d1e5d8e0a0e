"""Tables that fit a narrow terminal."""

from collections.abc import Iterable, Sequence

from rich import table as rich
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from cardgames.views.layout import WIDE, Responsive

PAGE = 80  # columns that a table keeps within if it can, even where there are more
NAME = 7  # columns that a name is never squeezed below


class Table:
    """Each heading starts with its column's kind: < for words, > for figures, ~ for names.

    Only names give way when room is short. A table that still does not fit runs over the edge,
    where the terminal wraps it, so no figure loses a digit.
    """

    def __init__(
        self, columns: Sequence[str], rows: Iterable[Sequence[str | Text]], indent: int = 0
    ) -> None:
        margin = " " * indent
        self._kinds = [heading[0] for heading in columns]
        self._headings = [margin + columns[0][1:], *(heading[1:] for heading in columns[1:])]
        self._rows = [(Text.assemble(margin, first), *others) for first, *others in rows]
        cells = zip(self._headings, *self._rows, strict=True)
        self._widths = [max(cell_len(str(cell)) for cell in column) for column in cells]

    def width(self, gap: int = 1, squeezed: bool = False) -> int:
        pairs = zip(self._kinds, self._widths, strict=True)
        widths = [min(width, NAME) if squeezed and kind == "~" else width for kind, width in pairs]
        return sum(widths) + gap * (len(widths) - 1)

    def or_if_cramped(self, other: RenderableType) -> Responsive:
        """`other`, where this would run over the edge."""
        needed = self.width(squeezed=True)
        return Responsive(lambda room: self if needed <= room.max_width else other)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        roomy = options.max_width >= WIDE and self.width(2) <= min(options.max_width, PAGE)
        grid = rich.Table(
            box=None,
            pad_edge=False,
            padding=(0, 2 if roomy else 1, 0, 0),
            show_header=any(heading.strip() for heading in self._headings),
            header_style="bold",
        )
        for kind, heading in zip(self._kinds, self._headings, strict=True):
            grid.add_column(
                heading,
                justify="right" if kind == ">" else "left",
                no_wrap=kind != "~",
                overflow="fold",
            )
        for row in self._rows:
            grid.add_row(*row)
        width = max(options.max_width, self.width(squeezed=True))
        yield from console.render(grid, options.update_width(width))


def numbered(labels: Sequence[str]) -> Table:
    return Table([">", "~"], ((str(n), label) for n, label in enumerate(labels, 1)), indent=2)
