"""A game with its secrets removed. Views get one of these, and never a `Game`."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from cardgames.games.cards import Card
from cardgames.games.daily import day_of
from cardgames.games.deck import SeedSource
from cardgames.games.draw import DrawPosition
from cardgames.games.game import Game
from cardgames.games.guess import GuessPosition
from cardgames.games.kinds import Kind, Status
from cardgames.games.players import Player


@dataclass(eq=False, repr=False)
class _EitherGame:
    id: int
    kind: Kind
    status: Status
    players: tuple[Player, ...]
    seed_source: SeedSource
    seed: int | None  # only if it was chosen, or the game is over
    practice: tuple[str, ...]
    started_at: datetime
    played_at: datetime

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING


@dataclass(eq=False, repr=False)
class PublicDrawGame(_EitherGame):
    position: DrawPosition


@dataclass(eq=False, repr=False)
class PublicGuessGame(_EitherGame):
    position: GuessPosition
    answer: Card | None  # the card that was still hidden when the game was lost or abandoned
    daily_date: date | None


PublicGame = PublicGuessGame | PublicDrawGame


def public(game: Game) -> PublicGame:
    setup, position = game.setup, game.position
    either: dict[str, Any] = {
        "id": game.id,
        "kind": setup.kind,
        "status": game.status,
        "players": setup.players,
        "seed_source": setup.seed_source,
        "seed": setup.seed if game.over or setup.seed_source is SeedSource.CHOSEN else None,
        "practice": game.practice,
        "started_at": game.started_at,
        "played_at": game.played_at,
    }
    if isinstance(position, DrawPosition):
        return PublicDrawGame(position=position, **either)
    answer = position.hidden(setup.seed) if game.over and game.status is not Status.WON else None
    daily_date = day_of(setup.seed) if setup.seed_source is SeedSource.DAILY else None
    return PublicGuessGame(position=position, answer=answer, daily_date=daily_date, **either)


def public_guess(game: Game) -> PublicGuessGame:
    """For a caller that has already made sure of the kind."""
    shown = public(game)
    assert isinstance(shown, PublicGuessGame)
    return shown
