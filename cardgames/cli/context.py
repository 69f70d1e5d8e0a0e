"""What one run of a command works with: its database, its player and its form of output."""

import os
import sys
from collections.abc import Iterable
from functools import cached_property
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

import typer

from cardgames import store
from cardgames.cli import program
from cardgames.cli.advice import advice
from cardgames.cli.files import typed_path
from cardgames.cli.terminal import output, prompts, streams
from cardgames.errors import BadName, NotConfirmed, Refusal
from cardgames.games.names import could_be_saved, name_key, read_name
from cardgames.games.players import DEFAULT_NAME
from cardgames.views import layout
from cardgames.views.layout import Part

if TYPE_CHECKING:
    from cardgames.store.database import Database

AFTER_DASHES = "cardgames.after_dashes"  # in Typer's `meta`: how many words followed `--`
PLAYER_VARIABLE = "CARDGAMES_PLAYER"


class Context:
    """A command's body runs inside `with Context(ctx)`, which reports a refusal and exits 1.

    It reads --db, --player, --json and --yes, wherever on the line they were declared.
    """

    def __init__(self, ctx: typer.Context) -> None:
        self.json: bool = bool(_option(ctx, "json"))
        self.yes: bool = bool(_option(ctx, "yes"))
        self._db_option: str | None = _option(ctx, "db")
        self._player_option: str | None = _option(ctx, "player")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if "database" in vars(self):
            self.database.close()
        if isinstance(error, Refusal):
            self.complain(error)
            raise typer.Exit(1) from None

    @cached_property
    def database(self) -> "Database":
        if named := self._db_option or os.environ.get("CARDGAMES_DB"):
            return store.database.Database(typed_path(named))
        return store.database.Database(store.database.default_path())

    @cached_property
    def player(self) -> str | None:
        """Who is playing, if that is known: by --player, by the variable, or as last chosen."""
        if self._player_option is not None:
            return self.read_name(self._player_option)
        if named := os.environ.get(PLAYER_VARIABLE):
            return self.read_name(named)
        return store.people.chosen(self.database)

    @property
    def name(self) -> str:
        """Who a new game is for."""
        return self.player or DEFAULT_NAME

    def switch_to(self, name: str, assumed: bool) -> None:
        """Unless later commands will assume this name, those that are printed must give it."""
        self.player = name
        self._player_option = None if assumed and not os.environ.get(PLAYER_VARIABLE) else name

    def read_name(self, typed: str) -> str:
        """A name that is saved here can be typed, whatever the rules for a new one say."""
        try:
            return read_name(typed)
        except BadName:
            if could_be_saved(typed) and store.people.is_known(self.database, typed):
                return typed.strip()
            raise

    def report(self, view: Iterable[Part], document: object) -> None:
        """Print the result in the form asked for. A view is not built until it is printed."""
        if self.json:
            output.show_json(document)
        else:
            output.show(*view)

    def remark(self, *parts: Part) -> None:
        """Something for a person to read, which has no place in a JSON document."""
        if parts:
            output.show(*parts, error=self.json)

    def command(self, label: str, *words: object) -> Part:
        return layout.command(label, self.command_line(words))

    def command_line(self, words: Iterable[object]) -> str:
        """It must reach the same database when it is typed."""
        return program.command_line([*_with_value("--db", self._db_option), *words])

    def player_words(self, name: str | None = None) -> list[str]:
        """What makes a printed command be for `name`, or else for whoever is playing now."""
        if name and name_key(name) != name_key(self.name):
            return _with_value("--player", name)
        return _with_value("--player", self._player_option)

    @property
    def can_ask(self) -> bool:
        return not self.json and streams.can_ask()

    def ask_first(self, *preamble: Part, question: str) -> None:
        """A script, or --yes, goes ahead."""
        if self.can_ask and not self.yes:
            output.show(*preamble)
            if not prompts.confirm(question):
                raise NotConfirmed("Nothing was changed.")

    def complain(self, refusal: Refusal) -> None:
        message, words = advice(refusal, self.player_words())
        if self.json:
            print(message, file=sys.stderr)
            if words:
                print(f"Try: {self.command_line(words)}", file=sys.stderr)
            output.show_json({"error": refusal.code, "message": message})
        elif words:
            output.show(message, self.command("Try", *words), error=True)
        else:
            output.show(message, error=True)


def _option(ctx: Any, name: str) -> Any:
    while ctx and ctx.params.get(name) is None:
        ctx = ctx.parent
    return ctx.params[name] if ctx else None


def _with_value(option: str, value: str | None) -> list[str]:
    if not value:
        return []
    return [f"{option}={value}"] if value.startswith("-") else [option, value]
