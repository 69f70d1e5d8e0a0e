"""A game with its secrets removed. Views get one of these, and never a `Game`."""

from cardgames.games.daily import day_of
from cardgames.games.deck import SeedSource
from cardgames.games.draw import DrawPosition
from cardgames.games.game import Game
from cardgames.games.guess import GuessPosition
from cardgames.games.kinds import Status


class _EitherGame:
    def __init__(self, game: Game) -> None:
        setup = game.setup
        self.id = game.id
        self.kind = setup.kind
        self.status = game.status
        self.over = game.over
        self.players = setup.players
        self.seed_source = setup.seed_source
        self.seed = setup.seed if game.over or setup.seed_source is SeedSource.CHOSEN else None
        self.practice = game.practice
        self.started_at = game.started_at
        self.played_at = game.played_at


class PublicDrawGame(_EitherGame):
    def __init__(self, game: Game, position: DrawPosition) -> None:
        super().__init__(game)
        self.position = position


class PublicGuessGame(_EitherGame):
    def __init__(self, game: Game, position: GuessPosition) -> None:
        super().__init__(game)
        seed = game.setup.seed
        self.position = position
        # The card that was still hidden when the game ended.
        unfound = game.status in (Status.LOST, Status.ABANDONED)
        self.answer = position.hidden(seed) if unfound else None
        self.daily_date = day_of(seed) if self.seed_source is SeedSource.DAILY else None


PublicGame = PublicGuessGame | PublicDrawGame


def public(game: Game) -> PublicGame:
    if isinstance(game.position, DrawPosition):
        return PublicDrawGame(game, game.position)
    return PublicGuessGame(game, game.position)


def public_guess(game: Game) -> PublicGuessGame:
    """For a caller that has already made sure of the kind."""
    shown = public(game)
    assert isinstance(shown, PublicGuessGame)
    return shown
