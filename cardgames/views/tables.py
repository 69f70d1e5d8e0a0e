"""Tables that fit a narrow terminal."""

from collections.abc import Iterable, Sequence

from rich.console import ConsoleOptions, RenderableType
from rich.table import Column, Table

from cardgames.views.layout import WIDE, Responsive


def table(columns: Sequence[str], rows: Iterable[Sequence[RenderableType]]) -> Responsive:
    """Each heading starts with its column's kind: < for words, > for figures, ~ for names.

    Only names give way when room is short, so no figure loses a digit.
    """

    def build(room: ConsoleOptions) -> Table:
        grid = Table(
            *(
                Column(
                    heading[1:],
                    justify="right" if heading[0] == ">" else "left",
                    no_wrap=heading[0] != "~",
                    overflow="fold",
                )
                for heading in columns
            ),
            box=None,
            pad_edge=False,
            padding=(0, 2 if room.max_width >= WIDE else 1, 0, 0),
            show_header=any(heading[1:] for heading in columns),
            header_style="bold",
        )
        for row in cells:
            grid.add_row(*row)
        return grid

    cells = list(rows)
    return Responsive(build)


def numbered(labels: Sequence[str]) -> Responsive:
    return table([">", "~"], ((f"  {number}", label) for number, label in enumerate(labels, 1)))
