"""The draw game: the high card takes each round, in a race to 21."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.errors import BadInput, IllegalMove
from cardgames.games.cards import ACE, PENALTY, Card
from cardgames.games.deck import shuffled
from cardgames.games.shared import Kind, Score, Status

MIN_SEATS, MAX_SEATS = 2, 4
PENALTIES = 4
TARGET, LEAD = 21, 2
WIN, LOSS = 2, -1


def strength(card: Card) -> tuple[int, int]:
    return 14 if card.rank == ACE else card.rank, "CDHS".index(card.suit)


def round_winner(cards: Sequence[Card]) -> int | None:
    ordinary = [card for card in cards if card is not PENALTY]
    return cards.index(max(ordinary, key=strength)) if ordinary else None


def total_after(total: int, won: bool, penalised: bool) -> int:
    return max(0, total + WIN * won + LOSS * penalised)


def champion(totals: Sequence[int]) -> int | None:
    second, best = sorted(totals)[-2:]
    return totals.index(best) if best >= TARGET and best - second >= LEAD else None


def check_seats(seats: int) -> int:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise BadInput(f"The draw game is for {MIN_SEATS} to {MAX_SEATS} players, not {seats}.")
    return seats


class Draw(NamedTuple):
    stage: int
    seat: int  # from 0, like every seat in this file
    card: Card
    found_in: None = None


class Round(NamedTuple):
    number: int
    cards: tuple[Card, ...]
    winner: int | None
    before: tuple[int, ...]
    totals: tuple[int, ...]


class DrawPosition(NamedTuple):
    totals: tuple[int, ...]
    moves: tuple[Draw, ...] = ()
    rounds: tuple[Round, ...] = ()
    drawn: tuple[Card, ...] = ()  # in the round under way
    champion: int | None = None
    rules: None = None

    @classmethod
    def opening(cls, seats: int, rules: str | None = None) -> "DrawPosition":
        if rules is not None:
            raise BadInput("The draw game has no choice of rules.")
        return cls((0,) * check_seats(seats))

    @property
    def stage(self) -> int:
        return len(self.rounds) + (self.champion is None)

    @property
    def turn(self) -> int:
        return len(self.drawn)

    @property
    def status(self) -> Status:
        return Status.PLAYING if self.champion is None else Status.WON

    def scores(self) -> list[Score]:
        return [
            Score(number, seat + 1, total - before[seat], total, seat == winner, cards[seat].code)
            for number, cards, winner, before, totals in self.rounds
            for seat, total in enumerate(totals)
        ]

    def answer(self, seed: int) -> None:
        return None

    def next_card(self, seed: int) -> Card:
        return shuffled(Kind.DRAW, seed, self.stage, PENALTIES)[self.turn]

    def play(self, card: Card, seed: int) -> "DrawPosition":
        if card is not self.next_card(seed):
            raise IllegalMove(f"The {card.name} is not the next card of this deal.")
        return self.after(card)

    def after(self, card: Card) -> "DrawPosition":
        moves = (*self.moves, Draw(self.stage, self.turn, card))
        cards = (*self.drawn, card)
        if len(cards) < len(self.totals):
            return DrawPosition(self.totals, moves, self.rounds, cards)
        winner = round_winner(cards)
        totals = tuple(
            total_after(total, seat == winner, cards[seat] is PENALTY)
            for seat, total in enumerate(self.totals)
        )
        ended = Round(self.stage, cards, winner, self.totals, totals)
        return DrawPosition(totals, moves, (*self.rounds, ended), (), champion(totals))
