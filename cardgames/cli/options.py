"""Options and arguments that several commands take, with their shell completions."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from cardgames import store
from cardgames.cli.context import Context
from cardgames.errors import Refusal, quoted
from cardgames.games.kinds import Kind, Status

COMPLETED = 50  # the newest games
# The kind and status of the games that each command can use.
USABLE = {
    "guess": (Kind.GUESS, Status.PLAYING),
    "hint": (Kind.GUESS, Status.PLAYING),
    "draw": (Kind.DRAW, Status.PLAYING),
    "review": (Kind.GUESS, None),
} | dict.fromkeys(("play", "odds", "abandon"), (None, Status.PLAYING))


def game_ids(ctx: typer.Context) -> list[tuple[str, str]]:
    kind, status = USABLE.get(ctx.info_name or "", (None, None))
    try:
        listing = store.history.listing(
            Context(ctx).database, store.history.Filter(kind, status), COMPLETED
        )
        return [(str(game.id), f"{game.kind}, {game.status}") for game in listing.games]
    except Refusal:
        return []


def names(ctx: typer.Context) -> list[str]:
    try:
        return [person.name for person in store.people.known(Context(ctx).database)]
    except Refusal:
        return []


def number(text: str) -> int:
    """Typer's own complaints speak of strings and parsing."""
    try:
        return int(text)
    except ValueError:
        raise typer.BadParameter(f"{quoted(text)} is not a whole number.") from None


def one_of(choices: type[StrEnum]) -> dict[str, Any]:
    """The settings of a parameter that takes one of these words, in any letter case."""

    def read(text: str) -> StrEnum:
        try:
            return choices(text.lower())
        except ValueError:
            raise typer.BadParameter(
                f"{quoted(text)} is not one of {', '.join(choices)}."
            ) from None

    return {"parser": read, "autocompletion": lambda: [choice.value for choice in choices]}


def number_option(*flags: str, help: str) -> Any:
    return typer.Option(*flags, metavar="N", parser=number, help=help, show_default=False)


def choice_option(flag: str, choices: type[StrEnum], remark: str = "") -> Any:
    help_ = f"One of {', '.join(choices)}. {remark}"
    return typer.Option(flag, metavar=flag[2:].upper(), help=help_, **one_of(choices))


def argument(metavar: str, **settings: Any) -> Any:
    """Explained in its command's text, since Typer's list of arguments shows Python's types."""
    return typer.Argument(metavar=metavar, hidden=True, **settings)


Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
GameOption = Annotated[
    int | None,
    typer.Option(
        "--game", metavar="ID", parser=number, help="Which game.", autocompletion=game_ids
    ),
]
GameArgument = Annotated[int | None, argument("ID", parser=number, autocompletion=game_ids)]
Player = Annotated[
    str | None,
    typer.Option("--player", metavar="NAME", help="Who is playing.", autocompletion=names),
]
OnlyPlayer = Annotated[
    str | None,
    typer.Option("--player", metavar="NAME", help="Only this player.", autocompletion=names),
]
