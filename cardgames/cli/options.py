"""Options and arguments that several commands take, with their shell completions."""

from typing import Annotated

import typer

from cardgames.cards import PACK
from cardgames.cli.desk import desk_of
from cardgames.errors import Refusal
from cardgames.games.guess import Rules

COMPLETED = 50  # the newest games


def game_ids(ctx: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    from cardgames.store.history import Filter, listing

    desk = desk_of(ctx)
    try:
        games = listing(desk.database, Filter(), COMPLETED).games if desk.path.exists() else ()
        return [(str(game.id), f"{game.kind}, {game.status}") for game in games]
    except (Refusal, OSError):
        return []


def card_codes(incomplete: str) -> list[tuple[str, str]]:
    """All 52, in the letter case typed so far."""
    case = str.lower if incomplete.islower() else str.upper
    return [(case(card.code), card.name) for card in PACK]


def example(*commands: str) -> str:
    # \b keeps the lines from being run together.
    return "\n".join(["\b", "Example:", *(f"  cardgames {command}" for command in commands)])


Json = Annotated[bool, typer.Option("--json", help="Print one JSON document instead.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
GameOption = Annotated[
    int | None,
    typer.Option("--game", metavar="ID", help="Which game.", autocompletion=game_ids),
]
# Arguments are explained in each command's text: Typer's list of them would show Python's types.
GameArgument = Annotated[
    int | None, typer.Argument(metavar="ID", hidden=True, autocompletion=game_ids)
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Choose the deal, which makes it practice.")
]
PlayerName = Annotated[str | None, typer.Option("--player", metavar="NAME", help="Who plays.")]
OnlyPlayer = Annotated[
    str | None, typer.Option("--player", metavar="NAME", help="Only this player's games.")
]
RuleSet = Annotated[
    Rules | None,
    typer.Option(
        metavar="RULES",
        case_sensitive=False,
        help="classic (the default), strict, or fair, which can always be won.",
    ),
]
Daily = Annotated[
    bool, typer.Option("--daily", help="Today's deal, the same for everyone; fair by default.")
]
Names = Annotated[list[str] | None, typer.Argument(metavar="NAME", hidden=True)]
Seats = Annotated[
    int | None, typer.Option("--players", metavar="N", help="Seats in all, from 2 to 4.")
]
Computers = Annotated[
    int, typer.Option(metavar="N", help="Computers in the last seats.", show_default=False)
]
