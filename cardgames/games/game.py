"""A game of either kind: the facts about it, and the position that they lead to."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from cardgames.errors import BadInput, GameOver, IllegalMove, quoted
from cardgames.games.cards import Card
from cardgames.games.daily import day_of
from cardgames.games.deck import SeedSource, check_seed, random_seed
from cardgames.games.draw import DrawPosition, check_seats
from cardgames.games.guess import ALLOWANCES, GuessPosition, Rules
from cardgames.games.kinds import Kind, Status
from cardgames.games.players import Player
from cardgames.games.scores import Position


class Setup(NamedTuple):
    """What is settled before the first move."""

    kind: Kind
    rules: str | None
    players: tuple[Player, ...]
    seed: int
    seed_source: SeedSource

    @classmethod
    def dealt(
        cls, kind: Kind, rules: str | None, players: tuple[Player, ...], seed: int | None = None
    ) -> "Setup":
        """From the seed that the player chose, or else a secret one."""
        if seed is None:
            return cls(kind, rules, players, random_seed(), SeedSource.RANDOM)
        return cls(kind, rules, players, check_seed(seed), SeedSource.CHOSEN)

    @property
    def people(self) -> set[str]:
        """The name keys of the players who are not computers."""
        return {player.key for player in self.players if not player.computer}

    def opening(self) -> Position:
        check_seed(self.seed)
        if self.seed_source is SeedSource.DAILY and self.kind is Kind.DRAW:
            raise BadInput("Only the guess game has a daily deal.")
        if self.seed_source is SeedSource.DAILY and not day_of(self.seed):
            raise BadInput("The seed of a daily deal is its date, like 20270102.")
        if self.kind is Kind.GUESS:
            if len(self.players) != 1:
                raise BadInput(f"The guess game is for one player, not {len(self.players)}.")
            if self.rules not in ALLOWANCES:
                raise BadInput(f"The guess game's rules are one of {', '.join(Rules)}.")
            return GuessPosition(Rules(self.rules))
        if self.rules is not None:
            raise BadInput("The draw game has no choice of rules.")
        # Not by name key: a saved table must open even if the keys have grown more generous.
        names = [player.name.casefold() for player in self.players]
        if twice := [name for name in names if names.count(name) > 1]:
            raise BadInput(f"Two players are called {quoted(twice[0])}.")
        return DrawPosition((0,) * check_seats(len(names)))

    def replay(self, cards: Iterable[Card]) -> Position:
        position = self.opening()
        for number, card in enumerate(cards, 1):
            try:
                if position.status is not Status.PLAYING:
                    raise IllegalMove("The game was already over.")
                position = position.play(card, self.seed)
            except IllegalMove as refusal:
                raise IllegalMove(f"Move {number} is not legal. {refusal}") from None
        return position


class Game(NamedTuple):
    """It holds the seed, so it is never shown: `games.public` removes the secrets first."""

    setup: Setup
    position: Position
    uid: str  # shared by its copies in backups and other databases
    started_at: datetime
    played_at: datetime
    abandoned: bool = False
    hinted: bool = False
    met_before: bool = False
    id: int = 0  # until it is saved

    @property
    def status(self) -> Status:
        return Status.ABANDONED if self.abandoned else self.position.status

    @property
    def over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def practice(self) -> tuple[str, ...]:
        """Why the game stays out of the best scores; empty if it counts."""
        chosen = self.setup.seed_source is SeedSource.CHOSEN
        reasons = {"chosen seed": chosen, "deal met before": self.met_before, "hint": self.hinted}
        return tuple(reason for reason, holds in reasons.items() if holds)

    @property
    def cards(self) -> list[Card]:
        """The moves: the cards guessed or drawn."""
        return self.position.cards

    def play(self, card: Card) -> "Game":
        return self._replace(position=self.in_play().position.play(card, self.setup.seed))

    def draw(self) -> "Game":
        """Draw for whoever's turn it is, then for each computer that follows."""
        assert isinstance(self.position, DrawPosition)
        game = self.play(self.position.next_card(self.setup.seed))
        following = self.setup.players[self.position.turn + 1 :]
        return game.draw() if following and following[0].computer else game

    def abandon(self) -> "Game":
        return self.in_play()._replace(abandoned=True)

    def take_hint(self) -> "Game":
        return self.in_play()._replace(hinted=True)

    def in_play(self) -> "Game":
        if self.over:
            raise GameOver(f"Game {self.id} is over: it was {self.status}.")
        return self

    def continues(self, other: "Game") -> bool:
        """Whether this is `other`, or `other` played further. Names play no part in that."""
        mine, theirs = self.setup, other.setup
        if (mine.kind, mine.rules, mine.seed) != (theirs.kind, theirs.rules, theirs.seed):
            return False
        if len(mine.players) != len(theirs.players):
            return False
        if other.abandoned:
            return self.abandoned and self.cards == other.cards
        return self.cards[: len(other.cards)] == other.cards
