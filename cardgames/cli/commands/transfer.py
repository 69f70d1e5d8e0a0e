"""`export` and `import`."""

import pickle
import sys
import tempfile
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import IO, Annotated, BinaryIO, TypeVar

import typer

from cardgames import clock, store
from cardgames.cli import files, naming, options
from cardgames.cli.context import Context
from cardgames.cli.terminal import output, streams
from cardgames.errors import Damaged, FileFault, printable
from cardgames.formats import backup, spreadsheet
from cardgames.games.copies import Outcome
from cardgames.games.names import name_key
from cardgames.games.public import public
from cardgames.games.spoilers import shown_to_another
from cardgames.views.console import is_plain
from cardgames.views.layout import View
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
    file: Annotated[str, options.argument("FILE")] = "-",
    format_: Annotated[
        Format | None,
        options.choice_option("--format", Format, "The default is jsonl, or csv for a .csv FILE."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", "--yes", "-y", help="Replace FILE without asking.")
    ] = False,
    db: options.Db = None,
) -> None:
    """Write a backup, or a spreadsheet.

    With no FILE, or -, it goes to standard output.
    """
    with Context(ctx) as context:
        if file.lower() in ("csv", "help"):
            example = context.command_line(["export", "games.csv"])
            ctx.fail(f"For a file of that name, write ./{file}. For a spreadsheet: {example}")
        if not format_ and file.lower().endswith((".xlsx", ".xls", ".ods")):
            refusal = FileFault("Spreadsheets are exported as CSV, which any of them opens.")
            raise refusal.suggesting("export", "games.csv")
        csv = format_ is Format.CSV if format_ else file.lower().endswith(".csv")
        if file == "-":
            if context.can_ask and not force:
                _check_for_spoilers(context)
            show_progress = not streams.is_terminal(sys.stdout)
            _, damaged = _write_games(context, sys.stdout.buffer, csv, show_progress)
        else:
            damaged = _export_to_file(context, files.typed_path(file), csv, force)
        if damaged:
            raise Damaged(f"Left out as damaged: {damaged}. Every other game was exported.")


def _check_for_spoilers(context: Context) -> None:
    if shown_to_another(store.daily.by_player(context.database, clock.today()), context.player):
        context.ask_first(question="With no FILE, this prints today's cards here. Go on?")


def _export_to_file(context: Context, path: Path, csv: bool, force: bool) -> str:
    database, name = context.database.path, printable(path)
    with files.reporting_faults(path, "written"):
        files.check_replaceable(path, database)
        if path.exists() and not force and context.can_ask:
            context.ask_first(question=f"{name} already exists. Replace it?")
            force = True
        with files.replacing(path, force) as stream:
            written, damaged = _write_games(context, stream, csv, show_progress=True)
            if damaged and path.exists():
                raise Damaged(
                    f"{name} was not replaced: it may hold the only good copy of damaged {damaged}."
                )
            if not written and (path.exists() or not database.exists()):
                where = printable(database)
                raise FileFault(f"There are no games in {where}, so nothing was written.")
    output.show(f"Exported {counted(written, 'game')} to {name}.")
    return damaged


def _write_games(
    context: Context, stream: BinaryIO, csv: bool, show_progress: bool
) -> tuple[int, str]:
    """How many were written, and a phrase naming any that are damaged."""
    total = store.transfer.count_games(context.database) if show_progress else 0
    written, damaged = 0, []
    if csv:
        stream.write(spreadsheet.HEADING.encode())
    for game_id, game in _with_progress(store.transfer.every_game(context.database), total):
        if game:
            text = spreadsheet.rows(public(game)) if csv else backup.to_line(game)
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
    db: options.Db = None,
) -> None:
    """Add the games in a backup.

    FILE comes from export; - reads standard input. Games that are here already are not added again.
    """
    with Context(ctx) as context:
        # All of the input is taken in first, so that a slow pipe cannot keep the database locked.
        with (
            files.reporting_faults("The temporary folder", "used"),
            tempfile.TemporaryFile() as spool,
        ):
            total = _take_in(file, spool)
            lines = (pickle.load(spool) for _ in _with_progress(range(total), 0 if json else total))
            games = ((number, backup.to_game(number, fields)) for number, fields in lines)
            known = naming.named(context)
            outcomes = store.transfer.merge(context.database, games)
        if known:
            keys = set(map(name_key, known))
            new = [name for name in naming.named(context) if name_key(name) not in keys]
            context.remark(*naming.introduce(context, new, known))
        context.report(_imported(context, total, outcomes), outcomes)


def _imported(context: Context, total: int, outcomes: dict[Outcome, int]) -> View:
    if total:
        counts = ", ".join(f"{n:,} {OUTCOMES[each]}" for each, n in outcomes.items() if n)
        yield f"Read {counted(total, 'game')}: {counts}."
        yield context.command("See", "history")
    else:
        yield "The file holds no games, so nothing was imported."


def _take_in(file: str, spool: IO[bytes]) -> int:
    total = 0
    with (
        files.reporting_faults(file, "read"),
        sys.stdin.buffer if file == "-" else files.typed_path(file).open("rb") as source,
    ):
        for line in backup.read_lines(source):
            pickle.dump(line, spool)
            total += 1
    spool.seek(0)
    return total


def _with_progress(games: Iterable[T], total: int) -> Iterator[T]:
    watched = total >= LONG_RUN and streams.is_terminal(sys.stderr)
    for done, game in enumerate(games, 1):
        if watched and done % 100 == 0 and not is_plain():
            print(f"{done / total:.0%}", end="\r", file=sys.stderr, flush=True)
        yield game
