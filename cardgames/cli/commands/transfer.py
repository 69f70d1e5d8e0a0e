"""`export` and `import`."""

import pickle
import sys
import tempfile
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import IO, Annotated, BinaryIO, TypeVar

import typer

from cardgames import cli, formats, store, views
from cardgames.cli import options
from cardgames.cli.context import Context
from cardgames.cli.terminal import output, streams
from cardgames.errors import Damaged, FileFault, printable
from cardgames.games.public import public
from cardgames.views.words import counted

LONG_RUN = 2_000  # games that are worth showing progress for
OUTCOMES = {
    "added": "added",
    "extended": "brought up to date",
    "diverged": "kept beside a copy that differs",
    "known": "already here",
    "mended": "mended",
}

T = TypeVar("T")


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def export(
    ctx: typer.Context,
    file: Annotated[str, options.argument("[FILE]")] = "-",
    format_: Annotated[
        Format | None,
        options.choice_option("--format", Format, "The default is jsonl, or csv for a .csv FILE."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", "--yes", "-y", help="Replace FILE without asking.")
    ] = False,
) -> None:
    """Write a backup, or a spreadsheet.

    With no FILE, or -, it goes to standard output.
    """
    with Context(ctx) as context:
        if not format_ and file.lower().endswith((".xlsx", ".xls", ".ods")):
            refusal = FileFault("Spreadsheets are exported as CSV, which any of them opens.")
            raise refusal.suggesting("export", "games.csv")
        csv = format_ is Format.CSV if format_ else file.lower().endswith(".csv")
        if file == "-":
            show_progress = not streams.is_terminal(sys.stdout)
            _, damaged = _write_games(context, sys.stdout.buffer, csv, show_progress)
        else:
            damaged = _export_to_file(context, Path(file), csv, force)
        if damaged:
            raise Damaged(f"Left out as damaged: {damaged}. Every other game was exported.")


def _export_to_file(context: Context, path: Path, csv: bool, force: bool) -> str:
    database, name = context.database.path, printable(path)
    with cli.files.replacing(context, path, force) as stream:
        written, damaged = _write_games(context, stream, csv, show_progress=True)
        if damaged and path.exists():
            raise Damaged(
                f"{name} was not replaced: it may hold the only good copy of damaged {damaged}."
            )
        if not written and (path.exists() or not database.exists()):
            raise FileFault(f"There are no games in {printable(database)}, so nothing was written.")
    output.show(f"Exported {counted(written, 'game')} to {name}.")
    return damaged


def _write_games(
    context: Context, stream: BinaryIO, csv: bool, show_progress: bool
) -> tuple[int, str]:
    """How many were written, and a phrase naming any that are damaged."""
    total = store.transfer.count_games(context.database) if show_progress else 0
    written, damaged = 0, []
    if csv:
        stream.write(formats.spreadsheet.HEADING.encode())
    for game_id, game in _with_progress(store.transfer.every_game(context.database), total):
        if game:
            text = formats.spreadsheet.rows(public(game)) if csv else formats.backup.to_line(game)
            stream.write(text.encode())
            written += 1
        else:
            damaged.append(f"game {game_id}")
    stream.flush()
    return written, ", ".join(damaged)


def import_(
    ctx: typer.Context,
    file: Annotated[str, options.argument("FILE")],
    json: options.Json = False,
) -> None:
    """Add the games in a backup.

    FILE comes from export; - reads standard input. Games that are here already are not added again.
    """
    with Context(ctx, json) as context:
        # All of the input is taken in first, so that a slow pipe cannot keep the database locked.
        with (
            cli.files.reporting_faults("The temporary folder", "used"),
            tempfile.TemporaryFile() as spool,
        ):
            total = _take_in(file, spool)
            lines = (pickle.load(spool) for _ in _with_progress(range(total), 0 if json else total))
            games = ((number, formats.backup.to_game(number, fields)) for number, fields in lines)
            outcomes = store.transfer.merge(context.database, games)

        def text() -> "views.layout.View":
            if total:
                counts = ", ".join(f"{n:,} {OUTCOMES[each]}" for each, n in outcomes.items() if n)
                yield f"Read {counted(total, 'game')}: {counts}."
                yield context.command("See", "history")
            else:
                yield "The file holds no games, so nothing was imported."

        context.report(text, json=lambda: outcomes)


def _take_in(file: str, spool: IO[bytes]) -> int:
    total = 0
    with (
        cli.files.reporting_faults(file, "read"),
        sys.stdin.buffer if file == "-" else Path(file).open("rb") as source,
    ):
        for line in formats.backup.read_lines(source):
            pickle.dump(line, spool)
            total += 1
    spool.seek(0)
    return total


def _with_progress(games: Iterable[T], total: int) -> Iterator[T]:
    watched = total >= LONG_RUN and streams.is_terminal(sys.stderr)
    for done, game in enumerate(games, 1):
        if watched and done % 100 == 0 and not views.console.is_plain():
            print(f"{done / total:.0%}", end="\r", file=sys.stderr, flush=True)
        yield game
