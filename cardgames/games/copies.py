"""Bringing together the copies of a game, which all have one uid.

The result does not depend on the order in which copies arrive, so two databases that import each
other end up with the same games.
"""

from enum import StrEnum

from cardgames.games.game import Game
from cardgames.games.players import Player


class Outcome(StrEnum):
    ADDED = "added"
    EXTENDED = "extended"
    DIVERGED = "diverged"
    KNOWN = "known"
    MENDED = "mended"


class Merger:
    """For the games of one backup, in turn."""

    def __init__(self) -> None:
        # Marked copies that a longer one has absorbed. A branch still to come may continue them.
        self._absorbed: dict[str, list[Game]] = {}

    def merge(self, arrival: Game, copies: list[Game]) -> tuple[Outcome, list[Game]]:
        """What became of `arrival`, and the games to save. One with no id is new."""
        for absorbed in self._absorbed.get(arrival.uid, ()):
            if arrival.continues(absorbed):
                arrival = _with_marks(arrival, absorbed)
        longer = [copy for copy in copies if copy.continues(arrival)]
        shorter = next((copy for copy in copies if arrival.continues(copy)), None)
        if longer and shorter:  # each continues the other: the same moves, made in both places
            same = shorter._replace(played_at=min(shorter.played_at, arrival.played_at))
            return Outcome.KNOWN, [_with_marks(same, arrival)]
        if longer:
            self._absorb(arrival)
            return Outcome.KNOWN, [_with_marks(copy, arrival) for copy in longer]
        if shorter:
            self._absorb(shorter)
            extended = shorter._replace(
                position=arrival.position, abandoned=arrival.abandoned, played_at=arrival.played_at
            )
            return Outcome.EXTENDED, [_with_marks(extended, arrival)]
        for copy in copies:
            if copy.setup.seed == arrival.setup.seed:
                arrival = with_names(arrival, [player.name for player in copy.setup.players])
        return Outcome.DIVERGED if copies else Outcome.ADDED, [arrival]

    def _absorb(self, copy: Game) -> None:
        if copy.hinted or copy.met_before:
            known = self._absorbed.setdefault(copy.uid, [])
            if copy not in known:
                known.append(copy)


def with_names(game: Game, names: list[str]) -> Game:
    """The game under a saved copy's names, if they fit. A player may have been renamed there."""
    players = game.setup.players
    if not len(players) == len(names) == len({name.casefold() for name in names}):
        return game
    seats = zip(names, players, strict=True)
    renamed = tuple(Player(name, player.computer) for name, player in seats)
    return game._replace(setup=game.setup._replace(players=renamed))


def _with_marks(game: Game, other: Game) -> Game:
    """Whichever copy was told a hint or had met the deal, the player has seen it."""
    return game._replace(
        hinted=game.hinted or other.hinted, met_before=game.met_before or other.met_before
    )
