"""Options and arguments that several commands take, with their shell completions."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from cardgames.cli.desk import desk_of
from cardgames.errors import Refusal, quoted
from cardgames.games.cards import PACK
from cardgames.games.guess import Rules
from cardgames.games.shared import Kind, Status

COMPLETED = 50  # the newest games
# The kind and status of the games that each command can use.
USABLE = {
    "guess": (Kind.GUESS, Status.PLAYING),
    "hint": (Kind.GUESS, Status.PLAYING),
    "draw": (Kind.DRAW, Status.PLAYING),
    "review": (Kind.GUESS, None),
} | dict.fromkeys(("play", "odds", "abandon"), (None, Status.PLAYING))


def game_ids(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    from cardgames.store.history import Filter, listing

    desk, wanted = desk_of(ctx), Filter(*USABLE.get(ctx.info_name or "", (None, None)))
    try:
        games = listing(desk.database, wanted, COMPLETED).games if desk.path.exists() else ()
        return [(str(game.id), f"{game.kind}, {game.status}") for game in games]
    except (Refusal, OSError):
        return []


def card_codes(incomplete: str) -> list[tuple[str, str]]:
    """All 52, in the letter case typed so far."""
    case = str.lower if incomplete.islower() else str.upper
    return [(case(card.code), card.name) for card in PACK]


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


def example(*commands: str) -> str:
    # \b keeps the lines from being run together.
    return "\n".join(["\b", "Example:", *(f"  cardgames {command}" for command in commands)])


Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
GameOption = Annotated[
    int | None,
    typer.Option(
        "--game", metavar="ID", parser=number, help="Which game.", autocompletion=game_ids
    ),
]
# Arguments are explained in each command's text: Typer's list of them would show Python's types.
GameArgument = Annotated[
    int | None, typer.Argument(metavar="ID", parser=number, hidden=True, autocompletion=game_ids)
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", parser=number, help="Choose the deal, which makes it practice."),
]
PlayerName = Annotated[str | None, typer.Option("--player", metavar="NAME", help="Who plays.")]
OnlyPlayer = Annotated[
    str | None, typer.Option("--player", metavar="NAME", help="Only this player's games.")
]
RuleSet = Annotated[
    Rules | None,
    typer.Option(
        metavar="RULES",
        **one_of(Rules),
        help="classic (the default), strict, or fair, which can always be won.",
    ),
]
Daily = Annotated[
    bool, typer.Option("--daily", help="Today's deal, the same for everyone; fair by default.")
]
Names = Annotated[list[str] | None, typer.Argument(metavar="NAME", hidden=True)]
Seats = Annotated[
    int | None,
    typer.Option("--players", metavar="N", parser=number, help="Seats in all, from 2 to 4."),
]
Computers = Annotated[
    int,
    typer.Option(
        metavar="N", parser=number, help="Computers in the last seats.", show_default=False
    ),
]
