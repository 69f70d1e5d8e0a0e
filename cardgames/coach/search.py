"""How fast a hidden card can be found: an exhaustive search over sets of candidates.

A set of cards is a bit mask. A plan is known by its pace: how many candidates are still unfound
after 0, 1, 2... guesses, a byte each in one integer, so that adding paces adds them bytewise.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

from cardgames.games.cards import PACK, Card
from cardgames.games.guess import FOUND, Clue, feedback

BIT = {card: 1 << index for index, card in enumerate(PACK)}
TOP_BITS = int.from_bytes(b"\x80" * len(PACK))


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def _misses(guess: Card) -> tuple[int, ...]:
    """For each clue that a miss with `guess` can get, the cards that would give it."""
    groups: dict[Clue, int] = defaultdict(int)
    for hidden, bit in BIT.items():
        groups[feedback(guess, hidden)] |= bit
    del groups[FOUND]
    return tuple(groups.values())


MISSES = {guess: _misses(guess) for guess in PACK}
KIN = [
    (
        guess,
        mask(card for card in PACK if card.rank == guess.rank),
        mask(card for card in PACK if card.suit == guess.suit),
    )
    for guess in PACK
]


def paces_with(guess: Card, candidates: int) -> list[int]:
    """The paces of the plans that open with `guess` and go on as well as can be."""
    rests = product(*[best_paces(candidates & group) for group in MISSES[guess]])
    size = candidates.bit_count()
    return [size + (sum(rest) << 8) for rest in rests]


@cache
def best_paces(candidates: int) -> tuple[int, ...]:
    """Every pace that no other matches or beats at each step. Usually there is just one."""
    if not candidates:
        return (0,)
    paces: set[int] = set()
    for guess, value, suit in KIN:
        # A guess whose value or suit no candidate has tells less than a neighbour that has both.
        if candidates & value and candidates & suit:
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
