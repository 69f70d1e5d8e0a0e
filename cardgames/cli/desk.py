"""What every command works with: the database and the screen."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import typer

from cardgames.errors import Refusal, printable
from cardgames.views import art
from cardgames.views.screen import Screen, as_argument

if TYPE_CHECKING:
    from cardgames.store.database import Database

CHUNK = 1_000  # lines a write


class Desk:
    def __init__(self, db_option: str | None) -> None:
        self._db_option = db_option

    @property
    def path(self) -> Path:
        if named := self._db_option or os.environ.get("CARDGAMES_DB"):
            return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's raises on ~nobody)
        from platformdirs import user_data_path

        return user_data_path("cardgames", appauthor=False) / "cardgames.db"

    @cached_property
    def database(self) -> "Database":
        from cardgames.store.database import Database

        return Database(self.path)

    @property
    def screen(self) -> Screen:
        return self.screen_of(sys.stdout)

    def screen_of(self, stream: TextIO) -> Screen:
        # A suggested command must reach the same database when it is typed.
        db = f" --db {printable(as_argument(self._db_option))}" if self._db_option else ""
        if not stream.isatty():
            return Screen(program=f"cardgames{db}")
        plain = os.environ.get("CARDGAMES_PLAIN", "") not in ("", "0")
        plain = plain or os.environ.get("TERM") == "dumb"
        symbols = art.SYMBOLS.encode(stream.encoding, "ignore").decode(stream.encoding)
        return Screen(
            width=max(shutil.get_terminal_size().columns, 20),
            art=not plain and symbols == art.SYMBOLS,
            colour=not plain and not os.environ.get("NO_COLOR"),
            program=f"cardgames{db}",
        )

    def show(self, *parts: Iterable[str]) -> None:
        lines = chain.from_iterable(map(self.screen.wrap, chain(*parts)))
        while chunk := list(islice(lines, CHUNK)):
            write("\n".join(chunk) + "\n")

    def show_json(self, document: object) -> None:
        import json

        write(json.dumps(document) + "\n")

    def show_json_list(self, items: Iterator[object]) -> None:
        """A list of any length, a chunk at a time."""
        import json

        opening = "["
        while chunk := list(islice(items, CHUNK)):
            write(opening + json.dumps(chunk)[1:-1])
            opening = ", "
        write("[]\n" if opening == "[" else "]\n")

    def complain(self, refusal: Refusal) -> None:
        screen = self.screen_of(sys.stderr)
        way_on = [screen.command("Try", refusal.then)] if refusal.then else []
        typer.echo("\n".join([*screen.wrap(str(refusal)), *way_on]), err=True)


def desk_of(ctx: typer.Context) -> Desk:
    return Desk(ctx.find_root().params.get("db"))


def write(output: str | bytes) -> None:
    try:
        typer.echo(output, file=sys.stdout, nl=False)
    except OSError as error:
        # What is still buffered would fail again at exit, with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Refusal(
            f"The output could not be written ({error.strerror}). Any move made is saved."
        ) from None
