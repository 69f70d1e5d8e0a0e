"""A day's table: which game stands for each player, and who is ahead.

No id has a say, so two databases with the same games have the same table.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cardgames.games.game import Game
from cardgames.games.kinds import Status
from cardgames.games.scores import totals


class Standing(NamedTuple):
    place: int | None  # equal results share one, and practice has none
    game: Game


def by_player(dailies: Iterable[Game]) -> dict[str, Game]:
    """The game that stands for each player, by name key."""
    games: dict[str, Game] = {}
    for game in sorted(dailies, key=_precedence):
        games.setdefault(game.setup.players[0].key, game)
    return games


def standings(games: Iterable[Game]) -> list[Standing]:
    ordered = sorted(games, key=lambda game: (_result(game), game.setup.players[0].key))
    results = [_result(game) for game in ordered]
    return [
        Standing(None if game.practice else results.index(result) + 1, game)
        for game, result in zip(ordered, results, strict=True)
    ]


def _result(game: Game) -> tuple[bool, bool, int]:
    """The best sorts first: practice comes last, a win beats any loss, and then points decide."""
    return bool(game.practice), game.status is not Status.WON, -totals(game.position)[0]


def _precedence(game: Game) -> tuple[object, ...]:
    """One that counts, then one played to its end, then one under way, then the earliest."""
    when = game.played_at if game.over else game.started_at
    progress = (not game.over, game.abandoned, not game.cards)
    tie_break = (game.uid, [card.code for card in game.cards], game.setup.rules)
    return bool(game.practice), game.met_before, progress, when, tie_break
