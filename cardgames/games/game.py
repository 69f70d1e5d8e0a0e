"""A game of either kind: its seed, its players and where it stands."""

from collections.abc import Iterable
from datetime import datetime
from typing import Generic, NamedTuple, TypeVar

from cardgames.errors import BadInput, IllegalMove
from cardgames.games.cards import Card
from cardgames.games.daily import day_of
from cardgames.games.deck import Deal, check_seed, random_seed
from cardgames.games.draw import DrawPosition
from cardgames.games.guess import GuessPosition
from cardgames.games.names import name_key
from cardgames.games.shared import Kind, Player, Position, Status

POSITIONS: dict[Kind, type[Position]] = {Kind.GUESS: GuessPosition, Kind.DRAW: DrawPosition}

P = TypeVar("P", bound=Position, covariant=True)


class Setup(NamedTuple):
    """What is settled before the first move."""

    kind: Kind
    rules: str | None
    players: tuple[Player, ...]
    seed: int
    deal: Deal

    @classmethod
    def dealt(
        cls, kind: Kind, rules: str | None, players: tuple[Player, ...], seed: int | None = None
    ) -> "Setup":
        """From the seed that the player chose, or else a secret one."""
        if seed is None:
            return cls(kind, rules, players, random_seed(), Deal.RANDOM)
        return cls(kind, rules, players, check_seed(seed), Deal.CHOSEN)

    @property
    def identity(self) -> tuple[object, ...]:
        """What two copies of one game share, however each was written down."""
        return self.kind, self.rules, self.seed, [name_key(player.name) for player in self.players]

    def again(self) -> "Setup":
        return Setup.dealt(self.kind, self.rules, self.players)

    def opening(self) -> Position:
        check_seed(self.seed)
        if self.deal is Deal.DAILY:
            day_of(self.seed)
            if self.kind is not Kind.GUESS:
                raise BadInput("Only the guess game has a daily deal.")
        return POSITIONS[self.kind].opening(len(self.players), self.rules)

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


class View(NamedTuple, Generic[P]):
    """A game with its secrets removed. Nothing is shown except through one of these."""

    id: int
    kind: Kind
    status: Status
    players: tuple[Player, ...]
    position: P
    deal: Deal
    seed: int | None
    answer: Card | None
    practice: tuple[str, ...]
    started_at: datetime
    played_at: datetime
    current: bool


class Game(NamedTuple):
    setup: Setup
    position: Position
    uid: str
    started_at: datetime
    played_at: datetime
    abandoned: bool = False
    hinted: bool = False
    met_before: bool = False
    id: int = 0  # none until it is saved
    current: bool = False  # whether a move with no --game comes here

    @property
    def status(self) -> Status:
        return Status.ABANDONED if self.abandoned else self.position.status

    @property
    def practice(self) -> tuple[str, ...]:
        """Why the game stays out of the best scores; empty if it counts."""
        chosen = self.setup.deal is Deal.CHOSEN
        reasons = {"chosen seed": chosen, "deal met before": self.met_before, "hint": self.hinted}
        return tuple(reason for reason, holds in reasons.items() if holds)

    @property
    def cards(self) -> list[Card]:
        return [move.card for move in self.position.moves]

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
        if self.status is not Status.PLAYING:
            raise IllegalMove(
                f"Game {self.id} is over: it was {self.status}.", then=f"new {self.setup.kind}"
            )
        return self

    def continues(self, other: "Game") -> bool:
        """Whether this is `other`, or `other` played further. Giving up counts as a move."""
        if self.setup.identity != other.setup.identity:
            return False
        if other.abandoned:
            return self.abandoned and self.cards == other.cards
        return self.cards[: len(other.cards)] == other.cards

    def view(self) -> View[Position]:
        kind, _, players, seed, deal = self.setup
        over = self.status is not Status.PLAYING
        return View(
            self.id,
            kind,
            self.status,
            players,
            self.position,
            deal,
            seed=seed if over or deal is Deal.CHOSEN else None,
            answer=self.position.answer(seed) if over else None,
            practice=self.practice,
            started_at=self.started_at,
            played_at=self.played_at,
            current=self.current,
        )
