"""`export` and `import`."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from pathlib import Path
from typing import IO, Annotated, TypeVar

import typer

from cardgames.cli import files, interrupts, options
from cardgames.cli.desk import Desk, desk_of, write
from cardgames.cli.options import example
from cardgames.errors import Damaged, Refusal, printable
from cardgames.views.screen import counted

LONG_RUN = 2_000  # games that earn a progress bar
OUTCOMES = {
    "added": "added",
    "extended": "brought up to date",
    "diverged": "kept beside a copy that differs",
    "known": "already here",
}

T = TypeVar("T")

app = typer.Typer()


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


@app.command(epilog=example("export backup.jsonl", "export games.csv"))
def export(
    ctx: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)] = "-",
    format_: Annotated[
        Format | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            **options.one_of(Format),
            help="jsonl (a backup) or csv. Default: jsonl, unless FILE ends in .csv.",
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", "--yes", "-y", help="Replace FILE without asking.")
    ] = False,
) -> None:
    """Write a backup, or a spreadsheet.

    With no FILE, or -, it goes to standard output.
    """
    from cardgames.formats import backup, spreadsheet
    from cardgames.store import transfer

    desk = desk_of(ctx)
    if not format_ and file.lower().endswith((".xlsx", ".xls", ".ods")):
        raise Refusal(
            "Spreadsheets are exported as CSV, which any of them opens.", "export games.csv"
        )
    csv = format_ is Format.CSV if format_ else file.lower().endswith(".csv")
    total = transfer.count(desk.database)
    exported, damaged = 0, []
    with nullcontext(write) if file == "-" else files.new(desk, Path(file), force) as put:
        if csv:
            put(spreadsheet.HEADING.encode())
        quiet = file == "-" and sys.stdout.isatty()
        with _progress(desk, transfer.every_game(desk.database), 0 if quiet else total) as games:
            for game in games:
                if isinstance(game, Damaged):
                    damaged.append(str(game.id))
                    continue
                put((spreadsheet.rows(game.view()) if csv else backup.to_line(game)).encode())
                exported += 1
        if damaged and file != "-" and Path(file).exists():
            raise Refusal(
                f"{printable(file)} was not replaced: it may hold the only good copy of damaged "
                f"game {', '.join(damaged)}. Export to a new file."
            )
    if file != "-":
        desk.show([f"Exported {counted(exported, 'game')} to {printable(file)}."])
    if damaged:
        raise Refusal(
            f"Left out as damaged: game {', '.join(damaged)}. Every other game was exported."
        )


@app.command("import", epilog=example("import backup.jsonl"))
def import_(
    ctx: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)],
    json: options.Json = False,
) -> None:
    """Add the games in a backup.

    FILE comes from export; - reads standard input. Games that are here already are not added again.
    """
    from tempfile import TemporaryFile

    from cardgames.formats import backup
    from cardgames.store import transfer

    desk = desk_of(ctx)
    with files.about("The temporary folder", "used"), TemporaryFile() as copy:
        total = _copy(file, copy)
        with _progress(desk, backup.records(copy), total) as records:
            games = ((number, backup.to_game(number, record)) for number, _, record in records)
            outcomes = transfer.merge(desk.database, games)
    if json:
        desk.show_json(outcomes)
    elif total:
        counts = ", ".join(f"{n:,} {OUTCOMES[outcome]}" for outcome, n in outcomes.items() if n)
        desk.show(
            [f"Read {counted(total, 'game')}: {counts}.", desk.screen.command("See", "history")]
        )
    else:
        desk.show(["The file holds no games, so nothing was imported."])


def _copy(file: str, copy: IO[bytes]) -> int:
    """Take in all of the input first, so that a slow pipe cannot keep the database locked."""
    from cardgames.formats import backup

    total = written = 0
    with (
        files.about(file, "read"),
        nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source,
    ):
        for number, line, _ in backup.records(source):
            copy.write(b"\n" * (number - written - 1) + line)  # lines keep their numbers
            total, written = total + 1, number
    copy.seek(0)
    return total


@contextmanager
def _progress(desk: Desk, games: Iterable[T], total: int) -> Iterator[Iterable[T]]:
    if total < LONG_RUN or not desk.screen_of(sys.stderr).art:
        yield games
        return
    with (
        interrupts.last_act(lambda: os.write(2, b"\x1b[?25h\n")),  # the bar hides the cursor
        typer.progressbar(games, total, file=sys.stderr, width=0, update_min_steps=100) as bar,
    ):
        yield bar
