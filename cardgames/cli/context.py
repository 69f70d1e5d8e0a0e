"""What one run of a command works with: its database, its player and its form of output."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import Self

import typer

from cardgames import store, views
from cardgames.cli.advice import advice
from cardgames.cli.terminal import output, prompts, streams
from cardgames.errors import NotConfirmed, Refusal
from cardgames.formats.shell import command_line
from cardgames.games.kinds import Kind
from cardgames.games.names import read_name
from cardgames.games.players import DEFAULT_NAME


class Context:
    """A command's body runs inside `with Context(...)`, which reports a refusal and exits 1."""

    def __init__(self, ctx: typer.Context, json: bool = False, player: str | None = None) -> None:
        self.json = json
        self._player_option = player
        self._db_option: str | None = ctx.find_root().params.get("db")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if isinstance(error, Refusal):
            self.complain(error)
            raise typer.Exit(1) from None

    @cached_property
    def database(self) -> "store.database.Database":
        if named := self._db_option or os.environ.get("CARDGAMES_DB"):
            path = Path(os.path.expanduser(named))  # noqa: PTH111 (Path's raises on ~nobody)
        else:
            from platformdirs import user_data_path

            path = user_data_path("cardgames", appauthor=False) / "cardgames.db"
        return store.database.Database(path)

    @cached_property
    def player(self) -> str | None:
        """Who is playing, if that is known."""
        return self.usual_player if self._player_option is None else read_name(self._player_option)

    @property
    def name(self) -> str:
        """Who a new game is for."""
        return self.player or DEFAULT_NAME

    @property
    def usual_player(self) -> str | None:
        """Who a command with no --player is for."""
        if named := os.environ.get("CARDGAMES_PLAYER"):
            return read_name(named)
        return self.chosen_player

    @cached_property
    def chosen_player(self) -> str | None:
        return store.people.chosen(self.database)

    def which(self, game_id: int | None, kind: Kind | None = None) -> "store.lookup.Which":
        return store.lookup.Which(game_id, kind, self.player)

    def report(
        self, text: "Callable[[], Iterable[views.layout.Part]]", json: Callable[[], object]
    ) -> None:
        """Print the result in the form asked for. The other is never built, nor imported."""
        if self.json:
            output.show_json(json())
        else:
            output.show(*text())

    def command(self, label: str, *words: object) -> "views.layout.Part":
        return views.layout.command(label, self._command_line(words))

    def _command_line(self, words: Iterable[object]) -> str:
        """It must reach the same database when it is typed."""
        db = ["--db", self._db_option] if self._db_option else []
        return command_line(["cardgames", *db, *map(str, words)])

    @property
    def can_ask(self) -> bool:
        return not self.json and streams.can_ask()

    def insist(self, *preamble: "views.layout.Part", question: str) -> None:
        output.show(*preamble)
        if not prompts.confirm(question):
            raise NotConfirmed("Nothing was changed.")

    def complain(self, refusal: Refusal) -> None:
        message, words = advice(refusal, self._player_option)
        if self.json:
            print(message, file=sys.stderr)
            if words:
                print(f"Try: {self._command_line(words)}", file=sys.stderr)
            output.show_json({"error": refusal.code, "message": message})
        elif words:
            output.show(message, self.command("Try", *words), error=True)
        else:
            output.show(message, error=True)
