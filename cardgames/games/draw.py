"""The draw game: the high card takes each round, in a race to 21."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cardgames.errors import BadInput, IllegalMove
from cardgames.games.cards import ACE, PENALTY, Card
from cardgames.games.deck import top_cards
from cardgames.games.kinds import Kind, Status

MIN_SEATS, MAX_SEATS = 2, 4
PENALTIES = 4
TARGET, LEAD = 21, 2
WIN, LOSS = 2, -1


@cache
def strength(card: Card) -> tuple[int, int]:
    return 14 if card.rank == ACE else card.rank, "CDHS".index(card.suit)


def round_winner(cards: Sequence[Card]) -> int | None:
    ordinary = [card for card in cards if card is not PENALTY]
    return cards.index(max(ordinary, key=strength)) if ordinary else None


def total_after(total: int, won: bool, penalised: bool) -> int:
    if won:
        return total + WIN
    return max(0, total + LOSS) if penalised else total


def champion(totals: Sequence[int]) -> int | None:
    second, best = sorted(totals)[-2:]
    return totals.index(best) if best >= TARGET and best - second >= LEAD else None


def check_seats(seats: int) -> int:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise BadInput(f"The draw game is for {MIN_SEATS} to {MAX_SEATS} players, not {seats}.")
    return seats


class Round(NamedTuple):
    """A completed round. Each tuple has an item for each seat."""

    number: int
    cards: tuple[Card, ...]
    winner: int | None
    before: tuple[int, ...]
    totals: tuple[int, ...]


class DrawPosition(NamedTuple):
    """All that the players know. The seed stays outside, so no position can leak it."""

    totals: tuple[int, ...]
    rounds: tuple[Round, ...] = ()
    drawn: tuple[Card, ...] = ()  # in the round under way
    champion: int | None = None

    @property
    def round_number(self) -> int:
        """The round under way, or the last one of a game that is won."""
        return len(self.rounds) + 1 if self.champion is None else len(self.rounds)

    @property
    def turn(self) -> int:
        return len(self.drawn)

    @property
    def status(self) -> Status:
        return Status.PLAYING if self.champion is None else Status.WON

    @property
    def cards(self) -> list[Card]:
        return [*(card for ended in self.rounds for card in ended.cards), *self.drawn]

    def next_card(self, seed: int) -> Card:
        seats = len(self.totals)
        return top_cards(Kind.DRAW, seed, self.round_number, seats, PENALTIES)[self.turn]

    def play(self, card: Card, seed: int) -> "DrawPosition":
        if card is not self.next_card(seed):
            raise IllegalMove(f"The {card.name} is not the next card of this deal.")
        return self.after(card)

    def after(self, card: Card) -> "DrawPosition":
        cards = (*self.drawn, card)
        if len(cards) < len(self.totals):
            return DrawPosition(self.totals, self.rounds, cards)
        winner = round_winner(cards)
        totals = tuple(
            total_after(total, seat == winner, cards[seat] is PENALTY)
            for seat, total in enumerate(self.totals)
        )
        ended = Round(self.round_number, cards, winner, self.totals, totals)
        return DrawPosition(totals, (*self.rounds, ended), champion=champion(totals))
