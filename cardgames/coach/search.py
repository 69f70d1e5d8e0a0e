"""How fast a hidden card can be found: an exhaustive search over sets of candidates.

A set of cards is a bit mask, with a row of 13 bits for each suit. A plan is known by its pace: how
many candidates are still unfound after 0, 1, 2... guesses, a byte each in one integer, so that
adding paces adds them bytewise.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from cardgames.games.cards import PACK, SUIT_NAMES, Card
from cardgames.games.guess import FOUND, Clue, feedback

ROW = 2**13 - 1
ROW_START = {suit: 13 * row for row, suit in enumerate(SUIT_NAMES)}
BIT = {card: 1 << (ROW_START[card.suit] + card.rank - 1) for card in PACK}
TOP_BITS = int.from_bytes(b"\x80" * len(PACK))
SUITS = [[card for card in PACK if card.suit == suit] for suit in SUIT_NAMES]


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


@cache
def misses(guess: Card) -> dict[Clue, int]:
    """For each clue that a miss with `guess` can get, the cards that would give it."""
    groups: dict[Clue, int] = defaultdict(int)
    for hidden, bit in BIT.items():
        groups[feedback(guess, hidden)] |= bit
    del groups[FOUND]
    return groups


def paces_with(guess: Card, candidates: int) -> list[int]:
    """The paces of the plans that open with `guess` and go on as well as can be."""
    rests = [0]
    for group in misses(guess).values():
        if left := candidates & group:
            rests = [rest + pace for pace in best_paces(left) for rest in rests]
    return [candidates.bit_count() + (rest << 8) for rest in rests]


@cache
def best_paces(candidates: int) -> tuple[int, ...]:
    """Every pace that no other matches or beats at each step. Usually there is just one."""
    rows = [candidates >> start & ROW for start in ROW_START.values()]
    # No clue tells one suit from another, or sees a gap between values. So sets that differ only
    # in those ways share one search.
    values = rows[0] | rows[1] | rows[2] | rows[3]
    return _search(tuple(sorted([_without_gaps(row, values) for row in rows if row])))


@cache
def _without_gaps(row: int, values: int) -> int:
    present = [place for place in range(13) if values >> place & 1]
    return sum((row >> place & 1) << new_place for new_place, place in enumerate(present))


@cache
def _search(rows: tuple[int, ...]) -> tuple[int, ...]:
    candidates = sum(row << start for row, start in zip(rows, ROW_START.values(), strict=False))
    paces: set[int] = set()
    # A guess whose value or suit no candidate has tells less than a neighbour that has both.
    for suit in dict(zip(rows, SUITS, strict=False)).values():  # one of any suits that are alike
        for guess in suit[: max(rows).bit_length()]:
            paces.update(paces_with(guess, candidates))
    kept: list[int] = []
    for pace in sorted(paces):
        # No byte borrows from its top bit exactly when `other` is nowhere behind `pace`.
        if not any(((pace | TOP_BITS) - other) & TOP_BITS == TOP_BITS for other in kept):
            kept.append(pace)
    return tuple(kept)


def finds(pace: int) -> list[int]:
    """How many candidates a plan finds with its first guess, its second, and so on."""
    unfound = pace.to_bytes((pace.bit_length() + 7) // 8, "little")
    return [before - after for before, after in zip(unfound, (*unfound[1:], 0), strict=True)]
