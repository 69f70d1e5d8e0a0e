"""A game with its secrets removed. Nothing is shown except through one of these."""

from dataclasses import dataclass
from datetime import date, datetime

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
    seed = setup.seed if game.over or setup.seed_source is SeedSource.CHOSEN else None
    either = (
        game.id,
        setup.kind,
        game.status,
        setup.players,
        setup.seed_source,
        seed,
        game.practice,
        game.started_at,
        game.played_at,
    )
    if isinstance(position, DrawPosition):
        return PublicDrawGame(*either, position)
    answer = position.hidden(setup.seed) if game.over and game.status is not Status.WON else None
    daily_date = day_of(setup.seed) if setup.seed_source is SeedSource.DAILY else None
    return PublicGuessGame(*either, position, answer, daily_date)


def public_guess(game: Game) -> PublicGuessGame:
    """For a caller that has already made sure of the kind."""
    shown = public(game)
    assert isinstance(shown, PublicGuessGame)
    return shown
