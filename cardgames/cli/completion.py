"""What Tab offers. Typer quotes badly, and zsh runs the result, so nothing here needs quoting."""

import re
from contextlib import closing, suppress

import typer

from cardgames import store
from cardgames.cli.context import Context
from cardgames.errors import Refusal
from cardgames.games.cards import PACK
from cardgames.games.kinds import Kind, Status
from cardgames.store.records import Filter

PLAIN_WORD = re.compile(r"\w[\w.-]*")
OFFERED_GAMES = 50
# The games that each command can use.
USABLE = {
    "guess": Filter(Kind.GUESS, Status.PLAYING),
    "hint": Filter(Kind.GUESS, Status.PLAYING),
    "draw": Filter(Kind.DRAW, Status.PLAYING),
    "review": Filter(Kind.GUESS),
} | dict.fromkeys(("play", "odds", "abandon"), Filter(status=Status.PLAYING))


def game_ids(ctx: typer.Context) -> list[tuple[str, str]]:
    wanted = USABLE.get(ctx.info_name or "", Filter())
    with suppress(Refusal), closing(Context(ctx).database) as database:
        return [
            (str(game.id), f"{game.kind}, {game.status}")
            for game in store.history.listing(database, wanted, OFFERED_GAMES).games
            if PLAIN_WORD.fullmatch(game.kind + game.status)
        ]
    return []


def names(ctx: typer.Context) -> list[str]:
    with suppress(Refusal), closing(Context(ctx).database) as database:
        people = store.people.known(database)
        return [person.name for person in people if PLAIN_WORD.fullmatch(person.name)]
    return []


def cards(incomplete: str) -> list[tuple[str, str]]:
    """All 52, in the letter case typed so far."""
    case = str.lower if incomplete.islower() else str.upper
    return [(case(card.code), card.name) for card in PACK]
